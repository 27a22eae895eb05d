"""Saved games: one for each level that a game can start from, so trying a level never costs another's progress."""

from typing import Literal

from iso_runner.documents import Document
from iso_runner.storage.store import Store
from iso_runner.world.checkpoint import Checkpoint


class Save(Document):
    format: Literal["iso-runner save"] = "iso-runner save"
    version: int = 1
    game: str  # the level or pack that it started from
    title: str  # of the level that it has reached
    written: float  # seconds since 1970
    seed: int
    checkpoint: Checkpoint


def read_save(store: Store, game: str) -> Save | None:
    return store.read(Save, store.file_for("saves", game))


def latest_save(store: Store) -> Save | None:
    saves = [store.read(Save, path) for path in sorted(store.folder.glob("saves/*.json"))]
    return max(filter(None, saves), key=lambda save: save.written, default=None)


def write_save(store: Store, save: Save) -> None:
    store.write(save, store.file_for("saves", save.game))
