"""Keeps flat scenery, drawn once, in square pages.

A page is one seamless picture, whatever the zoom, and costs the same to show however many layers went into it.
"""

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

import numpy as np
from arcade import gl
from numpy.typing import NDArray

from iso_runner.level.scenery import Depth, Vector
from iso_runner.render.atlas import Atlas
from iso_runner.render.quads import OVER, Box, QuadBatch, Quads, stamps, touching
from iso_runner.render.textures import new_texture
from iso_runner.render.tiles import Placed, Tiles

_SIDE = 256
_INNER = _SIDE - 2  # the rim repeats the neighbours' pixels, for the filter to read
_SPARE = 8  # pages kept beyond those in and around the view
_REDRAWS = 6  # of animated pages, in one frame
_BLOCKY = 2.5  # screen pixels to a texel, from which texels are shown as squares

Key = tuple[int, int, int]  # map pixels in a texel, column, row
Colour = tuple[int, int, int, int]


@dataclass
class _Page:
    framebuffer: gl.Framebuffer | None  # None where there is nothing to see
    animated: Placed  # what moves on it
    frames: bytes  # that those were drawn with
    drawn: int
    placed: Placed | None  # all that lies on it, if something moves
    spoilt: Box | None = None  # map pixels whose scenery has changed


class Paper:
    """The blank pages of all levels. With none left it asks for some back, and only then makes more."""

    def __init__(self, ctx: gl.Context, ask_back: Callable[[], object]) -> None:
        self._ctx, self._ask_back = ctx, ask_back
        self.blank: list[gl.Framebuffer] = []

    def take(self) -> gl.Framebuffer:
        if not self.blank:
            self._ask_back()
        if self.blank:
            return self.blank.pop()
        return self._ctx.framebuffer(color_attachments=[new_texture(self._ctx, (_SIDE, _SIDE))])


