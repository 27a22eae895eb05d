"""The ground as it last appeared in the window, kept in a texture that wraps round.

Scaling is the dearest thing that software OpenGL does. With this, only the strips that scroll into view are scaled,
and the rest is a plain copy.
"""

import math
from collections.abc import Iterator

from arcade import gl

from iso_runner.render.pages import Colour, Pages
from iso_runner.render.quads import Box, QuadBatch, stamps

_MARGIN = 24  # pixels kept round the window, so that most frames need no new strip


class Floor:
    def __init__(self, batch: QuadBatch) -> None:
        self._batch = batch
        self._framebuffer: gl.Framebuffer | None = None
        self._holds: tuple[Pages, float] | None = None  # at this scale
        self._kept = Box(0, 0, 0, 0)  # in screen pixels from the map's origin

    def draw(self, pages: Pages, blank: Colour, view: Box, scale: float, light: gl.Texture2D | None) -> None:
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
        stays = self._holds == (pages, scale) and shown.within(self._kept) == shown
        wanted = (
            self._kept if stays and self._kept.width == width and self._kept.height == height else shown.grown(_MARGIN)
        )
        if not self._framebuffer or self._framebuffer.size != (width, height):
            ctx, self._holds = self._batch.ctx, None
            self._framebuffer = ctx.framebuffer(
                color_attachments=[ctx.texture((width, height), wrap_x=ctx.CLAMP_TO_EDGE, wrap_y=ctx.CLAMP_TO_EDGE)]
            )
        if self._holds != (pages, scale) or not wanted.meets(self._kept):
            parts = [wanted]
        else:
            edited = (Box(*(math.floor(edge * scale) for edge in box)).grown(1) for box in changed)
            parts = [*_beyond(wanted, self._kept), *(box.within(wanted) for box in edited if box.meets(wanted))]
        self._holds, self._kept = (pages, scale), wanted

        if parts:
            _refresh(self._framebuffer, parts, pages, blank, scale)
        for part, sheet in _wrapped(shown, width, height):  # a texture that wraps by itself is half as dear again
            region = (int(part.left - sheet.left), int(sheet.bottom - part.top), int(part.width), -int(part.height))
            quad = stamps(region, part.middle[0] - left, part.middle[1] - top, part.width, part.height)
            texture = self._framebuffer.color_attachments[0]
            self._batch.draw(quad, texture, Box(0, 0, across, down), light=light, blend=False, smooth=False)


def _refresh(framebuffer: gl.Framebuffer, parts: list[Box], pages: Pages, blank: Colour, scale: float) -> None:
    with framebuffer.activate():
        for part, sheet in (piece for each in parts for piece in _wrapped(each, *framebuffer.size)):
            x, y, across, up = map(int, (part.left - sheet.left, sheet.bottom - part.bottom, part.width, part.height))
            framebuffer.scissor = scissor = (x, y, across, up)
            framebuffer.clear(color=blank, viewport=scissor)
            pages.show(Box(*(edge / scale for edge in part)), Box(*(edge / scale for edge in sheet)), scale)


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
