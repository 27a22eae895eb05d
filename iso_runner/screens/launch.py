"""Opens the window, or says why it cannot. Importing this loads neither Arcade nor numba."""

import sys
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from iso_runner.render.graphics import needing_graphics
from iso_runner.screens import process
from iso_runner.screens.sound.quiet import opening_audio_quietly

if TYPE_CHECKING:
    from iso_runner.screens.window import GameWindow

Made = TypeVar("Made")

_PATIENCE = 2.0  # seconds of compiling after which the player is told


def open_window(size: tuple[int, int], hero: Path | None = None, zombie: Path | None = None) -> "GameWindow":
    """It stays hidden until it runs."""
    process.tune()
    remedy = "Start the game from a desktop, or update the graphics driver. check, render and solve need no display."
    with needing_graphics(remedy):
        import pyglet

        pyglet.options.debug_gl = False  # it checks for errors after every call, which doubles their cost
        with opening_audio_quietly():
            import arcade  # noqa: F401

        pyglet.display.get_display()
    if sys.platform != "darwin":
        # The canvas does its own scaling, and pyglet's loses the window's size on leaving full screen.
        pyglet.options.dpi_scaling = "real"

    from iso_runner.screens.systems import comfortable_size
    from iso_runner.screens.window import GameWindow
    from iso_runner.storage.store import Store

    with needing_graphics(remedy):
        return GameWindow(comfortable_size(size), Store(), hero, zombie)


def open_window_while(work: Callable[[], Made], size: tuple[int, int]) -> tuple["GameWindow", Made]:
    """Half of each is spent outside Python, so the two overlap. A fault in `work` comes before a missing display."""
    process.tune()
    with ThreadPoolExecutor(1) as helper:
        making = helper.submit(work)
        try:
            window = open_window(size)
            window.wardrobe.ready_hero()
        finally:
            made = making.result()
    return window, made


def compile_now() -> None:
    say = threading.Timer(
        _PATIENCE, print, ["Compiling the rules. Only the first launch does this."], {"file": sys.stderr}
    )
    say.start()
    try:
        compile_rules()
    finally:
        say.cancel()


def compile_rules(report: Callable[[float], None] = lambda share: None) -> None:
    from iso_runner.world.warm_up import warm_up

    warm_up("rules", report)
    import_module("filelock")  # or the first save, in mid-crossing, would wait for it
    process.settle()
