"""Notices when the files of a level change."""

from collections.abc import Iterable
from pathlib import Path

Stamp = tuple[int, int] | None


def stamp(path: Path) -> Stamp:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size


class Watcher:
    """Polls, which behaves the same on every system and with editors that save by renaming."""

    def __init__(self) -> None:
        self._stamps: dict[Path, Stamp] = {}

    def changed(self, paths: Iterable[Path]) -> bool:
        """Whether any of these differs from when it was last asked about."""
        stamps = {path: stamp(path) for path in set(paths)}
        changed = any(self._stamps.get(path, now) != now for path, now in stamps.items())
        self._stamps |= stamps
        return changed
