"""Past a limit, the command refuses within 1 GB of memory and 5 s of CPU time."""

import os
import resource
import struct
import subprocess
import tempfile
import unittest
import zlib
from pathlib import Path

TOOL = Path(os.environ["ONIONSKIN_TOOL"])
RENDER = "render play-button/play-to-pause -o out.png"
REFUSALS = {
    "diff huge.png huge.png": "claims 100000 x 100000",
    "diff interlaced.png interlaced.png": "interlaced",
    f"{RENDER} --fps 0": "frame rate",
    f"{RENDER} --fps 1e9": "frame rate",
    f"{RENDER} --to nan": "takes a number",
    f"{RENDER} --to 1e9": "duration",
    f"{RENDER} --to 80000": "100000 frames",
    f"{RENDER} --scale 1e6": "out of range",
    f"{RENDER} --size 8000x8000": "out of range",
    f"{RENDER} --size 4000x4000": "limit for one sheet",
}


def header(side, interlaced):
    fields = struct.pack(">IIBBBBB", side, side, 8, 6, 0, 0, interlaced)
    chunks = (b"IHDR" + fields, b"IDAT" + zlib.compress(bytes(99)), b"IEND")
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(c) - 4) + c + struct.pack(">I", zlib.crc32(c)) for c in chunks
    )


def cap():
    resource.setrlimit(resource.RLIMIT_AS, (10**9, 10**9))
    resource.setrlimit(resource.RLIMIT_CPU, (5, 5))


class Limits(unittest.TestCase):
    def test_refusals(self):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        (folder / "huge.png").write_bytes(header(100_000, 0))
        (folder / "interlaced.png").write_bytes(header(30_000, 1))
        for line, cause in REFUSALS.items():
            with self.subTest(line):
                run = subprocess.run(
                    [TOOL, *line.split()], cwd=folder, preexec_fn=cap, capture_output=True
                )
                self.assertEqual(run.returncode, 2)
                self.assertIn(cause, run.stderr.decode())
                self.assertFalse((folder / "out.png").exists())
