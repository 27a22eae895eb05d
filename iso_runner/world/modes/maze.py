"""Maze: collect the coins and reach the far exit, with a flood to mark where you have been."""

from functools import lru_cache
from typing import TYPE_CHECKING, Annotated, ClassVar, Self

import numpy as np
from numpy.typing import NDArray
from pydantic import Field

from iso_runner.errors import InputError
from iso_runner.level.generate.maze import SIDES, carve_maze, odd, without_dead_ends
from iso_runner.level.generate.maze import Maze as Carving
from iso_runner.level.generate.maze_level import maze_document, room_for_zombies
from iso_runner.level.load import load_level
from iso_runner.level.model import Level
from iso_runner.paths.grid import UNIT
from iso_runner.paths.search import Search
from iso_runner.paths.workspace import UNREACHED, ZERO
from iso_runner.tiled.document import Document
from iso_runner.world.commands import Command, Flood
from iso_runner.world.modes.mode import Mode, Rules
from iso_runner.world.modes.tuning import MODE_TUNING

if TYPE_CHECKING:
    from iso_runner.world.world import World

_TUNING = MODE_TUNING.maze
_TICKS_A_CELL = 2  # of the water at first
_RUSH_AFTER = 150  # ticks, by when it has left the screen; from then on it is only bound by the work for a tick
_CELLS_A_TICK = 8000
TO_COIN, TO_EXIT = 1, 2

Side = Annotated[int, Field(ge=SIDES[0], le=SIDES[-1])]

_carve = lru_cache(1)(carve_maze)  # the screen that shows the carving asks for it again


class MazeRules(Rules):
    def __init__(self, world: "World") -> None:
        super().__init__(world)
        self.flooded_at: int | None = None
        self.reach = 0  # cells along the passages that the water has come
        self.dry = np.zeros(world.level.cost.shape, np.bool_)
        # Once it is shown, for each cell [y, x] of the way out: TO_EXIT or TO_COIN, and the step (dx, dy) into it.
        self.way: NDArray[np.int8] | None = None
        self._water = self._search()

    @property
    def score(self) -> int:
        return super().score // (1 if self.way is None else 2)

    def depth(self, rows: slice, columns: slice) -> NDArray[np.int64]:
        """For each cell, how many cells ago the water passed it. 0 or less where it is dry."""
        cost = self._water.cost_so_far.reshape(self.dry.shape)[rows, columns]
        return np.where((cost == UNREACHED) | self.dry[rows, columns], 0, self.reach - (cost - ZERO) // UNIT)

    def obey(self, command: Command) -> None:
        if not isinstance(command, Flood):
            super().obey(command)
        elif self.flooded_at is None:
            self.flooded_at = self.world.tick
            self._start_at_hero(self._water)
        else:
            self._show_way()

    def step(self) -> None:
        super().step()
        if self.flooded_at is not None:
            age = self.world.tick - self.flooded_at
            self.reach = min(age // _TICKS_A_CELL + max(age - _RUSH_AFTER, 0) ** 3 // 64, 2 * self.dry.size + 99)
            if not self._water.finished:
                self._water.spread(_CELLS_A_TICK, limit=self.reach * UNIT)
            x, y = self.world.hero.cell
            self.dry[y, x] = True

    def facts(self) -> object:
        return self.flooded_at, self.way is None

    def _show_way(self) -> None:
        """From where the hero is now: to the exit, with a branch to each coin that is left."""
        stage, search = self.world.stage, self._search()
        self._start_at_hero(search)
        search.spread()
        self.way = np.zeros((*self.dry.shape, 3), np.int8)
        goals = [(stage.level.pickups[index].cell, TO_COIN) for index in stage.pickups]
        for cell, mark in (*goals, *((way.cell, TO_EXIT) for way in stage.level.exits)):
            route = search.route_to(stage.finder.index(cell))
            x, y = route[1:].T
            self.way[y, x, 0], self.way[y, x, 1:] = mark, np.diff(route, axis=0)

    def _search(self) -> Search:
        return Search(self.world.stage.finder.grid)

    def _start_at_hero(self, search: Search) -> None:
        search.start(np.array([self.world.stage.finder.index(self.world.hero.cell)]))


class Maze(Mode, frozen=True):
    name: ClassVar[str] = "maze"

    width: Side = 21
    height: Side = 21
    loops: Annotated[float, Field(ge=0, le=1)] = 0.0
    zombies: Annotated[int, Field(ge=0)] = 0

    def settled(self) -> tuple[Self, list[str]]:
        """The maze that these choices give, and a word about each that had to change."""
        width, height, loops, words = odd(self.width), odd(self.height), self.loops, []
        if (width, height) != (self.width, self.height):
            words.append(f"A maze has odd sides, so {self.width}x{self.height} is rounded up to {width}x{height}.")
        if self.zombies > (most := room_for_zombies(width, height)):
            raise InputError(
                f"A {width}x{height} maze has room for 0 to {most:,} zombies. Ask for fewer, or enlarge it."
            )
        if self.zombies and loops < _TUNING.zombie_loops:
            loops = _TUNING.zombie_loops
            words.append(f"There must be ways round the zombies, so loops are raised to {loops:.0%}.")
        return self.model_copy(update={"width": width, "height": height, "loops": loops}), words

    @property
    def heeds_difficulty(self) -> bool:
        return bool(self.zombies)

    def rules(self, world: "World") -> Rules:
        return MazeRules(world)

    def own_level(self, seed: int) -> Level:
        return load_level(self.document(seed, "zstd"))

    def document(self, seed: int, compression: str = "zlib") -> Document:
        return maze_document(self.carving(seed), seed, self.zombies, _TUNING.par, compression)

    def carving(self, seed: int) -> Carving:
        maze, _ = self.settled()
        carving = _carve(maze.width, maze.height, seed, maze.loops)
        return without_dead_ends(carving) if self.zombies else carving  # a hunter would corner the hero in one

    def board(self, title: str) -> str:
        maze, _ = self.settled()
        extras = [f"{maze.loops:.0%} loops"] * bool(maze.loops)
        extras += [f"{maze.zombies:,} zombie{'s' * (maze.zombies > 1)}"] * bool(maze.zombies)
        return ", ".join([f"Maze {maze.width}×{maze.height}", *extras])
