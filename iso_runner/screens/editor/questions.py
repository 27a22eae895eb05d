"""The forms for a new level, for a level's size and for its settings."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from iso_runner.editing.bench import Bench
from iso_runner.editing.resizing import resize, size_of
from iso_runner.editing.starting import LAYOUTS, Recipe
from iso_runner.errors import InputError
from iso_runner.level.generate.dice import SEEDS
from iso_runner.level.stock import FIRST_SETTING, settings
from iso_runner.screens.editor.fields import Field
from iso_runner.screens.editor.form_dialog import FormDialog
from iso_runner.screens.editor.inspector import fields_of
from iso_runner.tiled.limits import MAX_EXTENT

if TYPE_CHECKING:
    from iso_runner.screens.window import GameWindow


@dataclass
class _Size:
    width: int
    height: int


def ask_new(
    window: "GameWindow", make: Callable[[Recipe], object], setting: str = FIRST_SETTING, title: str = Recipe.title
) -> None:
    recipe = Recipe(title, setting=setting, seed=secrets.choice(SEEDS))

    def text(label: str, name: str, *choices: str) -> Field:
        return Field(label, partial(getattr, recipe, name), partial(setattr, recipe, name), choices)

    fields = [
        text("Title", "title"),
        *_sides(recipe),
        text("Setting", "setting", *settings()),
        text("Start from", "layout", *LAYOUTS),
    ]
    window.dialog = FormDialog(window, "New level", fields, "Create", partial(make, recipe))


def ask_size(window: "GameWindow", bench: Bench, done: Callable[[int], object]) -> None:
    """`done` is told how many objects were cut off."""
    size = _Size(*size_of(bench))

    def apply() -> None:
        cut_off = resize(bench, size.width, size.height)
        bench.history.commit()
        done(cut_off)

    note = "The map grows and shrinks at its two front sides."
    window.dialog = FormDialog(window, "Resize", _sides(size), "Resize", apply, note)


def ask_settings(window: "GameWindow", bench: Bench) -> None:
    note = "Darkness goes from 0, daylight, to 1, night. Beating the par time, in seconds, earns a star."
    window.dialog = FormDialog(window, "Level settings", fields_of(bench, None), "Done", None, note)


def _sides(size: Recipe | _Size) -> list[Field]:
    def write(name: str, text: str) -> None:
        if not text.strip().isdecimal() or not 1 <= float(text) <= MAX_EXTENT:
            raise InputError(f"Give a whole number of cells, from 1 to {MAX_EXTENT:,}.")
        setattr(size, name, int(text))

    def read(name: str) -> str:
        return str(getattr(size, name))

    return [Field(name.capitalize(), partial(read, name), partial(write, name), step=2) for name in ("width", "height")]
