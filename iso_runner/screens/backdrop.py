"""The game that the bot plays behind the menu."""

from contextlib import suppress
from typing import TYPE_CHECKING

from iso_runner.errors import InputError
from iso_runner.level.load import load_level
from iso_runner.level.model import Level
from iso_runner.render.camera import Camera
from iso_runner.screens.canvas import Canvas
from iso_runner.screens.theatre import Theatre
from iso_runner.storage.shelf import FIRST_LEVEL
from iso_runner.world.bot.errands import UnwinnableError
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
        self._level: Level | None = None
        try:
            self._level = load_level(FIRST_LEVEL)
        except InputError as error:
            window.notify(str(error))

    def update(self, seconds: float) -> None:
        if self._show is None and self._window.compiled >= 1 and self._level:
            self._games += 1
            world = World(self._level, seed=self._games)
            self._show = Theatre(self._window, world), Bot(world, self._games - 1)
        if self._show:
            theatre, bot = self._show
            theatre.advance(seconds, lambda: self._step(bot))
            ended = theatre.view.ended_at
            if theatre.view.seconds > ended + _CURTAIN if ended is not None else bot.world.tick > bot.deadline:
                self._show = None

    def draw(self, canvas: Canvas, covered: float) -> None:
        """The left `covered` units of the window lie behind the menu."""
        if self._show:
            self._show[0].view.camera.inset = covered
            self._show[0].draw(canvas)
        elif self._level:  # until the rules are compiled, there is only the scenery
            camera = Camera(self._level, canvas.box[2:])
            camera.inset = covered
            camera.look_at(self._level, self._level.projection.to_pixels(*(part + 0.5 for part in self._level.start)))
            self._window.renderer.draw_scenery(self._level, camera.view)

    def _step(self, bot: Bot) -> bool:
        if bot.world.outcome == "won":
            return False
        commands = []
        with suppress(UnwinnableError):  # the levels have been edited; the hero just stands
            commands = bot.commands()
        bot.world.step(*commands)
        return True
