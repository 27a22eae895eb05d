"""The actors that a window has read."""

from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from pathlib import Path

from iso_runner.render.atlas import Atlas
from iso_runner.render.figures import Figure
from iso_runner.sprites.actor import load_actor
from iso_runner.turns import TURNS

_KEPT = 8  # beyond those in play; a stock actor takes 2 MB
_READER = ThreadPoolExecutor(1, "actors")


class Troupe:
    def __init__(self, atlas: Atlas) -> None:
        self._atlas = atlas
        self._figures: dict[Path, Figure] = {}  # the longest unused first
        self._reading: dict[Path, Future[Figure]] = {}
        self._in_play: set[Path] = set()

    def figure(self, path: Path) -> Figure:
        self._in_play.add(path)
        if not (figure := self._figures.pop(path, None)):
            with TURNS.waiting():
                figure = self._reading.pop(path).result() if path in self._reading else self._read(path)
        self._figures[path] = figure
        return figure

    def cast(self, paths: Sequence[Path]) -> None:
        """Names the actors of a level that begins."""
        self._in_play = set(paths)
        for path in [path for path in self._figures if path not in paths][:-_KEPT]:
            self._figures.pop(path).give_up_room()

    def read_ahead(self, paths: Sequence[Path]) -> None:
        """A fault in one is raised only when its figure is asked for."""
        self._reading = {
            path: self._reading.get(path) or _READER.submit(self._read, path)
            for path in paths
            if path not in self._figures
        }

    def waiting(self) -> Iterator[bool]:
        """Yields False after each millisecond for which it has waited for the disk."""
        while not all(reading.done() for reading in self._reading.values()):
            with TURNS.waiting():
                wait(self._reading.values(), 0.001)
            yield False

    def in_atlas(self, in_play: bool) -> list[Figure]:
        return [each for path, each in self._figures.items() if each.takes_room and (path in self._in_play) == in_play]

    def forget(self, but: set[Path]) -> None:
        """So that actor files are read again."""
        self._reading = {}
        for path in self._figures.keys() - but:
            self._figures.pop(path).give_up_room()

    def _read(self, path: Path) -> Figure:
        return Figure(load_actor(path), self._atlas)
