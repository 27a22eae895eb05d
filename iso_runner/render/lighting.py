"""Night. The lights are drawn into a small texture, and the finished picture is multiplied by that."""

from functools import lru_cache

import numpy as np
from arcade import gl
from numpy.typing import NDArray

from iso_runner.level.model import Level, Light
from iso_runner.level.scenery import Vector
from iso_runner.render import shapes
from iso_runner.render.marks import Marks
from iso_runner.render.quads import NO_QUADS, TWICE_THE_PRODUCT, Box, QuadBatch, Quads, stamps, touching

_SIZE = (256, 144)  # fine enough to be read without smoothing, which is dear without a graphics card
_BRIGHTEST = 1.6  # so that a lamp can outshine the day
_DAY = np.full(3, 1 / _BRIGHTEST)
_NIGHT = np.array([0.16, 0.2, 0.37])
_LANTERN = Light(cell=(0, 0), cells=frozenset(), color=(205, 184, 145), radius=6.0)


@lru_cache(1)
def _sources(level: Level) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """Red, green, blue and radius of each light, and its point of the lattice."""
    lights = np.array([(*np.divide(light.color, 255), light.radius) for light in level.lights]).reshape(-1, 4)
    return lights, np.array([light.cell for light in level.lights], np.float64).reshape(-1, 2) + 0.5


def _flicker(count: int, seconds: float) -> NDArray[np.float64]:
    phase = np.arange(count) * 2.4
    return 1 + 0.035 * np.sin(seconds * 9 + phase) + 0.025 * np.sin(seconds * 23 + phase * 3)


def halos(level: Level, marks: Marks, view: Box, seconds: float) -> Quads:
    """The air round each light glows. A bright colour with next to no alpha adds to what is behind it."""
    if level.darkness <= 0 or not level.lights:
        return NO_QUADS
    lights, places = _sources(level)
    strength = 30 * level.darkness * _flicker(len(lights), seconds)[:, None] ** 4
    quads = marks.motes(
        marks.lifted(places, 62), 140, np.column_stack([lights[:, :3] * strength, np.full(len(lights), 0.01)]), "glow"
    )
    return quads[touching(quads, view)]


class Lighting:
    def __init__(self, ctx: gl.Context, batch: QuadBatch) -> None:
        self._batch, self.is_night = batch, False
        self._texture = ctx.texture(_SIZE, wrap_x=ctx.CLAMP_TO_EDGE, wrap_y=ctx.CLAMP_TO_EDGE)
        self._framebuffer = ctx.framebuffer(color_attachments=[self._texture])
        glow = shapes.glow(256).convert("RGBa")
        self._glow = ctx.texture(glow.size, data=glow.tobytes())

    def shine(self, level: Level, view: Box, hero: Vector, seconds: float) -> None:
        """Works out the light for `cast`. `hero` is a point of the lattice."""
        self.is_night = level.darkness > 0
        if not self.is_night:
            return
        lights, places = _sources(level)
        x, y = level.projection.to_pixels(np.append(places[:, 0], hero[0]), np.append(places[:, 1], hero[1]))
        flicker = _flicker(len(x), seconds)
        width, height = level.projection.circle
        radii = np.append(lights[:, 3], _LANTERN.radius) * flicker
        tints = np.column_stack(
            [
                np.vstack([lights[:, :3], np.divide(_LANTERN.color, 255)]) * 0.9,
                np.full(len(x), min(1.4 * level.darkness, 1)),
            ]
        )
        quads = stamps((0, 0, *self._glow.size), x, y - height / 2, 2 * radii * width, 2.3 * radii * height, tints)
        red, green, blue = _DAY + (_NIGHT - _DAY) * level.darkness
        with self._framebuffer.activate():
            self._framebuffer.clear(color_normalized=(red, green, blue, 1.0))
            self._batch.draw(quads[touching(quads, view)], self._glow, view, smooth=False)

    def cast(self) -> None:
        """On all that the window shows so far."""
        if self.is_night:
            (width, height), half = _SIZE, _BRIGHTEST / 2
            sheet = stamps((0, height, width, -height), 0, 0, 2, 2, (half, half, half, 1))  # its bottom row is first
            self._batch.draw(
                sheet, self._texture, Box(-1, -1, 1, 1), blend=TWICE_THE_PRODUCT, smooth=not self._batch.is_software
            )
