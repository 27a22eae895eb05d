"""Night. The lights are drawn into a small texture, which every quad then reads."""

import numpy as np
from arcade import gl

from iso_runner.level.model import Level, Light
from iso_runner.level.scenery import Vector
from iso_runner.render import shapes
from iso_runner.render.quads import Box, QuadBatch, stamps, touching

_SIZE = (320, 180)  # fine enough to be read without smoothing, which would cost more than the rest of the light
_DAY = np.array([0.8, 0.8, 0.8])  # the shader brightens by a quarter, so a lamp can outshine the day
_NIGHT = np.array([0.22, 0.27, 0.46])
_LANTERN = Light(cell=(0, 0), cells=frozenset(), color=(255, 226, 170), radius=6.0)


class Lighting:
    def __init__(self, ctx: gl.Context, batch: QuadBatch) -> None:
        self._batch = batch
        self._texture = ctx.texture(
            _SIZE, wrap_x=ctx.CLAMP_TO_EDGE, wrap_y=ctx.CLAMP_TO_EDGE, filter=(ctx.NEAREST,) * 2
        )
        self._framebuffer = ctx.framebuffer(color_attachments=[self._texture])
        glow = shapes.glow().convert("RGBa")
        self._glow = ctx.texture(glow.size, data=glow.tobytes())

    def shine(self, level: Level, view: Box, hero: Vector, seconds: float) -> gl.Texture2D | None:
        """None by day. `hero` is a point of the lattice."""
        if level.darkness <= 0:
            return None
        lights = [*level.lights, _LANTERN]
        places = np.array([*((x + 0.5, y + 0.5) for x, y in (light.cell for light in level.lights)), hero])
        x, y = level.projection.to_pixels(places[:, 0], places[:, 1])
        phase = np.arange(len(lights)) * 2.4
        flicker = 1 + 0.03 * np.sin(seconds * 9 + phase) + 0.02 * np.sin(seconds * 23 + phase * 3)
        width, height = level.projection.circle
        radii = np.array([light.radius for light in lights]) * flicker
        tints = [(*(part / 255 * 0.9 for part in light.color), level.darkness) for light in lights]
        quads = stamps((0, 0, *self._glow.size), x, y - height / 2, 2 * radii * width, 2.3 * radii * height, tints)
        red, green, blue = _DAY + (_NIGHT - _DAY) * level.darkness
        with self._framebuffer.activate():
            self._framebuffer.clear(color_normalized=(red, green, blue, 1.0))
            self._batch.draw(quads[touching(quads, view)], self._glow, view)
        return self._texture
