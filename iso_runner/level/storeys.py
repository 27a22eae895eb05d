"""Which cell a higher layer's tiles belong to, and where they sort, when the layer is raised or stacked."""

import math

import numpy as np
from numpy.typing import NDArray

from iso_runner.level.scenery import Vector
from iso_runner.level.stage import Stage
from iso_runner.level.terrain import Effect
from iso_runner.tiled.layers import Layer, Tiles

Index = NDArray[np.unsignedinteger]
Shift = tuple[int, int]

STACKED = 0.7  # the share of a layer's tiles that must rest on the layer below, for it to be the next storey


def standing_shift(stage: Stage, tiles: Tiles, index: Index) -> Shift:
    """How many cells from their own the layer's tiles appear on the floor."""
    if tiles is stage.ground:
        return 0, 0
    cells = stage.floor.to_cells(*_origin(stage, tiles.layer))
    # Half a cell rounds towards the tile's own.
    x, y = (int(math.copysign(math.ceil(abs(value) - 0.5), value)) for value in cells)
    # A layer lifted on top of walls is their next storey, not something on the floor behind them.
    lifted = y < 0 and x == y * stage.grid.isometric
    return (0, 0) if lifted and _rests_on(index > 0, stage.terrain.has(Effect.UPRIGHT), (0, 0)) else (x, y)


def sorting_step(stage: Stage, upright: NDArray[np.bool_]) -> Shift:
    """Authors also build a storey by painting it one cell up the screen. It sorts with the wall that bears it."""
    if not upright.any():
        return 0, 0
    step = 0, 0
    if stage.storey:
        below, (x, y) = stage.storey
        ways = [(1, 1)] if stage.grid.isometric else [(1, 1), (-1, 1), (0, 1)]
        if way := next((way for way in [*ways, (0, 0)] if _rests_on(upright, below, way)), None):
            step = x + way[0], y + way[1]
    stage.storey = upright, step
    return step


def pixels_left_over(stage: Stage, layer: Layer, shift: Shift) -> Vector:
    """From a tile's anchor, `shift` cells from its own, to the centre of the cell as Tiled draws it."""
    (x, y), (anchor_x, anchor_y) = _origin(stage, layer), stage.floor.to_pixels(float(shift[0]), float(shift[1]))
    # On an isometric grid of odd height every other row falls between pixels, and Tiled moves all rows down to one.
    odd = stage.tiled.orientation == "isometric" and stage.grid.tile_height % 2
    return x - anchor_x, y - anchor_y + 0.75 * odd


def shifted(values: Index, shift: Shift) -> Index:
    if shift == (0, 0):
        return values
    result = np.zeros_like(values)
    source, target = _windows(values.shape, shift)
    result[target] = values[source]
    return result


def _origin(stage: Stage, layer: Layer) -> Vector:
    return stage.grid.origin[0] + layer.offset[0], stage.grid.origin[1] + layer.offset[1]


def _rests_on(above: NDArray[np.bool_], below: NDArray[np.bool_], shift: Shift) -> bool:
    source, target = _windows(above.shape, shift)
    return bool(np.count_nonzero(above[source] & below[target]) > STACKED * np.count_nonzero(above))


def _windows(shape: tuple[int, ...], shift: Shift) -> tuple[tuple[slice, slice], tuple[slice, slice]]:
    """The part of the map that stays on it when moved by `shift`, before and after."""
    height, width = shape
    x, y = min(max(shift[0], -width), width), min(max(shift[1], -height), height)
    source = slice(max(0, -y), height - max(0, y)), slice(max(0, -x), width - max(0, x))
    return source, (slice(max(0, y), height + min(0, y)), slice(max(0, x), width + min(0, x)))
