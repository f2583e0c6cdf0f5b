"""Drives the gallery and the player of passing films in a real browser."""

import shutil

from support import HOSTILE, ROOT, SHOTS, ReportCase, animation, onionskin, reddening, sheet


class Gallery(ReportCase):
    def test_a_passing_film_plays_steps_and_zooms(self):
        page = self.page
        self.save("an animation", "same", {"gallery": animation(13, reddening)}, 13, scale=2)
        self.save("a sheet", "same", {"gallery": sheet(13, reddening)}, 13, scale=2)
        self.report()
        page.open(self.results / "index.html")
        for tile, name in ((1, "a sheet"), (2, "an animation")):
            film = f".tile:nth-child({tile}) .film"
            self.assert_plays(film)
            page.click(film)
            page.wait(f"current?.verdict.name === {name!r} && viewer.frame > 0")
            self.assertEqual(page.text("#size"), "8 x 8 px = 4 x 4 pt, 13 frames in 1.2 s")
            for frame in (12, 3):
                self.show_frame(frame)
                self.assertEqual(page.color("#panes canvas"), (10 * frame, 100, 200))
            page.click("#scrubber", across=0.5)
            page.wait("viewer.frame === 6")
            self.assertEqual(page.text("#clock"), "frame 6 at 0.600 s")
            page.point("#panes canvas", across=0.4)
            self.assertRegex(page.text("#readout"), r"^\(2, 4\) px = \(1, 2\) pt")
            page.press("+")
            page.point("#panes canvas", across=0.4)
            self.assertRegex(page.text("#readout"), r"^\(3, 4\) px")
            page.press("Escape")
            page.wait("!$('gallery').hidden && location.hash === ''")

    def test_the_address_names_a_result(self):
        page, name = self.page, "folder/" + HOSTILE
        self.save("a failure", "added", {"actual": sheet(3, reddening)}, 3)
        self.save("b failure", "error", {}, 1, message="It broke.")
        self.save(name, "same", {"gallery": sheet(3, reddening)}, 3)
        self.report()
        self.open(name)
        self.assertEqual(page.text("#name"), name)
        self.show_frame(2)
        self.assertEqual(page.color("#panes canvas"), (20, 100, 200))
        self.open("b failure")
        page.wait("$('message').textContent === 'It broke.'")
        page.press("ArrowUp")
        page.wait("location.hash === '#a%20failure'")
        page.open(self.results / "index.html", "#%E0%A4%A")
        page.wait("$('unknown-name').textContent.includes('%E0%A4%A')")
        self.assertEqual(page.text("#name"), "a failure")

        page.click("#show-passed")
        page.wait("location.hash === ''")
        page.click(".tile")
        page.wait(f"$('name').textContent === {name!r}")
        page.value("history.back()")
        page.wait("!$('gallery').hidden")
        self.assertEqual(page.value("[window.hit, document.images.length]"), [None, 0])

    def test_a_thousand_passing_films_are_neither_copied_nor_all_loaded(self):
        page, film = self.page, sheet(60, lambda frame, x, y: (frame, x * y, 31 * x, 255))
        for index in range(1000):
            self.save(f"film {index:03}", "same", {"gallery": film}, 60)
        self.report()
        self.assertLess((self.results / "index.html").stat().st_size, 1 << 20)
        self.assertFalse((self.results / "pixels").exists())
        page.open(self.results / "index.html")
        page.wait("inSight.size > 0")
        loaded = "[...document.querySelectorAll('.film')].filter((e) => e.style.backgroundImage)"
        self.assertLess(page.value(f"{loaded}.length"), 40)
        page.press("/", *"999", "Enter")
        page.click(".tile:not([hidden])")
        page.wait("current?.verdict.name === 'film 999' && viewer.frame > 0")

    def test_an_animation_past_the_budget_still_plays(self):
        self.save("vast", "same", {"gallery": animation(13, reddening, padding=32 << 20)}, 13)
        self.report()
        self.assertFalse((self.results / "pixels").exists())
        self.open("vast")
        self.assertIn("onionskin preview", self.page.value("$('detail').innerText"))
        self.assert_plays("#unstepped img")

    def test_a_missing_film_is_named(self):
        self.save("lost", "same", {"gallery": sheet(3, reddening)}, 3)
        self.report()
        shutil.rmtree(self.results / "gallery")
        self.open("lost")
        self.assertIn("gallery/lost.png is missing", self.page.text("#message"))
        self.page.errors = [error for error in self.page.errors if error.get("source") != "network"]

    def test_the_catalogue_plays_at_any_width(self):
        page = self.page
        self.assertEqual(onionskin("check", "goal-burst", "--results", self.results), 0)
        self.open("goal-burst/confetti")
        page.click("#scrubber", across=0.6)
        page.screenshot(SHOTS / "passing.png")
        page.emulate(width=400, height=900)
        self.assert_fits_the_window()
        page.screenshot(SHOTS / "passing-narrow.png")

    def test_results_of_the_first_release_open(self):
        shutil.copytree(ROOT / "Tests/Fixtures/format-1/results", self.results)
        self.report()
        self.open()
        self.assertEqual(self.page.text("#diagnosis"), "The same motion, 2 frames late.")
        self.assertEqual(self.page.text("#boxes"), "Where: 16 x 16 px at (0, 0)")
        self.page.point("#panes canvas")
        colors = r"expected RGBA [\d, ]+ actual RGBA [\d, ]+$"
        self.assertRegex(self.page.text("#readout"), r"^\([78], [78]\) px " + colors)
