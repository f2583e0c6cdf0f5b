"""`review` and `preview`, as a person uses them: in a terminal, and ended with Ctrl-C or Ctrl-D."""

import json
import os
import pty
import select
import signal
import subprocess
import time
from pathlib import Path

from mocks import OUTLINE, PATIENCE, MockedCase, contents

# Stands in for SwiftPM. The package's one source file holds the arguments of `check`.
SWIFT = f"""
[ "$1" = package ] && echo '{json.dumps(OUTLINE)}' && exit
read -r source <Sources/Ring.swift
[ "$source" = broken ] && printf 'Ring.swift:1:1: \\033[1;31merror: \\033[0mexpected\\n' && exit 1
[ "$source" = endless ] && echo $$ >"$MOCKS/pid" && browser started && exec sleep 600
onionskin check $source --goldens Goldens
exit 0
"""
FILMS = "play-button/play-to-*"
QUESTION = "[q]uit? "
WAITING = "Waiting for a file"
CTRL_C, CTRL_D = "\x03", "\x04"


class Terminal:
    """A command whose controlling terminal is a pty."""

    def __init__(self, words: list[str], cwd: Path, environment: dict[str, str]) -> None:
        self.descriptor, theirs = pty.openpty()
        self.process = subprocess.Popen(
            ["setsid", "--ctty", *words],
            cwd=cwd,
            env=environment,
            stdin=theirs,
            stdout=theirs,
            stderr=theirs,
        )
        os.close(theirs)
        self.unread = b""

    def read_to(self, text: str) -> str:
        deadline = time.monotonic() + PATIENCE
        while text.encode() not in self.unread:
            if not select.select([self.descriptor], [], [], max(0, deadline - time.monotonic()))[0]:
                raise TimeoutError(f"No {text!r} in {self.unread!r}")
            self.unread += os.read(self.descriptor, 1 << 16)
        before, _, self.unread = self.unread.partition(text.encode())
        return before.decode()

    def type(self, text: str) -> None:
        os.write(self.descriptor, text.encode())

    def close(self) -> None:
        self.process.kill()
        self.process.wait()
        os.close(self.descriptor)


class InTerminal(MockedCase):
    def setUp(self) -> None:
        super().setUp()
        self.package = self.folder / "my package"
        (self.package / "Sources").mkdir(parents=True)
        (self.package / "Package.swift").touch()
        self.source = self.package / "Sources/Ring.swift"
        self.source.write_text(FILMS + "\n")
        self.goldens, self.results = self.package / "Goldens", self.package / ".build/onionskin"
        self.preview = self.package / ".build/onionskin-preview"
        self.mock("swift", SWIFT)
        self.mock("browser")
        self.environment["BROWSER"] = "browser --new-tab"
        self.call("swift", "test", cwd=self.package)

    def start(self, *words: str) -> Terminal:
        terminal = Terminal(["onionskin", *words], self.package, self.environment)
        self.addCleanup(terminal.close)
        return terminal

    def test_review_opens_accepts_and_skips(self) -> None:
        terminal = self.start("review")
        self.assertIn("(1/3) play-button/play-to-buffering: added", terminal.read_to(QUESTION))
        for answer in ("o", "s", "a"):
            terminal.type(answer + "\n")
            terminal.read_to(QUESTION)
        terminal.type(CTRL_D)
        terminal.read_to("1 accepted, 2 left")
        self.assertEqual(terminal.process.wait(PATIENCE), 1)
        self.assertEqual(list(contents(self.goldens)), [Path("play-button/play-to-pause.png")])
        page = (self.results / "index.html").as_uri()
        self.assertEqual(
            self.calls("browser"), [["--new-tab", page + "#play-button/play-to-buffering"]]
        )

    def test_preview_changes_no_golden_and_no_result(self) -> None:
        self.call("onionskin", "accept", "*-pause", cwd=self.package)
        before = contents(self.goldens), contents(self.results, "*")
        self.source.write_text(FILMS + " --set disc-radius=21\n")
        ended = self.call(
            "onionskin", "preview", "*-[ps]*", cwd=self.package, ONIONSKIN_RECORD="all"
        )
        self.assertEqual(ended.stdout, f"Preview: {self.preview}/index.html\n")
        self.assertEqual((contents(self.goldens), contents(self.results, "*")), before)
        self.assertEqual(
            sorted(film.stem for film in contents(self.preview / "actual")),
            ["play-to-pause", "play-to-stop"],
        )
        self.call("onionskin", "accept", "--results", self.preview, cwd=self.package, status=1)
        self.assertEqual(self.calls("browser"), [])
        ended = self.call("onionskin", "preview", "nothing", cwd=self.package, status=2)
        self.assertIn("No result matches", ended.stderr)

    def test_watching_outlives_a_compile_error(self) -> None:
        page = self.preview / "index.html"
        terminal = self.start("preview", "--watch")
        self.assertIn("Drew 3 films", terminal.read_to(WAITING))
        first = page.read_text()
        self.source.write_text("broken\n")
        self.assertIn("Ring.swift:1:1: error: expected", terminal.read_to(WAITING))
        self.assertEqual(page.read_text(), first)
        self.source.write_text("play-button/stop\n")
        self.assertIn("Drew 1 film", terminal.read_to(WAITING))
        self.assertIn("play-to-pause", first)
        self.assertNotIn("play-to-pause", page.read_text())
        terminal.type(CTRL_C)
        self.assertEqual(terminal.process.wait(PATIENCE), -signal.SIGINT)
        self.assertEqual(len(self.calls("swift", "test", "--filter")), 3)
        self.assertEqual(self.calls("browser"), [["--new-tab", page.as_uri()]])

    def test_ctrl_c_ends_the_tests_too(self) -> None:
        self.source.write_text("endless\n")
        terminal = self.start("preview", "--watch")
        self.wait_for_call("browser", "started")
        terminal.type(CTRL_C)
        self.assertEqual(terminal.process.wait(PATIENCE), -signal.SIGINT)
        # A process that has ended has no working directory, even before it is reaped.
        directory = Path("/proc", (self.mocks / "pid").read_text().strip(), "cwd")
        deadline = time.monotonic() + PATIENCE
        while directory.exists():
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.02)
