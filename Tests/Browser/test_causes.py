"""Drives the views that say why a film changed in a real browser: causes, curves and layers."""

from support import HOSTILE, SHOTS, ReportCase, animation, onionskin, reddening, sheet

COUNT = 12


def cause(layer, change, curves=(), source=None):
    """`curves` has a name, the expected values and the actual ones for each."""
    return {
        "layer": layer,
        "change": change,
        "source": source,
        "curves": [dict(zip(("name", "expected", "actual"), c, strict=True)) for c in curves],
    }


def layer_map(frame, x, y):
    """Nothing above. Below, one layer on the left and, on the right, one that changes."""
    index = 0 if x < 4 else {0: 1, 1: 258}.get(frame, 0xFFFFFF)
    return (*index.to_bytes(3, "little"), 255) if y >= 4 else (0, 0, 0, 0)


class Causes(ReportCase):
    def save_failure(self, causes, name="failure", write=sheet, **fields):
        films = {"expected": write(COUNT, reddening), "actual": write(COUNT, reddening)}
        films["layers"] = fields.pop("layers", write(COUNT, layer_map))
        sources = [f" ({c['source']})" if c["source"] else "" for c in causes]
        lines = [
            f"Cause: {c['layer']}: {c['change']}{s}" for c, s in zip(causes, sources, strict=True)
        ]
        message = "\n".join([*lines, "Some frames differ."])
        self.save(name, "different", films, COUNT, causes=causes, message=message, **fields)

    def layer_at(self, x, y):
        """Points at a pixel of the first pane, and gives the layer that the page names."""
        box, lens = self.page.box("#panes canvas"), self.page.value("viewer.lens")
        across = (x + 0.5 - lens["x"]) * lens["zoom"] / box["width"]
        down = (y + 0.5 - lens["y"]) * lens["zoom"] / box["height"]
        self.page.point("#panes canvas", across=0.5 + across, down=0.5 + down)
        self.assertIn(f"({x}, {y}) px", self.page.text("#readout"))
        self.page.wait("$('layer').textContent !== '…'")
        return self.page.text("#layer")

    def middle(self, selector):
        box = self.page.box(selector)
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def test_a_real_failure_has_its_cause_curves_and_layers(self):
        page = self.page
        changes = {
            "goal-burst/partial": "fill-duration=0.7",
            "play-button/focus": "focus-scale=1.2",
        }
        for name, change in changes.items():
            status = onionskin("check", name, "--set", change, "--results", self.results)
            self.assertEqual(status, 1)

        self.open("goal-burst/partial")
        self.assertRegex(page.text("#causes li"), "^ring strokeEnd, duration 1 → 0.7")
        self.assertNotRegex(page.text("#message"), "Cause|Where")
        self.assertEqual(page.texts(".curve figcaption"), ["ring: strokeEnd"])
        # The ring fills evenly to 0.7, and this frame is at two thirds of a second.
        self.show_frame(5)
        self.assertEqual(page.texts(".readings output"), ["0.4667", "0.6667"])
        page.click("#boxes button:last-child")
        self.assertEqual(len(page.texts("#boxes button")), 4)
        page.click("#boxes button")
        self.assertEqual(page.value("[viewer.lens.x, viewer.lens.y]"), [161.5, 182.5])
        self.assertEqual(self.layer_at(160, 230), "ring")
        page.screenshot(SHOTS / "cause.png")

        self.open("play-button/focus")
        page.wait("current.verdict.name === 'play-button/focus' && viewer.layers !== null")
        self.assertRegex(page.text("#boxes button"), r"^\d+ x \d+ px at .* = .* pt at")
        self.assertIn("transform.scale.x, transform.scale.y", page.text(".curve figcaption"))
        self.assertNotIn("points", page.text("#message"))
        page.emulate(scheme="dark")
        page.screenshot(SHOTS / "cause-dark.png")
        page.emulate(width=400, height=1300)
        self.assert_fits_the_window()
        page.screenshot(SHOTS / "cause-narrow.png")

    def test_curves_follow_the_scrubber(self):
        page = self.page
        rising = ("position.x", [*range(10)], [None, None, *range(0, 20, 2)])
        constant = ("cornerRadius", [4] * COUNT, [4.00001] * COUNT)
        first = cause("badge", "position, duration 1 -> 2", [rising], "Badge.swift:42")
        self.save_failure([first, cause("card", "cornerRadius 4 -> 4.00001", [constant])])
        self.report()
        self.open()
        causes = ["badge position, duration 1 → 2 Badge.swift:42", "card cornerRadius 4 → 4.00001"]
        self.assertEqual(page.texts("#causes li"), causes)
        self.assertEqual(page.text("#message"), "Some frames differ.")
        self.assertEqual(
            page.texts(".curve figcaption"), ["badge: position.x", "card: cornerRadius"]
        )
        self.assertEqual(page.texts(".readings output"), ["0", "no layer", "4", "4.00001"])
        page.press("End")
        self.assertEqual(page.texts(".readings output")[:2], ["no frame", "18"])
        styles = "[...document.querySelectorAll('.plot path')].map((e) => getComputedStyle(e))"
        dashes = f"{styles}.map((style) => style.strokeDasharray)"
        self.assertEqual(len(set(page.value(dashes))), 2)

        # At the first size, the curves have a scroll bar.
        for width, height in ((1280, 700), (1280, 1000), (400, 1400)):
            page.emulate(width, height)
            self.assert_fits_the_window()
            page.click(".plot", across=0.27)
            self.assertEqual(page.texts(".readings output")[:2], ["3", "2"])
            # The scrubber's thumb is 16 pixels wide.
            track = page.box("#scrubber")
            thumb = track["x"] + 8 + (track["width"] - 16) * 3 / (COUNT - 1)
            expected, actual = self.middle("circle.expected"), self.middle("circle.actual")
            for x in (self.middle(".playhead")[0], expected[0], actual[0]):
                self.assertAlmostEqual(x, thumb, delta=1)
            self.assertLess(expected[1], actual[1])
            # The actual line starts where its layer appears, and ends at the last frame.
            line, step = page.box(".plot path.actual"), (track["width"] - 16) / (COUNT - 1)
            self.assertAlmostEqual(line["left"], thumb - step, delta=2)
            self.assertAlmostEqual(line["right"], track["right"] - 8, delta=2)

    def test_pointing_at_a_pixel_names_its_layer(self):
        names = ["left", "right", *["other"] * 256, "far down the list"]
        self.save_failure([], name="animation", write=animation, layerNames=names, scale=3)
        self.save_failure([], name="sheet", layerNames=names, scale=3)
        self.report()
        for name in ("animation", "sheet"):
            self.open(name)
            self.page.wait(f"current.verdict.name === {name!r} && viewer.layers !== null")
            self.assertEqual(self.page.texts("#panes figure:not([hidden])"), ["expected", "actual"])
            layers = [self.layer_at(*place) for place in ((3, 3), (3, 4), (4, 4))]
            self.assertEqual(layers, ["none", "left", "right"])
            self.assertIn("(4, 4) px = (1.33, 1.33) pt", self.page.text("#readout"))
            # The name follows the frame, under a pointer that stays still.
            for key, layer in (("ArrowRight", names[258]), ("End", "unknown"), ("Home", "right")):
                self.page.press(key)
                self.page.wait(f"$('layer').textContent === {layer!r}")

    def test_hostile_text_stays_text(self):
        page, text = self.page, f"</script>{HOSTILE}\nCause: $& /*DATA*/ <!--NOTES-->" + "x" * 300
        curve = (text, [0, 1], [1, 0])
        self.save_failure([cause(text, text, [curve], text)], layerNames=[text])
        self.report()
        self.open()
        self.assertEqual(page.texts("#causes li > *"), [text] * 3)
        self.assertEqual(page.text("#list small"), f"{text}: {text}")
        self.assertEqual(page.text(".curve figcaption"), f"{text}: {text}")
        self.assertEqual(page.text("#message"), "Some frames differ.")
        self.assertEqual(self.layer_at(0, 7), text)
        self.assertEqual(page.value("[window.hit, document.images.length]"), [None, 0])
        self.assert_fits_the_window()
        page.screenshot(SHOTS / "hostile.png")

    def test_damaged_values_break_nothing(self):
        page = self.page
        curves = [
            ("empty", [], []),
            ("absent", [None] * COUNT, [None]),
            ("huge", [1.7e308, -1.7e308] * 6, [0] * COUNT),
            ("tiny", [5e-324], [0]),
            ("same", [1] * 100_000, [1] * 3),
            *[("many", [0], [value]) for value in range(100)],
        ]
        broken = sheet(COUNT, layer_map)[:60]
        causes = [cause("", "", curves)]
        self.save_failure(causes, layers=broken, layerNames=[], scale=0)
        self.report()
        self.open()
        self.assertEqual(page.texts(".curve strong")[:4], ["huge", "tiny", "same", "many"])
        self.assertEqual(page.texts(".readings output")[:4], ["1.7e+308", "0", "5e-324", "0"])
        self.assertEqual(page.text("#curves > p"), "And 73 more curves.")
        self.assertEqual(self.layer_at(0, 7), "unknown")
        page.press("End")
        self.assertEqual(page.color("#panes canvas"), (110, 100, 200))
        self.assertNotRegex(page.value("$('detail').innerHTML"), "NaN|Infinity|undefined|null")
        self.assert_fits_the_window()
