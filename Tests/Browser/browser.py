"""Just enough of the DevTools protocol to drive headless Chromium, over a pair of pipes."""

import base64
import contextlib
import json
import os
import subprocess
import time
import zlib
from pathlib import Path

# The seconds for which a condition is awaited.
PATIENCE = 60


def peak_kilobytes(process):
    """Without the mapped files, which are Chromium's own code, and shared by all its processes."""
    lines = Path(f"/proc/{process}/status").read_text().splitlines()
    sizes = {line.split()[0]: int(line.split()[1]) for line in lines if line.endswith(" kB")}
    return sizes["VmHWM:"] - sizes["RssFile:"]


def packed_pixels(png):
    """The data of a PNG file's IDAT chunks."""
    packed, start = b"", 8
    while start < len(png):
        end = start + 8 + int.from_bytes(png[start : start + 4])
        if png[start + 4 : start + 8] == b"IDAT":
            packed += png[start + 8 : end]
        start = end + 4
    return packed


class Browser:
    def __init__(self, profile):
        theirs_in, self.requests = os.pipe()
        replies, theirs_out = os.pipe()
        # Chromium expects the pipes as descriptors 3 and 4.
        script = f'exec "$@" 63<&{theirs_in} 64>&{theirs_out} 3<&63 4>&64'
        flags = ["--headless", "--no-sandbox", "--disable-gpu", "--remote-debugging-pipe"]
        offline = ["--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND"]
        self.process = subprocess.Popen(
            ["bash", "-c", script, "-", "chromium", *flags, *offline, f"--user-data-dir={profile}"],
            pass_fds=(theirs_in, theirs_out),
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        os.close(theirs_in)
        os.close(theirs_out)
        self.replies, self.pending, self.errors, self.routing = replies, b"", [], {}
        target = self.call("Target.createTarget", url="about:blank")
        self.routing = self.call("Target.attachToTarget", **target, flatten=True)
        self.call("Runtime.enable")
        self.call("Log.enable")
        self.emulate()

    def emulate(self, width=1280, height=760, scheme="light"):
        size = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
        self.call("Emulation.setDeviceMetricsOverride", **size)
        features = [{"name": "prefers-color-scheme", "value": scheme}]
        self.call("Emulation.setEmulatedMedia", features=features)

    def close(self):
        self.routing = {}
        self.call("Browser.close")
        self.process.wait()

    def peak_megabytes(self):
        """The sum, over Chromium's processes, of the most memory that each has held."""
        routing, self.routing = self.routing, {}
        processes = self.call("SystemInfo.getProcessInfo")["processInfo"]
        self.routing = routing
        return sum(peak_kilobytes(process["id"]) for process in processes) / 1000

    def call(self, method, **params):
        request = {"id": 1, "method": method, "params": params, **self.routing}
        os.write(self.requests, json.dumps(request).encode() + b"\0")
        while True:
            while b"\0" not in self.pending:
                chunk = os.read(self.replies, 1 << 20)
                assert chunk, "Chromium closed its pipe"
                self.pending += chunk
            text, self.pending = self.pending.split(b"\0", 1)
            message = json.loads(text)
            if "id" in message:
                assert "error" not in message, message
                return message["result"]
            details = message["params"].get("entry", message["params"])
            is_error = "error" in (details.get("level"), details.get("type"))
            if is_error or message["method"] == "Runtime.exceptionThrown":
                self.errors.append(details)

    def value(self, expression):
        reply = self.call("Runtime.evaluate", expression=expression, returnByValue=True)
        assert "exceptionDetails" not in reply, reply
        return reply["result"].get("value")

    def text(self, selector):
        return self.value(f"document.querySelector({selector!r}).textContent")

    def texts(self, selector):
        return self.value(f"[...document.querySelectorAll({selector!r})].map((e) => e.textContent)")

    def box(self, selector):
        return self.value(f"document.querySelector({selector!r}).getBoundingClientRect().toJSON()")

    def wait(self, expression):
        deadline = time.monotonic() + PATIENCE
        while not self.value(expression):
            assert time.monotonic() < deadline, f"never true: {expression}"
            time.sleep(0.02)

    def wait_across_loads(self, expression):
        """Like `wait`, for a page that may be reloading, and so may fail to answer."""
        deadline = time.monotonic() + PATIENCE
        while True:
            with contextlib.suppress(AssertionError):
                if self.value(expression):
                    return
            assert time.monotonic() < deadline, f"never true: {expression}"
            time.sleep(0.02)

    def open(self, path, fragment=""):
        self.visit(path.as_uri() + fragment)

    def visit(self, url):
        self.call("Page.navigate", url=url)
        self.wait(f"location.href === {url!r} && document.readyState === 'complete'")

    def point(self, selector, across=0.5, down=0.5):
        box = self.box(selector)
        place = {"x": box["x"] + box["width"] * across, "y": box["y"] + box["height"] * down}
        self.call("Input.dispatchMouseEvent", type="mouseMoved", **place)
        return place

    def click(self, selector, across=0.5):
        place = self.point(selector, across)
        for kind in ("mousePressed", "mouseReleased"):
            self.call("Input.dispatchMouseEvent", type=kind, button="left", clickCount=1, **place)

    def press(self, *keys):
        for key in keys:
            text = key if len(key) == 1 else ""
            self.call("Input.dispatchKeyEvent", type="keyDown", key=key, text=text)
            self.call("Input.dispatchKeyEvent", type="keyUp", key=key)

    def screenshot(self, path):
        path.write_bytes(base64.b64decode(self.call("Page.captureScreenshot")["data"]))

    def color(self, selector):
        """The red, green and blue on screen in the middle of an element."""
        box = self.box(selector)
        middle = {"x": box["x"] + box["width"] // 2, "y": box["y"] + box["height"] // 2}
        clip = {**middle, "width": 1, "height": 1, "scale": 1}
        shot = base64.b64decode(self.call("Page.captureScreenshot", clip=clip)["data"])
        # No filter changes an image's first pixel, which follows the byte that names the filter.
        return tuple(zlib.decompress(packed_pixels(shot))[1:4])
