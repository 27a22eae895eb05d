"""The page of controls, where keys can be changed."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from arcade import key

from iso_runner.level.scenery import Vector
from iso_runner.render.quads import Box
from iso_runner.screens import style
from iso_runner.screens.buttons import Button
from iso_runner.screens.canvas import Canvas
from iso_runner.screens.dialog import Dialog
from iso_runner.screens.keymap import ACTIONS, RESERVED, Slot, key_name

if TYPE_CHECKING:
    from iso_runner.screens.window import GameWindow

_ROW = 50
_OTHER_WAYS = {
    "Mouse": "Click to run, hold to steer, double-click to sprint, right-click to throw, wheel to zoom.",
    "Gamepad": "Left stick runs. A sprints or confirms, X throws, Y shows the plan, B or Start pauses, the shoulders "
    "zoom. The right stick and the triggers are a mouse.",
    "Other keys": "Tab plan, + and − zoom, Esc pause, B blocked cells, F2 editor, F3 timings, F8 arrows as a mouse, "
    "F11 or Alt+Enter full screen, F12 screenshot.",
}


class KeysPage(Dialog):
    def __init__(self, window: "GameWindow", back: Callable[[], object]) -> None:
        self._slots: list[Slot] = [(action, index) for action in ACTIONS for index in (0, 1)]
        buttons = [Button("", partial(setattr, self, "_listening", slot)) for slot in self._slots]
        buttons += [Button("Stock keys", partial(window.change_settings, keys={})), Button("Back", back, (key.ESCAPE,))]
        super().__init__(window, "Controls", buttons)
        self._listening: Slot | None = None

    def draw(self, canvas: Canvas) -> None:
        (x, y), keymap = canvas.box.middle, self.window.keymap
        panel = Box(x - 470, y - 285, x + 470, y + 285)
        self.draw_panel(canvas, panel)
        left, top, conflict = panel.left + 32, panel.top + 100, ""
        for number, (slot, button) in enumerate(zip(self._slots, self.choice.buttons, strict=False)):
            corner = (left + 160 + 170 * slot[1], top + _ROW * (number // 2))
            box, name = Box(*corner, corner[0] + 160, corner[1] + _ROW - 8), key_name(keymap.keys[slot[0]][slot[1]])
            if rival := keymap.rival(slot):
                canvas.panel(box.grown(5), style.RED, 17)
                conflict, name = f"{name} is both {slot[0]} and {rival}.", f"{name} !"
            button.label = "Press a key" if slot == self._listening else name
            button.draw(canvas, box, number == self.choice.chosen)
            if not slot[1]:
                canvas.text(slot[0], left, box.middle[1] - 2, 19, align="left")
        canvas.text(conflict, left, top + _ROW * len(ACTIONS) + 12, 18, style.RED, "left")
        for column, button in enumerate(self.choice.buttons[-2:]):
            box = Box(left + 250 * column, panel.bottom - 76, left + 240 + 250 * column, panel.bottom - 26)
            button.draw(canvas, box, button is self.choice.buttons[self.choice.chosen])
        for heading, text in _OTHER_WAYS.items():
            height = canvas.measure(text, 17, 340, "left")[1]
            canvas.text(heading, left + 540, top + 12, 19, style.GOLD, "left")
            canvas.text(text, left + 540, top + 28 + height / 2, 17, style.FAINT, "left", 340)
            top += height + 50

    def press(self, at: Vector, button: int) -> None:
        self._listening = None
        super().press(at, button)

    def key_down(self, symbol: int) -> None:
        slot, self._listening = self._listening, None
        if slot is None:
            super().key_down(symbol)
        elif symbol not in RESERVED:
            self.window.change_settings(keys=self.window.keymap.rebound(slot, symbol))
