"""What the screens call to make a sound. Every call returns at once, with or without an audio device."""

import atexit
import random
from pathlib import Path

from iso_runner.screens.sound.bed import Faders
from iso_runner.screens.sound.device import Device, find_device
from iso_runner.screens.sound.playback import Cue, Playback
from iso_runner.screens.sound.samples import takes

_JINGLES = {"finished": 1.8, "won": 3.6, "lost": 3.8}  # seconds until the music is back in full
_INAUDIBLE = 0.005


class Speakers:
    """One a window."""

    def __init__(self, device: Device | None = None) -> None:
        self._device = device or find_device()
        self._faders = Faders()
        self._playback: Playback | None = None
        self._last_take: dict[str, Path] = {}
        self._random = random.Random(0)

    def play(self, name: str, volume: float = 1, pan: float = 0, pitch: float = 1) -> None:
        """Plays a take of an effect, never the same twice running. `pan` goes from -1, the left, to 1."""
        fresh = [path for path in takes()[name] if path != self._last_take.get(name)]
        take = self._last_take[name] = self._random.choice(fresh or takes()[name])
        volume = _within(volume) * self._faders.effects
        if volume > _INAUDIBLE and self._playback:
            self._faders.hush = max(self._faders.hush, _JINGLES.get(name, 0.0))
            self._playback.cue(Cue(take, volume, _within(pan, -1), _within(pitch, 0.25, 4)))

    def set_volumes(self, effects: float, music: float) -> None:
        """Each from 0 to 1. They are squared, so that equal steps of a slider sound about equal."""
        self._faders.effects, self._faders.music = _within(effects) ** 2, _within(music) ** 2

    def update(self, seconds: float, danger: float, engine: float = 0) -> None:
        """Call it each frame; sound starts with the first call. `engine` is 0 for off and 1 for top speed."""
        self._faders.follow(seconds, _within(danger), _within(engine))
        if self._device and not self._playback:
            self._playback = Playback(self._device, self._faders)
            atexit.register(self.close)  # runs before pyglet's own handler takes the driver away

    def close(self) -> None:
        if self._playback:
            self._playback.close()
            atexit.unregister(self.close)
        self._device = self._playback = None


def _within(number: float, least: float = 0.0, most: float = 1.0) -> float:
    return min(max(least, number), most)
