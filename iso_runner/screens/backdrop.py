"""The game that the bot plays behind the menu."""

from typing import TYPE_CHECKING

from iso_runner.errors import InputError
from iso_runner.level.load import load_level
from iso_runner.screens.canvas import Canvas
from iso_runner.screens.theatre import Theatre
from iso_runner.storage.shelf import FIRST_LEVEL
from iso_runner.world.bot.player import Bot
from iso_runner.world.world import World

if TYPE_CHECKING:
    from iso_runner.screens.window import GameWindow

_CURTAIN = 3.0  # seconds between the end of one game and the next


class Backdrop:
    def __init__(self, window: "GameWindow") -> None:
        self._window = window
        self._show: tuple[Theatre, Bot] | None = None
        self._games = 0
        self._broken = False

    def update(self, seconds: float) -> None:
        if self._show is None and self._window.compiled >= 1 and not self._broken:
            self._start()
        if self._show:
            theatre, bot = self._show
            theatre.advance(seconds, lambda: self._step(bot))
            if theatre.view.ended_at is not None and theatre.view.seconds > theatre.view.ended_at + _CURTAIN:
                self._show = None
                self._start()

    def draw(self, canvas: Canvas, covered: float) -> None:
        """The left `covered` units of the window lie behind the menu."""
        if self._show:
            self._show[0].view.camera.inset = covered
            self._show[0].draw(canvas)

    def _start(self) -> None:
        self._games += 1
        try:
            world = World(load_level(FIRST_LEVEL), seed=self._games)
        except InputError as error:
            self._broken = True
            self._window.notify(str(error))
        else:
            self._show = Theatre(self._window, world), Bot(world)

    def _step(self, bot: Bot) -> bool:
        if bot.world.outcome == "won":
            return False
        bot.world.step(*bot.commands())
        return True
