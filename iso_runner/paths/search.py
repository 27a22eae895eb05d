"""The one search. With a goal it is A*; without, Dijkstra's algorithm, and what it leaves is a distance field.

The frontier is a ring of buckets, each a linked list of the cells with nearly the same priority. That makes a push
and a pop constant work, and the search can stop after any cell and go on in the next tick.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from iso_runner.paths.compiled import inner, kernel
from iso_runner.paths.grid import DIAGONAL, DX, DY, LENGTH, NO_STEP, ONWARD, UNIT, UNIT_BITS, Grid, neighbour

# Costs count up from ZERO, so that fresh memory reads as unreached and a search touches only the pages it needs.
ZERO = -(1 << 62)
UNREACHED = 0
NO_GOAL = -1
NO_LIMIT = -ZERO

LANDMARKS = 16
NO_LANDMARKS = np.zeros((0, LANDMARKS), np.int32)

_at = np.uint32  # an index that cannot be negative spares numba a test at every use
_NONE = _FULL = -1
_LOWEST_BIT = np.array([(bits & -bits).bit_length() - 1 for bits in range(256)])
_LONGEST_RUN = 16 * UNIT
_BUCKETS = 1 << 14  # more than the dearest step can raise a priority
_QUEUED = 16  # set in came_from while a cell waits to be expanded

_PROGRESS = np.dtype(
    [
        (name, np.int64)
        for name in (
            "goal",
            "goal_x",
            "goal_y",
            "cheapest",  # the lowest cost of any cell, which scales the estimate
            "inward",  # the field holds the cost to the sources, not from them
            "tolled",  # tolls can make any ground uneven
            "coarseness",  # of the landmarks' table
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
    landmarks: NDArray[np.int32]  # [cell, landmark]: the cost from there, shifted right by `coarseness`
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
            np.empty(cells + 1, np.int32),
            np.zeros(_BUCKETS, np.int32),
            np.empty((256, 2), np.int32),
            NO_LANDMARKS,
            np.zeros(1, _PROGRESS),
        )
        self._touched = self._work.progress["touched"]
        self._trail = np.empty((0, 2), np.int64)
        self.tolled = True  # False ignores the grid's tolls, which is faster
        self.finished = True

    def start(self, sources: NDArray[Any], *, inward: bool = False) -> None:
        if len(sources) >= len(self._work.entries):
            self._grow(len(sources))
        _start(self._grid, self._work, sources.astype(np.int64, copy=False), inward, self.tolled, NO_GOAL, 1)
        self.finished = False

    def spread(self, budget: int = NO_LIMIT, limit: int = NO_LIMIT) -> None:
        """Goes on until no cell is left, `budget` cells are expanded, or the cost passes `limit`."""
        while True:
            budget, self.finished, full = _spread(self._grid, self._work, budget, limit)
            if not full:
                return
            self._grow(len(self._work.entries))

    def route(self, start: int, goal: int, cheapest: int) -> NDArray[np.int64] | None:
        """A whole search in one call to a kernel, since on a small map the calls cost more than the work."""
        while (count := _route(self._grid, self._work, start, goal, self.tolled, cheapest, self._trail)) == _FULL:
            self._grow(len(self._work.entries))
        if count > len(self._trail):
            return self.route_to(goal)
        return self._trail[-count:].copy() if count else None

    @property
    def reached(self) -> NDArray[np.int32]:
        return self._work.touched[: self._touched[0]]

    def route_to(self, cell: int) -> NDArray[np.int64]:
        """The cells (x, y) from the source to a cell that was reached."""
        while (count := _trace(self._grid, self._work, cell, self._trail)) > len(self._trail):
            self._trail = np.empty((2 * count, 2), np.int64)
        return self._trail[-count:].copy()

    def read(self, distances: NDArray[np.float64]) -> None:
        _read(self.cost_so_far, distances)

    def steer_by(self, landmarks: NDArray[np.int32], coarseness: int) -> None:
        self._work = self._work._replace(landmarks=landmarks)
        self._work.progress["coarseness"] = coarseness

    def _grow(self, more: int) -> None:
        self._work = self._work._replace(entries=np.pad(self._work.entries, ((0, more), (0, 0))))


@inner
def _estimate(grid: Grid, work: _Workspace, cell: int) -> int:
    """The least that the rest of the way can cost."""
    at = work.progress[0]
    if at.goal == NO_GOAL:
        return 0
    y = np.int64(_at(cell) // _at(grid.width))
    dx, dy = abs(cell - y * grid.width - at.goal_x), abs(y - at.goal_y)
    gap = np.int32(0)
    if len(work.landmarks):
        for landmark in range(LANDMARKS):
            gap = max(gap, np.int32(work.landmarks[_at(at.goal), landmark] - work.landmarks[_at(cell), landmark]))
    across_open_ground = max(dx, dy) * UNIT + min(dx, dy) * (DIAGONAL - UNIT)
    return max(at.cheapest * across_open_ground, np.int64(gap) << at.coarseness)  # type: ignore[no-any-return]


@kernel
def _read(cost_so_far: NDArray[np.int64], distances: NDArray[np.float64]) -> None:
    for cell in range(len(distances)):
        distances[cell] = np.inf if cost_so_far[cell] == UNREACHED else (cost_so_far[cell] - ZERO) / UNIT


@inner
def _push(work: _Workspace, cell: int, priority: int) -> None:
    at, entry = work.progress[0], work.progress[0].spare
    if entry:
        at.spare = work.entries[_at(entry), 1]
    else:
        entry = at.allotted = at.allotted + 1
    bucket = _at(min(max(priority >> at.shift, at.bucket), at.bucket + _BUCKETS - 1) & _BUCKETS - 1)
    work.entries[_at(entry), 0], work.entries[_at(entry), 1], work.buckets[bucket] = cell, work.buckets[bucket], entry
    work.came_from[_at(cell)] |= _QUEUED
    at.waiting += 1


@inner
def _pop(work: _Workspace) -> int:
    """A cell of the present bucket, or _NONE if there is none to expand just now."""
    at = work.progress[0]
    bucket = _at(at.bucket & _BUCKETS - 1)
    entry = _at(work.buckets[bucket])
    if not entry:
        at.bucket += 1
        return _NONE
    cell: int = work.entries[entry, 0]
    work.buckets[bucket], work.entries[entry, 1], at.spare = work.entries[entry, 1], at.spare, entry
    at.waiting -= 1
    if not work.came_from[_at(cell)] & _QUEUED:
        return _NONE  # it was reached more cheaply since, and expanded then
    work.came_from[_at(cell)] &= ~_QUEUED
    return cell


@inner
def _follow(grid: Grid, work: _Workspace, cell: int, step: int) -> int:
    """Takes a step, and takes it again for as long as that is the only way on, which spares the frontier.

    Returns the cell to queue, or _NONE on meeting one that was already reached as cheaply.
    """
    at, offset = work.progress[0], neighbour(grid, 0, step)
    cost = work.cost_so_far[_at(cell)]
    enough = cost + _LONGEST_RUN
    while True:
        there, entered = _at(cell + offset), _at(cell if at.inward else cell + offset)
        cost += LENGTH[_at(step)] * grid.cost[entered] + (UNIT * grid.toll[entered] if at.tolled else 0)
        if cost >= work.cost_so_far[there]:
            return _NONE
        work.touched[_at(at.touched)] = cell = cell + offset
        at.touched += work.cost_so_far[there] == UNREACHED
        work.cost_so_far[there], work.came_from[there] = cost, step
        if at.tolled or cell == at.goal or cost > enough or _onward(grid, work, cell) != 1 << step:
            return cell


@inner
def _onward(grid: Grid, work: _Workspace, cell: int) -> int:
    even = grid.even[_at(cell)] and not work.progress[0].tolled
    return np.int64(ONWARD[_at(even), work.came_from[_at(cell)], grid.moves[_at(cell)]])  # type: ignore[return-value]


@kernel
def _start(grid: Grid, work: _Workspace, sources: Any, inward: bool, tolled: bool, goal: int, cheapest: int) -> None:
    at = work.progress[0]
    for index in range(at.touched):
        work.cost_so_far[_at(work.touched[_at(index)])] = UNREACHED
    for index in range(_BUCKETS if at.waiting else 0):
        work.buckets[_at(index)] = 0

    at.goal, at.goal_x, at.goal_y = goal, goal % grid.width, goal // grid.width
    at.inward, at.tolled, at.cheapest = inward, tolled, cheapest
    at.waiting = at.spare = at.allotted = at.touched = 0
    # Without a goal, no step costs less than a bucket is wide, so the order within a bucket does not matter.
    at.shift = UNIT_BITS if goal == NO_GOAL else UNIT_BITS - 4
    at.bucket = _estimate(grid, work, sources[0]) >> at.shift if len(sources) else 0
    for cell in sources:
        if work.cost_so_far[cell] == UNREACHED:
            work.cost_so_far[cell], work.came_from[cell], work.touched[at.touched] = ZERO, NO_STEP, cell
            at.touched += 1
            _push(work, cell, 0)


@kernel
def _spread(grid: Grid, work: _Workspace, budget: int, limit: int) -> tuple[int, bool, bool]:
    """Returns the budget that is left, whether the search is over, and whether it needs more entries."""
    at, cost_so_far = work.progress[0], work.cost_so_far
    best = NO_LIMIT if at.goal == NO_GOAL else cost_so_far[at.goal] - ZERO
    while at.waiting and budget and at.allotted + 8 < len(work.entries) and at.bucket << at.shift <= min(best, limit):
        cell = _pop(work)
        if cell == _NONE:
            continue
        # Once the goal is reached, only what could still beat that is expanded. Landmarks are right to one unit.
        if best < NO_LIMIT and cost_so_far[cell] - ZERO + _estimate(grid, work, cell) + (1 << at.coarseness) > best:
            continue
        budget -= 1
        steps = _onward(grid, work, cell)
        while steps:
            there = _follow(grid, work, cell, _LOWEST_BIT[_at(steps)])
            steps &= steps - 1
            if there != _NONE:
                priority = cost_so_far[_at(there)] - ZERO + _estimate(grid, work, there)
                best = priority if there == at.goal else best
                _push(work, there, priority)
    return budget, not at.waiting or at.bucket << at.shift > best, at.allotted + 8 >= len(work.entries)


@kernel
def _trace(grid: Grid, work: _Workspace, cell: int, route: NDArray[np.int64]) -> int:
    """Walks back to the source, fills `route` from its end while it has room, and returns the number of cells."""
    count, x, y = 0, cell % grid.width, cell // grid.width
    while True:
        count += 1
        if count <= len(route):
            route[-count, 0], route[-count, 1] = x, y
        step = work.came_from[_at(y * grid.width + x)] & ~_QUEUED
        if step == NO_STEP:
            return count
        x, y = x - DX[_at(step)], y - DY[_at(step)]


@kernel
def _route(
    grid: Grid, work: _Workspace, start: int, goal: int, tolled: bool, cheapest: int, route: NDArray[Any]
) -> int:
    """The number of cells, 0 if there is no way, or _FULL if the search needs more entries."""
    _start(grid, work, (start,), False, tolled, goal, cheapest)
    if _spread(grid, work, NO_LIMIT, NO_LIMIT)[2]:
        return _FULL
    return 0 if work.cost_so_far[goal] == UNREACHED else _trace(grid, work, goal, route)
