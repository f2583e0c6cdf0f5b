"""A page of the manual, as a Markdown reader sees it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.token import Token


@dataclass(frozen=True)
class Block:
    """A fenced block of code. `place` is its file and line, for messages."""

    language: str
    lines: list[str]
    place: str


class Page:
    """The blocks, links and anchors of one Markdown file."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.tokens = MarkdownIt("commonmark").enable("table").parse(path.read_text("utf-8"))

    def blocks(self) -> Iterator[Block]:
        for token in self.tokens:
            if token.type == "fence":
                yield Block(token.info, token.content.splitlines(), self.place(token))

    def links(self) -> Iterator[tuple[str, str]]:
        """The target and the place of each link and image, also those written in HTML."""
        for token in self.tokens:
            for part in [token, *(token.children or [])]:
                targets = [part.attrs[name] for name in ("href", "src") if name in part.attrs]
                if part.type in ("html_block", "html_inline"):
                    targets += re.findall(r'\b(?:href|src)="([^"]*)"', part.content)
                for target in targets:
                    yield str(target), self.place(token)

    def anchors(self) -> set[str]:
        """The names that GitHub gives the headings. A repeated one is numbered from 1."""
        anchors: set[str] = set()
        for token, heading in zip(self.tokens, self.tokens[1:], strict=False):
            if token.type != "heading_open":
                continue
            title = "".join(part.content for part in heading.children or [])
            stem = re.sub(r"[^\w\- ]", "", title.lower()).replace(" ", "-")
            anchor, count = stem, 0
            while anchor in anchors:
                count += 1
                anchor = f"{stem}-{count}"
            anchors.add(anchor)
        return anchors

    def place(self, token: Token) -> str:
        return f"{self.path}:{token.map[0] + 1}" if token.map else str(self.path)
