"""Saved games: one for each level that a game can start from, so trying a level never costs another's progress."""

from typing import Literal

from iso_runner.documents import Document
from iso_runner.storage.store import Store
from iso_runner.world.checkpoint import Checkpoint

_FARTHEST = "\nfarthest"


class Save(Document):
    format: Literal["iso-runner save"] = "iso-runner save"
    version: int = 1
    game: str  # the level or pack that it started from
    title: str  # of the level that it has reached
    written: float  # seconds since 1970
    seed: int
    checkpoint: Checkpoint


def read_saves(store: Store, game: str) -> list[Save]:
    """The latest, and the farthest if a new game has not yet come as far."""
    saves = [save for name in (game, game + _FARTHEST) if (save := store.read(Save, store.file_for("saves", name)))]
    return [save for save in saves if save is saves[0] or _reach(save) > _reach(saves[0])]


def latest_save(store: Store) -> Save | None:
    saves = [store.read(Save, path) for path in sorted(store.folder.glob("saves/*.json"))]
    return max(filter(None, saves), key=lambda save: save.written, default=None)


def write_save(store: Store, save: Save) -> None:
    """Starting again, as `play` does without asking, never costs a game that had come farther."""
    farthest = max(read_saves(store, save.game), key=_reach, default=save)
    if _reach(farthest) > _reach(save):
        store.write(farthest, store.file_for("saves", save.game + _FARTHEST))
    store.write(save, store.file_for("saves", save.game))


def _reach(save: Save) -> int:
    return len(save.checkpoint.progress.visits)
