"""What Windows and macOS need done differently."""

import sys
from collections.abc import Callable
from contextlib import suppress

import pyglet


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
