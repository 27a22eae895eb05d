"""The one search. With a goal it is A*; without, Dijkstra's algorithm, and what it leaves is a distance field.

The frontier is a ring of buckets, each a linked list of the cells with nearly the same priority. That makes a push
and a pop constant work, and the search can stop after any cell and go on in the next tick.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from iso_runner.paths.compiled import inner, kernel
from iso_runner.paths.grid import DIAGONAL, DX, DY, LENGTH, UNIT, UNIT_BITS, Grid, neighbour

# Costs count up from ZERO, so that fresh memory reads as unreached and a search touches only the pages it needs.
ZERO = -(1 << 62)
UNREACHED = 0
NO_GOAL = -1
NO_LIMIT = -ZERO

_BUCKETS = 1 << 14  # more than the dearest step can raise a priority
_QUEUED = 8  # set in came_from while a cell waits to be expanded

_PROGRESS = np.dtype(
    [
        (name, np.int64)
        for name in (
            "goal",
            "cheapest",  # the lowest cost of any cell, which scales the estimate
            "inward",  # the field holds the cost to the sources, not from them
            "shift",  # a priority's bucket is priority >> shift
            "bucket",
            "waiting",  # entries in the frontier
            "spare",  # the first of the entries that can be used again
            "allotted",  # entries ever used
            "touched",
        )
    ]
)


class _Workspace(NamedTuple):
    cost_so_far: NDArray[np.int64]
    came_from: NDArray[np.uint8]  # the step that led to each cell
    touched: NDArray[np.int32]  # every cell reached, so that the next search clears only those
    buckets: NDArray[np.int32]  # the first entry of each; entry 0 ends a list
    entries: NDArray[np.int32]  # (n, 2): a cell and the next entry
    progress: NDArray[Any]


class Search:
    """A search that can be started again and again without new memory."""

    def __init__(self, grid: Grid, cost_so_far: NDArray[np.int64] | None = None) -> None:
        cells = len(grid.cost)
        self._grid = grid
        self.cost_so_far = np.zeros(cells, np.int64) if cost_so_far is None else cost_so_far
        self._work = _Workspace(
            self.cost_so_far,
            np.empty(cells, np.uint8),
            np.empty(cells, np.int32),
            np.zeros(_BUCKETS, np.int32),
            np.empty((256, 2), np.int32),
            np.zeros(1, _PROGRESS),
        )
        self.finished = True

    def start(self, sources: NDArray[Any], *, inward: bool = False, goal: int = NO_GOAL, cheapest: int = 1) -> None:
        if len(sources) >= len(self._work.entries):
            self._grow(len(sources))
        _start(self._grid, self._work, sources.astype(np.int64, copy=False), inward, goal, cheapest)
        self.finished = False

    def spread(self, budget: int = NO_LIMIT, limit: int = NO_LIMIT) -> None:
        """Goes on until the goal is certain, `budget` cells are expanded, or the cost passes `limit`."""
        while True:
            budget, self.finished, full = _spread(self._grid, self._work, budget, limit)
            if not full:
                return
            self._grow(len(self._work.entries))

    @property
    def reached(self) -> NDArray[np.int32]:
        return self._work.touched[: self._work.progress["touched"][0]]

    def route_to(self, cell: int) -> NDArray[np.int64]:
        """The cells (x, y) from the source to a cell that was reached."""
        route = np.empty((_trace(self._grid, self._work, cell, np.empty((0, 2), np.int64)), 2), np.int64)
        _trace(self._grid, self._work, cell, route)
        return route

    def _grow(self, more: int) -> None:
        self._work = self._work._replace(entries=np.pad(self._work.entries, ((0, more), (0, 0))))


@inner
def _estimate(dx: int, dy: int) -> int:
    """The length of the way across open ground."""
    return max(abs(dx), abs(dy)) * UNIT + min(abs(dx), abs(dy)) * (DIAGONAL - UNIT)


@kernel
def _start(grid: Grid, work: _Workspace, sources: NDArray[np.int64], inward: bool, goal: int, cheapest: int) -> None:
    at = work.progress[0]
    for index in range(at.touched):
        work.cost_so_far[work.touched[index]] = UNREACHED
    if at.waiting:
        for index in range(_BUCKETS):
            work.buckets[index] = 0

    at.goal, at.inward, at.spare, at.touched = goal, inward, 0, 0
    if goal == NO_GOAL:
        # No step costs less than a bucket is wide, so the order within a bucket does not matter.
        at.cheapest, at.shift, at.bucket = 0, UNIT_BITS, 0
    else:
        dx, dy = goal % grid.width - sources[0] % grid.width, goal // grid.width - sources[0] // grid.width
        at.cheapest, at.shift = cheapest, UNIT_BITS - 4
        at.bucket = cheapest * _estimate(dx, dy) >> at.shift

    for cell in sources:
        if work.cost_so_far[cell] == UNREACHED:
            work.cost_so_far[cell], work.came_from[cell], work.touched[at.touched] = ZERO, _QUEUED, cell
            at.touched += 1
            work.entries[at.touched, 0], work.entries[at.touched, 1] = cell, at.touched - 1
    work.buckets[at.bucket & _BUCKETS - 1] = at.waiting = at.allotted = at.touched


@kernel
def _spread(grid: Grid, work: _Workspace, budget: int, limit: int) -> tuple[int, bool, bool]:
    """Returns the budget that is left, whether the search is over, and whether it needs more entries."""
    cost_so_far, came_from, buckets, entries, at = (
        work.cost_so_far,
        work.came_from,
        work.buckets,
        work.entries,
        work.progress[0],
    )
    goal, cheapest, inward, shift = at.goal, at.cheapest, at.inward, at.shift
    bucket, waiting, spare, allotted, touched = at.bucket, at.waiting, at.spare, at.allotted, at.touched
    goal_x, goal_y = goal % grid.width, goal // grid.width
    best = NO_LIMIT if goal == NO_GOAL else cost_so_far[goal] - ZERO

    while waiting and budget and allotted + 8 < len(entries) and bucket << shift <= min(best, limit):
        entry = buckets[bucket & _BUCKETS - 1]
        if not entry:
            bucket += 1
            continue
        cell, buckets[bucket & _BUCKETS - 1] = entries[entry, 0], entries[entry, 1]
        entries[entry, 1], spare = spare, entry
        waiting -= 1
        if not came_from[cell] & _QUEUED:
            continue  # it was reached more cheaply since, and expanded then
        came_from[cell] &= ~_QUEUED

        here, dx, dy = cost_so_far[cell], 0, 0
        if cheapest:
            dx, dy = cell % grid.width - goal_x, cell // grid.width - goal_y
            if here - ZERO + cheapest * _estimate(dx, dy) >= best:
                continue
        budget -= 1
        moves = grid.moves[cell]
        for step in range(8):
            if not moves >> step & 1:
                continue
            there = neighbour(grid, cell, step)
            entered = cell if inward else there
            cost = here + LENGTH[step] * grid.cost[entered] + UNIT * grid.toll[entered]
            if cost >= cost_so_far[there]:
                continue
            if cost_so_far[there] == UNREACHED:
                work.touched[touched] = there
                touched += 1
            cost_so_far[there], came_from[there] = cost, step | _QUEUED
            priority = cost - ZERO
            if cheapest:
                priority += cheapest * _estimate(dx + DX[step], dy + DY[step])
                best = priority if there == goal else best

            if spare:
                entry, spare = spare, entries[spare, 1]
            else:
                entry = allotted = allotted + 1
            slot = priority >> shift & _BUCKETS - 1
            entries[entry, 0], entries[entry, 1], buckets[slot] = there, buckets[slot], entry
            waiting += 1

    at.bucket, at.waiting, at.spare, at.allotted, at.touched = bucket, waiting, spare, allotted, touched
    return budget, not waiting or bucket << shift > best, allotted + 8 >= len(entries)


@kernel
def _trace(grid: Grid, work: _Workspace, cell: int, route: NDArray[np.int64]) -> int:
    """Walks back to the source, fills `route` from its end if it has room, and returns the number of cells."""
    count = 0
    while True:
        count += 1
        if len(route):
            route[-count, 0], route[-count, 1] = cell % grid.width, cell // grid.width
        if work.cost_so_far[cell] == ZERO:
            return count
        cell = neighbour(grid, cell, work.came_from[cell] & ~_QUEUED ^ 2)
