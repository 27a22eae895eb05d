"""What one operating system needs done differently."""

import ctypes
import sys
from collections.abc import Callable
from contextlib import suppress

import pyglet

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3


def hand_back_large_blocks() -> None:
    """Left to itself, glibc keeps the memory of every decoded image, for each thread that has read one."""
    if sys.platform == "linux":
        mallopt = ctypes.CDLL(None).mallopt
        mallopt(_M_MMAP_THRESHOLD, 2 << 20)
        mallopt(_M_TRIM_THRESHOLD, 4 << 20)


def comfortable_size(size: tuple[int, int]) -> tuple[int, int]:
    """Windows counts in real pixels, which would make the window tiny on a scaled display."""
    if sys.platform != "win32":
        return size
    screen = pyglet.display.get_display().get_default_screen()
    grown = max(min(screen.get_scale(), 0.9 * screen.width / size[0], 0.85 * screen.height / size[1]), 1)
    return round(size[0] * grown), round(size[1] * grown)


def on_quit_from_menu_bar(close: Callable[[], object]) -> None:
    """Cmd+Q would end the process on the spot, with nothing saved."""
    if sys.platform != "darwin":
        return
    with suppress(ImportError, AttributeError):  # pyglet has no public way to do this
        from pyglet.app.cocoa import _AppDelegate_Implementation

        @_AppDelegate_Implementation._AppDelegate.method("Q@")
        def applicationShouldTerminate_(*_: object) -> int:
            close()
            return 0  # NSTerminateCancel
