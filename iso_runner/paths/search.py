"""The one search. With a goal it is A*; without, Dijkstra's algorithm, and what it leaves is a distance field."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from iso_runner.paths.compiled import inner, kernel, of_one_signature
from iso_runner.paths.grid import DIAGONAL, DX, DY, LENGTH, NO_STEP, ONWARD, UNIT, UNIT_BITS, Grid, neighbour, uint
from iso_runner.paths.jumps import NO_JUMPS, Jumps, jump
from iso_runner.paths.prefetch import prefetch
from iso_runner.paths.workspace import (
    FIELD_BUCKETS,
    NO_CELL,
    PROGRESS,
    QUEUED,
    ROUTE_BUCKETS,
    UNREACHED,
    ZERO,
    Workspace,
    pop,
    push,
    reach,
)

NO_GOAL = -1
NO_LIMIT = -ZERO

NO_LANDMARKS = np.zeros((0, 0), np.int32)

_FULL = -1
_LOWEST_BIT = np.array([(bits & -bits).bit_length() - 1 for bits in range(256)])
_LONGEST_RUN = 16 * UNIT
_PLAIN, _TOLLED, _LEAPING = range(3)  # tolls can make any ground uneven, so they rule out every short cut


class Search:
    """A search that can be started again and again without new memory."""

    def __init__(self, grid: Grid, field: NDArray[np.int64] | None = None) -> None:
        """Given the memory for a `field`, it keeps its costs there, and is never asked for a route."""
        cells = len(grid.cost)
        self._grid = grid
        self.cost_so_far = np.zeros(cells, np.int64) if field is None else field
        self._work = Workspace(
            self.cost_so_far,
            np.empty(cells, np.uint8),
            np.empty(cells + 1, np.int32),
            np.zeros(ROUTE_BUCKETS if field is None else FIELD_BUCKETS, np.int32),
            np.empty((256, 2), np.int32),
            NO_LANDMARKS,
            NO_JUMPS,
            np.empty(cells, np.uint8),
            np.zeros(1, PROGRESS),
        )
        self._touched = self._work.progress["touched"]
        self._trail = np.empty((0, 2), np.int64)
        self.tolled = True  # False ignores the grid's tolls, which is faster
        self.finished = True

    def start(self, sources: NDArray[Any], *, inward: bool = False) -> None:
        if len(sources) >= len(self._work.entries):
            self._grow(len(sources))
        way = _TOLLED if self.tolled else _PLAIN
        _start(self._grid, self._work, sources.astype(np.int64, copy=False), inward, way, NO_GOAL, 1)
        self.finished = False

    def spread(self, budget: int = NO_LIMIT, limit: int = NO_LIMIT) -> None:
        """Goes on until no cell is left, `budget` cells are expanded, or the cost passes `limit`."""
        while True:
            budget, self.finished, full = _spread(self._grid, self._work, budget, limit)
            if not full:
                return
            self._grow(len(self._work.entries))

    def route(self, start: int, goal: int, cheapest: int, may_leap: bool) -> NDArray[np.int64] | None:
        """A whole search in one call to a kernel, since on a small map the calls cost more than the work."""
        way = _TOLLED if self.tolled else _LEAPING if may_leap and len(self._work.jumps) else _PLAIN
        while (count := _route(self._grid, self._work, start, goal, way, cheapest, self._trail)) == _FULL:
            self._grow(len(self._work.entries))
        if count > len(self._trail):
            return self.route_to(goal)
        return self._trail[-count:].copy() if count else None

    @property
    def reached(self) -> NDArray[np.int32]:
        return self._work.touched[: self.effort]

    @property
    def effort(self) -> int:
        """How many cells it has reached."""
        return self._touched.item()  # type: ignore[no-any-return]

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

    def leap_by(self, jumps: Jumps) -> None:
        self._work = self._work._replace(jumps=jumps)

    def _grow(self, more: int) -> None:
        self._work = self._work._replace(entries=np.pad(self._work.entries, ((0, more), (0, 0))))


@inner
def _estimate(grid: Grid, work: Workspace, cell: int) -> int:
    """The least that the rest of the way can cost."""
    at = work.progress[0]
    if at.goal == NO_GOAL:
        return 0
    y = np.int64(uint(cell) // uint(grid.width))
    dx, dy = abs(cell - y * grid.width - at.goal_x), abs(y - at.goal_y)
    gap = np.int32(0)
    for landmark in range(uint(work.landmarks.shape[1])):
        gap = max(gap, np.int32(work.landmarks[uint(at.goal), landmark] - work.landmarks[uint(cell), landmark]))
    across_open_ground = max(dx, dy) * UNIT + min(dx, dy) * (DIAGONAL - UNIT)
    return max(at.cheapest * across_open_ground, np.int64(gap) << at.coarseness)  # type: ignore[no-any-return]


@kernel
def _read(cost_so_far: NDArray[np.int64], distances: NDArray[np.float64]) -> None:
    for cell in range(len(distances)):
        distances[cell] = np.inf if cost_so_far[cell] == UNREACHED else (cost_so_far[cell] - ZERO) / UNIT


@inner
def _leap(grid: Grid, work: Workspace, cell: int, step: int) -> int:
    """As `_follow`, but without a look at the cells on the way. It lands early where the goal is straight ahead."""
    at, run = work.progress[0], jump(grid, work.jumps, cell, step)
    y = np.int64(uint(cell) // uint(grid.width))
    dx, dy, way_x, way_y = at.goal_x - (cell - y * grid.width), at.goal_y - y, DX[uint(step)], DY[uint(step)]
    ahead = min(dx * way_x, dy * way_y) if step >= 4 else (dx * way_x + dy * way_y) * (dx * way_y == dy * way_x)
    run = ahead if 0 < ahead <= abs(run) else run
    if run < 0:
        return NO_CELL
    there = cell + run * neighbour(grid, 0, step)
    if not reach(work, there, work.cost_so_far[uint(cell)] + run * LENGTH[uint(step)] * grid.cost[uint(there)], step):
        return NO_CELL
    work.leapt[uint(there)] = run
    return there


@inner
def _follow(grid: Grid, work: Workspace, cell: int, step: int) -> int:
    """Takes a step, and takes it again for as long as that is the only way on, which spares the frontier.

    Returns the cell to queue, or NO_CELL on meeting one that was already reached as cheaply.
    """
    at, offset = work.progress[0], neighbour(grid, 0, step)
    cost = work.cost_so_far[uint(cell)]
    enough = cost + _LONGEST_RUN
    while True:
        entered = uint(cell if at.inward else cell + offset)
        cost += LENGTH[uint(step)] * grid.cost[entered] + (UNIT * grid.toll[entered] if at.way == _TOLLED else 0)
        cell += offset
        if not reach(work, cell, cost, step):
            return NO_CELL
        if at.way == _TOLLED or cell == at.goal or cost > enough or _onward(grid, work, cell) != 1 << step:
            return cell


@inner
def _foresee(grid: Grid, work: Workspace, cell: int) -> None:
    """Sends for what expanding a cell will read. Waiting for that would take a third of a route's time."""
    prefetch(work.jumps, cell * work.jumps.shape[1])
    prefetch(work.cost_so_far, cell - grid.width)
    prefetch(work.cost_so_far, cell + grid.width)
    for step in range(8):
        prefetch(work.landmarks, neighbour(grid, cell, step) * work.landmarks.shape[1])


