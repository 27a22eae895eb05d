"""Straight lines across the grid: what can be seen, and where a route can be cut short."""

import numpy as np
from numpy.typing import NDArray

from iso_runner.paths.compiled import inner, kernel
from iso_runner.paths.grid import CELL, Grid

Point = tuple[int, int]  # in parts of a cell

_HALF = CELL // 2
_LONGEST_RUN = 24  # cells; bounds the work for each cell of a route


@inner
def _sweeps(start: Point, end: Point, x: int, y: int, radius: int) -> bool:
    """Whether a square body that goes from start to end enters the cell (x, y)."""
    reach = _HALF + radius
    to_x, to_y = x * CELL + _HALF - start[0], y * CELL + _HALF - start[1]
    dx, dy = end[0] - start[0], end[1] - start[1]
    return (
        min(dx, 0) - reach < to_x < max(dx, 0) + reach
        and min(dy, 0) - reach < to_y < max(dy, 0) + reach
        and abs(dx * to_y - dy * to_x) < max(abs(dx) + abs(dy), 1) * reach
    )


@inner
def in_sight(opaque: NDArray[np.bool_], width: int, eye: int, cell: int) -> bool:
    """Whether nothing opaque stands between two cells. Walls that touch at a corner leave no gap."""
    x0, y0, x1, y1 = eye % width, eye // width, cell % width, cell // width
    start, end = (x0 * CELL + _HALF, y0 * CELL + _HALF), (x1 * CELL + _HALF, y1 * CELL + _HALF)
    for y in range(min(y0, y1), max(y0, y1) + 1):
        for x in range(min(x0, x1), max(x0, x1) + 1):
            between = y * width + x
            if opaque[between] and between != eye and between != cell and _sweeps(start, end, x, y, 1):
                return False
    return True


@inner
def _is_clear(grid: Grid, start: Point, end: Point, radius: int, dearest: int) -> bool:
    left, right = min(start[0], end[0]) - radius, max(start[0], end[0]) + radius
    top, bottom = min(start[1], end[1]) - radius, max(start[1], end[1]) + radius
    for y in range(max(top // CELL, 0), min(bottom // CELL + 1, grid.height)):
        for x in range(max(left // CELL, 0), min(right // CELL + 1, grid.width)):
            cost = grid.cost[y * grid.width + x]
            if 0 < cost <= dearest:
                continue
            # Slow ground matters only under the feet, and a body may pull away from what it already touches.
            wide = not cost and not _sweeps(start, start, x, y, radius)
            if _sweeps(start, end, x, y, radius * wide):
                return False
    return True


@kernel
def straighten(grid: Grid, start: Point, route: NDArray[np.int64], radius: int) -> int:
    """Rewrites a route in place as the corners of straight runs from `start`, and returns their number.

    No run crosses ground that is slower than the cells it replaces.
    """
    corners = 0
    first = 0  # the first cell of the route that is still ahead
    while first < len(route):
        last = first
        dearest = int(grid.cost[route[first, 1] * grid.width + route[first, 0]])
        for ahead in range(first + 1, min(first + _LONGEST_RUN, len(route))):
            x, y = route[ahead, 0], route[ahead, 1]
            dearest = min(dearest, int(grid.cost[y * grid.width + x]))
            # The first step always gets its chance, or a new click would send the body back to its cell's centre.
            allowed = 255 if ahead == 1 else dearest
            if _is_clear(grid, start, (x * CELL + _HALF, y * CELL + _HALF), radius, allowed):
                last = ahead
            elif ahead > last + 3:
                break
        start = (route[last, 0] * CELL + _HALF, route[last, 1] * CELL + _HALF)
        route[corners, 0], route[corners, 1] = start
        corners, first = corners + 1, last + 1
    return corners
