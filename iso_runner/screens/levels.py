"""The list of levels: the shipped ones, the player's own, and recent files."""

import math
from functools import partial
from typing import TYPE_CHECKING

import click
from arcade import key

from iso_runner.folders import user_levels
from iso_runner.render.quads import Box
from iso_runner.screens import style
from iso_runner.screens.buttons import HEIGHT, Button, Choice
from iso_runner.screens.canvas import Canvas
from iso_runner.screens.screen import ChoiceScreen
from iso_runner.screens.thumbnails import SIZE, Thumbnail
from iso_runner.storage.bests import read_best
from iso_runner.storage.shelf import Entry, list_levels

if TYPE_CHECKING:
    from iso_runner.screens.window import GameWindow

_COLUMNS, _ROWS = 4, 2
_GAP = 20
_LOOK_AGAIN = 1.0  # seconds between looks at the folders


class _Card(Button):
    def __init__(self, window: "GameWindow", entry: Entry) -> None:
        super().__init__("", partial(window.open_level, entry.path))
        self.thumbnail: Thumbnail = window.thumbnails.get(entry.path)
        self._shelf, self._best = entry.shelf, read_best(window.store, entry.name)

    def draw(self, canvas: Canvas, box: Box, chosen: bool) -> None:
        self.box, thumbnail, best = box, self.thumbnail, self._best
        canvas.panel(box.grown(4 * chosen), style.GOLD if chosen else style.SLATE_EDGE, 16)
        canvas.panel(box, style.SLATE_EDGE, 12)
        frame = box.grown(-8)
        frame = frame._replace(bottom=frame.top + frame.width * SIZE[1] / SIZE[0])
        thumbnail.draw(canvas, frame)
        if thumbnail.fault:
            canvas.icon("alert", frame.middle[0], frame.middle[1] - 14, 56)
            canvas.text("Open it to see what is wrong", frame.middle[0], frame.middle[1] + 32, 14, style.FAINT)
        left, y = frame.left + 6, frame.bottom
        canvas.text(canvas.fitted(thumbnail.title, 19, frame.width - 12), left, y + 22, 19, align="left")
        detail = f"{self._shelf}  ·  {style.clock(best.ticks, tenths=True)}" if best else self._shelf
        canvas.text(detail, left, y + 48, 14, style.FAINT, align="left")
        for index in range(3):
            earned = best is not None and index < best.stars
            canvas.icon("star" if earned else "star_empty", frame.right - 66 + 25 * index, y + 47, 27)


class LevelsScreen(ChoiceScreen):
    def __init__(self, window: "GameWindow") -> None:
        super().__init__(window)
        self._page, self._scrolled, self._look_in = 0, 0.0, _LOOK_AGAIN
        self.choice = Choice([])
        self._fill()

    def update(self, seconds: float) -> None:
        self._look_in -= seconds
        if self._look_in <= 0:
            self._look_in = _LOOK_AGAIN
            self._fill()
        self.window.thumbnails.work_on([card.thumbnail for card in self._cards])

    def draw(self, canvas: Canvas) -> None:
        (x, y), width = canvas.box.middle, min(canvas.box.width - 60, 1180)
        card_width = (width + _GAP) / _COLUMNS - _GAP
        card_height = (card_width - 16) * SIZE[1] / SIZE[0] + 78
        left, top = x - width / 2, y - _ROWS * (card_height + _GAP) / 2
        canvas.text("Levels", left, top - 48, 42, style.GOLD, align="left")
        canvas.text(
            "Drop a .tmx or .zip on this window to play it", left + width, top - 42, 17, style.FAINT, align="right"
        )
        bottom = top + _ROWS * (card_height + _GAP) + 8
        if self._pages > 1:
            canvas.text(f"{self._page + 1} of {self._pages}", left + width, bottom + 24, 17, style.FAINT, align="right")

        boxes = []
        for index in range(len(self._cards)):
            row, column = divmod(index, _COLUMNS)
            corner = (left + column * (card_width + _GAP), top + row * (card_height + _GAP))
            boxes.append(Box(*corner, corner[0] + card_width, corner[1] + card_height))
        for across in (140, 270, 160, 160):
            boxes.append(Box(left, bottom, left + across, bottom + HEIGHT))
            left += across + _GAP
        for index, (button, box) in enumerate(zip(self.choice.buttons, boxes, strict=False)):
            button.draw(canvas, box, index == self.choice.chosen)

    def scroll(self, notches: float) -> None:
        self._scrolled, pages = math.modf(self._scrolled - notches / 2)
        if pages:
            self._turn(int(pages))

    def _fill(self) -> None:
        entries, count = list_levels(self.window.settings.recent), _COLUMNS * _ROWS
        self._pages = math.ceil(len(entries) / count)
        self._page = min(max(self._page, 0), self._pages - 1)
        self._cards = [_Card(self.window, entry) for entry in entries[self._page * count :][:count]]
        buttons = [
            *self._cards,
            Button("Back", self.window.show_menu, (key.ESCAPE,)),
            Button("Open levels folder", self._open_folder),
        ]
        if self._pages > 1:
            buttons += [
                Button("Previous", partial(self._turn, -1), (key.PAGEUP,)),
                Button("Next", partial(self._turn, 1), (key.PAGEDOWN,)),
            ]
        old = self.choice
        for button, was in zip(buttons, old.buttons, strict=False):
            button.box = was.box  # a click can come before the next frame
        past_cards = old.chosen - len(old.buttons) + len(buttons)
        stays = not old.buttons or isinstance(old.buttons[old.chosen], _Card)
        self.choice = Choice(buttons, min(old.chosen, len(self._cards) - 1) if stays else max(past_cards, 0))

    def _turn(self, pages: int) -> None:
        self._page += pages
        self._fill()

    def _open_folder(self) -> None:
        folder = user_levels()
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            self.window.notify(f"{folder}: cannot be made ({error.strerror}).")
            return
        click.launch(str(folder))
        self.window.notify(f"Levels in {folder} appear here.")
