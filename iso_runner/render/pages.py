"""Keeps flat scenery, drawn once, in square pages.

A page is one seamless picture, whatever the zoom, and costs the same to show however many layers went into it.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import reduce

import numpy as np
from arcade import gl
from numpy.typing import NDArray

from iso_runner.level.scenery import Depth
from iso_runner.render.atlas import Atlas
from iso_runner.render.quads import Box, QuadBatch, stamps, touching
from iso_runner.render.tiles import Placed, Tiles

_SIDE = 256
_INNER = _SIDE - 2  # the rim repeats the neighbours' pixels, for the filter to read
_SPARE = 24  # pages kept beyond those in and around the view
_REDRAWS = 6  # of animated pages, in one frame
_BLOCKY = 2.5  # screen pixels to a texel, from which texels are shown as squares

Key = tuple[int, int, int]  # map pixels in a texel, column, row
Colour = tuple[int, int, int, int]


@dataclass
class _Page:
    framebuffer: gl.Framebuffer | None  # None where there is nothing to see
    placed: Placed
    animated: NDArray[np.intp]  # indices into `placed`
    frames: bytes  # that those were drawn with
    drawn: int
    spoilt: Box | None = None  # map pixels whose scenery has changed


class Pages:
    """`scale` is always screen pixels for one map pixel."""

    def __init__(self, batch: QuadBatch, atlas: Atlas, tiles: Tiles, depth: Depth, blank: Colour) -> None:
        self._batch, self._atlas, self._tiles, self._depth, self._blank = batch, atlas, tiles, depth, blank
        self._pages: dict[Key, _Page] = {}  # the longest unused first
        self._free: list[gl.Framebuffer] = []
        self._clock = 0

    def draw(self, view: Box, scale: float, light: gl.Texture2D | None) -> None:
        if self._tiles.has(self._depth):
            self.prepare(view, scale)
            self.show(view, view, scale, light)

    def paint_ahead(self, view: Box, scale: float) -> Iterator[bool]:
        for key in _keys(view, _step(scale)):
            if key not in self._pages:
                self._paint(key, _box(key).grown(key[0]), anew=True)
                yield True

    def spoil(self, box: Box) -> None:
        for key, page in self._pages.items():
            if _box(key).grown(key[0]).meets(box):
                page.spoilt = box.joined(page.spoilt or box)

    def prepare(self, view: Box, scale: float) -> list[Box]:
        """Paints what is missing now, else a little of what is stale or needed soon. Returns what changed in view."""
        self._clock += 1
        step, pages = _step(scale), self._pages
        shown, soon = _keys(view, step), _keys(view.grown(_INNER * step / 2), step)
        for key in soon:
            if key in pages:
                pages[key] = pages.pop(key)
        while len(pages) > len(soon) + _SPARE:
            if framebuffer := pages.pop(next(iter(pages))).framebuffer:
                self._free.append(framebuffer)

        missing = [key for key in shown if key not in pages] or [key for key in soon if key not in pages][:1]
        for key in missing:
            self._paint(key, _box(key).grown(step), anew=True)
        changed = [self._paint(key, spoilt, anew=True) for key in shown if (spoilt := pages[key].spoilt)]
        changed = [reduce(Box.joined, changed)] if changed else []  # one edit, so its parts lie together
        stale = [key for key in shown if pages[key].frames and pages[key].frames != self._frames(pages[key])]
        for key in sorted(stale, key=lambda key: pages[key].drawn)[:_REDRAWS]:
            reach = self._tiles.reach(pages[key].placed)[pages[key].animated]
            changed.append(self._paint(key, Box(*reach[:, :2].min(axis=0), *reach[:, 2:].max(axis=0)), anew=False))
        return changed

    def show(self, part: Box, view: Box, scale: float, light: gl.Texture2D | None = None) -> None:
        """Draws the prepared pages that meet `part` into the active framebuffer, which shows `view`."""
        for key in _keys(part, _step(scale)):
            if key in self._pages and (framebuffer := self._pages[key].framebuffer):
                box = _box(key)
                # A framebuffer's first row is its bottom one.
                quad = stamps((1, _SIDE - 1, _INNER, -_INNER), *box.middle, box.width, box.height)
                texture, blend = framebuffer.color_attachments[0], self._blank[3] < 255
                self._batch.draw(quad, texture, view, light=light, blend=blend, smooth=scale < _BLOCKY)

    def _frames(self, page: _Page) -> bytes:
        return self._tiles.frame_of[page.placed.rows[page.animated]].tobytes()

    def _paint(self, key: Key, box: Box, anew: bool) -> Box:
        """Draws a part of a page, and returns that part. With `anew`, it first looks again at what lies there."""
        step, view, old = key[0], _box(key).grown(key[0]), self._pages.get(key)
        placed = old.placed if old and not anew else self._tiles.settled(self._depth, view)
        framebuffer = old.framebuffer if old else None
        if not framebuffer and len(placed.rows):
            framebuffer, box = self._framebuffer(), view
        page = self._pages[key] = _Page(framebuffer, placed, self._tiles.animated(placed), b"", self._clock)
        page.frames, box = self._frames(page), box.within(view)
        if not framebuffer:
            return box
        left, top = (math.floor((box[side] - view[side]) / step) for side in (0, 1))
        right, bottom = (math.ceil((box[side + 2] - view[side]) / step) for side in (0, 1))
        quads = self._tiles.quads(placed)
        with framebuffer.activate():
            framebuffer.scissor = part = (left, _SIDE - bottom, right - left, bottom - top)
            framebuffer.clear(color=self._blank, viewport=part)
            # Every tile is read at the centre of the same map pixel, so tiles that meet at full size meet at any size.
            centred = Box(*(edge + 0.5 * (step > 1) for edge in view))
            self._batch.draw(quads[touching(quads, box.grown(step))], self._atlas.texture, centred, smooth=False)
        return box.grown(2 * step)

    def _framebuffer(self) -> gl.Framebuffer:
        ctx = self._batch.ctx
        if self._free:
            return self._free.pop()
        texture = ctx.texture((_SIDE, _SIDE), wrap_x=ctx.CLAMP_TO_EDGE, wrap_y=ctx.CLAMP_TO_EDGE)
        return ctx.framebuffer(color_attachments=[texture])


def _step(scale: float) -> int:
    return 1 << max(math.floor(-math.log2(scale)), 0)


def _box(key: Key) -> Box:
    step, column, row = key
    side = _INNER * step
    return Box(column * side, row * side, (column + 1) * side, (row + 1) * side)


def _keys(view: Box, step: int) -> list[Key]:
    left, top, right, bottom = (math.floor(edge / (_INNER * step)) for edge in view)
    return [(step, column, row) for row in range(top, bottom + 1) for column in range(left, right + 1)]
