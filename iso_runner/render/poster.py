"""A picture of a level, or of a part of it, with no actors and no window on screen."""

import math
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from iso_runner.level.model import Level
from iso_runner.level.scenery import Depth
from iso_runner.render import things
from iso_runner.render.quads import Box, Quads, back_to_front
from iso_runner.render.renderer import Renderer
from iso_runner.render.textures import new_texture
from iso_runner.render.tiles import Tiles

_PANE = 1024  # pixels drawn at once, along each side
_PANE_CELLS = 256  # and cells, so that memory stays small however far the picture is scaled down
_NUDGE = 1 / 64  # keeps samples off the edges between texels, where two tiles could round apart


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
    """RGBA, on a transparent background."""
    return np.concatenate(list(poster_bands(renderer, level, box, scale)))


def poster_bands(renderer: Renderer, level: Level, box: Box, scale: float) -> Iterator[NDArray[np.uint8]]:
    """From the top. Tiles are sampled at points, which leaves no seams, and then averaged."""
    tiles, shown = renderer.scene(level).tiles, things.untouched(level)
    samples = 1 if scale % 1 == 0 else min(max(math.ceil(1 / scale), 2), 4)
    side = int(min(_PANE // samples, max(_PANE_CELLS * level.projection.tile_height * scale, 1)))
    paper = new_texture(renderer.ctx, (side * samples,) * 2)
    framebuffer = renderer.ctx.framebuffer(color_attachments=[paper])
    width, height = poster_size(box, scale)
    for y in range(0, height, side):
        band = np.zeros((min(side, height - y), width, 4), np.uint8)
        for x in range(0, width, side):
            left, top = box.left + x / scale + _NUDGE, box.top + y / scale + _NUDGE
            view = Box(left, top, left + side / scale, top + side / scale)
            if len(quads := _quads(tiles, shown, view)):
                with framebuffer.activate():
                    framebuffer.clear()
                    renderer.batch.draw(quads, renderer.atlas.texture, view, smooth=False)
                pane = Image.frombytes("RGBa", paper.size, paper.read(), "raw", "BGRa", 0, -1)
                band[:, x : x + side] = np.asarray(pane.reduce(samples).convert("RGBA"))[: len(band), : width - x]
        yield band


def _quads(tiles: Tiles, shown: things.Shown, view: Box) -> Quads:
    ground, upright, overhead = (
        np.concatenate([tiles.quads(tiles.scenery(depth, view)), tiles.quads(things.place(shown, tiles, depth, view))])
        for depth in Depth
    )
    return np.concatenate([ground, back_to_front(upright), overhead])
