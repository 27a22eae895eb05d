"""What a mode adds to the play screen and to the viewer of recordings. A mode overrides what it does differently."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from arcade import key

from iso_runner.screens import style
from iso_runner.screens.buttons import Button
from iso_runner.screens.canvas import Canvas
from iso_runner.screens.controls import Controls
from iso_runner.screens.keymap import key_name
from iso_runner.screens.theatre import Theatre
from iso_runner.storage.game import Game
from iso_runner.world.events import Happening
from iso_runner.world.tuning import TICKS_A_SECOND

if TYPE_CHECKING:
    from iso_runner.screens.window import GameWindow


class Ending(NamedTuple):
    title: str
    text: str
    stars: tuple[tuple[str, bool], ...] = ()  # what each is given for, and whether it was earned


class Presenter:
    hint = "Click to run, or use the arrow keys"  # until the first input
    help = "Sprint: {sprint} or double-click\nDecoy: {decoy} or right-click"

    def __init__(self, window: "GameWindow", theatre: Theatre) -> None:
        self.window, self.theatre, self.view, self.hud = window, theatre, theatre.view, theatre.hud

    # For players and viewers alike

    def tick(self) -> None:
        """After each tick of the world, and before the view takes note of it."""

    def update(self, seconds: float) -> None: ...

    def draw(self, canvas: Canvas) -> None:
        """Over the world and the HUD."""

    # For a player

    def controls(self) -> Controls:
        return Controls(self.view)

    @property
    def along_grid(self) -> bool:
        return self.window.settings.arrows == "grid"

    def begin(self) -> None:
        """May start an opening, which lasts until it ends by itself or is skipped."""

    def skip(self) -> bool:
        """Returns whether there was an opening to skip."""
        return False

    def tools(self, game: Game, controls: Controls) -> list[Button]:
        """Always on the screen, and their keys always work."""
        return []

    def pause_text(self) -> str:
        keys = self.window.keymap.keys
        return self.help.format(sprint=key_name(keys["Sprint"][0]), decoy=key_name(keys["Throw a decoy"][0]))

    def buttons(self, game: Game, retry: Callable[[], object]) -> list[Button]:
        """In the pause and at the end."""
        return [Button("Retry", retry, (key.R,))]

    def news(self, game: Game) -> None:
        """After each tick that a player has played."""
        world = game.world
        for event in world.events:
            if event.what == Happening.FINISHED and not world.outcome:
                level, result = world.library.get(Path(event.detail)), world.results[Path(event.detail)]
                self.hud.announce(f"{level.title} in {self._time(game, result.ticks)}", result.stars)

    def ending(self, game: Game) -> Ending:
        world = game.world
        if world.outcome == "lost":
            return Ending("Caught!", f"{world.rules.score:,} points")
        result, par = world.results[world.level.path], world.level.par
        flawless = f"Unhurt in {style.clock(round(par * TICKS_A_SECOND))}" if par else "Unhurt"
        stars = (("Escaped", True), ("Every coin", result.all_coins), (flawless, result.flawless))
        return Ending("You got away!", f"{self._time(game, result.ticks)}\n{world.rules.score:,} points", stars)

    def _time(self, game: Game, ticks: int) -> str:
        return style.clock(ticks, tenths=True) + ", a new best" * game.keeper.new_best
