"""Waves of zombies, which rise from the ground at a distance from the hero."""

from dataclasses import dataclass
from math import isqrt
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from iso_runner.errors import InputError
from iso_runner.level.generate.dice import Dice
from iso_runner.level.model import Cell, Costume, Spawn
from iso_runner.world.events import Event, Happening
from iso_runner.world.modes.surroundings import Surroundings
from iso_runner.world.modes.tuning import MODE_TUNING

if TYPE_CHECKING:
    from iso_runner.world.world import World

_TUNING = MODE_TUNING.survival
_LEAST_CLEARANCE = 2  # on a level that is too small for more
_MOST_SITES = 3  # a wave never rises on every side, so there is a way to run
_BATCH_EVERY, _BATCHES = 8, 16  # a site's zombies rise a few at a time, from its middle outwards


@dataclass
class Site:
    cell: Cell
    cells: NDArray[np.int64]  # by index: where zombies are still to rise
    batch: int
    due: int


class Waves:
    def __init__(self, world: "World") -> None:
        self._world, self._dice, self._around = world, Dice(world.seed, "waves"), Surroundings(world)
        self.number, self.size, self.due = 0, 0, 1
        self.sites: list[Site] = []
        self._owed = 0  # zombies that found no room, and join the next wave
        self._costumes = {spawn.kind: spawn.costume for spawn in world.level.spawns}

        regions, (x, y) = world.stage.finder.regions(), world.hero.cell
        rows, columns = np.nonzero(regions == regions[y, x])
        span = int(max(np.ptp(rows), np.ptp(columns)))
        if span < 2 * _LEAST_CLEARANCE:
            raise InputError(
                f"{world.level.path}: leaves no room for a wave. "
                f"Give the hero at least {2 * _LEAST_CLEARANCE + 1} cells to run along."
            )
        self.clearance = min(max(span // 3, _LEAST_CLEARANCE), _TUNING.clearance)
        self._most = min(len(rows) * _TUNING.crowding // 100, _TUNING.most)

    def step(self) -> None:
        now = self._world.progress.ticks
        if now >= self.due:
            self._begin_wave(now)
        for site in self.sites:
            if now >= site.due:
                self._rise(site)
                site.due = now + _BATCH_EVERY
        self.sites = [site for site in self.sites if len(site.cells)]

    def _begin_wave(self, now: int) -> None:
        world, finder = self._world, self._world.stage.finder
        self.number, self.due = self.number + 1, now + _TUNING.wave_every
        self.size = min(self.size * _TUNING.growth // 100 + 1, _TUNING.most)
        count, self._owed = min(self.size + self._owed, self._most - len(world.zombies)), 0
        if count <= 0:
            return
        sites = min(1 + self.number // 3, _MOST_SITES, count)
        far = self._around.rim(_TUNING.distance + isqrt(count // sites) // 2)
        room = finder.grid.cost > 0
        room[world.zombies.all["cell"]] = False
        (x, y), reach = world.hero.cell, self.clearance - 1
        room.reshape(finder.cost.shape)[max(y - reach, 0) : y + reach + 1, max(x - reach, 0) : x + reach + 1] = False
        for number in range(sites):
            middle = far[self._dice.below(len(far))]
            cells = finder.outward(np.array([middle]), room, (count + number) // sites).astype(np.int64)
            room[cells] = False
            batch = -(-len(cells) // _BATCHES)
            self.sites.append(Site(finder.cell(int(middle)), cells, batch, now + _TUNING.warning))
        world.events.append(Event(Happening.ESCALATED, world.hero.cell, f"Wave {self.number}", count))

    def _rise(self, site: Site) -> None:
        world, finder = self._world, self._world.stage.finder
        wanted, site.cells = site.cells[: site.batch], site.cells[site.batch :]
        y, x = np.divmod(wanted, finder.grid.width)
        away = np.maximum(abs(x - world.hero.cell[0]), abs(y - world.hero.cell[1]))
        cells = wanted[(away >= self.clearance) & world.zombies.has_room(wanted)]
        self._owed += len(wanted) - len(cells)
        lots = self._dice.many(len(cells), 100)
        stalkers = (lots < 15) & (self.number >= _TUNING.stalkers_from)
        runners = (lots >= 94) & (self.number >= _TUNING.runners_from)
        for kind, chosen in (("walker", ~stalkers & ~runners), ("stalker", stalkers), ("runner", runners)):
            if chosen.any():
                spawn = Spawn(np.array([site.cell]), kind=kind, costume=self._costumes.get(kind, Costume()))
                world.zombies.add(world.cast.recruit(spawn, cells[chosen]), world.hero.cell)
        world.events += [Event(Happening.FOLLOWED, finder.cell(cell)) for cell in cells[:2].tolist()]
