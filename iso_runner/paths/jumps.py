"""How far a route can run across even ground before it has a choice to make (Harabor and Grastien's JPS+).

The table [cell, step] is filled in as searches ask, so a new or changed map has nothing to prepare. An entry is the
number of steps: positive to a cell that is worth queueing, negative into a dead end, and 0 where it is not known yet.
"""

import numpy as np
from numpy.typing import NDArray

from iso_runner.paths.compiled import inner
from iso_runner.paths.grid import ONWARD, Grid, neighbour, uint

Jumps = NDArray[np.int8]

NO_JUMPS: Jumps = np.zeros((0, 8), np.int8)
_LONGEST = 127


@inner
def jump(grid: Grid, jumps: Jumps, cell: int, step: int) -> int:
    """`step` must be legal."""
    if not jumps[uint(cell), uint(step)]:
        if step < 4:
            _straight(grid, jumps, cell, step)
        else:
            _diagonal(grid, jumps, cell, step)
    return np.int64(jumps[uint(cell), uint(step)])  # type: ignore[return-value]


@inner
def _straight(grid: Grid, jumps: Jumps, cell: int, step: int) -> None:
    offset, run, onward = neighbour(grid, 0, step), 0, 1 << step
    while onward == 1 << step and run < _LONGEST:
        run += 1
        there = uint(cell + run * offset)
        onward = ONWARD[1, uint(step), grid.moves[there]] if grid.even[there] else 255
    _note(jumps, cell, step, offset, run if onward else -run)


@inner
def _diagonal(grid: Grid, jumps: Jumps, cell: int, step: int) -> None:
    """It passes the cells from which both straight runs are dead ends."""
    offset, run, onward = neighbour(grid, 0, step), 0, 1 << step
    while onward == 1 << step and run < _LONGEST:
        run += 1
        there = cell + run * offset
        onward = ONWARD[1, uint(step), grid.moves[uint(there)]] if grid.even[uint(there)] else 255
        for side in (step - 4, (step - 3) % 4):
            if onward < 255 and onward >> side & 1:
                if not jumps[uint(there), side]:
                    _straight(grid, jumps, there, side)
                onward ^= (jumps[uint(there), side] < 0) << side
    _note(jumps, cell, step, offset, run if onward else -run)


@inner
def _note(jumps: Jumps, cell: int, step: int, offset: int, run: int) -> None:
    """For every cell on the way."""
    for passed in range(abs(run)):
        jumps[uint(cell + passed * offset), uint(step)] = run - passed if run > 0 else run + passed
