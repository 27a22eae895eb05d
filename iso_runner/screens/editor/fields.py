"""Rows of a form: text to type, numbers to step and choices to turn through."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from arcade import key

from iso_runner.errors import InputError
from iso_runner.render.quads import Box
from iso_runner.screens import style
from iso_runner.screens.editor.widgets import Widgets, box_at
from iso_runner.tiled.writing import writable

if TYPE_CHECKING:
    from iso_runner.screens.window import GameWindow

ROW, GAP, LABEL = 32, 6, 84
LONGEST = 2000  # characters
SHOWN = 400  # of a paragraph, around the caret
CARET = "|"


def is_accelerated(modifiers: int) -> bool:
    """Ctrl, or Cmd on a Mac. Windows reports AltGr, which only types letters, as Ctrl with Alt."""
    return bool(modifiers & key.MOD_ACCEL) and not modifiers & key.MOD_ALT


@dataclass(frozen=True)
class Field:
    label: str
    read: Callable[[], str]
    write: Callable[[str], object]  # raises InputError with the remedy
    choices: Sequence[str] = ()
    step: float = 0
    paragraph: bool = False


class Typing:
    """The text of the field that has the keys. At first all of it is selected, so that typing replaces it."""

    def __init__(self, field: Field) -> None:
        self.field, self.text = field, field.read()
        self.caret, self.all_selected = len(self.text), True

    def insert(self, text: str) -> None:
        before, after = ("", "") if self.all_selected else (self.text[: self.caret], self.text[self.caret :])
        before += text[: max(LONGEST - len(before) - len(after), 0)]
        self.text, self.caret, self.all_selected = before + after, len(before), False

    def move(self, motion: int) -> None:
        if motion in (key.MOTION_BACKSPACE, key.MOTION_DELETE):
            if self.all_selected:
                self.insert("")
            elif motion == key.MOTION_DELETE or self.caret:
                self.caret -= motion == key.MOTION_BACKSPACE
                self.text = self.text[: self.caret] + self.text[self.caret + 1 :]
            return
        places = {
            key.MOTION_LEFT: 0 if self.all_selected else self.caret - 1,
            key.MOTION_RIGHT: self.caret + 1,
            key.MOTION_BEGINNING_OF_LINE: 0,
            key.MOTION_END_OF_LINE: len(self.text),
        }
        if motion in places:
            self.caret, self.all_selected = min(max(places[motion], 0), len(self.text)), False


class Form:
    def __init__(self, window: "GameWindow", fields: Sequence[Field]) -> None:
        self._window, self.fields = window, fields
        self.typing: Typing | None = None
        self.fault = ""

    def focus(self, field: Field) -> None:
        if self.typing and self.typing.field is field:
            self.typing.all_selected = False
        elif self.commit():
            self.typing = Typing(field)

    def commit(self) -> bool:
        """Returns False if what was typed will not do. It then stays in its field, to be mended."""
        if self.typing and not self._write(self.typing.field, self.typing.text):
            return False
        self.typing = None
        return True

    def type(self, text: str) -> None:
        if self.typing and (text := "".join(letter for letter in writable(text) if letter >= " " and letter != "\x7f")):
            self.typing.insert(text)

    def move_caret(self, motion: int) -> None:
        if self.typing:
            self.typing.move(motion)

    def key_down(self, symbol: int) -> None:
        typing, accel = self.typing, is_accelerated(self._window.modifiers)
        if symbol == key.TAB and (typed := [field for field in self.fields if not field.choices]):
            by = -1 if self._window.modifiers & key.MOD_SHIFT else 1
            self.focus(typed[(typed.index(typing.field) + by) % len(typed)] if typing else typed[0])
        elif symbol in (key.ENTER, key.NUM_ENTER):
            self.commit()
        elif symbol == key.ESCAPE:
            self.typing, self.fault = None, ""
        elif typing and accel and symbol == key.A:
            typing.all_selected = True
        elif typing and accel and symbol == key.V:
            self.type(" ".join(self._window.get_clipboard_text().splitlines()))

    def height(self, widgets: Widgets, width: float) -> float:
        rows = sum(self._row_height(widgets, field, width) + GAP for field in self.fields)
        return rows + (widgets.canvas.measure(self.fault, 14, width, "left")[1] + GAP if self.fault else 0)

    def draw(self, widgets: Widgets, left: float, top: float, width: float) -> None:
        for field in self.fields:
            box = box_at(left, top, width, self._row_height(widgets, field, width))
            widgets.canvas.text(field.label, left, top + ROW / 2 - 1 - 5 * field.paragraph, 15, style.FAINT, "left")
            inner = box._replace(top=top + 24) if field.paragraph else box._replace(left=left + LABEL)
            if field.choices or field.step:
                less, more = ("left", "right") if field.choices else ("less", "more")
                for icon, by, x in ((less, -1, inner.left), (more, 1, inner.right - ROW)):
                    turn = partial(self._turn, field, by)
                    widgets.button(box_at(x, top, ROW, ROW), f"{field.label} {icon}", turn, icon=icon)
                inner = inner._replace(left=inner.left + ROW + 4, right=inner.right - ROW - 4)
            self._draw_value(widgets, field, inner)
            top = box.bottom + GAP
        if self.fault:
            height = widgets.canvas.measure(self.fault, 14, width, "left")[1]
            widgets.canvas.text(self.fault, left, top + height / 2, 14, style.RED, "left", width)

    def _draw_value(self, widgets: Widgets, field: Field, box: Box) -> None:
        canvas, typing = widgets.canvas, self.typing if self.typing and self.typing.field is field else None
        if field.choices:
            widgets.spot(box, field.label, partial(self._turn, field, 1))
            canvas.text(canvas.fitted(field.read().capitalize(), 16, box.width), *box.middle, 16)
            return
        widgets.spot(box, field.label, partial(self.focus, field))
        canvas.panel(box, style.GOLD if typing else style.SLATE, 8)
        canvas.panel(
            box.grown(-2), style.GOLD_EDGE if typing and typing.all_selected and typing.text else style.SLATE_EDGE, 6
        )
        if field.paragraph:
            canvas.text(self._paragraph(field), box.left + 8, box.middle[1], 15, align="left", width=box.width - 16)
            return
        text, room = field.read(), box.width - 14
        if typing and not (typing.all_selected and typing.text):
            before = typing.text[: typing.caret][-80:]
            while canvas.measure(before, 16)[0] > room - 24 and before:
                before = before[len(before) // 8 + 1 :]
            text = before + CARET + typing.text[typing.caret :]
        x, y = box.middle
        canvas.text(
            canvas.fitted(text, 16, room),
            x if field.step else box.left + 8,
            y,
            16,
            align="center" if field.step else "left",
        )

    def _paragraph(self, field: Field) -> str:
        typing = self.typing
        if not typing or typing.field is not field:
            return field.read()[:SHOWN]
        return typing.text[: typing.caret][-SHOWN:] + CARET + typing.text[typing.caret :][: SHOWN // 2]

    def _row_height(self, widgets: Widgets, field: Field, width: float) -> float:
        if not field.paragraph:
            return ROW
        return 24 + max(widgets.canvas.measure(self._paragraph(field), 15, width - 16, "left")[1] + 16, ROW)

    def _turn(self, field: Field, by: int) -> None:
        if not self.commit():
            return
        now = field.read()
        if field.choices:
            index = field.choices.index(now) + by if now in field.choices else 0
            self._write(field, field.choices[index % len(field.choices)])
        else:
            number = float(now) if now.replace(".", "", 1).isdecimal() else 0
            self._write(field, f"{round(number + by * field.step, 4):.10g}")

    def _write(self, field: Field, text: str) -> bool:
        try:
            if text != field.read():
                field.write(text)
        except InputError as error:
            self.fault = str(error)
            return False
        self.fault = ""
        return True
