"""A dialog that shows levels as pictures, to open one or to lead a portal to it."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from arcade import key

from iso_runner.editing.session import is_shipped
from iso_runner.render.quads import Box
from iso_runner.screens import style
from iso_runner.screens.buttons import Button
from iso_runner.screens.canvas import Canvas
from iso_runner.screens.editor.form_dialog import Board
from iso_runner.screens.editor.widgets import box_at
from iso_runner.screens.thumbnails import SIZE

if TYPE_CHECKING:
    from iso_runner.screens.window import GameWindow

COLUMNS, ROWS = 4, 2
CARD, GAP = 200, 12
PICTURE = (CARD - 12) * SIZE[1] / SIZE[0]


class Chooser(Board):
    def __init__(
        self,
        window: "GameWindow",
        title: str,
        levels: Sequence[Path],
        choose: Callable[[Path], object],
        more: list[Button],
    ) -> None:
        super().__init__(window, title, [*more, Button("Cancel", window.close_dialog, (key.ESCAPE,))])
        self._levels, self._choose = levels, choose
        self._page, self._pages = 0.0, max(math.ceil(len(levels) / (COLUMNS * ROWS)), 1)

    @property
    def _shown(self) -> Sequence[Path]:
        return self._levels[round(self._page) * COLUMNS * ROWS :][: COLUMNS * ROWS]

    def update(self, seconds: float) -> None:
        self.window.thumbnails.work_on([self.window.thumbnails.get(level) for level in self._shown])

    def scroll(self, notches: float) -> None:
        self._page = min(max(self._page - notches / 2, 0), self._pages - 1)

    def draw(self, canvas: Canvas) -> None:
        down, rows = PICTURE + 58 + GAP, min(math.ceil(len(self._levels) / COLUMNS), ROWS)
        room = self.draw_frame(canvas, COLUMNS * (CARD + GAP) - GAP, rows * down + 40 * (self._pages > 1))
        for index, level in enumerate(self._shown):
            row, column = divmod(index, COLUMNS)
            self._draw_card(
                canvas, box_at(room.left + column * (CARD + GAP), room.top + row * down, CARD, down - GAP), level
            )
        if self._pages > 1:
            x, y = room.middle[0], room.bottom - 36
            canvas.text(f"{round(self._page) + 1} of {self._pages}", x, y + 15, 16, style.FAINT)
            self.widgets.button(box_at(x - 90, y, 44, 32), "Previous", partial(self.scroll, 2), icon="left")
            self.widgets.button(box_at(x + 46, y, 44, 32), "Next", partial(self.scroll, -2), icon="right")

    def _draw_card(self, canvas: Canvas, box: Box, level: Path) -> None:
        thumbnail = self.window.thumbnails.get(level)
        if self.widgets.spot(box, level.name, partial(self._choose, level)):
            canvas.panel(box.grown(3), style.GOLD, 14)
        canvas.panel(box, style.SLATE_EDGE, 12)
        frame = box_at(box.left + 6, box.top + 6, CARD - 12, PICTURE)
        thumbnail.draw(canvas, frame)
        where = "Shipped" if is_shipped(level) else level.name
        canvas.text(canvas.fitted(thumbnail.title, 16, CARD - 20), box.left + 10, frame.bottom + 17, 16, align="left")
        canvas.text(canvas.fitted(where, 13, CARD - 20), box.left + 10, frame.bottom + 37, 13, style.FAINT, "left")
