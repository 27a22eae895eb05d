"""Writing a file so that a kill at any moment leaves the old content or the new, and naming it so that it can be."""

import errno
import os
import re
import threading
import time
import unicodedata
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from pathlib import Path

from iso_runner.errors import InputError
from iso_runner.folders import cache_folder

# Windows allows none of these in a name, and no name that is one of these devices.
UNPORTABLE = re.compile(r'[<>:"|?*\\\x00-\x1f\ud800-\udfff]|[. ]$')
DEVICES = re.compile(r"(con|prn|aux|nul|(com|lpt)\d)(\..*)?", re.IGNORECASE)

_PATIENCE = 10.0  # seconds; a copy of the game that was suspended in its turn must not stop this one for good


@contextmanager
def writing_turn() -> Iterator[bool]:
    """Keeps other threads and other copies of the game from writing. One turn can hold another, and a kill ends it.

    Where no lock can be had, the work goes on all the same, and this yields False.
    """
    from filelock import FileLock  # most commands write nothing, and need not wait for it

    lock = FileLock(cache_folder() / "writing.lock", is_singleton=True)
    with ExitStack() as stack:
        with suppress(OSError, NotImplementedError):
            stack.enter_context(lock.acquire(_PATIENCE, poll_interval=0.002))
        yield lock.is_locked


def write_atomically(path: Path, content: bytes) -> None:
    with writing_turn() as alone:
        # Writers who take turns share one name, so the next of them clears away what a killed one left.
        writer = zlib.crc32(bytes(cache_folder())) if alone else f"{os.getpid()}-{threading.get_ident()}"
        draft = path.parent / f".iso-runner-{writer}.part"
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            draft.unlink(missing_ok=True)
            try:
                with draft.open("xb") as file:
                    file.write(content)
                    file.flush()
                    os.fsync(file.fileno())
                _replace(draft, path)
            finally:
                draft.unlink(missing_ok=True)
        except OSError as error:
            raise InputError(f"{path}: cannot be written ({error.strerror}). {_remedy(error)}") from error


def folded(name: str) -> str:
    """Equal for names that are one file on Windows or on a Mac, which stores é as two characters."""
    return unicodedata.normalize("NFD", name).casefold()


def numbered(path: Path) -> Iterator[Path]:
    """a.tmx, a-2.tmx, a-3.tmx and so on."""
    yield path
    yield from (path.with_stem(f"{path.stem}-{number}") for number in count(2))


def _replace(draft: Path, path: Path) -> None:
    """On Windows a virus scanner or an indexer may hold either file for a moment."""
    for _ in range(10 * (os.name == "nt")):
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(0.03)
    draft.replace(path)


def _remedy(error: OSError) -> str:
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return "Free some space on that disk."
    if error.errno in (errno.EACCES, errno.EPERM, errno.EROFS):
        return "Allow writing to its folder, or choose another place."
    return "Choose another name or place."
