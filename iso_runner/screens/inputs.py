"""Hands the mouse, the keys and a gamepad to the dialog or the screen."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from arcade import MOUSE_BUTTON_LEFT, MOUSE_BUTTON_RIGHT, key

from iso_runner.level.scenery import Vector
from iso_runner.render import shapes
from iso_runner.screens import style
from iso_runner.screens.buttons import ARROWS
from iso_runner.screens.canvas import Canvas
from iso_runner.screens.screen import Screen

if TYPE_CHECKING:
    from iso_runner.screens.window import GameWindow

_POINTER_SPEED = 800  # units a second, at full tilt
_POINTER_ARROWS = (key.UP, key.DOWN, key.LEFT, key.RIGHT)
_POINTER_BUTTONS = {key.ENTER: MOUSE_BUTTON_LEFT, key.BACKSPACE: MOUSE_BUTTON_RIGHT}


class Inputs:
    def __init__(self, window: "GameWindow") -> None:
        self._window = window
        self.drift: Vector = (0, 0)  # how a stick pushes the pointer
        self._at: Vector = window.ui.box.middle
        self._drawn = False  # the pointer is ours, not the system's
        self._keys_point = False
        self._key_is_spent = False  # the key that is down has opened a screen, and must not also type into it
        self._fullscreen_key: int | None = None
        self._pointing: dict[int, float] = {}  # arrows that move the pointer, and for how long they have

    @property
    def listener(self) -> Screen:
        return self._window.dialog or self._window.shown

    @property
    def playing(self) -> bool:
        return self.listener.is_played

    def update(self, seconds: float) -> None:
        dx, dy = self.drift
        for symbol, held in self._pointing.items():
            self._pointing[symbol], push = held + seconds, min(0.12 + held, 1)  # slow at first, to aim
            dx, dy = dx + ARROWS[symbol][0] * push, dy + ARROWS[symbol][1] * push
        if dx or dy:
            (x, y), box, step = self._at, self._window.ui.box, _POINTER_SPEED * seconds
            self.point((min(max(x + dx * step, 0), box.right), min(max(y + dy * step, 0), box.bottom)))
            self._drawn = True

    def draw(self, canvas: Canvas) -> None:
        if self._drawn or self._keys_point:
            canvas.turned(shapes.arrow, (self._at[0] + 7, self._at[1] + 12), 32, -2.1, style.WHITE)

    def point(self, at: Vector) -> None:
        self._at, self._drawn = at, False
        self.listener.point(at)

    def press(self, at: Vector, button: int) -> None:
        self._at = at
        self.click(button, True)

    def click(self, button: int, down: bool) -> None:
        if down:
            with self._answered():
                self.listener.press(self._at, button)
        else:
            self._window.shown.release(button)

    def key_down(self, symbol: int) -> None:
        window = self._window
        if symbol == key.F11 or (symbol == key.ENTER and window.modifiers & key.MOD_ALT):
            self._fullscreen_key = symbol
        elif symbol == key.F12:
            window.take_screenshot()
        elif symbol == key.F8:
            self._keys_point, self._pointing = not self._keys_point, {}
        elif self._keys_point and symbol in _POINTER_ARROWS:
            self._pointing[symbol] = 0
        elif self._keys_point and symbol in _POINTER_BUTTONS:
            self.click(_POINTER_BUTTONS[symbol], True)
        elif stock := window.keymap.translate(symbol) if self.playing else symbol:
            before = self.listener
            self.stock_key_down(stock)
            self._key_is_spent = self.listener is not before

    def key_up(self, symbol: int) -> None:
        self._pointing.pop(symbol, None)
        self._key_is_spent = False
        # On release, because X11 makes a new window, and a release lost on the way would swallow the next press.
        if symbol == self._fullscreen_key:
            self._fullscreen_key = None
            self._window.change_settings(fullscreen=not self._window.settings.fullscreen)
        if self._keys_point and symbol in _POINTER_BUTTONS:
            self.click(_POINTER_BUTTONS[symbol], False)
        elif stock := self._window.keymap.translate(symbol) if self._window.shown.is_played else symbol:
            self.stock_key_up(stock)

    def type(self, text: str) -> None:
        if not self._key_is_spent:
            self.listener.type(text)

    def stock_key_down(self, symbol: int) -> None:
        with self._answered():
            self.listener.key_down(symbol)

    def stock_key_up(self, symbol: int) -> None:
        self._window.shown.key_up(symbol)

    def lose_focus(self) -> None:
        self._pointing, self._key_is_spent = {}, False
        self._window.shown.lose_focus()

    @contextmanager
    def _answered(self) -> Iterator[None]:
        """Input that leads to another screen or dialog is answered with a click."""
        before = self.listener
        yield
        if self.listener is not before:
            self._window.speakers.play("click")
