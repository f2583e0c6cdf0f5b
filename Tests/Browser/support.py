"""What the tests of the report share: a browser, the tool, and results that are made by hand."""

import json
import os
import struct
import subprocess
import tempfile
import time
import unittest
import zlib
from pathlib import Path
from urllib.parse import quote

from browser import PATIENCE, Browser

ROOT = Path(__file__).resolve().parents[2]
SHOTS = ROOT / ".build/screenshots"
HOSTILE = "<img src=x onerror=\"window.hit=1\"><!--<script>'$(touch hit)' #?%.png"
# The width and height of a frame that is made by hand.
SIDE = 8


def onionskin(*words):
    command = [os.environ["ONIONSKIN_TOOL"], *map(str, words)]
    return subprocess.run(command, cwd=ROOT, capture_output=True, check=False).returncode


def png(*chunks):
    """A file of these chunks, each its name and then its data."""
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in [*chunks, b"IEND"]
    )


def header(width, height):
    return b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0)


def pixels(width, height, color):
    rows = ([0, *(value for x in range(width) for value in color(x, y))] for y in range(height))
    return zlib.compress(b"".join(map(bytes, rows)))


def sheet(count, color):
    """A sheet in which `color(frame, x, y)` gives each pixel's RGBA."""
    size = SIDE * min(count, 10), SIDE * ((count + 9) // 10)
    data = pixels(*size, lambda x, y: color(y // SIDE * 10 + x // SIDE, x % SIDE, y % SIDE))
    return png(header(*size), b"IDAT" + data)


def animation(count, color, padding=0):
    """The same film as an animated PNG, with `padding` bytes that mean nothing."""
    chunks = [header(SIDE, SIDE), b"acTL" + struct.pack(">II", count, 0)]
    for frame in range(count):
        number = max(0, 2 * frame - 1)
        chunks.append(b"fcTL" + struct.pack(">5I2H2B", number, SIDE, SIDE, 0, 0, 1, 10, 0, 0))
        start = b"fdAT" + struct.pack(">I", number + 1) if frame else b"IDAT"
        chunks.append(start + pixels(SIDE, SIDE, lambda x, y, frame=frame: color(frame, x, y)))
    return png(*chunks, b"paDd" + bytes(padding))


def reddening(frame, _x, _y):
    """A film whose colour says which frame is on screen."""
    return (10 * frame, 100, 200, 255)


class ReportCase(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.base = Path(cls.enterClassContext(tempfile.TemporaryDirectory())).resolve()
        cls.page = Browser(cls.base / "profile")
        cls.addClassCleanup(cls.page.close)
        SHOTS.mkdir(exist_ok=True)

    def setUp(self):
        self.folder = self.base / self._testMethodName
        self.results = self.folder / ".build/onionskin"
        self.results.parent.mkdir(parents=True)
        self.page.emulate()

    def tearDown(self):
        self.page.visit("about:blank")
        errors, self.page.errors = self.page.errors, []
        self.assertEqual(errors, [])

    def settle(self):
        self.page.wait("document.getElementById('detail').ariaBusy === 'false'")

    def open(self, name=None):
        self.page.open(self.results / "index.html", f"#{quote(name, safe='')}" if name else "")
        self.settle()

    def save(self, name, status, films, count, **fields):
        """Writes a verdict, and the file of each of its exhibits in `films`."""
        layout = {"frameWidth": SIDE, "frameHeight": SIDE, "count": count}
        verdict = {
            "format": 1,
            "name": name,
            "status": status,
            "message": "",
            "findings": [],
            "isMotionCheck": False,
            "times": [frame / 10 for frame in range(count)],
            "exhibits": dict.fromkeys(films, layout),
            **fields,
        }
        files = {f"{exhibit}/{name}.png": data for exhibit, data in films.items()}
        files[f"verdicts/{name}.json"] = json.dumps(verdict).encode()
        for path, data in files.items():
            (self.results / path).parent.mkdir(parents=True, exist_ok=True)
            (self.results / path).write_bytes(data)

    def report(self):
        self.assertIn(onionskin("report", "--results", self.results), (0, 1))

    def show_frame(self, frame):
        self.page.press("Home", *["ArrowRight"] * frame)
        self.page.wait(f"viewer.frame === {frame} && viewer.loading === null")

    def assert_plays(self, selector):
        """The element comes to show two of the frames of `reddening`."""
        reds, deadline = set(), time.monotonic() + PATIENCE
        while len(reds) < 2:
            self.assertLess(time.monotonic(), deadline)
            red, *others = self.page.color(selector)
            if others == [100, 200]:
                reds.add(red)

    def assert_fits_the_window(self):
        widths = "[document.documentElement, $('detail')].map((e) => e.scrollWidth - e.clientWidth)"
        self.assertEqual(self.page.value(widths), [0, 0])
