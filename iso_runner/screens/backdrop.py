"""The game that the bot plays behind the menu."""

from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from typing import TYPE_CHECKING

from iso_runner.errors import InputError
from iso_runner.level.load import load_level
from iso_runner.render.camera import Camera
from iso_runner.screens.canvas import Canvas
from iso_runner.screens.theatre import Theatre
from iso_runner.storage.shelf import FIRST_LEVEL
from iso_runner.world.bot.errands import UnwinnableError
from iso_runner.world.bot.player import Bot
from iso_runner.world.commands import Command
from iso_runner.world.library import Library
from iso_runner.world.world import World

if TYPE_CHECKING:
    from iso_runner.screens.window import GameWindow

_PLANNER = ThreadPoolExecutor(1, "backdrop")
_CURTAIN = 3.0  # seconds between the end of one game and the next


class Backdrop:
    def __init__(self, window: "GameWindow") -> None:
        self._window = window
        self.show: tuple[Theatre, Bot] | None = None
        self._games = 0
        self._next: Future[Bot] | None = None
        self._library: Library | None = None
        try:
            self._library = _shipped()
        except InputError as error:
            window.notify(str(error))

    def update(self, seconds: float) -> None:
        if self.show is None and self._window.compiled >= 1 and self._library:
            self._next = self._next or _PLANNER.submit(_set_out, self._library, self._games)
            if self._next.done():
                bot, self._next, self._games = self._next.result(), None, self._games + 1
                self.show = Theatre(self._window, bot.world, heard=False), bot
        if self.show:
            theatre, bot = self.show
            theatre.advance(seconds, lambda: self._step(bot))
            ended = theatre.view.ended_at
            if theatre.view.seconds > ended + _CURTAIN if ended is not None else bot.world.tick > bot.deadline:
                self.show = None

    def draw(self, canvas: Canvas, covered: float) -> None:
        """The left `covered` units of the window lie behind the menu."""
        if self.show:
            self.show[0].view.camera.inset = covered
            self.show[0].draw(canvas)
        elif self._library:  # until the bot is ready, there is only the scenery
            level = self._library.first
            camera = Camera(level, canvas.box[2:])
            camera.inset = covered
            camera.look_at(level, level.projection.to_pixels(*(part + 0.5 for part in level.start)))
            self._window.renderer.draw_scenery(level, camera.view)

    def _step(self, bot: Bot) -> bool:
        if bot.world.outcome == "won":
            return False
        bot.world.step(*_commands(bot))
        return True


@cache
def _shipped() -> Library:
    return Library(load_level(FIRST_LEVEL))


def _set_out(library: Library, game: int) -> Bot:
    """Its first plan reads every level, so that is made away from the frames."""
    bot = Bot(World(library.first, seed=game, library=library), game)
    _commands(bot)
    return bot


def _commands(bot: Bot) -> list[Command]:
    try:
        return bot.commands()
    except UnwinnableError:  # the shipped levels have been edited; the hero just stands
        return []
