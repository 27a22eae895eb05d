"""Frames come first. A thread that reads ahead does its work between them.

Two threads that both run Python hand the interpreter to and fro at every call into C, which trebles a frame's time.
"""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

_PATIENCE = 0.04  # seconds; a frame that takes longer may be waiting for the very thread
_TURN = 0.002  # seconds that the readers get after a frame, even if the next follows at once


class _Turns:
    def __init__(self) -> None:
        self._frame_is_over = threading.Event()
        self._frames_until = self._readers_until = 0.0

    @contextmanager
    def frame(self) -> Iterator[None]:
        self._frame_is_over.clear()
        self._frames_until = time.monotonic() + _PATIENCE
        try:
            yield
        finally:
            self._frames_until, self._readers_until = 0.0, time.monotonic() + _TURN
            self._frame_is_over.set()

    def give_way(self) -> None:
        """For long work to call often. On the thread that draws, it does nothing."""
        now = time.monotonic()
        if self._readers_until < now < self._frames_until and threading.current_thread() is not threading.main_thread():
            self._frame_is_over.wait(self._frames_until - now)


TURNS = _Turns()
