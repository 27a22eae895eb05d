"""Watches a game, and keeps what the player does in it."""

import time
from array import array
from collections import defaultdict
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from iso_runner.level.locate import portable_name
from iso_runner.level.model import Level
from iso_runner.storage.bests import enter_result, read_best
from iso_runner.storage.saves import Save, write_save
from iso_runner.storage.store import Store
from iso_runner.world.body import Body
from iso_runner.world.events import Happening
from iso_runner.world.library import identity
from iso_runner.world.tuning import TICKS_A_SECOND
from iso_runner.world.world import World

_LONGEST_GHOST = 30 * 60 * TICKS_A_SECOND


class Keeper:
    def __init__(self, store: Store, world: World, game: str) -> None:
        """`game` names the level or pack that the player opened."""
        self._store, self._world, self._game = store, world, game
        self._saved = world.checkpoint
        self._runs: dict[Path, array[int]] = defaultdict(lambda: array("i"))
        # A run on a level that was reloaded on the way proves nothing. Retry starts another.
        self._edited = world.stage.visit if world.resume else None
        self.new_best = False  # whether the level last finished was done in record time
        self.ghost: Body | None = None
        self._meet_ghost()

    def tick(self) -> None:
        world = self._world
        for event in world.events:
            if (
                event.what == Happening.FINISHED
                and world.progress.visits[world.library.name(Path(event.detail))] is not self._edited
            ):
                self._enter_result(world.library.get(Path(event.detail)))
            elif event.what == Happening.ARRIVED:
                self._meet_ghost()
        if world.checkpoint is not self._saved:
            self._saved = world.checkpoint
            save = Save(
                game=self._game, title=world.level.title, written=time.time(), seed=world.seed, checkpoint=self._saved
            )
            write_save(self._store, save)

        ticks, run = world.stage.visit.ticks, self._runs[world.level.path]
        del run[2 * ticks :]  # a retry turns the clock back
        if ticks <= _LONGEST_GHOST:
            run.extend(world.hero.body.position * min(ticks - len(run) // 2, 2))
        if self.ghost and ticks <= len(self._ghost_run):
            self.ghost.glide(tuple(self._ghost_run[max(ticks - 1, 0)].tolist()))
        else:
            self.ghost = None

    def _name(self, level: Level) -> str:
        return self._game if level is self._world.library.first else portable_name(level.path)

    def _enter_result(self, level: Level) -> None:
        result, run = self._world.results[level.path], self._runs[level.path]
        whole = len(run) // 2 >= result.ticks - 1  # not so for a run that began before a save
        self.new_best = enter_result(
            self._store, self._name(level), identity(level), result, run if whole else array("i")
        )

    def _meet_ghost(self) -> None:
        level, visit = self._world.level, self._world.stage.visit
        best = read_best(self._store, self._name(level))
        self.ghost = None
        if (
            best
            and best.ghost
            and not visit.finished
            and visit.ticks < best.ghost.ticks
            and best.identity == identity(level)
        ):
            self._ghost_run: NDArray[np.int32] = best.ghost.positions()
            self.ghost = Body(tuple(self._ghost_run[max(visit.ticks - 1, 0)].tolist()))
