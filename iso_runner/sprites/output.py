"""The output folder. Files are drafted aside and moved in together; only our own are ever replaced or removed."""

import hashlib
import json
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from iso_runner.errors import InputError
from iso_runner.files import write_atomically

RECORD = ".iso-slice"  # Each file of the last run with its hash: one that has been edited since is the user's.
DRAFT_PREFIX = ".iso-slice-draft-"
FRAMES = "frames"

Hashes = dict[str, list[str]]


@contextmanager
def drafting(folder: Path, inputs: Iterable[Path], kept: list[str]) -> Iterator[Path]:
    """Yields an empty folder to write in, then publishes it. Edited files of the last run are listed in `kept`."""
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
                draft, attic = Path(scratch, "new"), Path(scratch, "old")
                for place in (draft, attic):
                    (place / FRAMES).mkdir(parents=True)
                yield draft
                kept += _publish(draft, attic, folder, inputs)
        except BaseException:
            for path in [folder / FRAMES, *created] if created else []:
                with suppress(OSError):
                    path.rmdir()
            raise
    except OSError as error:
        raise InputError(
            f"{folder}: cannot be written ({error.strerror}). Free some space or choose another place."
        ) from error


def _publish(draft: Path, attic: Path, folder: Path, inputs: Iterable[Path]) -> list[str]:
    if (folder / FRAMES).is_symlink() or (folder / FRAMES).is_file():
        raise InputError(f"{folder / FRAMES}: is not a plain folder. Move it, or give another folder to -o.")
    before = _read_record(folder)
    new = {name: [_hash(draft / name)] for name in _names_in(draft)}
    present = _names_in(folder)
    ours = [name for name in present if _hash_is_among(folder / name, before.get(name))]
    _check_inputs_survive(folder, ours, inputs)
    for name in sorted(new.keys() - set(ours)):
        if _hash_is_among(folder / name, new[name]):
            del new[name]  # It already holds what we would write, and stays the user's.
        elif (folder / name).exists() or (folder / name).is_symlink():
            why = "has changed since the slicer wrote it" if name in before else "was not written by the slicer"
            raise InputError(f"{folder / name}: {why}, so nothing was written. Move it, or give another folder to -o.")

    # Should the process be killed among the moves, the next run still knows every file.
    _write_record(folder, {name: before.get(name, []) + new.get(name, []) for name in before | new})
    (folder / FRAMES).mkdir(exist_ok=True)
    _move_all([(folder / name, attic / name) for name in ours] + [(draft / name, folder / name) for name in new])
    _write_record(folder, new)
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
    return [path.name for path in folder.glob("*") if path.name != FRAMES] + [
        f"{FRAMES}/{path.name}" for path in (folder / FRAMES).glob("*")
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


def _write_record(folder: Path, hashes: Hashes) -> None:
    write_atomically(folder / RECORD, json.dumps({"files": hashes}, sort_keys=True).encode())
