"""The one endless stream under the effects: the music's layers and the engine."""

import math
from dataclasses import dataclass

import numpy as np

from iso_runner.screens.sound.samples import Sound

_RISE, _FALL = 0.7, 4.0  # seconds in which the music goes about two thirds of the way to a new danger
_ENTRIES = ((0.12, 0.42), (0.5, 0.8))  # the tensions between which the tense layer and the chase layer come in
_IDLE, _FLAT_OUT = 0.7, 1.9  # the engine's pitch


@dataclass
class Faders:
    """The game's thread moves these, and the stream reads them."""

    effects: float = 1.0
    music: float = 1.0
    tension: float = 0.0
    engine: float = 0.0
    hush: float = 0.0  # seconds for which the music makes way for a jingle

    def follow(self, seconds: float, danger: float, engine: float) -> None:
        lag = _RISE if danger > self.tension else _FALL
        self.tension += (danger - self.tension) * -math.expm1(-seconds / lag)
        self.engine, self.hush = engine, max(self.hush - seconds, 0.0)

    def of_layers(self) -> list[float]:
        level = self.music * (1 - 0.9 * min(self.hush, 1.0))
        entered = [min(max((self.tension - start) / (end - start), 0.0), 1.0) for start, end in _ENTRIES]
        return [level * share for share in (1.0, *entered)]


class Bed:
    """One place serves all the layers, so they cannot drift apart. Every change is spread over a block."""

    def __init__(self, layers: Sound, engine: Sound, faders: Faders) -> None:
        self._layers, self._faders = layers, faders
        self._engine = np.append(engine, engine[0])  # the last frame leads back to the first
        self._place, self._gains = 0, [0.0] * len(layers)
        self._engine_place, self._engine_gain, self._engine_pitch = 0.0, 0.0, _IDLE

    def next_block(self, frames: int) -> Sound:
        block = self._music(frames)
        if self._faders.engine or self._engine_gain:
            block += self._drone(frames)[:, None]
        return block

    def _music(self, frames: int) -> Sound:
        before, self._gains = self._gains, self._faders.of_layers()
        places = np.arange(self._place, self._place + frames) % self._layers.shape[1]
        self._place += frames
        gains = np.linspace(before, self._gains, frames, dtype=np.float32)
        block: Sound = np.einsum("lfc,fl->fc", self._layers.take(places, axis=1), gains)
        return block

    def _drone(self, frames: int) -> Sound:
        speed = self._faders.engine
        gain = self._faders.effects * (0.4 + 0.3 * speed) if speed else 0.0
        pitch = _IDLE + (_FLAT_OUT - _IDLE) * speed
        places = self._engine_place + np.linspace(self._engine_pitch, pitch, frames).cumsum()
        places %= len(self._engine) - 1
        drone = np.interp(places, np.arange(len(self._engine)), self._engine)
        drone *= np.linspace(self._engine_gain, gain, frames)
        self._engine_place, self._engine_gain, self._engine_pitch = places[-1], gain, pitch
        return np.asarray(drone, np.float32)
