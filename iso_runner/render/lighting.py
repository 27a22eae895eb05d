"""Night. The lights are drawn into a small texture, and the finished picture is multiplied by that."""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np
from arcade import gl
from numpy.typing import NDArray

from iso_runner.level.model import Level, Light
from iso_runner.level.scenery import Vector
from iso_runner.render import shapes
from iso_runner.render.marks import Marks
from iso_runner.render.quads import NO_QUADS, TWICE_THE_PRODUCT, Box, QuadBatch, Quads, stamps, touching
from iso_runner.render.textures import Print, new_texture, texels_of

_SIZE = (256, 144)  # fine enough to be read without smoothing, which is dear without a graphics card
# The picture is multiplied by twice the light, so that a lamp can outshine the day.
_DAY, _NIGHT, _LAMP = np.full(3, 0.5), np.array([0.128, 0.16, 0.296]), 0.72
_WHOLE = Box(-1, -1, 1, 1)
_SHEET = stamps((0, _SIZE[1], _SIZE[0], -_SIZE[1]), 0, 0, 2, 2)  # the bottom row is first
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
        self._batch = batch
        self._light = Print(ctx, _SIZE)
        glow = shapes.glow(256)
        self._glow = new_texture(ctx, glow.size, texels_of(glow))

    def gather(self, level: Level, view: Box, hero: Vector, seconds: float) -> None:
        """For `cast`. It waits for the driver, so it comes before the sprites. `hero` is a point of the lattice."""
        if level.darkness <= 0:
            return
        lights, places = _sources(level)
        x, y = level.projection.to_pixels(np.append(places[:, 0], hero[0]), np.append(places[:, 1], hero[1]))
        flicker = _flicker(len(x), seconds)
        width, height = level.projection.circle
        radii = np.append(lights[:, 3], _LANTERN.radius) * flicker
        tints = np.column_stack(
            [
                np.vstack([lights[:, :3], np.divide(_LANTERN.color, 255)]) * _LAMP,
                np.full(len(x), min(1.4 * level.darkness, 1)),
            ]
        )
        quads = stamps((0, 0, *self._glow.size), x, y - height / 2, 2 * radii * width, 2.3 * radii * height, tints)
        self._shine(quads[touching(quads, view)], view, level.darkness)

    def cast(self, level: Level) -> None:
        """On all that the window shows so far."""
        if level.darkness > 0:
            self._multiply(_WHOLE)

    def drill(self, quads: Quads, view: Box) -> Iterator[bool]:
        """Goes through the steps of both, unseen."""
        self._shine(quads, view, 1)
        yield True
        self._multiply(_WHOLE.moved(9, 0))
        yield True

    def _shine(self, glows: Quads, view: Box, darkness: float) -> None:
        red, green, blue = _DAY + (_NIGHT - _DAY) * darkness
        with self._light.drawn_anew((red, green, blue, 1)):
            self._batch.draw(glows, self._glow, view, smooth=False)

    def _multiply(self, view: Box) -> None:
        self._batch.draw(_SHEET, self._light.texture, view, blend=TWICE_THE_PRODUCT, smooth=not self._batch.is_software)
