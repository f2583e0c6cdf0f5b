"""Drives the page of `onionskin preview` in a real browser."""

import json
import os
import subprocess

from mocks import OUTLINE

from support import SHOTS, ReportCase, animation, reddening, sheet

# Stands in for SwiftPM. Its tests leave the results that were made by hand.
SWIFT = f"""#!/bin/sh
[ "$1" = package ] && echo '{json.dumps(OUTLINE)}' && exit
cp -R .build/onionskin/. "$ONIONSKIN_RESULTS"
"""


def greening(frame, _x, _y):
    return (0, 10 * frame, 0, 255)


class Preview(ReportCase):
    def setUp(self):
        super().setUp()
        (self.folder / "Package.swift").touch()
        (self.folder / "swift").write_text(SWIFT)
        (self.folder / "swift").chmod(0o755)
        self.index = self.folder / ".build/onionskin-preview/index.html"

    def preview(self):
        command = [os.environ["ONIONSKIN_TOOL"], "preview"]
        path = {"PATH": f"{self.folder}:{os.environ['PATH']}"}
        subprocess.run(command, cwd=self.folder, env=path, check=True, capture_output=True)

    def test_it_shows_films_findings_and_errors_but_judges_nothing(self):
        page, film, golden = self.page, sheet(5, reddening), sheet(5, greening)
        jump = {"kind": "jump", "time": 0.3, "message": "The badge jumps."}
        self.save("1", "added", {"actual": film}, 5, message="There is no golden.")
        self.save("2", "different", {"actual": film, "expected": golden}, 5, message="They differ.")
        self.save("3", "same", {"gallery": film}, 5)
        self.save("4", "added", {"rejected": animation(5, reddening)}, 5, findings=[jump])
        self.save("5", "error", {}, 1, message="The test did not finish.")
        self.preview()
        page.open(self.index)
        self.assertEqual(page.texts(".tile .badge"), ["", "", "", "1 finding", "error"])
        page.screenshot(SHOTS / "preview.png")
        words = page.value("document.title + document.body.innerText")
        for name in "1234":
            self.assert_plays(f".tile:nth-child({name}) .film")
        page.click(".tile")
        for name in "1234":
            page.wait(f"current?.verdict.name === '{name}'")
            self.settle()
            words += page.value("document.body.innerText")
            self.show_frame(2)
            self.assertEqual(page.color("#panes canvas"), (20, 100, 200))
            page.press("ArrowDown")
        self.assertEqual(page.text("#message"), "The test did not finish.")
        self.assertIn("jump at 0.3 s: The badge jumps.", words)
        self.assertNotRegex(words, "(?i)pass|fail|golden|differ|added|accept|expected")

    def test_it_follows_a_rewriting_and_keeps_its_place(self):
        page = self.page
        for name, write in (("a sheet", sheet), ("an animation", animation)):
            self.save("another", "same", {"gallery": sheet(5, reddening)}, 5)
            self.save(name, "same", {"gallery": write(5, reddening)}, 5)
            self.preview()
            page.visit("about:blank")
            page.open(self.index, "#another")
            page.press("/", *name.split()[1], "Enter")
            self.settle()
            self.show_frame(3)
            page.press("+")
            self.assertEqual(page.color("#panes canvas"), (30, 100, 200))
            edition, camera = page.value("[preview.id, viewer.camera]")

            self.save(name, "same", {"gallery": write(5, greening)}, 5)
            self.preview()
            page.wait_across_loads(f"preview.id !== {edition!r} && viewer.camera")
            page.wait("viewer.frame === 3 && viewer.loading === null")
            self.assertEqual(page.text("#name"), name)
            self.assertEqual(page.value("viewer.camera"), camera)
            self.assertEqual(page.color("#panes canvas"), (0, 30, 0))

    def test_a_script_of_another_edition_reloads_it_only_once(self):
        self.save("film", "same", {"gallery": sheet(5, reddening)}, 5)
        self.preview()
        self.page.open(self.index)
        script = self.index.with_name(self.page.value("window.isFirstLoad = true, preview.script"))
        other = self.folder / "other.js"
        other.write_text("document.currentScript.edition = 'other'; window.polls = -~window.polls;")
        other.replace(script)
        # A page that reloaded each time would never count a second poll.
        self.page.wait_across_loads("!window.isFirstLoad && window.polls > 1")
