"""Draws the interface. A screen says on every frame what it wants, in units that suit any window."""

import math
import struct
from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import Literal

import numpy as np
import pyglet
from PIL.Image import Image

from iso_runner.level.scenery import Vector
from iso_runner.render import shapes
from iso_runner.render.atlas import Atlas, Region
from iso_runner.render.marks import resource_picture
from iso_runner.render.quads import COLUMNS, Box, QuadBatch
from iso_runner.render.slate import Slate
from iso_runner.screens.style import CREAM, FONT, INK, WHITE, Colour, faded

DESIGN_SIZE = (1280, 720)  # units
_LEAST = (1000, 600)
_QUAD = struct.Struct(f"{COLUMNS}f")
Align = Literal["left", "center", "right"]


class Canvas:
    """Shapes are drawn in order, and text over them. `flush` begins a new layer. y points down."""

    def __init__(self, batch: QuadBatch) -> None:
        self._batch, self._atlas = batch, Atlas(batch.ctx, (2048, 512), lane=2048)
        self._rows: list[bytes] = []
        self._panels: dict[tuple[Box, Colour, float], list[bytes]] = {}
        self._layers: list[_Lettering] = []
        self._pixels, self._layer = (0, 0), 0
        self.zoom = 1.0  # pixels for each unit
        self.box = Box(0, 0, *DESIGN_SIZE)
        self.enlarged = 1.0
        self._slate: Slate | None = None
        self._kept: list[Box] = []

    def begin(self, pixels: tuple[int, int], enlarged: float = 1) -> None:
        fitting = min(pixels[0] / DESIGN_SIZE[0], pixels[1] / DESIGN_SIZE[1])
        # In a small window, and on request, it is drawn larger, as far as every screen still fits.
        zoom = min(max(fitting, 0.8) * enlarged, pixels[0] / _LEAST[0], pixels[1] / _LEAST[1])
        self.enlarged = zoom / fitting
        if (pixels, zoom) != (self._pixels, self.zoom) or self._atlas.used > self._atlas.width**2 * 2:
            self._pixels, self.zoom = pixels, zoom
            self.box = Box(0, 0, pixels[0] / self.zoom, pixels[1] / self.zoom)
            self._atlas.release(None)
            self._panels.clear()
        elif len(self._panels) > 1000:
            self._panels.clear()
        self._layer = 0

    def flush(self) -> None:
        self._batch.draw(
            np.frombuffer(b"".join(self._rows), np.float32).reshape(-1, COLUMNS),
            self._atlas.texture,
            Box(0, 0, *self._pixels),
        )
        self._rows = []
        self._lettering.draw()
        self._layer += 1

    def keep(self, boxes: Sequence[Box]) -> None:
        """Remembers all that has been drawn in those boxes, for `repeat`."""
        self.flush()
        self._kept = [self._snapped(box) for box in boxes]
        for box in self._kept:
            if not self._slate or self._slate.size != self._pixels:
                self._slate = Slate(self._batch.ctx, self._pixels)
            self._slate.take(box)

    def repeat(self) -> None:
        for box in self._kept:
            assert self._slate
            self._slate.show(box, box)

    def fill(self, box: Box, colour: Colour) -> None:
        self._add(self._snapped(box), self._atlas.region("square", shapes.square), colour)

    def panel(self, box: Box, colour: Colour, radius: float = 14) -> None:
        """A rounded rectangle: the quarters of a disc at the corners, and its middle stretched between them."""
        key = (box, colour, radius)
        if key not in self._panels:
            self._panels[key] = self._nine_slices(self._snapped(box), colour, radius * self.zoom)
        self._rows += self._panels[key]

    def _nine_slices(self, box: Box, colour: Colour, radius: float) -> list[bytes]:
        corner = max(int(min(radius, box.width / 2, box.height / 2)), 0)
        u, v, _, _ = self._atlas.region(("disc", corner), partial(shapes.disc, 2 * corner + 1))
        spans = ((0, corner), (corner + 0.5, 0), (corner + 1, corner))
        xs, ys = ((low, low + corner, high - corner, high) for low, high in (box[::2], box[1::2]))
        return [
            _row(Box(xs[column], ys[row], xs[column + 1], ys[row + 1]), (u + across, v + down, width, height), colour)
            for row, (down, height) in enumerate(spans)
            for column, (across, width) in enumerate(spans)
        ]

    def icon(self, name: str, x: float, y: float, side: float, colour: Colour = WHITE, grow: float = 1) -> None:
        pixels, half = max(round(side * self.zoom), 1), side * grow / 2
        region = self._atlas.region((name, pixels), partial(resource_picture, f"icons/{name}.png", (pixels, pixels)))
        self._add(self._snapped(Box(x - half, y - half, x + half, y + half)), region, colour)

    def photo(self, name: str, box: Box, colour: Colour = WHITE) -> None:
        """A picture from the resources, scaled once to the very pixels that it covers."""
        size = (min(max(round(box.width * self.zoom), 1), 2000), min(max(round(box.height * self.zoom), 1), 2000))
        self.picture((name, size), partial(resource_picture, name, size), box, colour)

    def picture(self, key: Hashable, draw: Callable[[], Image], box: Box, colour: Colour = WHITE) -> None:
        self._add(self._snapped(box), self._atlas.region(key, draw), colour)

    def turned(self, shape: Callable[[], Image], at: Vector, side: float, angle: float, colour: Colour) -> None:
        along_x, along_y = side * self.zoom * math.cos(angle), side * self.zoom * math.sin(angle)
        corner = (at[0] * self.zoom - (along_x - along_y) / 2, at[1] * self.zoom - (along_y + along_x) / 2)
        self._rows.append(
            _QUAD.pack(*corner, along_x, along_y, -along_y, along_x, *self._atlas.region(shape, shape), *colour, 0, 0)
        )

    def measure(self, text: str, size: float, width: float | None = None, align: Align = "center") -> Vector:
        across, down = self._lettering.size(self._style(text, size, width, align))
        return across / self.zoom, down / self.zoom

    def fitted(self, text: str, size: float, width: float) -> str:
        """One line, cut short with an ellipsis where it is too long."""
        text = " ".join(text.split())[:200]
        while len(text) > 2 and (across := self.measure(text, size)[0]) > width:
            text = text[: max(min(int(len(text) * width / across), len(text) - 1) - 1, 1)] + "…"
        return text

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        colour: Colour = CREAM,
        align: Align = "center",
        width: float | None = None,
        outline: bool = False,
    ) -> None:
        """`y` is the middle of the text. With `width` it wraps."""
        style, edge = self._style(text, size, width, align), max(round(size * self.zoom / 14), 1)
        left, up = round(x * self.zoom), self._pixels[1] - round(y * self.zoom)
        for dx, dy in ((-1, 1), (1, 1), (-1, -1), (1, -1)) if outline else ():
            self._lettering.show(style, 0, (left + dx * edge, up + dy * edge), faded(INK, colour[3] ** 3))
        self._lettering.show(style, 1, (left, up), colour)

    @property
    def _lettering(self) -> "_Lettering":
        if self._layer == len(self._layers):
            self._layers.append(_Lettering())
        return self._layers[self._layer]

    def _style(self, text: str, size: float, width: float | None, align: Align) -> "_Style":
        return text, max(round(size * self.zoom), 4), max(round(width * self.zoom), 1) if width else None, align

    def _snapped(self, box: Box) -> Box:
        (left, top, right, bottom), zoom = box, self.zoom
        return Box(round(left * zoom), round(top * zoom), round(right * zoom), round(bottom * zoom))

    def _add(self, box: Box, region: Region, colour: Colour) -> None:
        self._rows.append(_row(box, region, colour))


