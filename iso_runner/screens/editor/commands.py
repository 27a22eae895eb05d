"""What the editor's keys, its top bar and its menu do."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from arcade import key

from iso_runner.editing import catalogue, linking
from iso_runner.editing.hand import Tool
from iso_runner.screens.buttons import Button
from iso_runner.screens.dialog import Dialog
from iso_runner.screens.editor import opening, questions
from iso_runner.screens.editor.bars import TOOL_KEYS
from iso_runner.screens.editor.chooser import Chooser
from iso_runner.screens.editor.fields import is_accelerated
from iso_runner.screens.editor.help import Help
from iso_runner.screens.editor.trying import BotDialog, Playtest, with_level
from iso_runner.screens.editor.widgets import Act

if TYPE_CHECKING:
    from iso_runner.screens.editor.screen import EditorScreen


def interrupts_typing(symbol: int, modifiers: int) -> bool:
    is_command = is_accelerated(modifiers) and symbol in (key.S, key.Z, key.Y, key.N, key.O)
    return is_command or symbol in (key.F1, key.F2, key.F3)


class Commands:
    def __init__(self, editor: "EditorScreen") -> None:
        self._editor, self._window = editor, editor.window
        hand, lens = editor.hand, editor.map.lens
        self.by_name: dict[str, Act] = {
            "Level": self._menu,
            "Settings": partial(questions.ask_settings, editor.window, editor.bench),
            "Undo": hand.undo,
            "Redo": hand.redo,
            "Save": editor.filing.save,
            "Help": self._help,
            "Ask the bot": self._ask_bot,
            "Play": self._play,
        }
        self._keys: dict[int, Act] = {
            **{symbol: partial(hand.take, tool) for tool, symbol in TOOL_KEYS.items()},
            **{key.KEY_1 + index: partial(editor.palette.show_number, index) for index in range(6)},
            **dict.fromkeys([key.DELETE, key.BACKSPACE], hand.delete),
            **dict.fromkeys([key.ENTER, key.NUM_ENTER], hand.end_patrol),
            **dict.fromkeys([key.KEY_0, key.HOME], lens.show_all),
            key.ESCAPE: self._escape,
            key.P: hand.start_patrol,
            key.G: lambda: setattr(editor, "shows_grid", not editor.shows_grid),
            key.X: lambda: setattr(editor, "shows_blocked", not editor.shows_blocked),
        }
        self._opening_keys: dict[int, Act] = {
            key.M: self._menu,
            key.F1: self._help,
            key.F2: self._play,
            key.F3: self._ask_bot,
        }
        # Signs are on different keys from one country to the next, so these go by what is typed.
        self._signs: dict[str, Act] = {
            "[": partial(hand.widen, -1),
            "]": partial(hand.widen, 1),
            "-": partial(lens.zoom_by, -2),
            **dict.fromkeys("+=", partial(lens.zoom_by, 2)),
            "?": self._help,
        }

    def key_down(self, symbol: int, modifiers: int) -> None:
        editor, shifted = self._editor, modifiers & key.MOD_SHIFT
        if is_accelerated(modifiers):
            files: dict[int, Act] = {
                key.S: editor.filing.save_as if shifted else editor.filing.save,
                key.N: self._new,
                key.O: self._choose,
            }
            if symbol in (key.Z, key.Y):
                self.by_name["Redo" if shifted or symbol == key.Y else "Undo"]()
            elif symbol in files:
                editor.settle()
                files[symbol]()
        elif symbol in self._opening_keys:
            editor.settle()
            self._opening_keys[symbol]()
        elif symbol in self._keys:
            self._keys[symbol]()
        else:
            editor.map.lens.held.add(symbol)

    def type(self, text: str) -> None:
        if text in self._signs:
            self._signs[text]()

    def open(self, level: Path) -> None:
        self._editor.may_leave(partial(opening.open_safely, self._window, level))

    def _escape(self) -> None:
        """One step back each time, and at last the menu."""
        hand = self._editor.hand
        if hand.drop():
            return
        if hand.selected:
            hand.select(None)
        elif hand.tool != Tool.QUICK:
            hand.take(Tool.QUICK)
        else:
            self._menu()

    def _menu(self) -> None:
        editor, window = self._editor, self._window
        buttons = [
            Button("Keep editing", window.close_dialog, (key.ESCAPE, key.M)),
            Button("Level settings", self.by_name["Settings"]),
            Button("Resize", partial(questions.ask_size, window, editor.bench, self._resized)),
            Button("Save as", editor.filing.save_as),
            Button("New level", self._new),
            Button("Open", self._choose),
            Button("Leave the editor", partial(editor.may_leave, window.show_menu)),
        ]
        window.dialog = Dialog(window, "Level", buttons)

    def _resized(self, cut_off: int) -> None:
        editor = self._editor
        editor.map.prepare(editor.map.lens.window, editor.map.lens.clear)
        editor.map.lens.show_all()
        if cut_off:
            editor.say(f"{cut_off:,} object{'s' * (cut_off > 1)} fell off the edge. Undo brings everything back.")

    def _new(self) -> None:
        editor = self._editor
        editor.may_leave(partial(opening.ask_for_new, self._window, catalogue.own_setting(editor.bench)))

    def _choose(self) -> None:
        levels = linking.levels_near(self._editor.session)
        self._window.dialog = Chooser(self._window, "Open a level", levels, self.open, [])

    def _help(self) -> None:
        self._window.dialog = Help(self._window)

    def _play(self) -> None:
        editor = self._editor
        with_level(self._window, editor.session, lambda level: self._window.show(Playtest(editor, level)))

    def _ask_bot(self) -> None:
        editor, window = self._editor, self._window
        with_level(
            window, editor.session, lambda level: setattr(window, "dialog", BotDialog(window, level, editor.show_trail))
        )
