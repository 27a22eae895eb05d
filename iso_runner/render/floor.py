"""The ground as it last appeared in the window, kept in a texture that wraps round.

Scaling is the dearest thing that software OpenGL does. With this, only the strips that scroll into view are scaled,
and the rest is a plain copy.
"""

import math
from collections.abc import Iterator
from functools import reduce

from arcade import gl

from iso_runner.level.scenery import Vector
from iso_runner.render.pages import Colour, Pages
from iso_runner.render.quads import Box, QuadBatch, stamps
from iso_runner.render.slate import Slate

_MARGIN = 24  # pixels kept round the window, so that most frames need no new strip


class Floor:
    def __init__(self, batch: QuadBatch) -> None:
        self._batch = batch
        self._slate: Slate | None = None
        self._holds: tuple[Pages, Vector, float] | None = None  # with this origin and at this scale
        self._kept = Box(0, 0, 0, 0)  # in screen pixels from the map's origin

    def draw(self, pages: Pages, blank: Colour, view: Box, scale: float) -> None:
        scale = round(scale, 9)  # a view's width wavers in its last digits as it moves
        changed = pages.prepare(view.grown((2 * _MARGIN + 1) / scale), scale)
        across, down = self._batch.ctx.screen.viewport[2:]
        left, top, width, height = (
            round(view.left * scale),
            round(view.top * scale),
            across + 2 * _MARGIN,
            down + 2 * _MARGIN,
        )
        shown = Box(left, top, left + across, top + down)
        stays = self._holds == (pages, pages.origin, scale) and shown.within(self._kept) == shown
        wanted = (
            self._kept if stays and self._kept.width == width and self._kept.height == height else shown.grown(_MARGIN)
        )
        if not self._slate or self._slate.size != (width, height):
            self._slate, self._holds = Slate(self._batch.ctx, (width, height)), None
        if self._holds != (pages, pages.origin, scale) or not wanted.meets(self._kept):
            parts = [wanted]
        else:
            edited = (Box(*(math.floor(edge * scale) for edge in box)).grown(1) for box in _gathered(changed))
            parts = [*_beyond(wanted, self._kept), *(box.within(wanted) for box in edited if box.meets(wanted))]
        self._holds, self._kept = (pages, pages.origin, scale), wanted

        if parts:
            _refresh(self._slate.framebuffer, parts, pages, blank, scale)
        for part, sheet in _wrapped(shown, width, height):  # a texture that wraps by itself is half as dear again
            source, place = part.moved(-sheet.left, -sheet.top), part.moved(-left, -top)
            if self._batch.is_software:
                self._slate.show(source, place)
            else:
                region = (int(source.left), int(source.top), int(part.width), int(part.height))
                quad, window = stamps(region, *place.middle, part.width, part.height), Box(0, 0, across, down)
                self._batch.draw(quad, self._slate.texture, window, blend=None, smooth=False)


def _refresh(framebuffer: gl.Framebuffer, parts: list[Box], pages: Pages, blank: Colour, scale: float) -> None:
    with framebuffer.activate():
        for part, sheet in (piece for each in parts for piece in _wrapped(each, *framebuffer.size)):
            x, y, across, down = map(int, (part.left - sheet.left, part.top - sheet.top, part.width, part.height))
            framebuffer.scissor = scissor = (x, y, across, down)
            shown = Box(*(edge / scale for edge in part))
            if not pages.covers(shown, scale):
                framebuffer.clear(color=blank, viewport=scissor)
            top_row_first = Box(*(edge / scale for edge in (sheet.left, sheet.bottom, sheet.right, sheet.top)))
            pages.show(shown, top_row_first, scale)


def _gathered(boxes: list[Box]) -> list[Box]:
    """Each box costs a draw for every page that it touches, so those that fill most of a rectangle go as one."""
    whole = reduce(Box.joined, boxes) if boxes else None
    covered = sum(box.width * box.height for box in boxes)
    return [whole] if whole and covered > 0.5 * whole.width * whole.height else boxes


def _beyond(new: Box, old: Box) -> list[Box]:
    strips = (
        new._replace(right=old.left),
        new._replace(left=old.right),
        new._replace(bottom=old.top),
        new._replace(top=old.bottom),
    )
    return [strip for strip in strips if strip.width > 0 and strip.height > 0]


def _wrapped(part: Box, width: int, height: int) -> Iterator[tuple[Box, Box]]:
    """Splits a part where the texture wraps. Gives each piece with the sheet of the endless screen that it lies on."""
    for top in range(int(part.top) // height * height, int(part.bottom), height):
        for left in range(int(part.left) // width * width, int(part.right), width):
            sheet = Box(left, top, left + width, top + height)
            yield part.within(sheet), sheet
