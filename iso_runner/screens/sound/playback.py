"""The thread that reads files and starts voices, so that no frame waits for a disk or a sound server."""

import logging
import threading
import time
from contextlib import ExitStack, suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import NamedTuple

from iso_runner.folders import resource
from iso_runner.screens.sound.bed import Bed, Faders
from iso_runner.screens.sound.device import Device, Voice, once
from iso_runner.screens.sound.music import render_layers
from iso_runner.screens.sound.samples import RATE, pitched, placed, read

MOST_VOICES = 14
_STALE = 0.3  # seconds after which a sound is better dropped than played late
_LINGER = 0.3  # seconds that a voice is kept after its end, which may still be on its way to the ear
_PATIENCE = 2.0  # seconds, with a device that hangs


class Cue(NamedTuple):
    path: Path
    volume: float
    pan: float
    pitch: float


class _Playing(NamedTuple):
    voice: Voice
    volume: float
    until: float


class Playback:
    def __init__(self, device: Device, faders: Faders) -> None:
        self._device, self._faders = device, faders
        self._cues: SimpleQueue[tuple[Cue, float] | None] = SimpleQueue()
        self._playing: list[_Playing] = []
        self._thread = threading.Thread(target=self._run, name="sound", daemon=True)
        self._thread.start()

    def cue(self, cue: Cue) -> None:
        if self._thread.is_alive():
            self._cues.put((cue, time.monotonic()))

    def close(self) -> None:
        self._cues.put(None)
        self._thread.join(_PATIENCE)

    def _run(self) -> None:
        try:
            with ExitStack() as stack:
                bed = Bed(render_layers(), read(resource("sounds/loops/engine.wav")), self._faders)
                stack.callback(self._device.start(bed.next_block).delete)
                stack.callback(self._release, float("inf"))
                self._serve()
        except Exception:  # each driver has errors of its own for a device that goes away, and the game goes on
            logging.getLogger(__name__).info("Sound has stopped", exc_info=True)

    def _serve(self) -> None:
        while True:
            self._release(time.monotonic())
            with suppress(Empty):
                if (asked := self._cues.get(timeout=_LINGER)) is None:
                    return
                cue, when = asked
                if time.monotonic() - when < _STALE and self._make_room(cue.volume):
                    self._start(cue)

    def _make_room(self, volume: float) -> bool:
        """When every voice is taken, the quietest gives way to a louder one."""
        if len(self._playing) < MOST_VOICES:
            return True
        quietest = min(self._playing, key=lambda playing: playing.volume)
        if quietest.volume > volume:
            return False
        self._stop(quietest)
        return True

    def _start(self, cue: Cue) -> None:
        sound = placed(pitched(cue.path, cue.pitch), cue.volume, cue.pan)
        voice = self._device.start(once(sound))
        self._playing.append(_Playing(voice, cue.volume, time.monotonic() + len(sound) / RATE + _LINGER))

    def _release(self, now: float) -> None:
        for playing in [playing for playing in self._playing if playing.until <= now]:
            self._stop(playing)

    def _stop(self, playing: _Playing) -> None:
        self._playing.remove(playing)
        playing.voice.delete()
