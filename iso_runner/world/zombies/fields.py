"""Keeps the horde's distance fields fresh, with a fixed count of cells for each tick."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from iso_runner.paths.finder import Pathfinder
from iso_runner.paths.grid import UNIT
from iso_runner.paths.workspace import UNREACHED, ZERO
from iso_runner.world.zombies.state import AHEAD, ERRAND, ERRANDS, FAR, FIELDS, NEAR, NOWHERE, Record

_NEAR_CELLS = 2500  # a little more than a screen
_CELLS_A_TICK = 4096
_FAR_TICKS = 40  # in which the far field covers a map, unless that would take more cells a tick
_REFRESH = 12  # ticks; queues form and clear while the hero stands still
_UNUSED = 90  # ticks after which an errand's field may be given to another


class Fields:
    def __init__(self, finder: Pathfinder, homes: Sequence[NDArray[np.int64]]) -> None:
        self.costs = np.zeros((FIELDS, finder.cost.size), np.int64)
        self.errands = np.zeros(FIELDS, ERRAND)
        self.errands["goal"], self.errands["used"] = NOWHERE, -_UNUSED
        self.crowd_toll = np.zeros(finder.cost.size, np.uint8)
        self._door_toll = np.zeros(finder.cost.size, np.uint8)  # a crowd does not muffle a noise, but a door does
        self._searches = finder.fields(self.costs[:ERRANDS], self.crowd_toll)
        self._searches += finder.fields(self.costs[ERRANDS:], self._door_toll)
        self._homes = homes
        self._far_cells = min(finder.cost.size // _FAR_TICKS + 1, _CELLS_A_TICK)
        self._hero, self._ambush, self._stale_at = NOWHERE, NOWHERE, 0

    def set_door_toll(self, cell: int, toll: int) -> None:
        self.crowd_toll[cell] = int(self.crowd_toll[cell]) - int(self._door_toll[cell]) + toll
        self._door_toll[cell] = toll

    def follow(self, now: Record, tick: int, hero: int, ambush: int) -> None:
        near = self._searches[NEAR]
        if hero != self._hero or tick >= self._stale_at:
            self._hero, self._ambush, self._stale_at = hero, NOWHERE, tick + _REFRESH
            near.start(np.array([hero]), inward=True)
            near.spread(_NEAR_CELLS)
        if not near.finished:
            if self._searches[FAR + now["fresh"]].finished:
                now["fresh"] ^= 1
                self._searches[FAR + now["fresh"]].start(np.array([hero]), inward=True)
            self._searches[FAR + now["fresh"]].spread(self._far_cells)
        if ambush != self._ambush:
            self._ambush, now["lead"] = ambush, 0
            if ambush != hero and self.costs[NEAR, ambush] != UNREACHED:
                now["lead"] = self.costs[NEAR, ambush] - ZERO
                self._searches[AHEAD].start(np.array([ambush]), inward=True)
                self._searches[AHEAD].spread(_NEAR_CELLS)

    def to_hero(self, now: Record, window: tuple[slice, slice], shape: tuple[int, ...]) -> NDArray[np.int64]:
        """For a part of the map, the freshest cost that each cell has: what a hunter there reads."""
        near, fresh, stale = (
            self.costs[row].reshape(shape)[window] for row in (NEAR, FAR + now["fresh"], FAR + 1 - now["fresh"])
        )
        field: NDArray[np.int64] = np.select([near != UNREACHED, fresh != UNREACHED], [near, fresh], stale)
        return field

    def serve_errands(self, tick: int, wanted: int) -> None:
        """Starts the field that a zombie asked for, and grows one that has not yet reached all who read it."""
        if wanted != NOWHERE and tick - self.errands["used"][ERRANDS:].min() >= _UNUSED:
            self.errands["short"][self._start_errand(tick, wanted)] = True
        if (row := int(self.errands["short"].argmax())) >= ERRANDS:
            self._searches[row].spread(_NEAR_CELLS)
            self.errands["short"][row], self.errands["finished"][row] = False, self._searches[row].finished

    def around(self, tick: int, cell: int, reach: int) -> tuple[int, NDArray[np.int32]]:
        """Makes a field to a cell at once. Returns its row, and cells that include all those within `reach`."""
        row = self._start_errand(tick, cell)
        self._searches[row].spread(limit=reach * UNIT)
        return row, self._searches[row].reached

    def _start_errand(self, tick: int, goal: int) -> int:
        mine = self.errands[ERRANDS:]
        row = ERRANDS + int(np.where(mine["goal"] == goal, -2 * _UNUSED, mine["used"]).argmin())
        self.errands[row] = (goal, tick, False, False)
        self._searches[row].start(np.array([goal]) if goal >= 0 else self._homes[-2 - goal], inward=True)
        return row
