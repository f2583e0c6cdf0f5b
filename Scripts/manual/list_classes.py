"""Prints docs/classes.md, given a folder of the symbol graphs of the modules with Apple's names."""

import re
import sys
from enum import Enum
from pathlib import Path

from symbols import Graph, Symbol


class Tier(Enum):
    """How much of a type is there. The glossary defines each."""

    DRAWN = "Drawn"
    STAND_IN = "Stand-in"
    DECLARED = "Declared"
    NO_EFFECT = "No effect"


FRAMEWORKS = {
    "OnionskinGraphics": "Core Graphics",
    "OnionskinAnimation": "Core Animation",
    "OnionskinViews": "UIKit",
    "OnionskinSwiftUI": "SwiftUI",
    "OnionskinCombine": "Combine",
    "OnionskinBridge": "Foundation",
}

OWN_CLASSES = {"Stage", "Ticker", "ObjCObject"}

# The folders and files of each module whose types are in a tier, unless their own code says
# otherwise. The most specific place counts, and a type in none of them is an error.
PLACES = {
    Tier.DRAWN: {
        "OnionskinGraphics": "Colors Context Images Paths",
        "OnionskinAnimation": "Animations Clock Layers Objects",
        "OnionskinViews": "Animators App Colors Controllers Controls Images Layout Text Touches"
        " Traits UIBezierPath.swift UIView.swift",
        "OnionskinSwiftUI": "Animation Canvas Containers Geometry Hosting Images Layout Shapes"
        " Styles Text Views",
        "OnionskinCombine": "Operators Protocols Sources",
        "OnionskinBridge": "DateComponentsFormatter.swift",
    },
    Tier.STAND_IN: {"OnionskinSwiftUI": "Controls"},
    Tier.DECLARED: {"OnionskinViews": "Declared"},
    Tier.NO_EFFECT: {"OnionskinViews": "App/OtherInput.swift App/UIAccessibility.swift"},
}

# These need two fingers, and share their folder with the recognisers that need one.
EXCEPTIONS = {
    "UIPinchGestureRecognizer": Tier.NO_EFFECT,
    "UIRotationGestureRecognizer": Tier.NO_EFFECT,
}

# A class on iOS, and a struct here.
CLASSES_AS_STRUCTS = {"UIGraphicsImageRendererContext"}

INTRODUCTION = """\
# Classes

<!-- Scripts/list-classes writes this page from the code. Do not edit it by hand. -->

These are all of Apple's classes that Onionskin offers, with SwiftUI's views and Combine's
publishers. Code that names any other does not compile, unless Linux's own Foundation has it.

| Tier | Meaning |
|---|---|
| Drawn | It behaves as on iOS and, if it has a look, looks the same within anti-aliasing. |
| Stand-in | It takes the same room and shows every change of its state, in a look of our own. |
| Declared | Code that names it compiles. A test that would show it fails, and names it or the view that it serves. |
| No effect | It compiles and holds its values. It changes no picture, or needs input that a test lacks, such as a second finger. |

A drawn class may still have a member that is not drawn, or hold a stand-in, as a label does with
the system font. The pages on [Core Animation](core-animation.md), [UIKit](uikit.md),
[SwiftUI](swiftui.md) and [Combine](combine.md) say which.
"""  # noqa: E501


def tier_of_place(symbol: Symbol) -> Tier | None:
    parts = symbol.file.parts
    place = Path(*parts[len(parts) - parts[::-1].index(symbol.module) :])
    for candidate in [place, *place.parents]:
        for tier, places in PLACES.items():
            if str(candidate) in places.get(symbol.module, "").split():
                return tier
    return None


def tier_of(symbol: Symbol, is_uikit_view: bool) -> Tier | None:
    if symbol.name in EXCEPTIONS:
        return EXCEPTIONS[symbol.name]
    # A declared view raises a finding with its own name.
    if re.search(rf'\b(declare|Undrawn)\(\s*"{symbol.name}"', symbol.file.read_text("utf-8")):
        return Tier.DECLARED
    if re.search(r"\b(stand-in|stands in)\b", symbol.comment):
        return Tier.STAND_IN
    tier = tier_of_place(symbol)
    # A view that raises no finding is drawn, as a collection's cell is by itself.
    return Tier.DRAWN if tier is Tier.DECLARED and is_uikit_view else tier


def offered(graph: Graph) -> list[Symbol]:
    views = graph.subtypes("View")
    publishers = graph.subtypes("Publisher")

    def is_listed(symbol: Symbol) -> bool:
        if symbol.kind == "class":
            return symbol.name not in OWN_CLASSES
        if symbol.name in CLASSES_AS_STRUCTS:
            return True
        # A nested view is only the label that a style is handed.
        is_view = symbol.id in views and len(symbol.path) == 1
        return symbol.kind == "struct" and (is_view or symbol.id in publishers)

    return list(filter(is_listed, graph.symbols.values()))


def aliases(graph: Graph, tiers: dict[Symbol, Tier | None]) -> dict[Symbol, Tier | None]:
    """The names that are only another for a listed class, as CTFont is for UIFont."""
    classes = {symbol.id: tier for symbol, tier in tiers.items() if symbol.kind == "class"}
    return {
        symbol: classes[symbol.aliased]
        for symbol in graph.symbols.values()
        if len(symbol.path) == 1 and symbol.aliased in classes
    }


def main(folder: Path) -> None:
    graph = Graph(folder)
    uikit_views = graph.subtypes("UIView") | graph.subtypes("UIViewController")
    tiers = {symbol: tier_of(symbol, symbol.id in uikit_views) for symbol in offered(graph)}
    if lost := [f"{symbol.file}: {symbol.name}" for symbol, tier in tiers.items() if not tier]:
        sys.exit("\n".join([*lost, f"These have no tier. Add their place to {__file__}."]))
    tiers |= aliases(graph, tiers)
    print(INTRODUCTION, end="")
    for module, framework in FRAMEWORKS.items():
        print(f"\n## {framework}\n\n| Tier | Types |\n|---|---|")
        for tier in Tier:
            names = [f"`{s.name}`" for s in tiers if s.module == module and tiers[s] is tier]
            if names:
                print(f"| {tier.value} | {', '.join(sorted(names))} |")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
