"""Importing this loads neither Arcade nor pyglet, so it can be used before they are."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_STDERR = 2


@contextmanager
def opening_audio_quietly() -> Iterator[None]:
    """Goes round the first `import arcade`, which opens the audio device. Without one, ALSA and OpenAL print a page."""
    if sys.platform != "linux" or sys.stderr is None:
        yield
        return
    kept = os.dup(_STDERR)
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), _STDERR)
        yield
    finally:
        os.dup2(kept, _STDERR)
        os.close(kept)
