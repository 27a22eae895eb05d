"""The output folder. Files are drafted aside and moved in together; only our own are ever replaced or removed."""

import hashlib
import json
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from iso_runner.errors import InputError
from iso_runner.files import folded

RECORD = ".iso-slice"  # Each file of the last run with its hash: one that has been edited since is the user's.
DRAFT_PREFIX = ".iso-slice-draft-"
FRAMES = "frames"

Hashes = dict[str, list[str]]


class Draft(NamedTuple):
    folder: Path
    spared: list[Path]  # Once published: the last run's files that stay because the user has edited them.


@contextmanager
def drafting(folder: Path, inputs: Iterable[Path]) -> Iterator[Draft]:
    """Yields an empty folder to write in, then moves what was written into `folder`."""
    try:
        if folder.exists() and not folder.is_dir():
            raise InputError(f"{folder}: is a file. Give a folder to -o.")
        created = [path for path in (folder, *folder.parents) if not path.exists()]
        folder.mkdir(parents=True, exist_ok=True)
        for abandoned in folder.glob(f"{DRAFT_PREFIX}*"):
            shutil.rmtree(abandoned, ignore_errors=True)
        try:
            with tempfile.TemporaryDirectory(prefix=DRAFT_PREFIX, dir=folder) as scratch:
                # Made by us rather than by tempfile, whose folders only their owner may read.
                draft = Draft(Path(scratch, "new"), [])
                (draft.folder / FRAMES).mkdir(parents=True)
                yield draft
                draft.spared.extend(folder / name for name in _publish(draft.folder, Path(scratch), folder, inputs))
        except BaseException:
            for path in created:
                with suppress(OSError):
                    path.rmdir()
            raise
    except OSError as error:
        raise InputError(
            f"{folder}: cannot be written ({error.strerror}). Free some space or choose another place."
        ) from error


def _publish(draft: Path, scratch: Path, folder: Path, inputs: Iterable[Path]) -> list[str]:
    if (folder / FRAMES).is_symlink() or (folder / FRAMES).is_file():
        raise InputError(f"{folder / FRAMES}: is not a plain folder. Move it, or give another folder to -o.")
    before = _read_record(folder)
    new = {name: [_hash(draft / name)] for name in _names_in(draft)}
    present = _names_in(folder)
    ours = [name for name in present if _hash_is_among(folder / name, before.get(name))]
    _check_inputs_survive(folder, ours, inputs)
    theirs = {folded(name) for name in set(present) - set(ours)}
    for name in sorted(name for name in new if folded(name) in theirs and name not in ours):
        if _hash_is_among(folder / name, new[name]):
            del new[name]  # It already holds what we would write, and stays the user's.
        elif (folder / name).exists() or (folder / name).is_symlink():
            why = "has changed since the slicer wrote it" if name in before else "was not written by the slicer"
            raise InputError(f"{folder / name}: {why}, so nothing was written. Move it, or give another folder to -o.")

    # Should the process be killed among the moves, the next run still knows every file.
    both = {name: sorted({*before.get(name, []), *new.get(name, [])}) for name in before | new}
    if both != before:
        _write_record(scratch, folder, both)
    unchanged = {name for name in ours if before[name] == new.get(name)}
    leaving = [name for name in ours if name not in unchanged]
    arriving = [name for name in new if name not in unchanged]
    if not (folder / FRAMES).exists():
        arriving = [FRAMES, *(name for name in arriving if "/" not in name)]
    _move_all(
        [(folder / name, scratch / str(number)) for number, name in enumerate(leaving)]
        + [(draft / name, folder / name) for name in arriving]
    )
    if new != both:
        _write_record(scratch, folder, new)
    return sorted((before.keys() & set(present)) - set(ours))


def _move_all(moves: list[tuple[Path, Path]]) -> None:
    """All or none."""
    started = []
    try:
        for source, target in moves:
            started.append((source, target))
            source.rename(target)
    except BaseException:
        for source, target in reversed(started):
            if not source.exists():
                target.rename(source)
        raise


def _check_inputs_survive(folder: Path, ours: list[str], inputs: Iterable[Path]) -> None:
    home = folder.resolve()
    replaced = {home / name for name in ours}
    if victim := next((path for path in inputs if path.resolve() in replaced), None):
        raise InputError(f"{victim}: is an input, and this run would replace it. Give another folder to -o.")


def _names_in(folder: Path) -> list[str]:
    """Names come from the disk and never from the record, so a forged record cannot lead outside."""
    frames = (folder / FRAMES).iterdir() if (folder / FRAMES).is_dir() else ()
    return [path.name for path in folder.iterdir() if path.name != FRAMES] + [
        f"{FRAMES}/{path.name}" for path in frames
    ]


def _hash(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


def _hash_is_among(path: Path, hashes: list[str] | None) -> bool:
    return hashes is not None and path.is_file() and not path.is_symlink() and _hash(path) in hashes


def _read_record(folder: Path) -> Hashes:
    path = folder / RECORD
    if not path.exists():
        return {}
    try:
        return {name: list(hashes) for name, hashes in json.loads(path.read_bytes())["files"].items()}
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise InputError(f"{path}: is damaged. Delete it, or give another folder to -o.") from error


def _write_record(scratch: Path, folder: Path, hashes: Hashes) -> None:
    (scratch / RECORD).write_text(json.dumps({"files": hashes}, sort_keys=True), encoding="ascii")
    (scratch / RECORD).replace(folder / RECORD)
