"""Which layer is the ground, and how high its top face lies."""

import numpy as np

from iso_runner.level.pictures import Pictures
from iso_runner.level.placement import painted
from iso_runner.level.projection import Projection
from iso_runner.level.settings import read_settings
from iso_runner.level.vocabulary import COLLISION_LAYER, WALLS_LAYER, fold
from iso_runner.tiled.document import FormatError
from iso_runner.tiled.layers import Layer, Tiles
from iso_runner.tiled.maps import TiledMap
from iso_runner.tiled.tilesets import Stamp, UnknownTileError


def is_collision(layer: Layer) -> bool:
    return COLLISION_LAYER in map(fold, layer.names)


def _is_drawn(layer: Layer) -> bool:
    return layer.visible and not is_collision(layer)


def find_ground(tiled: TiledMap) -> Tiles | None:
    """The lowest visible layer with tiles on it. None means that every cell has ground."""
    for entry in tiled.layers:
        if isinstance(entry, Tiles) and (entry.cells or entry.lost) and _is_drawn(entry.layer):
            depth = read_settings(entry.layer.properties, None, "layer")["depth"]
            is_ground = depth == "ground" if depth else fold(entry.layer.names[-1]) != WALLS_LAYER
            return entry if is_ground and not entry.lost else None
    return None


def measure_floor(tiled: TiledMap, ground: Tiles | None, pictures: Pictures, grid: Projection) -> float:
    """How many pixels the commonest ground tile's top face lies above its cell."""
    if not ground or not ground.cells or len(ground.cells.gids) < 2:
        return 0
    commonest = ground.cells.gids[1 + int(np.bincount(ground.cells.index.ravel())[1:].argmax())]
    try:
        frame = painted(Stamp(tiled.table.stamp(commonest).tile), pictures, grid)[0]
    except (FormatError, UnknownTileError):
        return 0  # reported with its cell, when the layer is laid
    opaque = frame.picture.opaque()
    scale_x, scale_y = frame.across[0] / opaque.shape[1], frame.down[1] / opaque.shape[0]
    xs = frame.corner[0] + (np.arange(opaque.shape[1]) + 0.5) * scale_x
    over_cell = opaque.any(axis=0) & (np.abs(xs) < grid.tile_width / 2)
    if (
        over_cell.sum() * scale_x < 0.75 * grid.tile_width
        or opaque.sum(axis=0).max() * scale_y < 0.75 * grid.tile_height
    ):
        return 0

    # A block's skyline is its cell's far edges, raised. Any other skyline says nothing about the floor.
    skyline = frame.corner[1] + opaque.argmax(axis=0) * scale_y
    far_edges = (np.abs(xs) / grid.tile_width * grid.isometric - 0.5) * grid.tile_height
    low, height, high = np.percentile((far_edges - skyline)[over_cell], [10, 50, 90]).tolist()
    # Blades of grass and bled edges raise it too, but by little more than they roughen it.
    is_block = high - low <= grid.tile_height / 4 and abs(height) > max(2, 2 * (high - low))
    return round(height) if is_block else 0
