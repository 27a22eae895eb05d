"""The main menu, with the bot playing behind it."""

from functools import partial
from typing import TYPE_CHECKING

from arcade import key

from iso_runner.level.scenery import Vector
from iso_runner.render.quads import Box
from iso_runner.screens import style
from iso_runner.screens.backdrop import Backdrop
from iso_runner.screens.buttons import Button, Choice
from iso_runner.screens.canvas import Canvas
from iso_runner.screens.levels import LevelsScreen
from iso_runner.screens.screen import Screen
from iso_runner.screens.settings import open_settings
from iso_runner.storage.saves import latest_save
from iso_runner.storage.shelf import FIRST_LEVEL

if TYPE_CHECKING:
    from iso_runner.screens.window import GameWindow

_WIDTH = 420


class MenuScreen(Screen):
    def __init__(self, window: "GameWindow") -> None:
        super().__init__(window)
        self.backdrop = Backdrop(window)
        buttons = [
            Button("Play", partial(window.open_level, FIRST_LEVEL)),
            Button("Levels", lambda: window.show(LevelsScreen(window)), (key.L,)),
            Button("Settings", partial(open_settings, window, window.close_dialog)),
            Button("Quit", window.quit, (key.Q,)),
        ]
        if save := latest_save(window.store):
            buttons[0].label = "New game"
            buttons.insert(0, Button(f"Continue: {save.title}", partial(window.resume, save), (key.C,)))
        self._choice = Choice(buttons)

    def update(self, seconds: float) -> None:
        self.backdrop.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        self.backdrop.draw(canvas, _WIDTH)
        canvas.fill(Box(0, 0, _WIDTH, canvas.box.bottom), style.faded(style.NIGHT, 0.86))
        x, y = _WIDTH / 2, canvas.box.middle[1] - (270 + self._choice.height) / 2
        canvas.icon("app", x, y + 50, 120)
        canvas.text("ISO RUNNER", x, y + 160, 54, style.GOLD)
        canvas.text("You can't fight. Run.", x, y + 210, 20, style.FAINT)
        self._choice.draw_column(canvas, 40, y + 270, _WIDTH - 80)

    def point(self, at: Vector) -> None:
        self._choice.point(at)

    def press(self, at: Vector, button: int) -> None:
        self._choice.press(at)

    def key_down(self, symbol: int) -> None:
        self._choice.key_down(symbol)
