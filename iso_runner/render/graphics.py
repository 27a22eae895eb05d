"""Getting at OpenGL. Arcade is imported only inside these, because how it starts is fixed by its import."""

import ctypes.util
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from iso_runner.errors import InputError

if TYPE_CHECKING:
    from arcade import gl


@contextmanager
def needing_graphics(remedy: str) -> Iterator[None]:
    """pyglet and the drivers fail in many ways, from the import on. Each becomes one message."""
    try:
        yield
    except Exception as error:
        raise InputError(f"no display with OpenGL 3.3 could be opened ({error}). {remedy}") from error


def prefer_no_display() -> None:
    """Linux can draw through EGL, with no display at all. Other systems always have one, and use a hidden window."""
    if sys.platform == "linux" and ctypes.util.find_library("EGL"):
        os.environ["ARCADE_HEADLESS"] = "1"


def offscreen_context() -> "gl.Context":
    prefer_no_display()
    with needing_graphics("On Linux without a screen, install EGL and Mesa (Debian: libegl1 libgl1 libgl1-mesa-dri)."):
        import pyglet

        pyglet.options.audio = ("silent",)
        import arcade

        return arcade.Window(64, 64, visible=False, antialiasing=False).ctx
