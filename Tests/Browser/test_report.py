"""Drives the report's comparison of pixels in a real browser. Scripts/test-report runs this."""

import os
import shutil
import struct
import subprocess
import zlib
from pathlib import Path

from support import HOSTILE, ROOT, SHOTS, ReportCase, onionskin, png

REFUSED = r'["*:<>?|]'
PANE = "document.querySelector('#panes canvas').toDataURL()"


def film_screen(film, job, folder):
    """Three seconds of a phone screen: 181 frames of 1179 x 2556."""
    command = [os.environ["ONIONSKIN_BENCH"], "screen", film, job, folder, "3"]
    subprocess.run(command, capture_output=True, check=True)


def paletted(indices, checksum=None):
    """A PNG of one row, whose palette has only red."""
    packed = zlib.compress(bytes([0, *indices]))
    return png(
        b"IHDR" + struct.pack(">IIBBBBB", len(indices), 1, 8, 3, 0, 0, 0),
        b"PLTE\xff\0\0",
        b"IDAT" + packed[:-4] + (checksum or packed[-4:]),
    )


class Report(ReportCase):
    def test_a_failing_check(self):
        page, goldens = self.page, self.folder / "goldens"
        shutil.copytree(ROOT / "Goldens", goldens)
        late = ["play-button/play", "--event", "0.066666666667:pause", "--to", "0.7"]
        onionskin("render", *late, "-o", goldens / "play-button/play-to-pause.png")
        folders = ["--goldens", goldens, "--results", self.results]
        changes = ["--set", "square-size=17", "--set", "ray-color=#4f82b2"]
        self.assertEqual(onionskin("check", *folders, *changes), 1)
        self.open()

        page.press("/", *"early", "Enter")
        self.settle()
        self.assertEqual(page.text("#name"), "play-button/play-to-pause")
        self.assertEqual(page.text("#diagnosis"), "The same motion, 2 frames early.")
        page.click("#scrubber", across=0.01)
        first = page.value(PANE)
        page.press(*["ArrowRight"] * 10)
        self.assertIn("frame 10 at 0.333 s", page.text("#clock"))
        pictures = [first]
        for view in ("side", "swipe", "blink", "onion", "difference"):
            page.click(f"#views [value={view}]")
            pictures.append(page.value(PANE))
            page.screenshot(SHOTS / f"{view}.png")
        page.press("1", "b")
        pictures.append(page.value(PANE))
        self.assertEqual(len(set(pictures)), 7)

        page.press("b", "b", *"++++")
        page.point("#panes canvas")
        self.assertRegex(page.text("#readout"), r"\(4[34], 4[34]\) px.*expected RGBA 0, 0, 0, 255")
        page.screenshot(SHOTS / "zoom.png")
        page.press("0")
        page.value("$('filter').value = ''; $('filter').dispatchEvent(new Event('input'))")
        page.press("x", "ArrowDown", "x")
        names = "play-button/play-to-pause play-button/play-to-stop"
        self.assertEqual(page.text("#command"), f"onionskin accept --goldens {goldens} {names}")
        page.click("#play")
        frame = page.value("timeline.frame")
        page.wait(f"timeline.frame !== {frame}")

        page.click("#show-passed")
        page.wait("document.querySelector('.film').style.backgroundImage !== ''")
        self.assertGreater(page.value("document.querySelectorAll('.film').length"), 30)
        page.screenshot(SHOTS / "gallery.png")

    def changed_pixels(self, frame):
        """How many pixels of a frame the page itself finds to differ."""
        self.page.value(f"timeline.seek({frame})")
        self.page.wait(f"viewer.frame === {frame} && viewer.loading === null")
        pixels = "new Uint32Array(viewer.sheets.diff.image.samples.buffer)"
        return self.page.value(f"{pixels}.filter((p) => p === LiveDiff.colors.changed).length")

    def test_a_long_phone_screen_loads_its_frames_on_demand(self):
        page = self.page
        for job in ("record", "fail"):
            film_screen("cards", job, self.folder)
        self.assertLess((self.results / "index.html").stat().st_size, 1 << 20)
        page.call("Page.enable")
        counter = "document.addEventListener('load', () => scriptsRun++, true); var scriptsRun = 0"
        page.call("Page.addScriptToEvaluateOnNewDocument", source=counter)
        self.open()
        self.assertIn(page.value("window.scriptsRun"), range(3, 40))
        page.screenshot(SHOTS / "phone.png")

        # The page's diff of the worst frame is the one that the tool wrote.
        stored = "runScript(current.script).then((s) => decodeBase64PNG(s.frames.sheets.diff))"
        same = "samples.every((value, at) => value === viewer.sheets.diff.image.samples[at])"
        page.value(f"void {stored}.then(({{ samples }}) => (window.same = String({same})))")
        page.wait("window.same")
        self.assertEqual(page.value("window.same"), "true")
        counts = page.value("current.verdict.comparison.framePixels")
        for frame in (180, 179, 20, 21, 120, 0):
            self.assertEqual(self.changed_pixels(frame), counts[frame], frame)
        page.click("#play")
        page.wait("viewer.frame > 30")
        page.press("w", "4")
        page.wait("viewer.frame === timeline.worst")
        page.press(*"+++")
        page.point("#panes canvas")
        self.assertRegex(page.text("#readout"), r"expected RGBA .*, 255 actual RGBA .*, 255")
        page.screenshot(SHOTS / "phone-onion.png")
        self.assertLess(page.peak_megabytes(), 1000)

    def test_patches_that_both_sides_share_are_stored_once(self):
        shutil.copytree(ROOT / "Tests/Fixtures/format-2/results", self.results)
        onionskin("report", "--results", self.results)
        self.open()
        for frame, count in ((69, 0), (50, 1), (49, 0), (51, 1), (52, 0)):
            self.assertEqual(self.changed_pixels(frame), count, frame)
        # Where the ring was in the first frame, the gradient is back.
        self.assertEqual(self.page.value("viewer.sheets.actual.pixel(52, 20, 118)")[2:], [255, 255])
        slots = "Object.values(viewer.sheets).flatMap((side) => side.placements ?? [])"
        self.assertLess(self.page.value(f"new Set({slots}.map((p) => p.slot)).size"), 75)

        # Once it is accepted, the scripts hold only the new golden.
        frame_50 = "viewer.sheets.{}.picture(50).toDataURL()"
        self.show_frame(50)
        accepted = self.page.value(frame_50.format("actual"))
        onionskin("accept", "--results", self.results, "--goldens", self.copy_of_fixture_goldens())
        scripts = "".join(file.read_text() for file in (self.results / "pixels").iterdir())
        self.assertNotRegex(scripts, '"(expected|actual|diff)"')
        self.page.visit("about:blank")
        self.open("ring")
        self.show_frame(50)
        self.assertEqual(self.page.value(frame_50.format("golden")), accepted)

    def copy_of_fixture_goldens(self):
        return shutil.copytree(ROOT / "Tests/Fixtures/format-2/Goldens", self.folder / "Goldens")

    def test_a_large_sheet_is_shown_beside_an_animation(self):
        old, new = self.folder / "old.png", self.folder / "new.apng"
        onionskin("render", "play-button/play-to-pause", "--scale", 20, "-o", old)
        onionskin("render", "play-button/play-to-stop", "--scale", 20, "-o", new)
        self.assertEqual(onionskin("diff", old, new, "--results", self.results), 1)
        self.open()
        counts = self.page.value("current.verdict.comparison.framePixels")
        for frame in (21, 3, 15):
            self.assertEqual(self.changed_pixels(frame), counts[frame], frame)

    def test_a_damaged_file_shows_the_pixels_that_were_compared(self):
        old, new = self.folder / "old.png", self.folder / "new.png"
        old.write_bytes(paletted([0, 0]))
        new.write_bytes(paletted([0, 7], checksum=b"oops"))
        self.assertEqual(onionskin("diff", old, new, "--results", self.results), 1)
        self.open()
        decoding = f"decodePNG(new Uint8Array({list(new.read_bytes())}))"
        self.page.value(f"void {decoding}.then((png) => (window.shown = [...png.samples]))")
        self.page.wait("window.shown")
        self.assertEqual(self.page.value("window.shown"), [255, 0, 0, 255, 0, 0, 0, 255])

    def test_a_hostile_name_stays_text_and_its_command_works(self):
        old, new = self.folder / "old", self.folder / "new"
        onionskin("render", "play-button/play", "-o", old / HOSTILE)
        onionskin("render", "play-button/stop", "--size", "50x44", "-o", new / HOSTILE)
        (new / "<img src=y>.bmp").touch()
        self.assertEqual(onionskin("diff", old, new, "--results", self.results), 1)
        self.assertNotRegex("".join(f.name for f in self.results.rglob("*")), REFUSED)
        self.open()
        self.assertIn("<img src=y>.bmp", self.page.text("#notes"))
        self.assertEqual(self.page.value("Object.keys(viewer.sheets).length"), 3)
        self.assertEqual(self.page.text("#name"), HOSTILE)
        self.assertEqual(self.page.value("[window.hit, document.images.length]"), [None, 0])
        self.page.screenshot(SHOTS / "sizes.png")
        tools = Path(os.environ["ONIONSKIN_TOOL"]).parent
        path = {"PATH": f"{tools}:{os.environ['PATH']}"}
        (self.folder / "Package.swift").touch()
        command = ["bash", "-c", self.page.text("#command")]
        subprocess.run(command, cwd=self.folder, env=path, check=True, capture_output=True)
        self.assertEqual(onionskin("diff", old, new), 0)
        self.assertFalse((self.folder / "hit").exists())

    def test_a_thousand_failures_load_on_demand_from_a_moved_folder(self):
        for side, scenario in (("old", "content-mode/fit"), ("new", "disabled")):
            (self.folder / side).mkdir(parents=True)
            for index in range(1000):
                golden = ROOT / f"Goldens/play-button/{scenario}.png"
                shutil.copy(golden, self.folder / side / f"{index:03} #:?.png")
        sides = self.folder / "old", self.folder / "new"
        onionskin("diff", *sides, "--results", self.folder / "first")
        (self.folder / "first").rename(self.results)
        self.assertNotRegex("".join(f.name for f in self.results.rglob("*")), REFUSED)
        self.assertLess((self.results / "index.html").stat().st_size, 8 << 20)
        self.open()
        self.assertEqual(self.page.text("#show-failures"), "1000 failed")
        self.page.press("/", *"999", "Enter")
        self.settle()
        self.assertTrue(self.page.value("Boolean(current.script)"))
        center = self.page.value("viewer.sheets.actual.pixel(6, 52, 52)")
        self.assertEqual(center, [0, 0, 0, 128])
