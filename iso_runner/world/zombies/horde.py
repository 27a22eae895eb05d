"""The zombies of one level, as the rest of the game sees them."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from iso_runner.level.model import Cell, Level
from iso_runner.paths.finder import Pathfinder
from iso_runner.paths.grid import CELL, UNIT, neighbour
from iso_runner.paths.workspace import ZERO
from iso_runner.world.zombies.acting import QUEUE_TOLL, act
from iso_runner.world.zombies.fields import Fields
from iso_runner.world.zombies.muster import Cast, indices, muster, patrol_cells
from iso_runner.world.zombies.senses import hear
from iso_runner.world.zombies.state import MOMENT, NOWHERE, TRAITS, Crowd, Mood

_CLIMB_OUT = 10  # ticks for which a newcomer stands, so that it is seen to come out of the portal


class Deeds(NamedTuple):
    """What the horde did in one tick."""

    hit_by: Cell | None = None
    battered: bool = False
    called: int = 0  # how far the call carries


class Horde:
    def __init__(self, level: Level, finder: Pathfinder, hero: Cell, cast: Cast) -> None:
        self._finder = finder
        patrols = [patrol_cells(finder, spawn) for spawn in level.spawns]
        areas = [indices(finder, spawn.area) for spawn in level.spawns]
        ends = np.cumsum([len(patrol) for patrol in patrols], dtype=np.int64)
        posts = [
            (end - len(patrol), end, area[len(area) // 2])
            for end, patrol, area in zip(ends, patrols, areas, strict=True)
        ]
        self._fields = Fields(
            finder, [patrol if len(patrol) else area for patrol, area in zip(patrols, areas, strict=True)]
        )
        self.holder = np.zeros(level.cost.shape, np.int32)  # [y, x]: 1 + the index of the zombie there
        self._crowd = Crowd(
            zombies=muster(level, finder, hero, cast),
            agenda=np.empty(0, np.int32),
            moment=np.zeros(1, MOMENT),
            grid=finder.grid._replace(toll=self._fields.crowd_toll),
            holder=self.holder.ravel(),
            shut=np.zeros(level.cost.size, np.uint8),
            opaque=level.opaque.flatten(),
            fields=self._fields.costs,
            errands=self._fields.errands,
            patrols=np.concatenate([np.zeros(0, np.int64), *patrols]),
            posts=np.array(posts, np.int64).reshape(-1, 3),
            kinds=cast.traits,
        )
        self._now = self._crowd.moment[0]
        self._now["seed"] = cast.seed
        self.tick = 0
        self._replace(self.all)

    def __len__(self) -> int:
        return len(self.all)

    @property
    def all(self) -> NDArray[Any]:
        """A row of `state.ZOMBIE` for each, fliers included. Read it; do not change it."""
        return self._crowd.zombies

    @property
    def cells(self) -> NDArray[np.int64]:
        """The cell (x, y) that each zombie on foot holds."""
        y, x = np.divmod(self.all["cell"][self._on_foot].astype(np.int64), self._finder.grid.width)
        return np.column_stack([x, y])

    @property
    def digest(self) -> int:
        """Changes with every step that any zombie takes."""
        return int(self._now["digest"])

    def field_to_hero(self, rows: slice, columns: slice) -> NDArray[np.int64]:
        return self._fields.to_hero(self._now, (rows, columns), self.holder.shape)

    def held_near(self, cell: Cell, reach: int) -> list[Cell]:
        left, top = max(cell[0] - reach, 0), max(cell[1] - reach, 0)
        found = np.argwhere(self.holder[top : cell[1] + reach + 1, left : cell[0] + reach + 1])
        return [(left + x, top + y) for y, x in found.tolist()]

    def step(self, hero: Cell, ambush: Cell) -> Deeds:
        """One tick. `ambush` is where the hero is heading."""
        self.tick += 1
        if not len(self):
            return Deeds()
        here = self._finder.index(hero)
        self._fields.follow(self._now, self.tick, here, self._finder.index(ambush))
        hit_by, battered, called, wanted = act(self._crowd, self.tick, here)
        self._fields.serve_errands(self.tick, wanted)
        return Deeds(None if hit_by == NOWHERE else self._finder.cell(hit_by), battered > 0, called)

    def wait(self) -> None:
        """One tick in which nobody decides anything, for a mode that leads its zombies itself."""
        self.tick += 1

    def lead(self, index: int, cell: Cell, ticks: int, gone: int = 0) -> None:
        """Sends one zombie on a step that takes `ticks`, of which `gone` have passed. Nothing is checked."""
        zombie, holder, there = self.all[index], self._crowd.holder, self._finder.index(cell)
        zombie["walked"] += CELL * (zombie["left"] != zombie["cell"])
        holder[zombie["cell"]], holder[there] = 0, index + 1
        for step in range(8):
            if neighbour(self._crowd.grid, zombie["cell"], step) == there:
                zombie["facing"] = step
        zombie["left"], zombie["cell"] = zombie["cell"], there
        zombie["set_out"], zombie["due"] = self.tick - gone, self.tick - gone + ticks

    def has_room(self, cells: NDArray[np.int64]) -> NDArray[np.bool_]:
        """For each of these free cells, by index: whether no zombie holds it and no door is shut on it."""
        return np.asarray(self._crowd.holder[cells] + self._crowd.shut[cells] == 0)

    def add(self, zombies: NDArray[Any], hero: Cell) -> None:
        """Takes in recruits, each on a cell that has room. They have no post, and they hunt."""
        zombies["spawn"], zombies["mood"], zombies["goal"] = NOWHERE, Mood.HUNTING, self._finder.index(hero)
        zombies["due"] += self.tick + _CLIMB_OUT
        self._replace(np.concatenate([self.all, zombies]))

    def remove(self, index: int) -> None:
        self._take(np.arange(len(self)) == index)

    def hear(self, cell: Cell, loudness: int, lure: int = 0) -> None:
        """A noise travels along routes. A lure also draws the hunters, and holds them for that many ticks."""
        reach = loudness * int(TRAITS["hearing"].max()) // 100 + 1
        row, cells = self._fields.around(self.tick, self._finder.index(cell), reach)
        hear(self._crowd, row, cells, loudness, lure)

    def set_door(self, cell: Cell, blows: int, toll: int) -> None:
        """Shuts a door that can take this many blows, or opens it with 0."""
        index = self._finder.index(cell)
        self._crowd.shut[index], self._crowd.opaque[index] = blows, blows > 0
        self._fields.set_door_toll(index, toll if blows else 0)

    def blows_left(self, cell: Cell) -> int:
        return int(self._crowd.shut[self._finder.index(cell)])

    def take_followers(self, portal: Cell, reach: int) -> tuple[NDArray[Any], NDArray[np.int64]]:
        """Removes the hunters near a portal. Returns them, and the ticks that each needs to walk there."""
        row, _ = self._fields.around(self.tick, self._finder.index(portal), reach)
        way = self._fields.costs[row, self.all["cell"]] - ZERO
        follows = self._on_foot & (self.all["mood"] >= Mood.TRACKING) & (way <= reach * UNIT)
        followers = self._take(follows)
        rest_of_step = np.maximum(followers["due"] - self.tick, 0)
        return followers, rest_of_step + way[follows] * self._crowd.kinds["speed"][followers["kind"]] // (100 * UNIT)

    def take_holder(self, cell: Cell) -> NDArray[Any]:
        return self._take(self._on_foot & (self.all["cell"] == self._finder.index(cell)))

    def admit(self, zombie: NDArray[Any], cell: Cell, hero: Cell) -> Cell | None:
        """Sets a zombie down on a cell or next to it, and returns where; None if there is no room yet."""
        crowd, middle = self._crowd, self._finder.index(cell)
        beside = [int(neighbour(crowd.grid, middle, step)) for step in range(8) if crowd.grid.moves[middle] >> step & 1]
        for index in (middle, *beside):
            if not crowd.holder[index] and not crowd.shut[index] and index != self._finder.index(hero):
                zombie = zombie.copy()
                zombie["cell"] = zombie["left"] = index
                zombie["due"], zombie["blow"], zombie["rested"], zombie["until"] = self.tick + _CLIMB_OUT, 0, 0, 0
                if zombie["mood"][0] >= Mood.STARTLED:
                    zombie["mood"], zombie["goal"] = Mood.HUNTING, middle
                self._replace(np.concatenate([self.all, zombie]))
                return self._finder.cell(index)
        return None

    def _take(self, chosen: NDArray[np.bool_]) -> NDArray[Any]:
        taken = self.all[chosen]
        self._crowd.holder[taken["cell"]] = 0
        self._crowd.grid.toll[taken["cell"]] -= QUEUE_TOLL * taken["standing"]
        taken["standing"] = False
        self._replace(self.all[~chosen])
        return taken

    def _replace(self, zombies: NDArray[Any]) -> None:
        self._crowd = self._crowd._replace(zombies=zombies, agenda=np.empty(len(zombies), np.int32))
        self._on_foot: NDArray[np.bool_] = TRAITS["flies"][zombies["kind"]] == 0
        self._crowd.holder[zombies["cell"][self._on_foot]] = np.flatnonzero(self._on_foot) + 1
        self.fliers = np.flatnonzero(~self._on_foot)
        self.cuts_off = bool(TRAITS["cuts_off"][zombies["kind"]].any())
