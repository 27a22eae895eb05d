"""Puts a level's zombies at their posts."""

from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from iso_runner.level.model import Cell, Costume, Level, Spawn
from iso_runner.paths.compiled import kernel
from iso_runner.paths.finder import Pathfinder
from iso_runner.paths.regions import nearest_cell
from iso_runner.world.tuning import Difficulty
from iso_runner.world.zombies.state import KIND_NAMES, NOWHERE, TRAITS, ZOMBIE, Mood, home_of, scramble, traits_at

_ELBOW_ROOM = 5  # cells round the hero that a scattered crowd fills last


class Cast:
    """Numbers the zombies of one game, and the costumes that they wear, across all its levels."""

    def __init__(self, seed: int, difficulty: Difficulty) -> None:
        self.traits = traits_at(difficulty)  # every level's horde reads this one table
        self.seed = seed % (1 << 31)
        self.costumes: list[tuple[str, Costume]] = []
        self.count = 0

    def recruit(self, spawn: Spawn, cells: NDArray[np.int64]) -> NDArray[Any]:
        if (spawn.kind, spawn.costume) not in self.costumes:
            self.costumes.append((spawn.kind, spawn.costume))
        zombies = np.zeros(len(cells), ZOMBIE)
        zombies["id"] = self.count + np.arange(len(cells))
        zombies["cell"] = zombies["left"] = cells
        zombies["kind"] = KIND_NAMES.index(spawn.kind)
        zombies["costume"] = self.costumes.index((spawn.kind, spawn.costume))
        zombies["facing"] = zombies["id"] * 5 % 8
        zombies["due"] = zombies["id"] % 8  # spreads the crowd's decisions over the ticks
        self.count += len(cells)
        return zombies


def muster(level: Level, finder: Pathfinder, hero: Cell, cast: Cast) -> NDArray[Any]:
    """As many of the zombies that the level asks for as there is room for."""
    room = finder.grid.cost > 0
    room[[finder.index(cell) for cell in (hero, *(door.cell for door in level.doors))]] = False
    groups = {}
    # Small areas choose first, so that a scattered crowd never takes the cell of one that was placed.
    for number, spawn in sorted(enumerate(level.spawns), key=lambda entry: len(entry[1].area)):
        kind = TRAITS[KIND_NAMES.index(spawn.kind)]
        cells = _shuffled(finder, spawn, hero, cast.seed + cast.count)
        cells = np.resize(cells, spawn.count) if kind["flies"] else _find_room(finder, cells, room, spawn.count)
        group = groups[number] = cast.recruit(spawn, cells)
        group["spawn"], group["goal"] = number, home_of(number) if spawn.patrol else NOWHERE
        group["mood"] = Mood.HUNTING if kind["always_hunts"] else Mood.IDLE
    return np.concatenate([np.zeros(0, ZOMBIE), *groups.values()])


def patrol_cells(finder: Pathfinder, spawn: Spawn) -> NDArray[np.int64]:
    """Each cell of one round on foot; only its corners for a flier."""
    if not spawn.patrol or TRAITS["flies"][KIND_NAMES.index(spawn.kind)]:
        corners = np.clip(np.reshape(spawn.patrol, (-1, 2)), 0, (finder.grid.width - 1, finder.grid.height - 1))
        return indices(finder, corners)
    post = (int(spawn.area[0, 0]), int(spawn.area[0, 1]))
    start = post if finder.is_free(post) else nearest_cell(finder.cost > 0, post) or post
    stops = [finder.nearest(start, corner) for corner in spawn.patrol]
    legs = [finder.route(*ends) for ends in pairwise([*stops, stops[0]])]
    return indices(finder, np.concatenate([leg[:-1] for leg in legs if leg is not None]))


def indices(finder: Pathfinder, cells: NDArray[Any]) -> NDArray[np.int64]:
    return cells[:, 1].astype(np.int64) * finder.grid.width + cells[:, 0].astype(np.int64)


def _shuffled(finder: Pathfinder, spawn: Spawn, hero: Cell, seed: int) -> NDArray[np.int64]:
    cells = indices(finder, spawn.area)
    order = np.empty_like(cells)
    _draw_lots(cells, seed, order)
    order[np.abs(spawn.area - hero).max(axis=1) <= _ELBOW_ROOM] += 1 << 31
    return cells[np.argsort(order * finder.cost.size + cells)]


def _find_room(finder: Pathfinder, area: NDArray[np.int64], room: NDArray[np.bool_], count: int) -> NDArray[np.int64]:
    """Takes cells of the area, then the nearest ones that can be walked to from it."""
    cells = area[room[area]][:count]
    room[cells] = False
    if len(cells) < count:
        sources = area[finder.grid.cost[area] > 0]
        if not len(sources) and (beside := nearest_cell(finder.cost > 0, finder.cell(int(area[0])))):
            sources = np.array([finder.index(beside)])
        nearby = finder.outward(sources, room, count - len(cells))
        room[nearby] = False
        cells = np.concatenate([cells, nearby])
    return cells


@kernel
def _draw_lots(cells: NDArray[np.int64], seed: int, lots: NDArray[np.int64]) -> None:
    for index in range(len(cells)):
        lots[index] = scramble(scramble(seed) + cells[index])
