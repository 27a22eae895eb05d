"""What a search keeps: the cost of each cell that it has reached, and the frontier.

The frontier is a ring of buckets, each a linked list of the cells with nearly the same priority. That makes a push
and a pop constant work, and the search can stop after any cell and go on in the next tick.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from iso_runner.paths.compiled import inner
from iso_runner.paths.grid import uint
from iso_runner.paths.jumps import Jumps

# Costs count up from ZERO, so that fresh memory reads as unreached and a search touches only the pages it needs.
ZERO = -(1 << 62)
UNREACHED = 0
NO_CELL = -1

# A power of two, and more than the dearest step can raise a priority. A field's buckets are wider than a route's.
ROUTE_BUCKETS, FIELD_BUCKETS = 1 << 14, 1 << 10
QUEUED = 16  # set in came_from while a cell waits to be expanded

PROGRESS = np.dtype(
    [
        (name, np.int64)
        for name in (
            "goal",
            "goal_x",
            "goal_y",
            "cheapest",  # the lowest cost of any cell, which scales the estimate
            "inward",  # the field holds the cost to the sources, not from them
            "way",  # of stepping: plain, tolled or leaping
            "coarseness",  # of the landmarks' table
            "shift",  # a priority's bucket is priority >> shift
            "bucket",
            "last_bucket",
            "waiting",  # entries in the frontier
            "spare",  # the first of the entries that can be used again
            "allotted",  # entries ever used
            "touched",
        )
    ]
)


class Workspace(NamedTuple):
    cost_so_far: NDArray[np.int64]
    came_from: NDArray[np.uint8]  # the step that led to each cell
    touched: NDArray[np.int32]  # every cell reached, so that the next search clears only those
    buckets: NDArray[np.int32]  # the first entry of each; entry 0 ends a list
    entries: NDArray[np.int32]  # (n, 2): a cell and the next entry
    landmarks: NDArray[np.int32]  # [cell, landmark]: the cost from there, shifted right by `coarseness`
    jumps: Jumps
    leapt: NDArray[np.uint8]  # how many steps the leap to each cell was
    progress: NDArray[Any]


@inner
def push(work: Workspace, cell: int, priority: int) -> None:
    at, entry = work.progress[0], work.progress[0].spare
    if entry:
        at.spare = work.entries[uint(entry), 1]
    else:
        entry = at.allotted = at.allotted + 1
    place = min(max(priority >> at.shift, at.bucket), at.bucket + len(work.buckets) - 1)
    at.last_bucket, bucket = max(at.last_bucket, place), uint(place & len(work.buckets) - 1)
    work.entries[uint(entry), 0], work.entries[uint(entry), 1], work.buckets[bucket] = cell, work.buckets[bucket], entry
    work.came_from[uint(cell)] |= QUEUED
    at.waiting += 1


@inner
def pop(work: Workspace) -> int:
    """A cell of the present bucket, or NO_CELL if there is none to expand just now."""
    at = work.progress[0]
    bucket = uint(at.bucket & len(work.buckets) - 1)
    entry = uint(work.buckets[bucket])
    if not entry:
        at.bucket += 1
        return NO_CELL
    cell: int = work.entries[entry, 0]
    work.buckets[bucket], work.entries[entry, 1], at.spare = work.entries[entry, 1], at.spare, entry
    at.waiting -= 1
    if not work.came_from[uint(cell)] & QUEUED:
        return NO_CELL  # it was reached more cheaply since, and expanded then
    work.came_from[uint(cell)] &= ~QUEUED
    return cell


@inner
def reach(work: Workspace, cell: int, cost: int, step: int) -> bool:
    """False if the cell was already reached as cheaply."""
    at, before = work.progress[0], work.cost_so_far[uint(cell)]
    if cost >= before:
        return False
    work.touched[uint(at.touched)] = cell
    at.touched += before == UNREACHED
    work.cost_so_far[uint(cell)], work.came_from[uint(cell)] = cost, step
    return True
