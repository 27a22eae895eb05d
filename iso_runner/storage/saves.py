"""Saved games: one for each level that a game can start from, so trying a level never costs another's progress."""

from typing import Literal

from pydantic import FiniteFloat

from iso_runner.documents import Document, FileName
from iso_runner.files import writing_turn
from iso_runner.storage.store import Store
from iso_runner.world.checkpoint import Checkpoint

_FARTHEST = "\nfarthest"


class Save(Document):
    format: Literal["iso-runner save"] = "iso-runner save"
    version: int = 1
    game: FileName  # the level or pack that it started from
    title: str  # of the level that it has reached
    written: FiniteFloat  # seconds since 1970
    seed: int
    checkpoint: Checkpoint


def read_saves(store: Store, game: str) -> list[Save]:
    """The latest, and the farthest if a new game has not yet come as far."""
    saves = [save for name in (game, game + _FARTHEST) if (save := store.read(Save, store.file_for("saves", name)))]
    return [save for save in saves if save is saves[0] or _reach(save) > _reach(saves[0])]


def latest_save(store: Store) -> Save | None:
    saves = [store.read(Save, path) for path in store.files_in("saves")]
    return max(filter(None, saves), key=lambda save: save.written, default=None)


def write_save(store: Store, save: Save) -> None:
    """Starting again, as `play` does without asking, never costs a game that had come farther."""
    file, spare = (store.file_for("saves", name) for name in (save.game, save.game + _FARTHEST))
    with writing_turn():
        farthest = max(read_saves(store, save.game), key=_reach, default=save)
        if _reach(farthest) <= _reach(save) or store.write(farthest, spare):
            store.write(save, file)


def _reach(save: Save) -> int:
    return len(save.checkpoint.progress.visits)
