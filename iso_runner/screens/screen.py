"""What the window expects of a screen."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from arcade import MOUSE_BUTTON_LEFT

from iso_runner.level.scenery import Vector
from iso_runner.screens.buttons import Choice
from iso_runner.screens.canvas import Canvas

if TYPE_CHECKING:
    from iso_runner.screens.window import GameWindow


class Screen:
    """Points are in the canvas's units, from the top left. Each method does nothing until it is overridden."""

    is_played = False  # the player's own keys apply, and a gamepad's buttons have their meanings in play
    is_opaque = False  # it paints every pixel, so the window need not be cleared first

    def __init__(self, window: "GameWindow") -> None:
        self.window = window

    def update(self, seconds: float) -> None: ...

    def draw(self, canvas: Canvas) -> None: ...

    def point(self, at: Vector) -> None: ...

    def press(self, at: Vector, button: int) -> None: ...

    def release(self, button: int) -> None: ...

    def scroll(self, notches: float) -> None: ...

    def key_down(self, symbol: int) -> None: ...

    def key_up(self, symbol: int) -> None: ...

    def type(self, text: str) -> None: ...

    def move_caret(self, motion: int) -> None:
        """One of pyglet's text motions, such as Backspace. Unlike a key press, it repeats while held."""

    def may_leave(self, leave: Callable[[], object]) -> None:
        """The window is to close, or a dropped file to open. With unsaved work, ask before calling `leave`."""
        leave()

    def lose_focus(self) -> None: ...

    def keep_evidence(self, folder: Path) -> None:
        """The game is stopping on a fault of its own. What would help to find it goes in this folder."""

    def leave(self) -> None: ...


class ChoiceScreen(Screen):
    """A screen of buttons, which the pointer, the keys and a gamepad all work."""

    choice: Choice

    def point(self, at: Vector) -> None:
        self.choice.point(at)

    def press(self, at: Vector, button: int) -> None:
        if button == MOUSE_BUTTON_LEFT:
            self.choice.press(at)

    def key_down(self, symbol: int) -> None:
        self.choice.key_down(symbol)
