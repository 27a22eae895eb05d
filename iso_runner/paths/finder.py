"""The pathfinder that the hero, the horde, noise and the bot all ask."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager

import numpy as np
from numpy.typing import ArrayLike, NDArray

from iso_runner.paths.grid import CELL, Cell, Grid, find_moves, swap_costs
from iso_runner.paths.jumps import NO_JUMPS
from iso_runner.paths.landmarks import Landmarks
from iso_runner.paths.lines import Point, straighten
from iso_runner.paths.regions import label_regions
from iso_runner.paths.search import NO_LANDMARKS, Search

_FAR = 1 << 20  # cells; beyond this, all places off the map are as good as each other
_NOWHERE: frozenset[Cell] = frozenset()


class Pathfinder:
    """Optimal routes on a grid of costs, indexed [y, x]: 0 blocks, and n is the cost of entering the cell.

    Moves go in eight directions. A diagonal costs √2 times the entered cell and never cuts a corner.
    """

    def __init__(self, cost: ArrayLike, *, jumps: bool = True) -> None:
        """`jumps` are faster, and choose differently among equal routes. The rules, which are recorded, go without."""
        self.cost, self._jumps = _as_costs(cost), jumps
        height, width = self.cost.shape
        self.grid = Grid(
            self.cost.ravel(),
            np.empty(self.cost.size, np.uint8),
            np.empty(self.cost.size, bool),
            np.zeros(self.cost.size, np.uint8),
            width,
            height,
        )
        self._search = Search(self.grid)
        self._regions: dict[frozenset[Cell], NDArray[np.int32]] = {}
        self._cheapest, self._toll_lent = 255, False
        self.change((0, 0), self.cost)

    @property
    def toll(self) -> NDArray[np.uint8]:
        """An extra cost of entering each cell [y, x]. It may be changed freely."""
        self._toll_lent = True  # until then, no search need look through it
        return self.grid.toll.reshape(self.cost.shape)

    def change(self, corner: Cell, cost: ArrayLike) -> None:
        """Replaces the costs of a rectangle, given its top left cell."""
        patch, (left, top) = _as_costs(cost), corner
        right, bottom = left + patch.shape[1], top + patch.shape[0]
        if min(corner) < 0 or right > self.grid.width or bottom > self.grid.height:
            raise ValueError(f"a rectangle of {right - left}×{bottom - top} at {corner} does not lie on the map")
        self.cost[top:bottom, left:right] = patch
        find_moves(self.grid, left, top, right, bottom)
        self._cheapest = min(self._cheapest, int((patch - np.uint8(1)).min()) + 1)  # 0 wraps round to the dearest
        self._regions.clear()
        self._landmarks = Landmarks(self.grid)
        self._search.steer_by(NO_LANDMARKS, 0)
        self._search.leap_by(np.zeros((self.cost.size, 8), np.int8) if self._jumps else NO_JUMPS)

    def is_free(self, cell: Sequence[int]) -> bool:
        x, y = cell
        return bool(0 <= x < self.grid.width and 0 <= y < self.grid.height and self.cost.item(y, x))

    def index(self, cell: Sequence[int]) -> int:
        return int(cell[1]) * self.grid.width + int(cell[0])

    def cell(self, index: int) -> Cell:
        return index % self.grid.width, index // self.grid.width

    def route(self, start: Cell, goal: Cell) -> NDArray[np.int64] | None:
        """The cheapest way as an array (n, 2) with both ends, or None if there is none."""
        if not (self.is_free(start) and self.is_free(goal)):
            return None
        source, target, known = self.index(start), self.index(goal), self._regions.get(_NOWHERE)
        if known is not None and known.item(source) != known.item(target):
            return None
        self._heed_tolls()
        route = self._search.route(source, target, self._cheapest, may_leap=True)
        self._landmarks.pay(self._search, source)
        if route is None:
            self.regions()  # a miss costs a whole search, so make sure that it is the last
        return route

    def distances(self, start: Cell) -> NDArray[np.float64]:
        """The cost from `start` to each cell [y, x]; inf where there is no way."""
        if not self.is_free(start):
            return np.full(self.cost.shape, np.inf)
        self._start(np.array([self.index(start)]))
        self._search.spread()
        distances = np.empty(self.cost.shape)
        self._search.read(distances.ravel())
        return distances

    def runs(self, start: Point, goal: Cell, radius: int, avoid: Collection[Cell] = ()) -> list[Point] | None:
        """The cheapest route that keeps out of `avoid`, as the corners of straight runs for a body of this radius."""
        with self._blocking(avoid):
            self._heed_tolls()
            source = self.index((start[0] // CELL, start[1] // CELL))
            route = self._search.route(source, self.index(goal), self._cheapest, may_leap=False)
            if route is None:
                return None
            return [(x, y) for x, y in route[: straighten(self.grid, start, route, radius)].tolist()]

    def regions(self, avoid: frozenset[Cell] = _NOWHERE) -> NDArray[np.int32]:
        """Labels [y, x] that are equal where a route joins two cells, and 0 on blocked ones."""
        if avoid not in self._regions:
            with self._blocking(avoid):
                self._regions = {avoid: label_regions(self.cost > 0)}
        return self._regions[avoid]

    def nearest(self, start: Cell, goal: Cell, avoid: frozenset[Cell] = _NOWHERE) -> Cell:
        """The cell nearest to `goal` that can be reached from `start`; of equals, the one on the side of `start`."""
        regions = self.regions(avoid)
        x, y = goal = (min(max(goal[0], -_FAR), _FAR), min(max(goal[1], -_FAR), _FAR))
        reach = 0
        while True:
            left, top = max(x - reach, 0), max(y - reach, 0)
            window = regions[top : max(y + reach + 1, 0), left : max(x + reach + 1, 0)]
            found = np.argwhere(window == regions[start[1], start[0]])[:, ::-1] + (left, top)
            if len(found):
                away = np.square(found - goal, dtype=np.float64).sum(axis=1)
                if away.min() <= reach * reach:
                    best = found[away == away.min()]
                    x, y = best[np.square(best - start).sum(axis=1).argmin()].tolist()
                    return x, y
            reach += reach // 2 + 1

    def outward(self, sources: NDArray[np.int64], wanted: NDArray[np.bool_], count: int) -> NDArray[np.int32]:
        """The first `count` wanted cells that a flood from `sources` meets, all by index."""
        self._start(sources)
        budget = count
        while True:
            self._search.spread(budget)
            found = self._search.reached[wanted[self._search.reached]]
            if len(found) >= count or self._search.finished:
                return found[:count]
            budget *= 2

    def fields(self, costs: NDArray[np.int64], toll: NDArray[np.uint8]) -> list[Search]:
        """A search over this grid for each row of `costs`, which it keeps its field in, under tolls of their own."""
        return [Search(self.grid._replace(toll=toll), row) for row in costs]

    def _heed_tolls(self) -> None:
        self._search.tolled = self._toll_lent and bool(self.grid.toll.view(bool).any())

    def _start(self, sources: NDArray[np.int64]) -> None:
        self._heed_tolls()
        self._search.start(sources)

    @contextmanager
    def _blocking(self, cells: Collection[Cell]) -> Iterator[None]:
        width = self.grid.width
        blocked, costs = np.fromiter({y * width + x for x, y in cells}, np.int64), np.zeros(len(cells), np.uint8)
        swap_costs(self.grid, blocked, costs)
        try:
            yield
        finally:
            swap_costs(self.grid, blocked, costs)


def _as_costs(cost: ArrayLike) -> NDArray[np.uint8]:
    given = np.asarray(cost)
    with np.errstate(invalid="ignore"):
        costs = np.array(given, np.uint8, order="C")
    if costs.ndim != 2 or not costs.size or (given.dtype != np.uint8 and not np.array_equal(costs, given)):
        raise ValueError("costs must be a two-dimensional array of whole numbers from 0 to 255")
    return costs
