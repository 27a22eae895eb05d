"""Writing a file so that a kill at any moment leaves the old content or the new, and taking turns to do it."""

import errno
import os
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from iso_runner.errors import InputError

_PATIENCE = 10.0  # seconds; a copy of the game that was suspended in its turn must not stop this one for good

_turns: dict[tuple[int, Path], bool] = {}  # by thread and folder, so that a turn can hold another

if sys.platform == "win32":
    import msvcrt
    import tempfile
    import zlib

    _USER = 0

    def _open_lock(folder: Path) -> int:
        """Windows cannot lock a folder, so a file out of the player's sight stands for it."""
        name = f"iso-runner-{zlib.crc32(os.fsencode(os.path.normcase(folder.resolve()))):x}.lock"
        return os.open(Path(tempfile.gettempdir(), name), os.O_CREAT | os.O_RDWR)

    def _set_lock(handle: int, locked: bool) -> None:
        msvcrt.locking(handle, msvcrt.LK_NBLCK if locked else msvcrt.LK_UNLCK, 1)

else:
    import fcntl

    _USER = os.getuid()

    def _open_lock(folder: Path) -> int:
        return os.open(folder, os.O_RDONLY | os.O_DIRECTORY)

    def _set_lock(handle: int, locked: bool) -> None:
        fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB if locked else fcntl.LOCK_UN)


@contextmanager
def turn_in(folder: Path) -> Iterator[bool]:
    """Keeps other threads and other copies of the game from writing in a folder. A kill ends the turn.

    Where the folder cannot be locked, the work goes on all the same, and this yields False.
    """
    key = threading.get_ident(), folder
    with ExitStack() as stack:
        if key not in _turns:
            _turns[key] = False
            stack.callback(_turns.pop, key)
            with suppress(OSError):
                folder.mkdir(parents=True, exist_ok=True)
                stack.callback(os.close, handle := _open_lock(folder))
                _wait_for_lock(handle)
                stack.callback(_set_lock, handle, False)
                _turns[key] = True
        yield _turns[key]


def write_atomically(path: Path, content: bytes) -> None:
    with turn_in(path.parent) as alone:
        # Writers who take turns share one name, so the next of them clears away what a killed one left.
        writer = _USER if alone else f"{os.getpid()}-{threading.get_ident()}"
        draft = path.parent / f".iso-runner-{writer}.part"
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            draft.unlink(missing_ok=True)
            try:
                with draft.open("xb") as file:
                    file.write(content)
                    file.flush()
                    os.fsync(file.fileno())
                draft.replace(path)
            finally:
                draft.unlink(missing_ok=True)
        except OSError as error:
            raise InputError(f"{path}: cannot be written ({error.strerror}). {_remedy(error)}") from error


def _wait_for_lock(handle: int) -> None:
    deadline = time.monotonic() + _PATIENCE
    while True:
        try:
            return _set_lock(handle, True)
        except (BlockingIOError, PermissionError):  # the second is how Windows says that it is taken
            if time.monotonic() > deadline:
                raise
            time.sleep(0.002)


def _remedy(error: OSError) -> str:
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return "Free some space on that disk."
    if error.errno in (errno.EACCES, errno.EPERM, errno.EROFS):
        return "Allow writing to its folder, or choose another place."
    return "Choose another name or place."
