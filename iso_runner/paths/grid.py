"""The grid that is searched, and the one rule for what a legal step is.

Kernels name a cell by its index, y * width + x.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from iso_runner.paths.compiled import inner, kernel

Cell = tuple[int, int]

# The straight steps come first. Step d ^ 2 is the opposite of step d.
DX = np.array([1, 0, -1, 0, 1, -1, -1, 1])
DY = np.array([0, 1, 0, -1, 1, 1, -1, -1])

# Costs are integers, the same on every machine, and fine enough to keep √2 to nine digits.
UNIT_BITS = 30
UNIT = 1 << UNIT_BITS
DIAGONAL = math.isqrt(2 * UNIT * UNIT)
LENGTH = np.array([UNIT] * 4 + [DIAGONAL] * 4)

NO_STEP = 8

uint = np.uint32  # an index that cannot be negative spares numba a test at every use

CELL = 256  # positions between cells count in these parts of a cell


def _onward(even: bool, came_by: int, moves: NDArray[np.int64]) -> NDArray[np.int64]:
    """The legal steps that can begin the rest of a best route, for a cell that was entered by the step `came_by`.

    A step is left out if the cell before can reach the same place at least as cheaply. On even ground that leaves, of
    all the equal routes, the one that goes diagonally first: the ordering of Harabor and Grastien's jump point search.
    """
    if came_by == NO_STEP:
        return moves
    x, y = int(DX[came_by]), int(DY[came_by])
    bits = {(int(DX[step]), int(DY[step])): 1 << step for step in range(8)}
    if not even:
        return moves & ~sum(bit for (dx, dy), bit in bits.items() if abs(x + dx) + abs(y + dy) <= 1)
    if x and y:
        return moves & (bits[x, y] | bits[x, 0] | bits[0, y])
    sides = ((y, x), (-y, -x))
    round_corners = [(moves & bits[dx - x, dy - y] == 0) * (bits[dx, dy] | bits[x + dx, y + dy]) for dx, dy in sides]
    return moves & (bits[x, y] + sum(round_corners))


ONWARD = np.array([[_onward(even, step, np.arange(256)) for step in range(9)] for even in (False, True)], np.uint8)


class Grid(NamedTuple):
    cost: NDArray[np.uint8]  # of entering each cell; 0 blocks
    moves: NDArray[np.uint8]  # bit d is set where step d is legal
    even: NDArray[np.bool_]  # every free neighbour costs the same as the cell
    toll: NDArray[np.uint8]  # added to the cost of entering, from any side
    width: int
    height: int


@inner
def neighbour(grid: Grid, cell: int, step: int) -> int:
    return cell + DY[step] * grid.width + DX[step]  # type: ignore[no-any-return]


@kernel
def swap_costs(grid: Grid, cells: NDArray[np.int64], costs: NDArray[np.uint8]) -> None:
    """Exchanges the costs of some cells with `costs`, so that a second call puts them back."""
    for index, cell in enumerate(cells):
        grid.cost[cell], costs[index] = costs[index], grid.cost[cell]
    for cell in cells:
        x, y = cell % grid.width, cell // grid.width
        find_moves(grid, x, y, x + 1, y + 1)


@kernel
def find_moves(grid: Grid, left: int, top: int, right: int, bottom: int) -> None:
    """Works out the legal steps in and around a rectangle. A diagonal never cuts a corner."""
    cost, width = grid.cost, grid.width
    for y in range(max(top - 1, 0), min(bottom + 1, grid.height)):
        for x in range(max(left - 1, 0), min(right + 1, width)):
            cell = y * width + x
            moves = 0
            if cost[cell]:
                for step in range(4):
                    if 0 <= x + DX[step] < width and 0 <= y + DY[step] < grid.height:
                        moves |= (cost[neighbour(grid, cell, step)] > 0) << step
                for side in range(4):
                    both_sides = 1 << side | 1 << (side + 1) % 4
                    if moves & both_sides == both_sides:
                        moves |= (cost[neighbour(grid, cell, 4 + side)] > 0) << 4 + side
            even = True
            for step in range(8):
                even &= not moves >> step & 1 or cost[neighbour(grid, cell, step)] == cost[cell]
            grid.moves[cell], grid.even[cell] = moves, even
