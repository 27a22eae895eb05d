"""A panel over the screen that takes all input until it is closed."""

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING

from iso_runner.level.scenery import Vector
from iso_runner.render.quads import Box
from iso_runner.screens import style
from iso_runner.screens.buttons import Button, Choice
from iso_runner.screens.canvas import Canvas
from iso_runner.screens.screen import ChoiceScreen

if TYPE_CHECKING:
    from iso_runner.screens.window import GameWindow

_PADDING = 32
_DROP = 0.35  # seconds that it takes to fall into place


class Dialog(ChoiceScreen):
    def __init__(
        self,
        window: "GameWindow",
        title: str,
        buttons: list[Button],
        text: str = "",
        stars: Sequence[tuple[str, bool]] = (),
        colour: style.Colour = style.GOLD,
        drops: bool = False,
        columns: int = 1,
    ) -> None:
        """`stars` are what each is given for, and whether it was earned."""
        super().__init__(window)
        self.title, self.choice = title, Choice(buttons, columns=columns)
        self.text, self._stars, self._colour = text, stars, colour
        self._age = 0.0 if drops else math.inf

    def update(self, seconds: float) -> None:
        self._age += seconds

    def draw(self, canvas: Canvas) -> None:
        width = 760 if len(self.text) > 120 or self.choice.columns > 1 else 480
        text_height = canvas.measure(self.text, 19, width - 2 * _PADDING)[1] + 22 if self.text else 0
        height = 100 + 128 * bool(self._stars) + text_height + self.choice.height + _PADDING
        early = 1 - min(self._age / _DROP, 1)
        x, y = canvas.box.middle
        y -= height / 2 + 420 * early**2 * (2.7 * early - 1.7)  # falls a little too far, and settles
        self.draw_panel(canvas, Box(x - width / 2, y, x + width / 2, y + height))
        y += 100
        for index, (reason, earned) in enumerate(self._stars):
            star_x, age = x + (index - 1) * 142, self._age - _DROP - 0.25 * index
            canvas.icon("star_empty", star_x, y + 38, 84)
            if earned and age > 0:
                canvas.icon("star", star_x, y + 38, 84, grow=1 + 0.6 * math.exp(-age * 9))
            canvas.text(reason, star_x, y + 98, 15, style.CREAM if earned else style.faded(style.FAINT, 0.6))
        y += 128 * bool(self._stars)
        if self.text:
            canvas.text(self.text, x, y + text_height / 2 - 11, 19, style.FAINT, width=width - 2 * _PADDING)
        across = 416 if self.choice.columns == 1 else width - 2 * _PADDING
        self.choice.draw_column(canvas, x - across / 2, y + text_height, across)

    def draw_panel(self, canvas: Canvas, panel: Box, lettering: float = 42) -> None:
        canvas.fill(canvas.box, style.faded(style.NIGHT, 0.4 * min(self._age / _DROP, 1)))
        canvas.panel(panel.grown(3), self._colour, 25)
        canvas.panel(panel, style.NIGHT, 22)
        title = canvas.fitted(self.title, lettering, panel.width - 40)
        canvas.text(title, panel.middle[0], panel.top + 1.28 * lettering, lettering, self._colour)

    def press(self, at: Vector, button: int) -> None:
        if self._age >= _DROP:
            super().press(at, button)
