"""The shipped recordings as arrays, and how to change their pitch and place."""

import math
import wave
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from iso_runner.folders import resource

RATE = 24_000  # frames a second, of every file and of all that is played
_FINER = 2  # straight lines between the samples of a file sound gritty; between twice as many they do not

Sound = NDArray[np.float32]  # from -1 to 1; [frame] or [frame, channel]


@cache
def takes() -> dict[str, list[Path]]:
    """The files of each effect. `step-1.wav` and `step-2.wav` are two takes of `step`."""
    found: dict[str, list[Path]] = {}
    for path in sorted(resource("sounds").glob("*.wav")):
        found.setdefault(path.stem.partition("-")[0], []).append(path)
    return found


def read(path: Path) -> Sound:
    with wave.open(str(path)) as file:
        return np.asarray(np.frombuffer(file.readframes(file.getnframes()), np.int16) / 32768, np.float32)


@cache
def _finely(path: Path) -> Sound:
    sound = read(path)
    size = (len(sound) // 4096 + 1) * 4096  # a length with small factors transforms quickly
    fine = np.fft.irfft(np.fft.rfft(sound, size), size * _FINER) * _FINER
    return fine[: len(sound) * _FINER].astype(np.float32)


def pitched(path: Path, pitch: float) -> Sound:
    """As on a tape: 2 is an octave higher and half as long."""
    fine = _finely(path)
    places = np.arange(0, len(fine), pitch * _FINER)
    return np.asarray(np.interp(places, np.arange(len(fine)), fine), np.float32)


def placed(sound: Sound, volume: float, pan: float) -> Sound:
    """In stereo, and equally loud anywhere from -1 (left) to 1 (right)."""
    angle = (pan + 1) * math.pi / 4
    return np.column_stack([sound * (volume * math.cos(angle)), sound * (volume * math.sin(angle))])


def pcm(sound: Sound) -> bytes:
    return np.asarray(sound.clip(-1, 1) * 32767, np.int16).tobytes()
