"""Frames of the real play screen in a 1280×720 window, drawn back to back."""

import math
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from iso_runner import MoveTo, World, load_level
from iso_runner.level.generate.draft import Placed
from iso_runner.screens.launch import compile_now, open_window
from iso_runner.storage.campaign import read_places
from iso_runner.storage.game import Game
from iso_runner.storage.shelf import FIRST_LEVEL
from iso_runner.world.bot.player import Bot
from iso_runner.world.commands import Command
from iso_runner.world.replay import Replay
from tools.bench.levels import Wanderer, town

if TYPE_CHECKING:
    from iso_runner.screens.window import GameWindow

Driver = Callable[[], Sequence[Command]]


class Stand:
    """A window whose game takes its commands from code."""

    def __init__(self) -> None:
        self.window: GameWindow = open_window((1280, 720))
        compile_now()
        self.window.set_vsync(False)
        self.window.set_visible(True)

    def play(self, level: str | Path, driver: Driver = list) -> World:
        from pyglet.window import key

        window = self.window
        self.game = game = Game.start(window.store, level, load_level(level), seed=1)
        self.driver = driver
        step = game.step
        game.step = lambda *_: step(*self.driver())  # type: ignore[method-assign]
        window.play(game)
        window.frame(0)
        window.on_key_press(key.UP, 0)  # play waits for a first input
        window.on_key_release(key.UP, 0)
        self.frames(0.5)
        return game.world

    def frames(self, seconds: float) -> NDArray[np.float64]:
        """The time that each took."""
        times = [1 / 60]
        while sum(times) < seconds:
            times.append(self._frame(times[-1]))
        return np.array(times[1:])

    def campaign_level(self, level: str) -> float:
        """Median frames a second, while the hero retraces the bot's way through it: half a second in every three."""
        rehearsal = World(load_level(level), seed=1)
        bot, script, first = Bot(rehearsal), [], rehearsal.level
        while rehearsal.level is first and not rehearsal.outcome and rehearsal.tick < 90 * 60:
            script.append(bot.commands())
            rehearsal.step(*script[-1])
        steps = iter(script)
        world = self.play(level, lambda: next(steps, []))
        times = []
        while world.tick < len(script) and not world.outcome and world.level.path == first.path:
            times += self.frames(0.5).tolist()
            for _ in range(25):  # drawn, or the timed frames would paint the ground of the whole stretch
                self.window.frame(0.1)
        return 1 / float(np.median(times))

    def retrace(self, run: Path) -> tuple[World, int]:
        """Begins the campaign as recorded. Also returns the tick at which that ends."""
        recording = Replay(run).recording
        return self.play(FIRST_LEVEL, lambda: recording.at(self.game.world.tick + 1)[0]), recording.end.ticks

    def crossings(self, run: Path) -> list[tuple[float, float]]:
        """For each portal of a recorded campaign: the longest frame from there to a second on, and the wait there."""
        (world, end), found = self.retrace(run), []
        while world.tick < end:
            origin, away = (
                world.level,
                min((math.dist(way.cell, world.hero.cell) for way in world.level.portals), default=99),
            )
            seconds = self._frame(0.1 if away > 24 else 1 / 60)
            if world.level is not origin:
                arrived, waits = world.tick, []
                while world.tick == arrived:
                    waits.append(self._frame(1 / 60))
                found.append((max(seconds, *waits, *(self._frame(1 / 60) for _ in range(60))), sum(waits[:-1])))
        return found

    def tour(self, run: Path) -> None:
        """Watches the menu, wins the campaign as recorded at six ticks a frame, then visits every level again."""
        self.window.show_menu()
        self.frames(8)
        world, end = self.retrace(run)
        while world.tick < end:
            self.window.frame(0.1)
        if world.outcome != "won":
            raise AssertionError("the campaign did not go as recorded")
        for place in read_places():
            self.driver = Wanderer(self.play(place.level)).commands
            self.frames(1)

    def wander(self, level: Path, seconds: float = 10) -> NDArray[np.float64]:
        self.driver = Wanderer(self.play(level)).commands
        return self.frames(seconds)

    def worst_frames(self, folder: Path) -> dict[str, float]:
        door = Placed("door", (514, 512))
        self.play(town(folder, 1024, 2000, (door,)))
        worst = {}
        for name, cell in (("a door", (516, 512)), ("a far click", (3, 3)), ("a cut-off click", (1020, 1020))):
            self._click(cell)
            worst[name] = float(self.frames(1.5).max())
        return worst

    def _frame(self, seconds: float) -> float:
        start = time.perf_counter()
        self.window.dispatch_events()
        self.window.frame(seconds)
        self.window.ctx.finish()
        return time.perf_counter() - start

    def _click(self, cell: tuple[int, int]) -> None:
        clicks = iter([[MoveTo(cell)]])
        self.driver = lambda: next(clicks, [])
