"""The compiler's symbol graphs: what each module makes public, and where it is declared."""

import json
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

Json = dict[str, Any]


class Symbol:
    """One public declaration."""

    def __init__(self, fields: Json, module: str) -> None:
        self.fields = fields
        self.module = module
        self.id: str = fields["identifier"]["precise"]
        self.kind: str = fields["kind"]["identifier"].removeprefix("swift.")
        self.path: list[str] = fields["pathComponents"]
        self.name = ".".join(self.path)

    @property
    def file(self) -> Path:
        return Path(unquote(urlsplit(self.fields["location"]["uri"]).path))

    @property
    def aliased(self) -> str:
        """The id of the type that a typealias names, or else empty."""
        last = self.fields["declarationFragments"][-1]
        return str(last.get("preciseIdentifier", "")) if self.kind == "typealias" else ""

    @property
    def comment(self) -> str:
        return " ".join(line["text"] for line in self.fields.get("docComment", {}).get("lines", []))


class Graph:
    """All the symbol graphs in a folder, as one."""

    def __init__(self, folder: Path) -> None:
        self.files: list[Json] = [
            json.loads(path.read_text("utf-8")) for path in sorted(folder.glob("*.symbols.json"))
        ]
        symbols = (
            Symbol(fields, file["module"]["name"])
            for file in self.files
            for fields in file["symbols"]
        )
        self.symbols = {symbol.id: symbol for symbol in symbols}
        self.relationships: list[Json] = [
            relationship for file in self.files for relationship in file["relationships"]
        ]

    def subtypes(self, name: str) -> set[str]:
        """The ids of all that inherits from the type of that name, or conforms to it."""
        links = [r for r in self.relationships if r["kind"] in ("inheritsFrom", "conformsTo")]
        found: set[str] = set()
        newest = {symbol.id for symbol in self.symbols.values() if symbol.name == name}
        if not newest:
            raise LookupError(f"No module declares {name}.")
        while newest:
            found |= newest
            newest = {link["source"] for link in links if link["target"] in newest} - found
        return found
