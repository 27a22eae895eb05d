"""What the player last chose for each mode."""

from typing import Literal

from iso_runner.documents import Document
from iso_runner.files import writing_turn
from iso_runner.storage.store import Store
from iso_runner.world.modes.maze import Maze


class Choices(Document):
    format: Literal["iso-runner file of mode choices"] = "iso-runner file of mode choices"
    version: int = 1
    arena: str = ""
    classic: bool = False
    maze: Maze = Maze()
    watch_carving: bool = True
    maze_along_grid: bool = True


def read_choices(store: Store) -> Choices:
    return store.read(Choices, store.folder / "modes.json") or Choices()


def keep_choices(store: Store, **changes: object) -> None:
    with writing_turn():
        store.write(read_choices(store).model_copy(update=changes), store.folder / "modes.json")
