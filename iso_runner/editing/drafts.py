"""Unsaved work, kept in the user's folder so that it outlives a crash."""

import re
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator

from iso_runner.documents import Document
from iso_runner.storage.store import Store
from iso_runner.storage.watcher import stamp

FOLDER = "drafts"


def _as_address(text: str) -> str:
    if not re.fullmatch(r"file://[!-~]+", text) or "%00" in text:
        raise ValueError("it is not a file's address")
    return text


def _as_unicode(text: str) -> str:
    return text.encode().decode()  # JSON can hold half of a surrogate pair


Address = Annotated[str, AfterValidator(_as_address)]


class Draft(Document):
    format: Literal["iso-runner draft"] = "iso-runner draft"
    version: int = 1
    title: str
    # Paths are file: addresses, which can hold any name that a system allows.
    opened: Address  # the level that it is a draft of, which may not exist yet
    target: Address  # where it is to be saved
    digest: str  # of what was at the target when it was last read or written; empty if nothing was
    tmx: Annotated[str, AfterValidator(_as_unicode)]  # with its links as they work from the target


def draft_file(store: Store, level: Path) -> Path:
    return store.file_for(FOLDER, level.as_uri())


def draft_of(store: Store, level: Path) -> Draft | None:
    return store.read(Draft, draft_file(store, level))


def all_drafts(store: Store) -> list[Draft]:
    """The newest first."""
    files = sorted(store.files_in(FOLDER), key=lambda file: stamp(file) or (0, 0), reverse=True)
    return [draft for file in files if (draft := store.read(Draft, file))]


def discard(store: Store, level: Path) -> None:
    try:
        draft_file(store, level).unlink(missing_ok=True)
    except OSError as error:
        store.notices.append(f"{draft_file(store, level)}: cannot be removed ({error.strerror}).")
