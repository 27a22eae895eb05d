"""The play screen, for every mode. What differs between them is their presenter's."""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from arcade import MOUSE_BUTTON_LEFT, MOUSE_BUTTON_RIGHT, key

from iso_runner.errors import InputError
from iso_runner.level.scenery import Vector
from iso_runner.render.quads import Box
from iso_runner.screens import style
from iso_runner.screens.buttons import Button
from iso_runner.screens.canvas import Canvas
from iso_runner.screens.dialog import Dialog
from iso_runner.screens.modes.entries import presenter_for
from iso_runner.screens.screen import Screen
from iso_runner.screens.settings import open_settings
from iso_runner.screens.theatre import Theatre
from iso_runner.storage.game import Game
from iso_runner.world.commands import Retry, SetDifficulty
from iso_runner.world.events import Happening

if TYPE_CHECKING:
    from iso_runner.screens.window import GameWindow

_PAUSE_KEYS = (key.ESCAPE, key.SPACE, key.P)
_EDIT_KEY = key.F2
_LAST_WORD = 1.0  # seconds between the end of a game and its panel
_WATCH_EVERY = 0.25  # seconds
_TOOL = (168, 46)  # the size of its button


class PlayScreen(Screen):
    is_played = is_opaque = True

    def __init__(self, window: "GameWindow", game: Game, to_editor: Callable[[], object] | None = None) -> None:
        """A playtest has `to_editor`, which takes the place of the menu."""
        super().__init__(window)
        self._to_editor = to_editor
        self.game = game
        self._theatre = Theatre(window, game.world)
        self.view, self._hud = self._theatre.view, self._theatre.hud
        self._presenter = presenter_for(window, self._theatre)
        self._controls = self._presenter.controls()
        self._tools: list[Button] = []
        self._waiting = True  # for the first input
        self._watch_in = 0.0
        self._fault = ""  # of a save in Tiled that could not be loaded
        self._presenter.begin()
        self._presenter.update(0)

    def update(self, seconds: float) -> None:
        world, view, controls = self.game.world, self.view, self._controls
        self._watch_files(seconds)
        controls.follows_by_toggle = self.window.settings.follow == "toggle"
        controls.along_grid = self._presenter.along_grid
        self._waiting &= not controls.has_orders
        paused = self.window.dialog is not None and not world.outcome
        self._theatre.advance(seconds, None if self._waiting or paused else self._step)

        idle = self.window.dialog or world.outcome or not controls.pointer
        view.pointer = None if idle or not controls.pointer else view.pick(controls.pointer)
        view.race(self.game.keeper.ghost if self.window.settings.ghost and not self._waiting else None)
        self._presenter.update(seconds)
        self.window.subtitle = self.game.world.level.title
        if view.ended_at is not None and view.seconds > view.ended_at + _LAST_WORD and not self.window.dialog:
            self._show_ending()

    def draw(self, canvas: Canvas) -> None:
        self._theatre.draw(canvas)
        hint = "Click where the decoy should land" * self._controls.aiming
        hint = hint or self._presenter.hint * (self._waiting and not self.window.dialog)
        self._hud.draw(canvas, self._fault or hint, self._controls.aiming)
        self._presenter.draw(canvas)
        self._tools = self._presenter.tools(self.game, self._controls)
        for index, tool in enumerate(self._tools[::-1]):
            bottom = canvas.box.bottom - 14 - index * (_TOOL[1] + 8)
            tool.draw(canvas, Box(14, bottom - _TOOL[1], 14 + _TOOL[0], bottom), chosen=False)

    def point(self, at: Vector) -> None:
        self._controls.pointer = None if self._hud.part_at(at) or self._tool_at(at) else at

    def press(self, at: Vector, button: int) -> None:
        skipped = self._presenter.skip()
        if sys.platform == "darwin" and self.window.modifiers & key.MOD_CTRL:  # a Mac's way to right-click
            button = MOUSE_BUTTON_RIGHT
        if tool := self._tool_at(at):
            self._use(tool)
            return
        match self._hud.part_at(at):
            case None if skipped:
                pass
            case "pause":
                self._pause()
            case "plan":
                self.view.toggle_plan()
            case "sprint":
                self._controls.toggle_sprint()
            case "decoy":
                self._controls.aiming = not self._controls.aiming
            case "minimap":
                self._controls.travel(self._hud.minimap.cell_at(at))
            case None if button == MOUSE_BUTTON_LEFT:
                self._controls.press(at)
            case None if button == MOUSE_BUTTON_RIGHT:
                self._controls.throw(at)

    def release(self, button: int) -> None:
        if button == MOUSE_BUTTON_LEFT:
            self._controls.release()

    def scroll(self, notches: float) -> None:
        self.view.camera.zoom_by(notches)

    def key_down(self, symbol: int) -> None:
        if self._presenter.skip() and symbol == key.SPACE:
            return
        if symbol in _PAUSE_KEYS:
            self._pause()
        elif symbol == _EDIT_KEY:
            self._edit()
        elif tool := next(
            (tool for tool in self._presenter.tools(self.game, self._controls) if symbol in tool.keys), None
        ):
            self._use(tool)
        elif symbol == key.R and self.game.world.outcome == "lost":
            self._retry()
        self._theatre.key_down(symbol)
        self._controls.key_down(symbol)

    def key_up(self, symbol: int) -> None:
        self._controls.key_up(symbol)

    def lose_focus(self) -> None:
        self._controls.let_go()
        if not self._waiting and not self.window.dialog:
            self._pause()

    def leave(self) -> None:
        self.game.close()

    def keep_evidence(self, folder: Path) -> None:
        self.game.save_recording(folder / "recording.json")

    def _step(self) -> bool:
        game = self.game
        if game.world.outcome == "won" or (game.world.outcome and self.window.dialog):
            return False
        commands, difficulty = self._controls.take(), self.window.settings.difficulty
        game.step(*[SetDifficulty(difficulty)] * (difficulty != game.world.difficulty), *commands)
        self._presenter.tick()
        self._presenter.news(game)
        if any(event.what == Happening.ARRIVED for event in game.world.events):
            self._controls.arrive()
        return True

    def _tool_at(self, at: Vector) -> Button | None:
        return next((tool for tool in self._tools if tool.box.holds(*at)), None)

    def _use(self, tool: Button) -> None:
        tool.act()
        if self.window.dialog:
            self._controls.let_go()

    def _edit(self) -> None:
        path = self.game.world.level.path
        if self._to_editor:
            self._to_editor()
        elif path.is_file():
            self.window.edit(path)
        else:
            self._hud.announce("This level is generated, so it has no file to edit.")

    def _way_out(self, *keys: int) -> Button:
        if self._to_editor:
            return Button("Back to the editor", self._to_editor, (*keys, _EDIT_KEY))
        return Button("Menu", self.window.show_menu, keys)

    def _pause(self) -> None:
        if self.game.world.outcome:
            return
        window = self.window
        self._controls.let_go()
        buttons = [
            Button("Resume", window.close_dialog, _PAUSE_KEYS),
            *self._presenter.buttons(self.game, self._retry),
            Button("Settings", partial(open_settings, window, self._pause)),
            self._way_out(key.M),
        ]
        window.dialog = Dialog(window, "Paused", buttons, self._presenter.pause_text())

    def _show_ending(self) -> None:
        self._controls.let_go()
        title, text, stars = self._presenter.ending(self.game)
        buttons = [*self._presenter.buttons(self.game, self._retry), self._way_out(key.M, key.ESCAPE)]
        colour = style.RED if self.game.world.outcome == "lost" else style.GOLD
        self.window.dialog = Dialog(self.window, title, buttons, text, stars, colour, drops=True)

    def _retry(self) -> None:
        self.window.close_dialog()
        self.game.step(Retry())
        self._presenter.tick()
        self._theatre.take_note()
        self._controls, self._waiting = self._presenter.controls(), True

    def _watch_files(self, seconds: float) -> None:
        self._watch_in -= seconds
        if self._watch_in > 0 or self.game.world.outcome == "won":
            return
        self._watch_in = _WATCH_EVERY
        was_lost = self.game.world.outcome == "lost"
        try:
            if self.game.reload_if_edited():
                self._fault = ""
                self.window.wardrobe.reload()
                self.view.watch(self.game.world)
                self._controls.arrive()
                self._hud.announce("Reloaded")
                if was_lost:
                    self.window.close_dialog()
        except InputError as error:
            self._fault = f"This save cannot be played, so the old level goes on.\n{error}"[:700]
