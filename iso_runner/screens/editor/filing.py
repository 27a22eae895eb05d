"""The questions around saving. Whatever goes wrong, the work stays open."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from arcade import key

from iso_runner.editing.session import ChangedOnDiskError, Session, free_path
from iso_runner.errors import InputError
from iso_runner.files import DEVICES, UNPORTABLE
from iso_runner.folders import user_levels
from iso_runner.screens import style
from iso_runner.screens.buttons import Button
from iso_runner.screens.dialog import Dialog
from iso_runner.screens.editor.fields import Field
from iso_runner.screens.editor.form_dialog import FormDialog
from iso_runner.screens.editor.widgets import Act

if TYPE_CHECKING:
    from iso_runner.screens.window import GameWindow


class Filing:
    def __init__(self, window: "GameWindow", session: Session, say: Callable[[str], None]) -> None:
        self._window, self._session, self._say = window, session, say

    def save(self, then: Act | None = None, path: Path | None = None, overwrite: bool = False) -> None:
        """`then` is called only once the level is on disk."""
        window, session = self._window, self._session
        elsewhere = Button("Save under another name", partial(self.save_as, then))
        try:
            session.save(path, overwrite)
        except ChangedOnDiskError as error:
            buttons = [elsewhere, Button("Replace it", partial(self.save, then, path, True)), self._back()]
            window.dialog = Dialog(window, "Replace the file?", buttons, str(error)[:600])
        except InputError as error:
            text = f"{str(error)[:600]}\nYour work is still open."
            window.dialog = Dialog(window, "Not saved", [elsewhere, self._back()], text, colour=style.RED)
        else:
            window.close_dialog()
            is_listed = session.target.is_relative_to(user_levels().resolve())
            self._say(f"Saved as {session.target.name}" + (". It is in the menu, under Levels." if is_listed else ""))
            if then:
                then()

    def save_as(self, then: Act | None = None) -> None:
        target = self._session.target
        typed = {"folder": str(target.parent), "name": free_path(self._session.store, target.parent, target.stem).name}

        def save() -> None:
            name = typed["name"].strip()
            if not name or "\0" in name:
                raise InputError("Give the file a name.")
            if UNPORTABLE.search(name) or DEVICES.fullmatch(name):
                raise InputError('Windows would refuse that name. Leave out < > : " | ? * \\ and names such as AUX.')
            folder = os.path.expanduser(typed["folder"].strip())  # noqa: PTH111 - Path's raises on an unknown user
            self.save(then, target.parent / folder / (name if name.lower().endswith(".tmx") else f"{name}.tmx"))

        fields = [
            Field(name.capitalize(), partial(typed.__getitem__, name), partial(typed.__setitem__, name))
            for name in ("name", "folder")
        ]
        self._window.dialog = FormDialog(self._window, "Save as", fields, "Save", save)

    def before_leaving(self, leave: Act) -> None:
        if not self._session.is_dirty:
            leave()
            return

        def discard() -> None:
            self._session.discard_draft()
            self._window.close_dialog()
            leave()

        buttons = [Button("Save", partial(self.save, leave)), Button("Don't save", discard), self._back()]
        text = f"{self._session.title[:60]} has changes that are not saved."
        self._window.dialog = Dialog(self._window, "Save first?", buttons, text)

    def _back(self) -> Button:
        return Button("Keep editing", self._window.close_dialog, (key.ESCAPE,))
