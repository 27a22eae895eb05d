"""Trying the open level: the author plays it, or the bot does."""

import secrets
from collections.abc import Callable
from typing import TYPE_CHECKING

from arcade import key

from iso_runner.editing.session import Session
from iso_runner.editing.trial import Trial
from iso_runner.errors import InputError
from iso_runner.level.generate.dice import SEEDS
from iso_runner.level.load import load_level
from iso_runner.level.model import Cell, Level
from iso_runner.screens import style
from iso_runner.screens.buttons import Button
from iso_runner.screens.dialog import Dialog
from iso_runner.screens.editor.widgets import Act
from iso_runner.screens.play import PlayScreen
from iso_runner.storage.game import Game
from iso_runner.world.world import World

if TYPE_CHECKING:
    from iso_runner.screens.editor.screen import EditorScreen
    from iso_runner.screens.window import GameWindow

BOT_SLICE = 0.03  # seconds of each frame


class Playtest(PlayScreen):
    def __init__(self, editor: "EditorScreen", level: Level) -> None:
        game = Game(editor.window.store, World(level, secrets.choice(SEEDS)), level.path, kept=False)
        super().__init__(editor.window, game, to_editor=editor.resume)
        self._editor = editor
        self._hud.announce("F2 goes back to the editor")

    def may_leave(self, leave: Act) -> None:
        self._editor.ask_to_leave(leave)


class BotDialog(Dialog):
    def __init__(self, window: "GameWindow", level: Level, show_trail: Callable[[list[Cell]], None]) -> None:
        self._trial, self._show_trail = Trial(level), show_trail
        super().__init__(window, "The bot is playing", [Button("Stop", window.close_dialog, (key.ESCAPE,))])

    def update(self, seconds: float) -> None:
        if not (verdict := self._trial.advance(BOT_SLICE)):
            return
        window, world = self.window, self._trial.world
        self._show_trail(self._trial.trail)
        buttons = [Button("Keep editing", window.close_dialog, (key.ESCAPE, key.F3))]
        if verdict.gave_up:
            text = f"It stopped in {world.level.title[:60]}, because {verdict.gave_up}."
            window.dialog = Dialog(window, "The bot gave up", buttons, text, colour=style.RED)
            return
        attempt = f"at attempt {verdict.retries + 1}" if verdict.retries else "at the first attempt"
        text = f"The bot got out in {style.clock(world.progress.ticks, tenths=True)}, {attempt}. The dots show its way."
        window.dialog = Dialog(window, "It can be won", buttons, text, colour=style.GREEN)

    def leave(self) -> None:
        self._trial.cancel()


def with_level(window: "GameWindow", session: Session, use: Callable[[Level], object]) -> None:
    """Loads the level as it would be saved, once the rules are ready. Nothing is written."""
    asker = window.shown

    def load() -> None:
        if window.shown is not asker:
            return
        try:
            use(load_level(session.snapshot()()))
        except InputError as error:
            back = Button("Keep editing", window.close_dialog, (key.ESCAPE,))
            text = str(error).removeprefix(f"{session.target}: ")[:600]
            window.dialog = Dialog(window, "Not playable yet", [back], text, colour=style.RED)

    window.attempt(load)
