"""A picture of a level, or of a part of it, with no actors and no window on screen."""

import math
from itertools import product

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from iso_runner.level.model import Level
from iso_runner.level.scenery import Depth
from iso_runner.render import things
from iso_runner.render.quads import Box, back_to_front
from iso_runner.render.renderer import Renderer

_PANE = 1024  # pixels drawn at once, along each side
_PANE_CELLS = 256  # and cells, so that memory stays small however far the picture is scaled down


def whole_map(level: Level) -> Box:
    """Tiled's own frame for the map, widened to hold whatever sticks out."""
    canvas, bounds = level.scenery.canvas, level.scenery.bounds
    return Box(
        *(math.floor(min(canvas[side], bounds[side])) for side in (0, 1)),
        *(math.ceil(max(canvas[side], bounds[side])) for side in (2, 3)),
    )


def poster_size(box: Box, scale: float) -> tuple[int, int]:
    return max(math.ceil(box.width * scale), 1), max(math.ceil(box.height * scale), 1)


def poster(renderer: Renderer, level: Level, box: Box, scale: float) -> NDArray[np.uint8]:
    """RGBA, on a transparent background. Tiles are sampled at points, which leaves no seams, and then averaged."""
    ctx, tiles, shown = renderer.ctx, renderer.scene(level).tiles, things.untouched(level)
    samples = 1 if scale.is_integer() else min(max(math.ceil(1 / scale), 2), 4)
    side = int(min(_PANE // samples, max(_PANE_CELLS * level.projection.tile_height * scale, 1)))
    framebuffer = ctx.framebuffer(color_attachments=[ctx.texture((side * samples,) * 2)])
    width, height = poster_size(box, scale)
    picture = np.zeros((height, width, 4), np.uint8)
    nudge = 1 / 64  # keeps samples off the edges between texels, where two tiles could round apart
    for y, x in product(range(0, height, side), range(0, width, side)):
        left, top = box.left + x / scale + nudge, box.top + y / scale + nudge
        view = Box(left, top, left + side / scale, top + side / scale)
        ground, upright, overhead = (
            np.concatenate(
                [tiles.quads(tiles.scenery(depth, view)), tiles.quads(things.place(shown, tiles, depth, view))]
            )
            for depth in Depth
        )
        quads = np.concatenate([ground, back_to_front(upright), overhead])
        if len(quads):
            with framebuffer.activate():
                framebuffer.clear()
                renderer.batch.draw(quads, renderer.atlas.texture, view, smooth=False)
            pane = Image.frombuffer("RGBa", framebuffer.size, framebuffer.read(components=4), "raw", "RGBa", 0, 1)
            part = picture[y : y + side, x : x + side]
            part[:] = np.asarray(pane.reduce(samples).convert("RGBA"))[::-1][: len(part), : part.shape[1]]
    return picture
