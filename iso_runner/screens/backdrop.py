"""The game that the bot plays behind the menu. It is got ready bit by bit, so the menu answers from the start."""

import itertools
import threading
import time
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from typing import TYPE_CHECKING, TypeVar

from iso_runner.errors import InputError
from iso_runner.level.load import load_level
from iso_runner.level.model import Level
from iso_runner.render.camera import Camera
from iso_runner.screens import style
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

_HELPER = ThreadPoolExecutor(1, "backdrop")
_CURTAIN = 3.0  # seconds between the end of one game and the next
_SHARE = 0.012  # seconds of each frame that go into getting ready


class Backdrop:
    def __init__(self, window: "GameWindow", covered: float) -> None:
        """The left `covered` units of the window lie behind the menu."""
        self._window, self._covered = window, covered
        self.show: tuple[Theatre, Bot] | None = None
        self._still: tuple[Level, Camera] | None = None  # what is shown until the bot is ready
        self._seen_for = 0.0
        self._steps = self._stage()

    def update(self, seconds: float) -> None:
        until = time.perf_counter() + _SHARE
        while seconds and next(self._steps, False) and time.perf_counter() < until:
            pass
        self._seen_for += seconds * bool(self._still)
        if self.show:
            theatre, bot = self.show
            theatre.advance(seconds, lambda: _step(bot))

    def draw(self, canvas: Canvas) -> None:
        if self.show:
            self.show[0].draw(canvas)
        elif self._still:
            level, camera = self._still
            camera.size = canvas.box[2:]
            self._window.renderer.draw_scenery(level, camera.view)
        if self._seen_for < 0.5:
            canvas.fill(canvas.box, style.faded(style.NIGHT, 1 - 2 * self._seen_for))

    def _stage(self) -> Iterator[bool]:
        """Yields False where it must wait for the next frame."""
        window = self._window
        try:
            level = yield from _meanwhile(_first_level)
        except InputError as error:
            window.notify(str(error))
            return
        camera = Camera(level, window.ui.box[2:])
        camera.inset = self._covered
        camera.look_at(level, level.projection.to_pixels(*(part + 0.5 for part in level.start)))
        window.renderer.enter(level, actors := window.wardrobe.files(level))
        yield from window.renderer.rehearse(level, actors, camera.view)
        self._still = level, camera
        while window.compiled < 1 or _readying_the_bot().is_alive():
            yield False
        library = Library(level)
        for game in itertools.count():
            bot = yield from _meanwhile(partial(_set_out, library, game))
            self.show = (theatre := Theatre(window, bot.world, heard=False)), bot
            view = theatre.view
            view.camera.inset = self._covered
            while bot.world.tick <= bot.deadline and view.seconds < (view.ended_at or view.seconds) + _CURTAIN:
                yield False
            self.show = None


Answer = TypeVar("Answer")


def _meanwhile(work: Callable[[], Answer]) -> Generator[bool, None, Answer]:
    future = _HELPER.submit(work)
    while not future.done():
        yield False
    return future.result()


@cache
def _readying_the_bot() -> threading.Thread:
    """A daemon, so that quitting does not wait for the compiler."""
    from iso_runner.world.warm_up import warm_up

    (thread := threading.Thread(target=warm_up, args=["bot"], daemon=True)).start()
    return thread


@cache
def _first_level() -> Level:
    return load_level(FIRST_LEVEL)


def _set_out(library: Library, game: int) -> Bot:
    """Its first plan reads every level, so that is made away from the frames."""
    bot = Bot(World(library.first, seed=game, library=library), game)
    _commands(bot)
    return bot


def _step(bot: Bot) -> bool:
    if bot.world.outcome == "won":
        return False
    bot.world.step(*_commands(bot))
    return True


def _commands(bot: Bot) -> list[Command]:
    try:
        return bot.commands()
    except UnwinnableError:  # the shipped levels have been edited; the hero just stands
        return []
