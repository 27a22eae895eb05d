"""Opening a level pack, which may come from anyone."""

import hashlib
import lzma
import shutil
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath, PureWindowsPath

from iso_runner.errors import InputError
from iso_runner.folders import cache_folder

FIRST_LEVEL = "level.tmx"
START_FILE = "start.txt"  # names the first level of a pack, where that is not FIRST_LEVEL
MAX_UNPACKED = 2**30
MAX_ENTRIES = 20_000


def unpack(path: Path) -> Path:
    """Returns the pack's first level, in a folder of the cache that is named after the pack's content."""
    with open_pack(path) as pack:
        entries = list_entries(path, pack)
        start = first_level(path, pack, entries)
        with path.open("rb") as file:
            home = cache_folder() / "packs" / hashlib.file_digest(file, "sha256").hexdigest()[:16]
        if not (home / start).is_file():
            _extract(pack, entries, home, start)
        return (home / start).resolve()


@contextmanager
def open_pack(path: Path) -> Iterator[zipfile.ZipFile]:
    try:
        with zipfile.ZipFile(path) as pack:
            yield pack
    except (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, RuntimeError, ValueError) as error:
        raise InputError(
            f"{path}: is not a readable zip file ({error}). Make it again with `iso-runner pack`."
        ) from None
    except OSError as error:
        raise InputError(f"{path}: cannot be unpacked ({error}). Check the pack, and the space on the disk.") from None


def list_entries(path: Path, pack: zipfile.ZipFile) -> dict[PurePosixPath, zipfile.ZipInfo]:
    """Its files by name. zipfile never yields more than an entry's stated size, so the sum can be trusted."""
    infos = pack.infolist()
    if sum(info.file_size for info in infos) > MAX_UNPACKED or len(infos) > MAX_ENTRIES:
        raise InputError(
            f"{path}: is past the limit of 1 GB or {MAX_ENTRIES:,} files, once unpacked. Make a smaller pack."
        )
    entries = {}
    for info in infos:
        name = PureWindowsPath(info.filename)  # the strictest reading: either slash, and drive letters
        if name.anchor or any(not part.strip(". ") or ":" in part for part in name.parts):
            raise InputError(f'{path}: the entry "{info.filename}" leads outside the pack. Ask for a new pack.')
        if not info.filename.endswith(("/", "\\")) and name.parts and name.parts[0] != "__MACOSX":
            entries[PurePosixPath(*name.parts)] = info
    return entries


def first_level(path: Path, pack: zipfile.ZipFile, entries: dict[PurePosixPath, zipfile.ZipInfo]) -> PurePosixPath:
    """A pack zipped by hand starts with its topmost level.tmx, or its only topmost map."""
    maps = [name for name in entries if name.suffix.lower() == ".tmx"]
    for note in (name for name in entries if name.name == START_FILE):
        with pack.open(entries[note]) as file:
            named = note.parent / file.read(4096).decode("utf-8-sig", "replace").strip()
        if named in entries:
            return named
    topmost = [name for name in maps if len(name.parts) == min(len(other.parts) for other in maps)]
    firsts = [name for name in topmost if name.name.lower() == FIRST_LEVEL] or topmost
    if len(firsts) != 1:
        found = "several maps" if firsts else "no .tmx map"
        raise InputError(
            f"{path}: holds {found} to start with. Name the first one {FIRST_LEVEL}, or use `iso-runner pack`."
        )
    return firsts[0]


def _extract(
    pack: zipfile.ZipFile, entries: dict[PurePosixPath, zipfile.ZipInfo], home: Path, start: PurePosixPath
) -> None:
    """Into a draft folder first, so that a pack is either all there or not at all."""
    home.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=home.parent) as drafts:
        draft = Path(drafts) / "pack"
        for name, info in entries.items():
            (draft / name).parent.mkdir(parents=True, exist_ok=True)
            with pack.open(info) as source, (draft / name).open("wb") as target:
                shutil.copyfileobj(source, target)
        if not (home / start).is_file():  # the menu's thumbnails may have unpacked it meanwhile
            shutil.rmtree(home, ignore_errors=True)  # what a cleaner of caches left of it
            draft.rename(home)