@inner
def _onward(grid: Grid, work: Workspace, cell: int) -> int:
    even = grid.even[uint(cell)] and work.progress[0].way != _TOLLED
    return np.int64(ONWARD[uint(even), work.came_from[uint(cell)], grid.moves[uint(cell)]])  # type: ignore[return-value]


@kernel
def _start(grid: Grid, work: Workspace, sources: Any, inward: bool, way: int, goal: int, cheapest: int) -> None:
    at = work.progress[0]
    for index in range(at.touched):
        work.cost_so_far[uint(work.touched[uint(index)])] = UNREACHED
    for place in range(at.bucket, at.last_bucket + 1):
        work.buckets[uint(place & len(work.buckets) - 1)] = 0

    at.goal, at.goal_x, at.goal_y = goal, goal % grid.width, goal // grid.width
    at.inward, at.way, at.cheapest = inward, way, cheapest
    at.waiting = at.spare = at.allotted = at.touched = 0
    # Without a goal, no step costs less than a bucket is wide, so the order within a bucket does not matter.
    at.shift = UNIT_BITS if goal == NO_GOAL else UNIT_BITS - 4
    at.bucket = at.last_bucket = _estimate(grid, work, sources[0]) >> at.shift if len(sources) else 0
    for cell in sources:
        if work.cost_so_far[cell] == UNREACHED:
            work.cost_so_far[cell], work.came_from[cell], work.touched[at.touched] = ZERO, NO_STEP, cell
            at.touched += 1
            push(work, cell, 0)


