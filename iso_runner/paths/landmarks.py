"""Sharper estimates for a pathfinder that is asked often (Goldberg and Harrelson's ALT).

If a landmark is 90 from the goal and 30 from a cell, the way from that cell to the goal is at least 60. Each landmark
costs a search of the whole map, so they are added a few at a time, and only once routes have cost about as much.
"""

import numpy as np
from numpy.typing import NDArray

from iso_runner.paths.grid import Grid
from iso_runner.paths.search import LANDMARKS, UNREACHED, ZERO, Search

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
        if self._count == LANDMARKS or cells > _LARGEST:
            return
        self._work += len(search.reached)
        if self._work < cells // 2 + self._count * cells // 64:
            return
        if not self._count:
            memory = np.zeros((cells + 1) * LANDMARKS, np.int32)
            aligned = memory[-memory.ctypes.data % 64 // 4 :]  # so that a cell's row is one line of the cache
            self._table = aligned[: cells * LANDMARKS].reshape(cells, LANDMARKS)
            self._flood = Search(self._grid)
            self._flood.tolled = False
            self._apart = self._costs_from(start)  # from the nearest landmark so far
            self._shift = max(int(self._apart.max()).bit_length() - 28, 0)
        for _ in range(_BATCH):
            costs = self._costs_from(int(self._apart.argmax()))
            self._apart = np.minimum(self._apart, costs) if self._count else costs
            self._table[:, self._count] = np.minimum(costs >> self._shift, _MOST)
            self._count += 1
        search.steer_by(self._table, self._shift)

    def _costs_from(self, cell: int) -> NDArray[np.int64]:
        self._flood.start(np.array([cell]))
        self._flood.spread()
        cost = self._flood.cost_so_far
        return np.where(cost == UNREACHED, 0, cost - ZERO)
