"""The main menu, with the bot playing behind it."""

from functools import partial
from typing import TYPE_CHECKING

from arcade import key

from iso_runner.render.quads import Box
from iso_runner.screens import style
from iso_runner.screens.backdrop import Backdrop
from iso_runner.screens.buttons import GAP, HEIGHT, Button, Choice
from iso_runner.screens.campaign import CampaignScreen
from iso_runner.screens.canvas import Canvas
from iso_runner.screens.levels import LevelsScreen
from iso_runner.screens.modes.entries import mode_buttons
from iso_runner.screens.screen import ChoiceScreen
from iso_runner.screens.settings import open_settings
from iso_runner.storage.saves import latest_save
from iso_runner.storage.shelf import FIRST_LEVEL

if TYPE_CHECKING:
    from iso_runner.screens.window import GameWindow

_WIDTH = 450
_HEAD = 276  # units above the first button


class MenuScreen(ChoiceScreen):
    def __init__(self, window: "GameWindow") -> None:
        super().__init__(window)
        self.backdrop = Backdrop(window, _WIDTH)
        modes = mode_buttons(window)
        self._rows = [
            [Button("Play", partial(window.open_level, FIRST_LEVEL))],
            *(modes[first : first + 3] for first in range(0, len(modes), 3)),
            [
                Button("Map", lambda: window.show(CampaignScreen(window)), (key.M,)),
                Button("Levels", lambda: window.show(LevelsScreen(window)), (key.L,)),
                Button("Editor", window.edit, (key.E,)),
            ],
            [
                Button("Settings", partial(open_settings, window, window.close_dialog), (key.O,)),
                Button("Quit", window.quit, (key.Q,)),
            ],
        ]
        if save := latest_save(window.store):
            self._rows[0][0].label = "New game"
            self._rows.insert(0, [Button(f"Continue: {save.title}", partial(window.resume, save), (key.C,))])
        self.choice = Choice([button for row in self._rows for button in row])

    def update(self, seconds: float) -> None:
        self.backdrop.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        self.backdrop.draw(canvas)
        canvas.fill(Box(0, 0, _WIDTH, canvas.box.bottom), style.faded(style.NIGHT, 0.86))
        x, y = _WIDTH / 2, canvas.box.middle[1] - (_HEAD + len(self._rows) * (HEIGHT + GAP)) / 2
        canvas.photo("icons/logo.png", Box(24, y, _WIDTH - 24, y + 214))
        canvas.text("You can't fight. Run.", x, y + 232, 20, style.FAINT)
        for number, row in enumerate(self._rows):
            top, step = y + _HEAD + number * (HEIGHT + GAP), (_WIDTH - 60 + GAP) / len(row)
            for column, button in enumerate(row):
                box = Box(30 + column * step, top, 30 + (column + 1) * step - GAP, top + HEIGHT)
                button.draw(canvas, box, button is self.choice.buttons[self.choice.chosen])