@kernel
def _spread(grid: Grid, work: Workspace, budget: int, limit: int) -> tuple[int, bool, bool]:
    """Returns the budget that is left, whether the search is over, and whether it needs more entries."""
    at, cost_so_far = work.progress[0], work.cost_so_far
    best = NO_LIMIT if at.goal == NO_GOAL else cost_so_far[at.goal] - ZERO
    while at.waiting and budget and at.allotted + 8 < len(work.entries) and at.bucket << at.shift <= min(best, limit):
        cell = pop(work)
        if cell == NO_CELL:
            continue
        # Once the goal is reached, only what could still beat that is expanded. Landmarks are right to one unit.
        if best < NO_LIMIT and cost_so_far[cell] - ZERO + _estimate(grid, work, cell) + (1 << at.coarseness) > best:
            continue
        budget -= 1
        steps = _onward(grid, work, cell)
        while steps:
            step = _LOWEST_BIT[uint(steps)]
            there = _leap(grid, work, cell, step) if at.way == _LEAPING else _follow(grid, work, cell, step)
            steps &= steps - 1
            if there != NO_CELL:
                priority = cost_so_far[uint(there)] - ZERO + _estimate(grid, work, there)
                best = priority if there == at.goal else best
                push(work, there, priority)
                if at.goal != NO_GOAL:
                    _foresee(grid, work, there)
    return budget, not at.waiting or at.bucket << at.shift > best, at.allotted + 8 >= len(work.entries)


@kernel
def _trace(grid: Grid, work: Workspace, cell: int, route: NDArray[np.int64]) -> int:
    """Walks back to the source, fills `route` from its end while it has room, and returns the number of cells."""
    count, x, y, step, left = 0, cell % grid.width, cell // grid.width, 0, 0
    while True:
        count += 1
        if count <= len(route):
            route[-count, 0], route[-count, 1] = x, y
        if not left:
            step = work.came_from[uint(y * grid.width + x)] & ~QUEUED
            left = work.leapt[uint(y * grid.width + x)] if work.progress[0].way == _LEAPING else 1
        if step == NO_STEP:
            return count
        x, y, left = x - DX[uint(step)], y - DY[uint(step)], left - 1


@of_one_signature
@kernel
def _route(grid: Grid, work: Workspace, start: int, goal: int, way: int, cheapest: int, route: NDArray[Any]) -> int:
    """The number of cells, 0 if there is no way, or _FULL if the search needs more entries."""
    _start(grid, work, (start,), False, way, goal, cheapest)
    if _spread(grid, work, NO_LIMIT, NO_LIMIT)[2]:
        return _FULL
    return 0 if work.cost_so_far[goal] == UNREACHED else _trace(grid, work, goal, route)
