"""Workloads with strokes, gradients, clips and groups, and how Blend2D draws them."""

import json
from collections.abc import Iterator
from dataclasses import asdict, dataclass, replace
from math import tau
from random import Random

import blend2d
import numpy as np
from peers import Pixels, blend2d_path

from scene import Command, path_data
from workloads import blob, box, circle, point, ring, rounded

SIDE = 1024
# Left, top, width and height, in whole pixels.
Box = tuple[int, int, int, int]
Colour = tuple[float, float, float, float]


@dataclass(frozen=True)
class Mark:
    commands: list[Command]
    colour: Colour
    # With a width, the path is stroked with round joins and caps.
    width: float | None = None
    # With a second colour, a gradient runs between the corners of the layer's box.
    last_colour: Colour | None = None


@dataclass(frozen=True)
class Layer:
    """Marks that lie in a box, unless it clips them, and that fade as one."""

    box: Box
    marks: list[Mark]
    clips: bool = False
    opacity: float = 1.0


def colour(rng: Random, alpha: float = 1.0) -> Colour:
    return rng.random(), rng.random(), rng.random(), alpha


def painted_set(rng: Random) -> Iterator[tuple[str, list[Layer]]]:
    def boxes(count: int, width: int, height: int) -> Iterator[tuple[Box, complex]]:
        for _ in range(count):
            x, y = rng.randrange(SIDE - width), rng.randrange(SIDE - height)
            yield (x, y, width, height), complex(x + width / 2, y + height / 2)

    def card(x: int, y: int, width: int, height: int) -> list[Command]:
        corners = [complex(*args) for _, args in box(x, y, x + width, y + height)[:4]]
        return rounded(corners, 0.1)

    def line(centre: complex) -> Mark:
        return Mark(blob(rng, centre, 60), colour(rng), width=rng.uniform(2, 9))

    def discs(centre: complex) -> list[Mark]:
        places = ring(centre, 30, 3, rng.uniform(0, tau))
        return [Mark(circle(place, 45), colour(rng)) for place in places]

    def overflowing(centre: complex) -> list[Mark]:
        places = (centre + point(rng, -80, 80) for _ in range(3))
        return [Mark(blob(rng, place, 130), colour(rng, 0.7)) for place in places]

    yield "strokes", [Layer(b, [line(centre)]) for b, centre in boxes(300, 140, 140)]
    cards = [(b, card(*b)) for b, _ in boxes(60, 360, 160)]
    yield "gradients", [Layer(b, [Mark(c, colour(rng), None, colour(rng))]) for b, c in cards]
    yield "clips", [Layer(b, overflowing(centre), clips=True) for b, centre in boxes(100, 240, 160)]
    yield "groups", [Layer(b, discs(centre), opacity=0.6) for b, centre in boxes(200, 152, 152)]


def dumps(layers: list[Layer]) -> str:
    """What `onionskin-bench turns` reads."""

    def described(layer: Layer) -> dict[str, object]:
        marks = [asdict(mark) | {"commands": path_data(mark.commands)} for mark in layer.marks]
        return asdict(layer) | {"marks": marks}

    return json.dumps({"side": SIDE, "layers": [described(layer) for layer in layers]})


def hollow(layers: list[Layer]) -> list[Layer]:
    """The same calls, with nothing to draw."""
    return [
        replace(layer, box=(0, 0, 1, 1), marks=[replace(m, commands=[]) for m in layer.marks])
        for layer in layers
    ]


class PaintedBlend2D:
    """Builds its paths, gradients and offscreen images once."""

    def __init__(self, layers: list[Layer], side: int = SIDE) -> None:
        self.image = blend2d.BLImage(side, side)
        self.context = self.make_context(self.image)
        self.layers = []
        for layer in layers:
            marks = [(blend2d_path(m.commands), self.style(m, layer.box), m) for m in layer.marks]
            offscreen = None
            if layer.opacity < 1:
                image = blend2d.BLImage(*layer.box[2:])
                offscreen = image, self.make_context(image)
                offscreen[1].translate(-layer.box[0], -layer.box[1])
            self.layers.append((layer, blend2d.BLRect(*layer.box), marks, offscreen))

    @staticmethod
    def make_context(image: blend2d.BLImage) -> blend2d.BLContext:
        context = blend2d.BLContext(image)
        context.stroke_join = blend2d.BLStrokeJoin.JOIN_ROUND
        context.set_stroke_caps(blend2d.BLStrokeCap.CAP_ROUND)
        return context

    @staticmethod
    def style(mark: Mark, place: Box) -> object:
        if mark.last_colour is None:
            return mark.colour
        x, y, width, height = place
        gradient = blend2d.create_linear_gradient(x, y, x + width, y + height)
        gradient.add_stop(0, mark.colour)
        gradient.add_stop(1, mark.last_colour)
        return gradient

    def frame(self) -> None:
        self.context.clear_all()
        for layer, rect, marks, offscreen in self.layers:
            context = offscreen[1] if offscreen else self.context
            if offscreen:
                context.clear_all()
            if layer.clips:
                context.clip_to_rect(rect)
            for path, style, mark in marks:
                if mark.width is None:
                    context.set_fill_style(style)
                    context.fill_path(path)
                else:
                    context.stroke_width = mark.width
                    context.set_stroke_style(style)
                    context.stroke_path(path)
            if layer.clips:
                context.restore_clipping()
            if offscreen:
                self.context.global_alpha = layer.opacity
                self.context.blit_image(rect, offscreen[0])
                self.context.global_alpha = 1

    def pixels(self) -> Pixels:
        """Premultiplied RGBA."""
        self.context.flush()
        return np.array(self.image.getDataAsNumPy())
