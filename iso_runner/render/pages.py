"""Keeps flat scenery, drawn once, in square pages.

A page is one seamless picture, whatever the zoom, and the whole ground costs one pass over the screen however many
layers it has.
"""

import math
from dataclasses import dataclass

import numpy as np
from arcade import gl

from iso_runner.level.scenery import Depth
from iso_runner.render.atlas import Atlas
from iso_runner.render.quads import SHARP, Box, QuadBatch, stamps, touching
from iso_runner.render.tiles import Placed, Tiles

_SIDE = 512
_INNER = _SIDE - 2  # the rim repeats the neighbours' pixels, for the filter to read
_SPARE = 24  # pages kept beyond those in view
_REDRAWS = 2  # of animated pages, in one frame

Key = tuple[int, int, int]  # map pixels in a texel, column, row
Colour = tuple[int, int, int, int]


@dataclass
class _Page:
    framebuffer: gl.Framebuffer | None  # None where there is nothing to see
    placed: Placed
    frames: np.ndarray  # that it was drawn with
    drawn: int = 0
    spoilt: Box | None = None  # map pixels whose scenery has changed


class Pages:
    def __init__(self, batch: QuadBatch, atlas: Atlas, tiles: Tiles, depth: Depth, blank: Colour) -> None:
        self._ctx, self._batch, self._atlas, self._tiles, self._depth, self._blank = (
            batch.ctx,
            batch,
            atlas,
            tiles,
            depth,
            blank,
        )
        self._pages: dict[Key, _Page] = {}  # the longest unused first
        self._free: list[gl.Framebuffer] = []
        self._clock = 0

    def draw(self, view: Box, scale: float, light: gl.Texture2D | None) -> None:
        """`scale` is screen pixels for one map pixel."""
        if not self._tiles.has(self._depth):
            return
        step = 1 << max(math.floor(-math.log2(scale)), 0)
        keys = _keys(view, step)
        self._prepare(keys, _keys(view.grown(_INNER * step / 3), step))
        for key in keys:
            if framebuffer := self._pages[key].framebuffer:
                box = _box(key)
                # A framebuffer's first row is its bottom one.
                quad = stamps(
                    (1, _SIDE - 1, _INNER, -_INNER),
                    (box.left + box.right) / 2,
                    (box.top + box.bottom) / 2,
                    box.width,
                    box.height,
                )
                quad[:, SHARP] = scale >= 2.5
                texture = framebuffer.color_attachments[0]
                self._batch.draw(quad, texture, view, light=light, blend=self._blank[3] < 255)

    def spoil(self, box: Box) -> None:
        for key, page in self._pages.items():
            if _box(key).grown(key[0]).meets(box):
                page.spoilt = box.joined(page.spoilt or box)

    def _prepare(self, shown: list[Key], soon: list[Key]) -> None:
        """Draws what is missing now; else a little of what is stale or will be needed soon."""
        self._clock += 1
        missing = [key for key in shown if key not in self._pages] or [key for key in soon if key not in self._pages][
            :1
        ]
        for key in soon:
            if key in self._pages:
                self._pages[key] = self._pages.pop(key)
        while len(self._pages) > len(soon) + _SPARE:
            if framebuffer := self._pages.pop(next(iter(self._pages))).framebuffer:
                self._free.append(framebuffer)
        for key in missing:
            self._paint(key, _box(key).grown(key[0]), anew=True)
        for key in shown:
            if spoilt := self._pages[key].spoilt:
                self._paint(key, spoilt, anew=True)
        if not missing:
            stale = [key for key in shown if (self._frames(key) != self._pages[key].frames).any()]
            for key in sorted(stale, key=lambda key: self._pages[key].drawn)[:_REDRAWS]:
                page = self._pages[key]
                reach = self._tiles.reach(page.placed)[self._frames(key) != page.frames]
                self._paint(key, Box(*reach[:, :2].min(axis=0), *reach[:, 2:].max(axis=0)), anew=False)

    def _frames(self, key: Key) -> np.ndarray:
        return self._tiles.frame_of[self._pages[key].placed.rows]

    def _paint(self, key: Key, box: Box, anew: bool) -> None:
        """Draws a part of a page. With `anew`, it first looks again at what lies there."""
        step, view, old = key[0], _box(key).grown(key[0]), self._pages.get(key)
        placed = old.placed if old and not anew else self._tiles.scenery(self._depth, view)
        framebuffer = old.framebuffer if old else None
        if not framebuffer and len(placed.rows):
            framebuffer, box = self._framebuffer(), view
        self._pages[key] = _Page(framebuffer, placed, self._tiles.frame_of[placed.rows], self._clock)
        if not framebuffer:
            return
        left, top = (min(max(math.floor((box[side] - view[side]) / step), 0), _SIDE) for side in (0, 1))
        right, bottom = (min(max(math.ceil((box[side + 2] - view[side]) / step), 0), _SIDE) for side in (0, 1))
        quads = self._tiles.quads(placed)
        quads = quads[touching(quads, box.grown(step))]
        # Every tile is read at the centre of the same map pixel, so tiles that meet at full size meet at any size.
        quads[:, SHARP] = 1
        with framebuffer.activate():
            framebuffer.scissor = part = (left, _SIDE - bottom, right - left, bottom - top)
            framebuffer.clear(color=self._blank, viewport=part)
            self._batch.draw(quads, self._atlas.texture, Box(*(edge + 0.5 * (step > 1) for edge in view)))

    def _framebuffer(self) -> gl.Framebuffer:
        ctx = self._ctx
        if self._free:
            return self._free.pop()
        return ctx.framebuffer(
            color_attachments=[ctx.texture((_SIDE, _SIDE), wrap_x=ctx.CLAMP_TO_EDGE, wrap_y=ctx.CLAMP_TO_EDGE)]
        )


def _box(key: Key) -> Box:
    step, column, row = key
    side = _INNER * step
    return Box(column * side, row * side, (column + 1) * side, (row + 1) * side)


def _keys(view: Box, step: int) -> list[Key]:
    left, top, right, bottom = (math.floor(edge / (_INNER * step)) for edge in view)
    return [(step, column, row) for row in range(top, bottom + 1) for column in range(left, right + 1)]
