"""Checks each link, image and anchor of the manual in a folder. Web addresses are not visited."""

import sys
from functools import cache
from pathlib import Path
from urllib.parse import unquote, urlsplit

from page import Page

read_page = cache(Page)


def fault(target: str, source: Path, root: Path) -> str | None:
    """Why a link on the page `source` is broken, or None if it is sound."""
    url = urlsplit(target)
    if url.scheme:
        return None
    path = (source.parent / unquote(url.path)).resolve() if url.path else source
    if not path.is_relative_to(root):
        return f"leads out of {root}"
    if not path.exists():
        return "names no file"
    if not url.fragment:
        return None
    if path.suffix != ".md" or unquote(url.fragment) not in read_page(path).anchors():
        return "names no heading"
    return None


def main(root: Path) -> None:
    pages = [root / "README.md", *sorted((root / "docs").rglob("*.md"))]
    links = [(page, *link) for page in pages for link in read_page(page).links()]
    problems = [
        f"{place}: the link {target} {reason}."
        for page, target, place in links
        if (reason := fault(target, page, root))
    ]
    linked = {(page.parent / urlsplit(target).path).resolve() for page, target, _ in links}
    problems += [
        f"{page}: no page links to it. Add it to the README's table."
        for page in pages
        if page.parent == root / "docs" and page not in linked
    ]
    if problems:
        sys.exit("\n".join(problems))
    print(f"All {len(links)} links on {len(pages)} pages resolve.")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
