"""Sharper estimates for a pathfinder that is asked often (Goldberg and Harrelson's ALT).

If a landmark is 90 from the goal and 30 from a cell, the way from that cell to the goal is at least 60. Each landmark
costs a search of the whole map, so they are added a few at a time, and only once routes have cost about as much.
"""

import numpy as np
from numpy.typing import NDArray

from iso_runner.paths.compiled import kernel
from iso_runner.paths.grid import Grid
from iso_runner.paths.search import Search
from iso_runner.paths.workspace import UNREACHED, ZERO

_LANDMARKS = 16
_LARGEST = 1100 * 1100  # cells; the table takes 64 bytes for each
_BATCH = 4
_MOST = (1 << 30) - 1


class Landmarks:
    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._count = self._work = self._shift = 0

    def pay(self, search: Search, start: int) -> None:
        """Counts the work of the search just made, and gives it more landmarks when that has been earned."""
        cells = len(self._grid.cost)
        if self._count == _LANDMARKS or cells > _LARGEST:
            return
        self._work += search.effort
        if self._work < cells // 2 + self._count * cells // 64:
            return
        if not self._count:
            memory = np.zeros((cells + 1) * _LANDMARKS, np.int32)
            aligned = memory[-memory.ctypes.data % 64 // 4 :]  # so that a cell's row is one line of the cache
            self._table = aligned[: cells * _LANDMARKS].reshape(cells, _LANDMARKS)
            self._flood = Search(self._grid)
            self._flood.tolled = False
            self._apart = np.empty(cells, np.int64)  # from the nearest landmark so far
            costs = self._costs_from(start)
            costs = np.where(costs == UNREACHED, 0, costs - ZERO)
            self._next = int(costs.argmax())
            self._shift = max(int(costs[self._next]).bit_length() - 28, 0)
        for _ in range(_BATCH):
            self._next = _enter(self._costs_from(self._next), self._table, self._count, self._shift, self._apart)
            self._count += 1
        search.steer_by(self._table, self._shift)

    def _costs_from(self, cell: int) -> NDArray[np.int64]:
        self._flood.start(np.array([cell]))
        self._flood.spread()
        return self._flood.cost_so_far


@kernel
def _enter(
    costs: NDArray[np.int64], table: NDArray[np.int32], landmark: int, shift: int, apart: NDArray[np.int64]
) -> int:
    """Fills a landmark's column, and returns the cell that is now farthest from all landmarks."""
    farthest, most = 0, 0
    for cell in range(len(costs)):
        cost = 0 if costs[cell] == UNREACHED else costs[cell] - ZERO
        table[cell, landmark] = min(cost >> shift, _MOST)
        apart[cell] = min(apart[cell], cost) if landmark else cost
        if apart[cell] > most:
            farthest, most = cell, apart[cell]
    return farthest
