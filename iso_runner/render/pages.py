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
from iso_runner.render.quads import SHARP, Box, QuadBatch, Quads, stamps, touching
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
            placed = self._tiles.scenery(self._depth, _box(key).grown(key[0]))
            self._pages[key] = _Page(self._framebuffer() if len(placed.rows) else None, placed, np.zeros(0))
            self._paint(key, whole=True)
        if not missing:
            stale = [key for key in shown if (self._frames(key) != self._pages[key].frames).any()]
            for key in sorted(stale, key=lambda key: self._pages[key].drawn)[:_REDRAWS]:
                self._paint(key, whole=False)

    def _frames(self, key: Key) -> np.ndarray:
        return self._tiles.frame_of[self._pages[key].placed.rows]

    def _paint(self, key: Key, whole: bool) -> None:
        page, step, frames = self._pages[key], key[0], self._frames(key)
        if page.framebuffer is None:
            return
        view, quads = _box(key).grown(step), self._tiles.quads(page.placed)
        # Every tile is read at the centre of the same map pixel, so tiles that meet at full size meet at any size.
        quads[:, SHARP] = 1
        view = Box(*(edge + 0.5 * (step > 1) for edge in view))
        part = (0, 0, _SIDE, _SIDE)
        if not whole:
            changes = frames != page.frames
            part, changed = _around(self._tiles.reach(page.placed)[changes], view, step)
            quads = quads[touching(quads, changed)]
        with page.framebuffer.activate():
            page.framebuffer.scissor = part
            page.framebuffer.clear(color=self._blank, viewport=part)
            self._batch.draw(quads, self._atlas.texture, view)
        page.frames, page.drawn = frames, self._clock

    def _framebuffer(self) -> gl.Framebuffer:
        ctx = self._ctx
        if self._free:
            return self._free.pop()
        return ctx.framebuffer(
            color_attachments=[ctx.texture((_SIDE, _SIDE), wrap_x=ctx.CLAMP_TO_EDGE, wrap_y=ctx.CLAMP_TO_EDGE)]
        )


def _around(boxes: Quads, view: Box, step: int) -> tuple[tuple[int, int, int, int], Box]:
    """The part of a page that some boxes cover: as a scissor, and in map pixels."""
    low, high = boxes[:, :2], boxes[:, 2:]
    left, top = np.clip(np.floor((low.min(axis=0) - view[:2]) / step), 0, _SIDE).astype(int).tolist()
    right, bottom = np.clip(np.ceil((high.max(axis=0) - view[:2]) / step), 0, _SIDE).astype(int).tolist()
    box = Box(view.left + left * step, view.top + top * step, view.left + right * step, view.top + bottom * step)
    return (left, _SIDE - bottom, right - left, bottom - top), box


def _box(key: Key) -> Box:
    step, column, row = key
    side = _INNER * step
    return Box(column * side, row * side, (column + 1) * side, (row + 1) * side)


def _keys(view: Box, step: int) -> list[Key]:
    left, top, right, bottom = (math.floor(edge / (_INNER * step)) for edge in view)
    return [(step, column, row) for row in range(top, bottom + 1) for column in range(left, right + 1)]