class Pages:
    """`scale` is always screen pixels for one map pixel."""

    def __init__(self, batch: QuadBatch, atlas: Atlas, paper: Paper, tiles: Tiles, depth: Depth, blank: Colour) -> None:
        self._batch, self._atlas, self._tiles, self._depth, self._blank = batch, atlas, tiles, depth, blank
        self._paper = paper
        self._pages: dict[Key, _Page] = {}  # the longest unused first
        self._clock = 0
        self.origin: Vector = (0.0, 0.0)  # the map pixel at which page (0, 0) begins

    def draw(self, view: Box, scale: float) -> None:
        if self._tiles.has(self._depth):
            self.prepare(view, scale)
            self.show(view, view, scale)

    def paint_ahead(self, view: Box, scale: float) -> Iterator[bool]:
        keys = self._keys(view, _step(scale))
        self.give_back(but=keys)
        for key in keys:
            if key not in self._pages:
                self._paint_anew(key)
                if self._batch.is_software:
                    self._batch.ctx.finish()  # so that the driver's time counts in this step
                yield True

    def give_back(self, but: Iterable[Key] = ()) -> None:
        for key in self._pages.keys() - but:
            self._forget(key)

    def spoil(self, boxes: NDArray[np.floating]) -> None:
        if not len(boxes):
            return
        whole = _around(boxes)
        for key, page in self._pages.items():
            if (sheet := self._box(key).grown(key[0])).meets(whole):
                near = boxes[((boxes[:, :2] < sheet[2:]) & (boxes[:, 2:] > sheet[:2])).all(axis=1)]
                if len(near):
                    box = _around(near).within(sheet)
                    page.spoilt = box.joined(page.spoilt or box)

    def slide(self, across: float, down: float) -> None:
        """Follows scenery that has moved as a whole. Only what is animated or out of date is painted again."""
        self.origin = (self.origin[0] + across, self.origin[1] + down)
        for key in [key for key, page in self._pages.items() if page.frames or page.spoilt]:
            self._forget(key)

    def prepare(self, view: Box, scale: float) -> list[Box]:
        """Paints what is missing now, else a little of what is stale or needed soon. Returns what changed in view."""
        self._clock += 1
        step, pages = _step(scale), self._pages
        shown, soon = self._keys(view, step), self._keys(view.grown(_INNER * step / 2), step)
        for key in soon:
            if key in pages:
                pages[key] = pages.pop(key)
        while len(pages) > len(soon) + _SPARE:
            self._forget(next(iter(pages)))

        missing = [key for key in shown if key not in pages] or [key for key in soon if key not in pages][:1]
        for key in missing:
            self._paint_anew(key)
        changed = self._mend([key for key in shown if pages[key].spoilt])
        stale = [key for key in shown if pages[key].frames and pages[key].frames != self._frames(pages[key].animated)]
        for key in sorted(stale, key=lambda key: pages[key].drawn)[:_REDRAWS]:
            page = pages[key]
            page.frames, page.drawn = self._frames(page.animated), self._clock
            assert page.placed
            changed.append(self._paint(key, _around(self._tiles.reach(page.animated)), self._tiles.quads(page.placed)))
        return changed

    def covers(self, part: Box, scale: float) -> bool:
        return all(key in self._pages and self._pages[key].framebuffer for key in self._keys(part, _step(scale)))

    def show(self, part: Box, view: Box, scale: float) -> None:
        """Draws the prepared pages that meet `part` into the active framebuffer, which shows `view`."""
        for key in self._keys(part, _step(scale)):
            if key in self._pages and (framebuffer := self._pages[key].framebuffer):
                box = self._box(key)
                # A framebuffer's first row is its bottom one.
                quad = stamps((1, _SIDE - 1, _INNER, -_INNER), *box.middle, box.width, box.height)
                texture, blend = framebuffer.color_attachments[0], OVER if self._blank[3] < 255 else None
                self._batch.draw(quad, texture, view, blend=blend, smooth=scale < _BLOCKY)

    def _frames(self, animated: Placed) -> bytes:
        return self._tiles.frame_of[animated.rows].tobytes()

    def _forget(self, key: Key) -> None:
        if framebuffer := self._pages.pop(key).framebuffer:
            self._paper.blank.append(framebuffer)

    def _paint_anew(self, key: Key) -> Box:
        if key in self._pages:
            self._forget(key)
        sheet = self._box(key).grown(key[0])
        placed = self._tiles.settled(self._depth, sheet)
        animated, framebuffer = self._tiles.animated(placed), self._paper.take() if len(placed.rows) else None
        kept = placed if len(animated.rows) else None
        self._pages[key] = _Page(framebuffer, animated, self._frames(animated), self._clock, kept)
        return self._paint(key, sheet, self._tiles.quads(placed))

    def _mend(self, keys: list[Key]) -> list[Box]:
        """An edit's pages lie together, so one look at the map serves them all. Returns the parts that were painted."""
        if not keys:
            return []
        spoilt = {key: self._pages[key].spoilt or self._box(key) for key in keys}
        placed = self._tiles.settled(self._depth, _around(np.array([*spoilt.values()])).grown(2 * keys[0][0]))
        quads, moves, painted = self._tiles.quads(placed), len(self._tiles.animated(placed).rows), []
        for key, box in spoilt.items():
            page = self._pages[key]
            page.spoilt = None
            is_plain = page.framebuffer and not page.frames and not moves
            painted.append(self._paint(key, box, quads) if is_plain else self._paint_anew(key))
        return painted

    def _paint(self, key: Key, box: Box, quads: Quads) -> Box:
        """Draws a part of a page, and returns that part."""
        step, view, framebuffer = key[0], self._box(key).grown(key[0]), self._pages[key].framebuffer
        box = box.within(view)
        if not framebuffer:
            return box
        left, top = (math.floor((box[side] - view[side]) / step) for side in (0, 1))
        right, bottom = (math.ceil((box[side + 2] - view[side]) / step) for side in (0, 1))
        with framebuffer.activate():
            framebuffer.scissor = part = (left, _SIDE - bottom, right - left, bottom - top)
            framebuffer.clear(color=self._blank, viewport=part)
            # Every tile is read at the centre of the same map pixel, so tiles that meet at full size meet at any size.
            centred = Box(*(edge + 0.5 * (step > 1) for edge in view))
            self._batch.draw(quads[touching(quads, box.grown(step))], self._atlas.texture, centred, smooth=False)
        return box.grown(2 * step)

    def _box(self, key: Key) -> Box:
        step, column, row = key
        side = _INNER * step
        return Box(column * side, row * side, (column + 1) * side, (row + 1) * side).moved(*self.origin)

    def _keys(self, view: Box, step: int) -> list[Key]:
        edges = view.moved(-self.origin[0], -self.origin[1])
        left, top, right, bottom = (math.floor(edge / (_INNER * step)) for edge in edges)
        return [(step, column, row) for row in range(top, bottom + 1) for column in range(left, right + 1)]


def _step(scale: float) -> int:
    return 1 << max(math.floor(-math.log2(scale)), 0)


def _around(boxes: NDArray[np.floating]) -> Box:
    return Box(*boxes[:, :2].min(axis=0).tolist(), *boxes[:, 2:].max(axis=0).tolist())
