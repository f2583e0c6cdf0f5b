"""Prints one symbol graph of Onionskin's own API, given a folder of the modules' graphs.

A user meets that API through one import, and DocC links only within a module. So the reference
shows it as the single module Onionskin. Apple's names are left to Apple's documentation.
"""

import json
import sys
from pathlib import Path

from symbols import Graph, Symbol

APPLE_MODULES = {"OnionskinAnimation", "OnionskinViews", "OnionskinSwiftUI"}
OWN_TYPES_AMONG_APPLES = {"Stage", "Cut", "Ticker"}


def is_shown(symbol: Symbol, top_names: set[str]) -> bool:
    if symbol.module in APPLE_MODULES:
        return symbol.path[0] in OWN_TYPES_AMONG_APPLES
    # An extension of another library's type, such as Double, has no page to be on.
    return symbol.path[0] in top_names


def main(folder: Path) -> None:
    graph = Graph(folder)
    symbols = graph.symbols.values()
    top_names = {s.name for s in symbols if len(s.path) == 1 and s.module not in APPLE_MODULES}
    shown = {symbol.id: symbol.fields for symbol in symbols if is_shown(symbol, top_names)}
    for fields in shown.values():
        # DocC takes a comment from another module to be inherited, and drops it.
        if "docComment" in fields:
            fields["docComment"]["module"] = "Onionskin"
    merged = {
        "metadata": graph.files[0]["metadata"],
        "module": graph.files[0]["module"] | {"name": "Onionskin"},
        "symbols": list(shown.values()),
        "relationships": [r for r in graph.relationships if r["source"] in shown],
    }
    json.dump(merged, sys.stdout)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
