"""Usage: opening.py REPORT

Prints the seconds until the report shows its first failure's picture, and the browser's peak
megabytes once it has also shown frames from all over the film. Scripts/bench runs this."""

import json
import sys
import tempfile
import time
from pathlib import Path

from browser import Browser

with tempfile.TemporaryDirectory() as profile:
    page = Browser(profile)
    began = time.monotonic()
    page.open(Path(sys.argv[1]).resolve())
    page.wait("$('detail').ariaBusy === 'false' && viewer.sheets.diff.shown === timeline.frame")
    seconds = time.monotonic() - began
    for frame in [*range(page.value("timeline.count") - 1, 0, -20), *range(40)]:
        page.value(f"timeline.seek({frame})")
        page.wait(f"viewer.frame === {frame}")
    print(json.dumps([seconds, page.peak_megabytes()]))
    page.close()
