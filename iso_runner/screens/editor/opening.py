"""The ways into the editor: a level's file, a new level, or a draft that was left behind."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from arcade import key

from iso_runner.editing import drafts
from iso_runner.editing.drafts import Draft
from iso_runner.editing.session import Session, editable, path_at
from iso_runner.editing.starting import Recipe
from iso_runner.errors import InputError
from iso_runner.level.stock import FIRST_SETTING
from iso_runner.screens import style
from iso_runner.screens.buttons import Button
from iso_runner.screens.dialog import Dialog
from iso_runner.screens.editor.questions import ask_new
from iso_runner.screens.editor.widgets import Act
from iso_runner.tiled.links import is_file

if TYPE_CHECKING:
    from iso_runner.screens.editor.screen import EditorScreen
    from iso_runner.screens.window import GameWindow


def open_editor(window: "GameWindow", named: str | Path | None) -> None:
    """With no level, or a .tmx that does not exist yet, it starts a new one. Raises InputError."""
    if named is None:
        _show(window, Session.new(window.store, Recipe()))
        _offer(window, drafts.all_drafts(window.store), partial(ask_for_new, window), may_wait=True)
        return
    level = editable(named)
    editor = _show(window, _open_or_start(window, level))
    if draft := drafts.draft_of(window.store, level):
        _offer(window, [draft], window.close_dialog, may_wait=False)
    elif editor.session.target != level:
        editor.say(f"This is a shipped level, so Save keeps your own copy, as {editor.session.target.name}.")


def _open_or_start(window: "GameWindow", level: Path) -> Session:
    if level.suffix.lower() == ".tmx" and not is_file(level):
        return Session.new(window.store, Recipe(level.stem), level)
    return Session.open(window.store, level)


def open_safely(window: "GameWindow", level: Path) -> None:
    _or_say_why(window, partial(open_editor, window, level))


def ask_for_new(window: "GameWindow", setting: str = FIRST_SETTING) -> None:
    ask_new(window, lambda recipe: _show(window, Session.new(window.store, recipe)), setting)


def _show(window: "GameWindow", session: Session) -> "EditorScreen":
    from iso_runner.screens.editor.screen import EditorScreen  # which leads back here, to open the next level

    editor = EditorScreen(window, session)
    editor.resume()
    return editor


def _offer(window: "GameWindow", waiting: list[Draft], then: Act, may_wait: bool) -> None:
    """A draft of the very level that is open cannot wait, since the next change would replace it."""
    if not waiting:
        then()
        return
    draft, go_on = waiting[0], partial(_offer, window, waiting[1:], then, may_wait)

    def discard() -> None:
        drafts.discard(window.store, path_at(draft.opened))
        go_on()

    def recover() -> None:
        _or_say_why(window, lambda: _show(window, Session.recover(window.store, draft)))

    later = Button("Not now", go_on if may_wait else window.show_menu, (key.ESCAPE,))
    text = f"The editor closed before the changes to {draft.title[:60]} were saved."
    window.dialog = Dialog(
        window, "Unsaved work", [Button("Bring it back", recover), Button("Throw it away", discard), later], text
    )


def _or_say_why(window: "GameWindow", act: Act) -> None:
    """Unlike `window.attempt`, this does not wait for the rules to be compiled, which editing never needs."""
    before = window.dialog
    try:
        act()
    except InputError as error:
        back = Button("Back", partial(setattr, window, "dialog", before), (key.ESCAPE,))
        window.dialog = Dialog(window, "That cannot be opened", [back], str(error)[:900], colour=style.RED)
