"""Frames come first. A thread that reads ahead does its work between them.

Two threads that both run Python hand the interpreter to and fro at every call into C, which trebles a frame's time.
"""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

_PATIENCE = 0.04  # seconds; so that slow frames do not starve the readers
_TURN = 0.002  # seconds that the readers get after a frame, even if the next follows at once


class _Turns:
    def __init__(self) -> None:
        self._readers_may_go = threading.Event()
        self._frames_until = self._readers_until = 0.0

    @contextmanager
    def frame(self) -> Iterator[None]:
        self._hold_readers(time.monotonic() + _PATIENCE)
        try:
            yield
        finally:
            self._readers_until = time.monotonic() + _TURN
            self._hold_readers(0.0)

    @contextmanager
    def waiting(self) -> Iterator[None]:
        """Lets the readers go on while a frame waits for one of them."""
        until = self._frames_until if _is_drawing_thread() else 0.0
        if until:
            self._hold_readers(0.0)
        try:
            yield
        finally:
            if until:
                self._hold_readers(until)

    def give_way(self) -> None:
        """For long work to call often. On the thread that draws, it does nothing."""
        now = time.monotonic()
        if self._readers_until < now < self._frames_until and not _is_drawing_thread():
            self._readers_may_go.wait(self._frames_until - now)

    def _hold_readers(self, until: float) -> None:
        self._frames_until = until
        (self._readers_may_go.clear if until else self._readers_may_go.set)()


def _is_drawing_thread() -> bool:
    return threading.current_thread() is threading.main_thread()


TURNS = _Turns()
