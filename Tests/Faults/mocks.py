"""A temporary folder in which small scripts stand in for other programs."""

import json
import os
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TARGET = {
    "name": "T",
    "c99name": "T",
    "type": "test",
    "module_type": "SwiftTarget",
    "path": "Tests/T",
    "sources": ["T.swift"],
    "product_dependencies": ["OnionskinTesting"],
}
# What `swift package describe` says of a package with one test target.
OUTLINE = {"tools_version": "6.2", "dependencies": [], "targets": [TARGET]}
# Each call of a mock adds a line to the file of calls, with a JSON list of its words.
RECORD = """#!/bin/sh
jq --null-input --compact-output '$ARGS.positional' --args -- "${0##*/}" "$@" >>"$MOCKS/calls"
"""
PATIENCE = 60


class MockedCase(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory())).resolve()
        self.mocks = self.folder / "mocks"
        self.mocks.mkdir()
        (self.mocks / "calls").touch()
        (self.mocks / "onionskin").symlink_to(os.environ["ONIONSKIN_TOOL"])
        self.environment = {
            "PATH": f"{self.mocks}:{os.environ['PATH']}",
            "MOCKS": str(self.mocks),
            "HOME": str(self.folder),
        }

    def mock(self, program: str, script: str = "") -> None:
        (self.mocks / program).write_text(RECORD + script)
        (self.mocks / program).chmod(0o755)

    def calls(self, *start: str) -> list[list[str]]:
        """The calls of the mocks that began with some words, without those words."""
        calls = map(json.loads, (self.mocks / "calls").read_text().splitlines())
        return [call[len(start) :] for call in calls if call[: len(start)] == list(start)]

    def call(
        self, *words: str | Path, cwd: Path, status: int = 0, **variables: str
    ) -> subprocess.CompletedProcess[str]:
        """Runs a command, and requires an exit status of it."""
        ended = subprocess.run(
            words,
            cwd=cwd,
            env=self.environment | variables,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=PATIENCE,
            check=False,
        )
        self.assertEqual(ended.returncode, status, ended.stdout + ended.stderr)
        return ended

    def wait_for_call(self, *start: str) -> None:
        deadline = time.monotonic() + PATIENCE
        while not self.calls(*start):
            self.assertLess(time.monotonic(), deadline, f"{start} was never called")
            time.sleep(0.02)


def contents(folder: Path, pattern: str = "*.png") -> dict[Path, bytes]:
    return {f.relative_to(folder): f.read_bytes() for f in folder.rglob(pattern) if f.is_file()}
