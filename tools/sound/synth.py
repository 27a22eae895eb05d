"""Oscillators, envelopes and filters. Times are in seconds and frequencies in hertz."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray
from scipy import signal

from iso_runner.screens.sound.samples import RATE
from iso_runner.screens.sound.score import key_of

Wave = NDArray[np.float64]
Dice = np.random.Generator
Recipe = Callable[[Dice], Wave]

_HIGHEST = 9000  # partials fade out towards this, so that a sound can be played higher without aliasing


def clock(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def hertz(note: str | int) -> float:
    return float(440 * 2 ** (((key_of(note) if isinstance(note, str) else note) - 69) / 12))


def curve(t: Wave, *values: float) -> Wave:
    """Passes through the values at even intervals."""
    return np.interp(t, np.linspace(0, t[-1], len(values)), values)


def strike(t: Wave, decay: float, attack: float = 0.002) -> Wave:
    """An envelope that falls to about a third in each `decay`, and reaches nothing by its end."""
    return swell(t, attack, t[-1] / 4) * np.exp(-t / decay)


def swell(t: Wave, attack: float, release: float) -> Wave:
    level = np.clip(np.minimum(t / attack, (t[-1] - t) / release), 0, 1)
    return np.asarray(np.sin(level * np.pi / 2) ** 2)


def sine(t: Wave, pitch: float | Wave) -> Wave:
    return np.asarray(np.sin(2 * np.pi * np.cumsum(np.broadcast_to(pitch, t.shape)) / RATE))


def harmonics(t: Wave, pitch: float | Wave, strength: Callable[[int], float | Wave]) -> Wave:
    """A tone whose nth harmonic has the given strength."""
    total = np.zeros_like(t)
    for n in range(1, int(_HIGHEST / np.min(pitch)) + 1):
        total += sine(t, n * pitch) * strength(n) * np.clip((_HIGHEST - n * pitch) / 2000, 0, 1)
    return total


def modes(t: Wave, pitch: float, partials: Sequence[tuple[float, float, float]]) -> Wave:
    """Something struck. A partial is a multiple of the pitch, a strength and a decay."""
    rings = [
        sine(t, pitch * ratio) * strength * strike(t, decay)
        for ratio, strength, decay in partials
        if pitch * ratio < _HIGHEST
    ]
    return np.asarray(np.sum(rings, axis=0))


def band(wave: Wave, low: float, high: float) -> Wave:
    return np.asarray(signal.sosfilt(signal.butter(2, [low, high], "bandpass", fs=RATE, output="sos"), wave))


def hiss(dice: Dice, t: Wave, low: float, high: float) -> Wave:
    return unit(band(dice.standard_normal(len(t)), low, high))


def whoosh(dice: Dice, t: Wave, middle: Wave) -> Wave:
    """Noise round a frequency that moves."""
    return hiss(dice, t, 20, 350) * sine(t, middle)


def unit(wave: Wave) -> Wave:
    return np.asarray(wave / np.abs(wave).max())


def punchy(wave: Wave) -> Wave:
    """Rounds off the peaks. A blow gets louder, and its thump gains overtones that small speakers can play."""
    return np.asarray(np.tanh(3 * unit(wave)))


def mix(*parts: tuple[float, Wave]) -> Wave:
    """Each wave begins at its time."""
    starts = [(round(start * RATE), wave) for start, wave in parts]
    total = np.zeros(max(start + len(wave) for start, wave in starts))
    for start, wave in starts:
        total[start : start + len(wave)] += wave
    return total


def room(dice: Dice, wave: Wave, seconds: float, wet: float = 0.2) -> Wave:
    t = clock(seconds)
    echoes = hiss(dice, t, 250, 4000) * strike(t, seconds / 4, 0.02)
    return mix((0, wave), (0.015, wet * signal.fftconvolve(wave, echoes / np.linalg.norm(echoes))))
