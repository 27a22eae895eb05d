"""The maze, on the screen."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from arcade import key

from iso_runner.errors import InputError
from iso_runner.level.generate.maze import SIDES
from iso_runner.render.modes.carving import Carving
from iso_runner.render.modes.flood import draw_flood
from iso_runner.screens import style
from iso_runner.screens.buttons import Button
from iso_runner.screens.controls import Controls
from iso_runner.screens.hud import Readout
from iso_runner.screens.modes.form import About, ModeDialog, Option, SeedOption
from iso_runner.screens.modes.framing import frame_whole_level, look_at, zoom_to_fit
from iso_runner.screens.modes.presenter import Ending
from iso_runner.screens.modes.scored import ScoredPresenter
from iso_runner.screens.modes.starting import start
from iso_runner.screens.theatre import Theatre
from iso_runner.storage.choices import keep_choices, read_choices
from iso_runner.storage.contest import Contest
from iso_runner.storage.game import Game
from iso_runner.storage.scores import board_of
from iso_runner.world.commands import Flood
from iso_runner.world.modes.maze import Maze, MazeRules

if TYPE_CHECKING:
    from iso_runner.screens.window import GameWindow

_SIZES = ("11x11", "21x21", "31x31", "51x51", "101x101", "301x301", "1001x1001")
_ZOOM, _FARTHEST_ZOOM = 0.85, 0.3


class MazePresenter(ScoredPresenter):
    help = "F floods the maze, and your steps dry it.\nF again shows the way, for half the score."

    def __init__(self, window: "GameWindow", theatre: Theatre) -> None:
        super().__init__(window, theatre)
        assert isinstance(self.view.world.mode, Maze)
        self._maze, self._choices = self.view.world.mode, read_choices(window.store)
        self._carving: Carving | None = None
        self.view.decorators.append(draw_flood)
        self.view.camera.zoom = self.view.camera.wanted_zoom = _ZOOM

    @property
    def saveable(self) -> bool:
        return True

    @property
    def along_grid(self) -> bool:
        return self._choices.maze_along_grid

    def begin(self) -> None:
        if self._choices.watch_carving:
            self._carving, self.hint = (
                Carving(self._maze.carving(self.view.world.seed)),
                "Any key or click skips the carving",
            )
            self.view.decorators.append(self._carving)
            self.view.shows_zombies = False

    def skip(self) -> bool:
        if not self._carving:
            return False
        self.view.decorators.remove(self._carving)
        self._carving, self.hint = None, ScoredPresenter.hint
        self.view.lead, self.view.camera.wanted_zoom, self.view.shows_zombies = (0, 0), _ZOOM, True
        return True

    def update(self, seconds: float) -> None:
        world, left = self.view.world, self.view.world.stage.coins_left
        goal = f"Collect {left} more coin{'s' * (left > 1)}" if left else "Reach the exit, in the far corner"
        line = f"{style.clock(world.progress.ticks)}    {world.rules.score:,} points"
        self.hud.readout = Readout(world.level.title, line, goal)
        if self._carving:
            self._carving.seconds += seconds * (not self.window.dialog)
            self._follow(self._carving)

    def tools(self, game: Game, controls: Controls) -> list[Button]:
        rules = game.world.rules
        assert isinstance(game, Contest) and isinstance(rules, MazeRules)
        flood = Button(
            "F  Flood" if rules.flooded_at is None else "F  Way out", partial(controls.order, Flood()), (key.F,)
        )
        return [flood, Button("R  New maze", partial(self._offer, game), (key.R,))]

    def new_game(self, game: Contest) -> Button:
        return Button("New maze", partial(self._offer, game), (key.R,))

    def buttons(self, game: Game, retry: Callable[[], object]) -> list[Button]:
        buttons = super().buttons(game, retry)
        if game.world.outcome == "won":
            return [buttons[1], buttons[0]]

        def switch_arrows() -> None:
            self._choices.maze_along_grid = not self.along_grid
            keep_choices(self.window.store, maze_along_grid=self.along_grid)
            arrows.label = self._arrows_label()

        arrows = Button(self._arrows_label(), switch_arrows)
        return buttons + [arrows] * (not game.world.outcome)

    def ending(self, game: Game) -> Ending:
        """The exit asks for every coin, so that star is given for finding the way instead."""
        ending, rules = super().ending(game), game.world.rules
        assert isinstance(rules, MazeRules)
        if not ending.stars:
            return ending
        return ending._replace(stars=(ending.stars[0], ("Found the way", rules.way is None), ending.stars[2]))

    def _arrows_label(self) -> str:
        return "Arrows: along the grid" if self.along_grid else "Arrows: screen directions"

    def _offer(self, game: Contest) -> None:
        open_maze(self.window, self._maze, game.next_recording())

    def _follow(self, carving: Carving) -> None:
        if carving.over:
            self.skip()
        elif zoom_to_fit(self.view) >= _FARTHEST_ZOOM:
            frame_whole_level(self.view)
        else:
            look_at(self.view, carving.head)
            self.view.camera.wanted_zoom = _FARTHEST_ZOOM


def open_maze(window: "GameWindow", last: Maze | None = None, record: Path | None = None) -> None:
    choices = read_choices(window.store)
    last = last or choices.maze
    size = Option("Size", f"{last.width}x{last.height}", _SIZES, lambda text: text.replace("x", " × "), "0123456789x")
    loops = Option("Loops", last.loops, (0.0, 0.1, 0.25, 0.5), lambda share: f"{share:.0%}" if share else "none")
    zombies = Option("Zombies", last.zombies, (0, 1, 2, 3, 5, 10, 25, 100), lambda count: str(count or "none"))
    watch = Option("Watch the carving", choices.watch_carving, (True, False), lambda on: "yes" if on else "no")
    seed = SeedOption()

    def settled() -> tuple[Maze, list[str]]:
        found = re.fullmatch(r"(\d+)(?:x(\d+))?", size.value)
        width, height = (int(found[1]), int(found[2] or found[1])) if found else (0, 0)
        if width not in SIDES or height not in SIDES:
            raise InputError(f"Type a size from {SIDES[0]}x{SIDES[0]} to {SIDES[-1]}x{SIDES[-1]}.")
        return Maze(width=width, height=height, loops=loops.value, zombies=zombies.value).settled()

    def describe() -> About:
        maze, words = settled()
        return About(
            " ".join(words) or "Collect the coins and reach the far exit. Choose a size, or type one such as 41x25.",
            board_of(maze, "", window.settings.difficulty),
        )

    def play() -> None:
        maze, number = settled()[0], seed.seed()
        keep_choices(window.store, maze=maze, watch_carving=watch.value)
        start(window, maze, number, record=record)

    window.dialog = ModeDialog(window, "Maze", [size, loops, zombies, watch, seed], describe, play)
