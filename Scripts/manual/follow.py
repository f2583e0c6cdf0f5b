"""Does what a page of the manual tells its reader to do, in the current folder.

| A block of | Means |
|---|---|
| `swift`, whose first line names a file or a tools version | Write that file. |
| `diff`, whose first line is `--- FILE` | Make that edit. |
| `console` | Run each `$` line, and require the output that is shown beneath it. |

A command must succeed, unless its comment begins with "fails". The lines that are shown must be
whole lines of its output, in order. Others may come between them, and `…` stands for any text.
"""

import argparse
import re
import subprocess
import sys
from dataclasses import dataclass, field
from pathlib import Path

from page import Block, Page

PLACEHOLDER_URL = "https://example.com/Onionskin.git"


@dataclass
class Command:
    """A command of a `console` block, and the output that the page shows for it."""

    text: str
    shown: list[str] = field(default_factory=list)


def write_file(block: Block) -> None:
    first = block.lines[0]
    if first.startswith("// swift-tools-version"):
        path = Path("Package.swift")
    elif match := re.fullmatch(r"// ([\w/]+\.swift)", first):
        path = Path(match[1])
    else:
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("\n".join(block.lines) + "\n", "utf-8")


def edit_file(block: Block) -> None:
    header, *lines = block.lines
    path = Path(header.removeprefix("--- "))
    old = "".join(line[1:] + "\n" for line in lines if not line.startswith("+"))
    new = "".join(line[1:] + "\n" for line in lines if not line.startswith("-"))
    text = path.read_text("utf-8")
    if text.count(old) != 1:
        sys.exit(f"{block.place}: {path} must have these lines exactly once:\n{old}")
    path.write_text(text.replace(old, new), "utf-8")


def commands(block: Block) -> list[Command]:
    found: list[Command] = []
    for line in block.lines:
        if line.startswith("$ "):
            found.append(Command(line.removeprefix("$ ")))
        else:
            found[-1].shown.append(line)
    return found


def first_missing(shown: list[str], output: str) -> str | None:
    """The first line that is shown and is not in the output, after those before it."""
    remaining = iter(output.splitlines())
    for line in shown:
        if line.strip() in ("", "…"):
            continue
        pattern = ".*".join(map(re.escape, line.split("…")))
        if not any(re.fullmatch(pattern, actual.rstrip()) for actual in remaining):
            return line
    return None


def run(command: Command, place: str, url: str, is_verbose: bool) -> None:
    result = subprocess.run(
        ["bash", "-c", command.text.replace(PLACEHOLDER_URL, url)],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        check=False,
    )
    output = result.stdout.replace(url, PLACEHOLDER_URL)
    wanted = 1 if re.search(r"#\s*fails", command.text) else 0
    if result.returncode != wanted:
        sys.exit(f"{output}\n{place}: `{command.text}` exited {result.returncode}, not {wanted}.")
    if missing := first_missing(command.shown, output):
        sys.exit(f"{output}\n{place}: `{command.text}` did not print this line:\n{missing}")
    print(f"ok: {command.text}", flush=True)
    if is_verbose:
        print(output, flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pages", type=Path, nargs="+")
    parser.add_argument("--url", required=True, help=f"the repository for {PLACEHOLDER_URL}")
    parser.add_argument("--verbose", action="store_true", help="print each command's output")
    options = parser.parse_args()
    for path in options.pages:
        for block in Page(path).blocks():
            if block.language == "swift":
                write_file(block)
            elif block.language == "diff":
                edit_file(block)
            elif block.language == "console":
                for command in commands(block):
                    run(command, block.place, options.url, options.verbose)


if __name__ == "__main__":
    main()
