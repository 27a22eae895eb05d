"""An open level and its file: where it is saved, whether it has been, and its draft meanwhile."""

import hashlib
import os
import re
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Self
from urllib.parse import unquote_to_bytes

from iso_runner.editing import drafts
from iso_runner.editing.bench import Bench
from iso_runner.editing.drafts import Draft
from iso_runner.editing.starting import Recipe, cook
from iso_runner.errors import InputError
from iso_runner.files import DEVICES, numbered, write_atomically
from iso_runner.folders import cache_folder, shipped_levels, user_levels
from iso_runner.level import portable
from iso_runner.level.bundle import gather
from iso_runner.level.locate import locate_level
from iso_runner.level.titles import default_title
from iso_runner.storage.store import Store
from iso_runner.tiled.document import Document, parse_xml, read_bytes
from iso_runner.tiled.links import is_file
from iso_runner.tiled.maps import open_map

_WRITER = ThreadPoolExecutor(1, "drafts")


class ChangedOnDiskError(InputError):
    """Saving would replace something that the editor has not seen."""


class Session:
    def __init__(self, store: Store, document: Document, target: Path, digest: str = "") -> None:
        self.store, self.bench, self.target = store, Bench(document), target
        self._opened, self._digest = document.path, digest
        self._saved = self._drafted = self.bench.history.mark
        self._writing: Future[bool] | None = None

    @classmethod
    def open(cls, store: Store, level: Path) -> Self:
        """`level` comes from `editable`. A shipped one is to be saved as a copy among the player's own."""
        if is_shipped(level):
            return cls(store, open_map(level), free_path(store, user_levels(), level.stem))
        digest = _digest_of(level)  # first, so that a save from elsewhere in between is noticed
        return cls(store, open_map(level), level, digest)

    @classmethod
    def new(cls, store: Store, recipe: Recipe, path: Path | None = None) -> Self:
        path = path or free_path(store, user_levels(), recipe.title)
        return cls(store, portable.relocated(cook(recipe), path), path)

    @classmethod
    def recover(cls, store: Store, draft: Draft) -> Self:
        target = path_at(draft.target)
        document = parse_xml(target, draft.tmx.encode())
        session = cls(store, document, target, draft.digest)
        session._opened, session._saved = path_at(draft.opened), None
        return session

    @property
    def title(self) -> str:
        return str(self.bench.settings["title"] or default_title(self.target))

    @property
    def is_dirty(self) -> bool:
        return self.bench.history.mark is not self._saved

    @property
    def is_on_disk(self) -> bool:
        return bool(self._digest)

    def snapshot(self) -> Callable[[], Document]:
        """The map as it would be saved now. As with a chart's, the result does the slow part."""
        encoded, target = self.bench.chart.snapshot(), self.target
        return lambda: portable.relocated(encoded(), target)

    def save(self, path: Path | None = None, overwrite: bool = False, keep_draft: bool = False) -> None:
        """Raises InputError, and then nothing has changed. `keep_draft` spares a draft that is not this session's."""
        path = Path(os.path.realpath(path or self.target))
        if is_shipped(path):
            raise InputError(
                f"{path}: is among the shipped levels, which an update would replace. Choose another folder."
            )
        expected = self._digest if path == self.target else ""
        if not overwrite and _digest_of(path) not in ("", expected):
            problem = "was changed by another program since it was opened here" if expected else "already exists"
            raise ChangedOnDiskError(f"{path.name} {problem}.")
        if is_file(path) and not os.access(path, os.W_OK):  # replacing it would succeed, against its owner's wish
            raise InputError(f"{path}: is read-only. Allow writing to it, or choose another name.")
        written = portable.save(self.bench.chart.snapshot()(), path, overwrite=True)
        if not keep_draft:
            self.discard_draft()
        self._opened = self.target = path
        self._digest, self._saved = hashlib.sha256(written.to_bytes()).hexdigest(), self.bench.history.mark

    def keep_draft(self) -> None:
        """Starts to write the unsaved work, if that has changed. `wait` waits for it."""
        if self._drafted is self.bench.history.mark or self.bench.history.has_open_step:
            return
        if not self.is_dirty:
            self.discard_draft()
            return
        self._drafted, snapshot = self.bench.history.mark, self.snapshot()
        draft = Draft(
            title=self.title, opened=self._opened.as_uri(), target=self.target.as_uri(), digest=self._digest, tmx=""
        )
        file = drafts.draft_file(self.store, self._opened)
        self._writing = _WRITER.submit(
            lambda: self.store.write(draft.model_copy(update={"tmx": snapshot().to_bytes().decode()}), file)
        )

    def discard_draft(self) -> None:
        """There is none then until the next change."""
        self.wait()
        self._drafted = self.bench.history.mark
        drafts.discard(self.store, self._opened)

    def wait(self) -> None:
        if self._writing:
            self._writing.result()


def editable(named: str | Path) -> Path:
    """The map file to edit for whatever names a level. A pack is first unpacked among the player's levels."""
    level, packs = locate_level(named), cache_folder().resolve()
    if not level.is_relative_to(packs):
        return level
    bundle, (_, digest, *_) = gather(level), level.relative_to(packs).parts
    folder = user_levels().resolve() / f"pack-{digest[:8]}"
    for name, content in bundle.files.items():
        if not os.path.lexists(folder / name):
            write_atomically(folder / name, content)
    return folder / bundle.first


def is_shipped(level: Path) -> bool:
    return level.is_relative_to(shipped_levels().resolve())


def free_path(store: Store, folder: Path, title: str, taken: Path | None = None) -> Path:
    """A file name that suits any system, and that no level and no draft has."""
    stem = "-".join(re.findall(r"\w+", title.casefold()))[:40] or "level"
    stem += "-level" * bool(DEVICES.fullmatch(stem))
    paths = (path for path in numbered(folder.resolve() / f"{stem}.tmx") if path != taken)
    return next(path for path in paths if not os.path.lexists(path) and not is_file(drafts.draft_file(store, path)))


def path_at(address: str) -> Path:
    """The way back from `Path.as_uri`."""
    text = os.fsdecode(unquote_to_bytes(address.removeprefix("file:")))
    return Path(re.sub(r"^///(?=[A-Za-z]:)|^//(?=/)", "", text))


def _digest_of(path: Path) -> str:
    return hashlib.sha256(read_bytes(path)).hexdigest() if is_file(path) else ""
