"""Plays the off-screen window through its own event handlers, a frame at a time."""

import numpy as np
from arcade import MOUSE_BUTTON_LEFT

from iso_runner.render.wardrobe import Wardrobe
from iso_runner.screens.gamepad import Gamepads
from iso_runner.screens.inputs import Inputs
from iso_runner.screens.keymap import Keymap
from iso_runner.storage.settings import Settings
from iso_runner.storage.store import Store
from tests.sketch import write_level


class Player:
    def __init__(self, window):
        self.window = window
        window.store, window.settings, window.wardrobe = Store(), Settings(), Wardrobe(window.renderer)
        window.keymap, window.inputs = Keymap({}), Inputs(window)
        window.gamepads = Gamepads(window.inputs)

    @property
    def world(self):
        return self.window.shown.game.world

    @property
    def view(self):
        return self.window.shown.view

    @property
    def dialog(self):
        return self.window.dialog and self.window.dialog.title

    def play(self, sketch, path=None, **options):
        self.open(write_level(sketch, path, **options))

    def open(self, level):
        self.window.open_level(level)
        self.wait(0.4)

    def wait(self, seconds, each_frame=lambda: None):
        """Only the last frame is drawn, which keeps the tests quick."""
        for _ in range(round(seconds * 60) - 1):
            self.window.update(1 / 60)
            each_frame()
        self.window.frame(1 / 60)

    def spot(self, cell):
        return self.view.camera.to_window(cell[0] + 0.5, cell[1] + 0.5)

    def point(self, x, y):
        self.window.on_mouse_motion(round(x), 719 - round(y), 0, 0)

    def hold(self, x, y, button=MOUSE_BUTTON_LEFT):
        self.point(x, y)
        self.window.on_mouse_press(round(x), 719 - round(y), button, 0)

    def click(self, x, y, button=MOUSE_BUTTON_LEFT):
        self.hold(x, y, button)
        self.window.on_mouse_release(round(x), 719 - round(y), button, 0)

    def down(self, *symbols):
        for symbol in symbols:
            self.window.on_key_press(symbol, 0)

    def up(self, *symbols):
        for symbol in symbols:
            self.window.on_key_release(symbol, 0)

    def tap(self, *symbols):
        for symbol in symbols:
            self.down(symbol)
            self.up(symbol)

    def pixels(self):
        """[y, x, rgb], from the top left."""
        self.window.paint()
        raw = self.window.ctx.screen.read(viewport=(0, 0, 1280, 720), components=3)
        return np.frombuffer(raw, np.uint8).reshape(720, 1280, 3)[::-1].astype(int)
