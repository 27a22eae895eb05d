"""A dialog with a form in it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from arcade import MOUSE_BUTTON_LEFT, key

from iso_runner.errors import InputError
from iso_runner.level.scenery import Vector
from iso_runner.render.quads import Box
from iso_runner.screens import style
from iso_runner.screens.buttons import HEIGHT, Button
from iso_runner.screens.canvas import Canvas
from iso_runner.screens.dialog import Dialog
from iso_runner.screens.editor.fields import Field, Form
from iso_runner.screens.editor.widgets import Act, Widgets, box_at

if TYPE_CHECKING:
    from iso_runner.screens.window import GameWindow

PADDING = 32


class Board(Dialog):
    """A dialog that lays out its own contents, with its buttons in a row at the foot."""

    def __init__(self, window: "GameWindow", title: str, buttons: list[Button]) -> None:
        super().__init__(window, title, buttons)
        self.widgets = Widgets(window.ui)

    def draw_frame(self, canvas: Canvas, width: float, height: float) -> Box:
        """Returns the room for contents of that size."""
        self.widgets.begin()
        (x, y), whole = canvas.box.middle, 86 + height + 12 + HEIGHT + 24
        panel = box_at(x - width / 2 - PADDING, y - whole / 2, width + 2 * PADDING, whole)
        self.draw_panel(canvas, panel, 36)
        buttons = self.choice.buttons
        across = min((width + 12) / len(buttons), 260)
        for index, button in enumerate(buttons):
            left = x - across * len(buttons) / 2 + 6 + index * across
            button.draw(
                canvas, box_at(left, panel.bottom - 24 - HEIGHT, across - 12, HEIGHT), index == self.choice.chosen
            )
        return box_at(x - width / 2, panel.top + 86, width, height)

    def point(self, at: Vector) -> None:
        self.widgets.pointer = at
        super().point(at)

    def press(self, at: Vector, button: int) -> None:
        spot = self.widgets.at(at)
        if spot and spot.act and button == MOUSE_BUTTON_LEFT:
            spot.act()
        else:
            super().press(at, button)


class FormDialog(Board):
    WIDTH = 420

    def __init__(
        self, window: "GameWindow", title: str, fields: Sequence[Field], verb: str, act: Act | None, note: str = ""
    ) -> None:
        """`act` may raise InputError, which keeps the form open. With none, the fields take effect as they change."""
        cancel = [Button("Cancel", window.close_dialog)] if act else []
        super().__init__(window, title, [Button(verb, self._accept), *cancel])
        self.form, self._act, self._note = Form(window, fields), act, note
        self.form.focus(fields[0])

    def draw(self, canvas: Canvas) -> None:
        rows = self.form.height(self.widgets, self.WIDTH)
        note = canvas.measure(self._note, 15, self.WIDTH)[1] + 8 if self._note else 0
        room = self.draw_frame(canvas, self.WIDTH, rows + note)
        self.form.draw(self.widgets, room.left, room.top, room.width)
        if self._note:
            canvas.text(self._note, room.middle[0], room.bottom - note / 2, 15, style.FAINT, width=self.WIDTH)

    def key_down(self, symbol: int) -> None:
        if symbol in (key.ENTER, key.NUM_ENTER):
            self._accept()
        elif symbol == key.ESCAPE:
            self.window.close_dialog()
        else:
            self.form.key_down(symbol)

    def move_caret(self, motion: int) -> None:
        self.form.move_caret(motion)

    def type(self, text: str) -> None:
        self.form.type(text)

    def _accept(self) -> None:
        if not self.form.commit():
            return
        self.window.close_dialog()
        try:
            if self._act:
                self._act()
        except InputError as error:
            self.window.dialog, self.form.fault = self, str(error)[:600]
