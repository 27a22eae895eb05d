"""The panel on which a mode's options are chosen."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from arcade import MOUSE_BUTTON_LEFT, key

from iso_runner.errors import InputError
from iso_runner.level.generate.dice import SEEDS
from iso_runner.level.scenery import Vector
from iso_runner.render import shapes
from iso_runner.render.quads import Box
from iso_runner.screens import style
from iso_runner.screens.buttons import ARROWS, Button
from iso_runner.screens.canvas import Canvas
from iso_runner.screens.dialog import Dialog
from iso_runner.storage.contest import fresh_seed
from iso_runner.storage.scores import Entry, read_scores

if TYPE_CHECKING:
    from iso_runner.screens.window import GameWindow

Value = TypeVar("Value")

_PLACES_SHOWN = 5
_WIDTH, _COLUMN, _PADDING = 880, 416, 32
_LEAST_HEIGHT = 290  # of the columns
_LONGEST_TYPED = 10


class About(NamedTuple):
    """What the form says beside the options as they now are."""

    text: str
    board: str = ""  # of the best scores to show
    unit: str = "points"


@dataclass
class Option(Generic[Value]):
    """A click or a sideways arrow takes the next of its values. Where they are `typed`, any other can be typed."""

    label: str
    value: Value
    values: Sequence[Value]
    show: Callable[[Value], str] = str
    typed: str = ""  # the characters that it takes
    fresh: bool = True  # the next character replaces the value

    def turn(self, by: int = 1) -> None:
        place = self.values.index(self.value) + by if self.value in self.values else 0
        self.value, self.fresh = self.values[place % len(self.values)], True


class SeedOption(Option[str]):
    def __init__(self) -> None:
        super().__init__("Seed", "", ("", "1"), lambda seed: seed or "random, or type one", "0123456789")

    def seed(self) -> int:
        if self.value and int(self.value) not in SEEDS:
            raise InputError(f"Give a seed from {SEEDS[0]} to {SEEDS[-1]}.")
        return int(self.value) if self.value else fresh_seed()


class ModeDialog(Dialog):
    """`describe` and `play` read the options, and raise InputError where those make no game."""

    def __init__(
        self,
        window: "GameWindow",
        title: str,
        options: Sequence[Option[Any]],
        describe: Callable[[], About],
        play: Callable[[], object],
    ) -> None:
        self._options, self._describe, self._play = options, describe, play
        rows = [Button("", partial(self._turn, option, 1)) for option in options]
        super().__init__(
            window, title, [Button("Play", self._submit), *rows, Button("Back", window.close_dialog, (key.ESCAPE,))]
        )
        self._refresh()

    def draw(self, canvas: Canvas) -> None:
        """Its size never changes, so no button moves from under the pointer."""
        (x, y), height = canvas.box.middle, 100 + max(self.choice.height, _LEAST_HEIGHT) + _PADDING
        panel = Box(x - _WIDTH / 2, y - height / 2, x + _WIDTH / 2, y + height / 2)
        self.draw_panel(canvas, panel)
        self.choice.draw_column(canvas, panel.left + _PADDING, panel.top + 100, _COLUMN)
        for button in self.choice.buttons[1:-1]:
            ink = style.INK if button is self.choice.buttons[self.choice.chosen] else style.FAINT
            for edge, angle in ((button.box.left + 18, math.pi), (button.box.right - 18, 0)):
                canvas.turned(shapes.arrow, (edge, button.box.middle[1] - 3), 16, angle, ink)
        self._draw_about(
            canvas, Box(panel.left + 2 * _PADDING + _COLUMN, panel.top + 100, panel.right - _PADDING, panel.bottom)
        )

    def _draw_about(self, canvas: Canvas, box: Box) -> None:
        height = canvas.measure(self.about.text, 18, box.width, "left")[1]
        canvas.text(self.about.text, box.left, box.top + height / 2, 18, style.CREAM, "left", box.width)
        if not self.about.board:
            return
        y = box.top + max(height + 30, 100)
        canvas.text("Best scores" if self._scores else "No score yet", box.left, y, 22, style.GOLD, "left")
        for place, entry in enumerate(self._scores, 1):
            row = y + 6 + 31 * place
            canvas.text(f"{place}.  {entry.score:,} {self.about.unit}", box.left, row, 18, align="left")
            canvas.text(f"{style.clock(entry.ticks)}  ·  seed {entry.seed}", box.right, row, 15, style.FAINT, "right")

    def press(self, at: Vector, button: int) -> None:
        if button == MOUSE_BUTTON_LEFT and self.choice.point(at) and (option := self._chosen()):
            self._turn(option, -1 if at[0] < self.choice.buttons[self.choice.chosen].box.left + 60 else 1)
        else:
            super().press(at, button)

    def key_down(self, symbol: int) -> None:
        option = self._chosen()
        if option and symbol in ARROWS and ARROWS[symbol][0]:
            self._turn(option, ARROWS[symbol][0])
        elif option and option.typed and symbol == key.BACKSPACE:
            self._retype(option, option.value[:-1])
        elif option and not option.fresh and symbol in (key.ENTER, key.NUM_ENTER):
            self._submit()
        else:
            super().key_down(symbol)

    def type(self, text: str) -> None:
        """With no such option chosen, it goes to the first that takes it."""
        takers = [option for option in (self._chosen(), *self._options) if option and text and text in option.typed]
        if takers:
            option = takers[0]
            self.choice.chosen = 1 + [each is option for each in self._options].index(True)
            self._retype(option, (option.value * (not option.fresh) + text)[:_LONGEST_TYPED])

    def _chosen(self) -> Option[Any] | None:
        return self._options[self.choice.chosen - 1] if 0 < self.choice.chosen <= len(self._options) else None

    def _retype(self, option: Option[str], text: str) -> None:
        option.value, option.fresh = text, False
        self._refresh()

    def _turn(self, option: Option[Any], by: int) -> None:
        option.turn(by)
        self._refresh()

    def _refresh(self) -> None:
        self._scores: list[Entry] = []
        try:
            self.about = self._describe()
            self._scores = read_scores(self.window.store, self.about.board)[:_PLACES_SHOWN]
        except InputError as error:
            self.about = About(str(error))
        for option, button in zip(self._options, self.choice.buttons[1:], strict=False):
            button.label = f"{option.label}: {option.show(option.value)}"

    def _submit(self) -> None:
        try:
            self._play()
        except InputError as error:
            self.about = About(str(error))
