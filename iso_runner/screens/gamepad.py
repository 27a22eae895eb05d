"""A gamepad stands in for the keys and the mouse, so every screen works with one and none knows of it."""

import math
from contextlib import suppress
from typing import TYPE_CHECKING

import pyglet
from arcade import MOUSE_BUTTON_LEFT, MOUSE_BUTTON_RIGHT, key
from pyglet.math import Vec2

if TYPE_CHECKING:
    from pyglet.input.base import Controller

    from iso_runner.screens.inputs import Inputs

_DEAD_ZONE = 0.35
_BOTH = {"b": key.ESCAPE, "start": key.ESCAPE, "leftshoulder": key.MINUS, "rightshoulder": key.PLUS}
_IN_MENUS = _BOTH | {"a": key.ENTER}
_IN_PLAY = _BOTH | {"a": key.LSHIFT, "x": key.E, "y": key.TAB, "back": key.F}
_TRIGGERS = {"righttrigger": MOUSE_BUTTON_LEFT, "lefttrigger": MOUSE_BUTTON_RIGHT}


class Gamepads:
    def __init__(self, inputs: "Inputs") -> None:
        self._inputs = inputs
        self._keys: dict[str, set[int]] = {}  # that each control holds down
        self._pulled: set[str] = set()

    def watch(self) -> None:
        with suppress(OSError):  # Linux without /dev/input
            self._manager = pyglet.input.ControllerManager()
            self._manager.push_handlers(self)
            for controller in self._manager.get_controllers():
                self.on_connect(controller)

    def on_connect(self, controller: "Controller") -> None:
        with suppress(OSError, pyglet.input.DeviceException):
            controller.open()
            controller.push_handlers(self)

    def on_disconnect(self, controller: "Controller") -> None:
        for control in list(self._keys):
            self._hold(control, set())
        for trigger in _TRIGGERS:
            self.on_trigger_motion(controller, trigger, 0)
        self._inputs.drift = (0, 0)
        self._inputs.lose_focus()

    def on_button_press(self, controller: "Controller", button: str) -> None:
        symbol = (_IN_PLAY if self._inputs.playing else _IN_MENUS).get(button)
        self._hold(button, {symbol} if symbol else set())

    def on_button_release(self, controller: "Controller", button: str) -> None:
        self._hold(button, set())

    def on_dpad_motion(self, controller: "Controller", vector: Vec2) -> None:
        self._hold("dpad", _arrows(vector, self._keys.get("dpad", set())))

    def on_stick_motion(self, controller: "Controller", stick: str, vector: Vec2) -> None:
        if stick == "leftstick":
            self._hold(stick, _arrows(vector, self._keys.get(stick, set())))
        else:
            push = max(vector.length() - _DEAD_ZONE / 2, 0)
            self._inputs.drift = (vector.x * push, -vector.y * push)

    def on_trigger_motion(self, controller: "Controller", trigger: str, value: float) -> None:
        if (value > 0.5) != (trigger in self._pulled):
            self._pulled ^= {trigger}
            self._inputs.click(_TRIGGERS[trigger], trigger in self._pulled)

    def _hold(self, control: str, symbols: set[int]) -> None:
        before, self._keys[control] = self._keys.get(control, set()), symbols
        for symbol in sorted(before - symbols):
            self._inputs.stock_key_up(symbol)
        for symbol in sorted(symbols - before):
            self._inputs.stock_key_down(symbol)


def _arrows(vector: Vec2, held: set[int]) -> set[int]:
    """One of eight directions. What is held lets go a little later than it took, so a stick between two is steady."""
    reach = vector.length()
    leans = {key.RIGHT: vector.x, key.LEFT: -vector.x, key.UP: vector.y, key.DOWN: -vector.y}
    if reach < _DEAD_ZONE * (0.8 if held else 1):
        return set()
    return {
        symbol for symbol, lean in leans.items() if lean > reach * math.sin(math.radians(19 if symbol in held else 26))
    }
