"""Where an object lies on the screen, and which cells its shape covers."""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from iso_runner.level.placement import turned
from iso_runner.level.scenery import Vector
from iso_runner.level.stage import Stage, cell_at
from iso_runner.tiled.layers import Layer
from iso_runner.tiled.objects import MapObject

Points = NDArray[np.float64]  # (n, 2)

ELLIPSE_CORNERS = 64
MAX_LINE = 250_000  # cells along a polyline that has a role or blocks


def position_of(stage: Stage, layer: Layer, item: MapObject) -> Vector:
    """In map pixels."""
    x, y = _on_screen(stage, item.position)
    return x + layer.offset[0], y + layer.offset[1]


def position_for(stage: Stage, layer: Layer, point: Vector) -> Vector:
    """The x and y to give an object, so that it lies on a point of the lattice."""
    x, y = stage.floor.to_pixels(*point)
    x, y = x - layer.offset[0], y - layer.offset[1]
    if stage.tiled.orientation != "isometric":
        return x, y
    (x, y), (left, top, _, _) = stage.grid.to_cells(x, y), stage.lattice.span
    return (x + left) * stage.grid.tile_height, (y + top) * stage.grid.tile_height


def outline_of(stage: Stage, layer: Layer, item: MapObject) -> Points:
    """The corners of a shape, as points of the lattice."""
    width, height = item.size
    if item.points:
        corners = list(item.points)
    elif item.shape == "point" or width == height == 0:
        corners = [(0, 0)]
    elif item.shape == "ellipse":
        angles = np.linspace(0, 2 * np.pi, ELLIPSE_CORNERS, endpoint=False)
        corners = list(zip((1 + np.cos(angles)) * width / 2, (1 + np.sin(angles)) * height / 2, strict=True))
    else:
        corners = [(0, 0), (width, 0), (width, height), (0, height)]
    (x, y), (zero_x, zero_y) = position_of(stage, layer, item), _on_screen(stage, (0, 0))
    spokes = ((across - zero_x, down - zero_y) for across, down in (_on_screen(stage, corner) for corner in corners))
    return np.array(
        [stage.floor.to_cells(x + dx, y + dy) for dx, dy in (turned(spoke, item.rotation) for spoke in spokes)]
    )


def cells_under(stage: Stage, item: MapObject, outline: Points) -> NDArray[np.int32]:
    """Those on the map whose centres a shape holds, or that a line passes through; else the one at its middle."""
    height, width = stage.lattice.shape
    if len(outline) > 1:
        cells = _along(item, outline, height + width) if item.shape == "polyline" else _within(outline, width, height)
        cells = cells[((cells >= 0) & (cells < (width, height))).all(axis=1)]
        if len(cells):
            return cells.astype(np.int32)
    middle = cell_at(middle_of(outline))
    return np.array([middle] if stage.contains(middle) else [], np.int32).reshape(-1, 2)


def middle_of(outline: Points) -> Vector:
    x, y = outline[0] if len(outline) == 1 else outline.mean(axis=0)
    return float(x), float(y)


def _on_screen(stage: Stage, point: Vector) -> Vector:
    if stage.tiled.orientation != "isometric":
        return point
    # Both of an isometric object's coordinates count in tile heights.
    left, top, _, _ = stage.lattice.span
    return stage.grid.to_pixels(point[0] / stage.grid.tile_height - left, point[1] / stage.grid.tile_height - top)


def _along(item: MapObject, line: Points, longest: int) -> NDArray[np.int64]:
    lengths = np.minimum(np.abs(np.diff(line, axis=0)).sum(axis=1), longest).astype(np.int64)
    if lengths.sum() > MAX_LINE:
        raise item.node.error(f"its line is longer than the limit of {MAX_LINE:,} cells. Shorten it, or split it up.")
    steps = [np.linspace(*ends, length * 3 + 2) for ends, length in zip(pairwise(line), lengths.tolist(), strict=True)]
    return np.unique(np.floor(np.concatenate(steps) + 1e-6).astype(np.int64), axis=0)


def _within(polygon: Points, width: int, height: int) -> NDArray[np.int64]:
    """By the even-odd rule: each edge that crosses a row flips every cell to its right."""
    left, top = np.clip(np.floor(polygon.min(axis=0)), 0, (width, height)).astype(int)
    right, bottom = np.clip(np.ceil(polygon.max(axis=0)), 0, (width, height)).astype(int)
    flips = np.zeros((bottom - top, right - left + 1), np.bool_)
    centres = np.arange(top, bottom) + 0.5
    for (x0, y0), (x1, y1) in zip(polygon, np.roll(polygon, 1, axis=0), strict=True):
        rows = np.flatnonzero((y0 <= centres) != (y1 <= centres))
        if len(rows):
            xs = x0 + (centres[rows] - y0) * (x1 - x0) / (y1 - y0)
            flips[rows, np.clip(np.ceil(xs - 0.5) - left, 0, right - left).astype(int)] ^= True
    inside = np.logical_xor.accumulate(flips, axis=1)[:, :-1]
    ys, xs = np.nonzero(inside)
    return np.column_stack([xs + left, ys + top])