def _row(box: Box, region: Sequence[float], colour: Colour) -> bytes:
    return _QUAD.pack(box.left, box.top, box.width, 0, 0, box.height, *region, *colour, 0, 0)


_Style = tuple[str, int, int | None, Align]  # text, size and width in pixels, alignment
_Shown = tuple[pyglet.text.Label, tuple[int, int] | None, Colour | None]  # asking a label for these is slow


class _Lettering:
    """Laying text out is slow, so a label lives for as long as each frame asks for it again."""

    def __init__(self) -> None:
        self._batch = pyglet.graphics.Batch()
        self._groups = [pyglet.graphics.Group(order) for order in range(2)]
        self._before: dict[tuple[_Style, int], list[_Shown]] = {}
        self._now: dict[tuple[_Style, int], list[_Shown]] = {}
        self._sizes: dict[_Style, tuple[int, int]] = {}

    def size(self, style: _Style) -> tuple[int, int]:
        if style not in self._sizes:
            if len(self._sizes) > 500:
                self._sizes.clear()
            label = self._label(style, 1)
            self._sizes[style] = (label.content_width, label.content_height)
            self._before.setdefault((style, 1), []).append((label, None, None))  # it is likely to be shown next
        return self._sizes[style]

    def show(self, style: _Style, order: int, place: tuple[int, int], colour: Colour) -> None:
        spare = self._before.get((style, order))
        label, shown_at, shown_in = spare.pop(0) if spare else (self._label(style, order), None, None)
        self._now.setdefault((style, order), []).append((label, place, colour))
        if place != shown_at:
            label.position = (*place, 0)
        if colour != shown_in:
            red, green, blue, alpha = (round(part * 255) for part in colour)
            label.color = (red, green, blue, alpha)

    def draw(self) -> None:
        for label, _, _ in (shown for labels in self._before.values() for shown in labels):
            label.delete()
        self._before, self._now = self._now, {}
        if self._before:
            self._batch.draw()

    def _label(self, style: _Style, order: int) -> pyglet.text.Label:
        text, size, width, align = style
        return pyglet.text.Label(
            text,
            font_name=FONT,
            font_size=size,
            dpi=72,
            weight="bold",
            anchor_x=align,
            anchor_y="center",
            width=width,
            multiline=width is not None,
            align=align,
            batch=self._batch,
            group=self._groups[order],
        )
