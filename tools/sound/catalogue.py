"""Every file, with its recipe and its place in the mix."""

import zlib
from collections.abc import Iterator
from functools import partial

import numpy as np
from scipy import signal

from iso_runner.screens.sound.samples import RATE
from iso_runner.screens.sound.score import RECORDED_AT
from tools.sound import foley, instruments, jingles, throats
from tools.sound.synth import Dice, Recipe, Wave, band, clock, hertz, room, swell, unit

_PEAK = 0.7  # so that several sounds at once seldom clip

_GROANS = (
    ("muaao", (85, 112, 104, 92, 68)),
    ("mraeim", (95, 125, 132, 110, 88, 74)),  # nearly "brains"
    ("uoar", (105, 84, 80, 128)),
    ("arrum", (122, 100, 108, 66)),
)

# The loudness of each effect's loudest tenth of a second, in decibels below full scale, and its takes.
_EFFECTS: dict[str, tuple[float, list[Recipe]]] = {
    "step": (-25, [foley.step] * 4),
    "splash": (-23, [foley.splash] * 3),
    "groan": (-15, [partial(throats.groan, vowels=vowels, pitches=pitches) for vowels, pitches in _GROANS]),
    "shriek": (-14, [throats.shriek] * 2),
    "stalker": (-15, [throats.stalker] * 2),
    "listener": (-16, [throats.listener] * 2),
    "caw": (-16, [throats.caw] * 2),
    "wind_up": (-14, [throats.wind_up] * 2),
    "hit": (-11, [foley.hit] * 2),
    "coin": (-18, [jingles.coin]),
    "heart": (-15, [jingles.heart]),
    "key": (-15, [jingles.key]),
    "decoy": (-18, [jingles.decoy]),
    "door_open": (-21, [foley.door_open]),
    "door_shut": (-18, [foley.door_shut]),
    "door_battered": (-14, [foley.door_battered] * 2),
    "door_broken": (-12, [foley.door_broken]),
    "throw": (-20, [foley.throw]),
    "ring": (-18, [foley.ring]),
    "portal": (-16, [jingles.portal]),
    "followed": (-18, [foley.followed]),
    "refused": (-19, [jingles.refused]),
    "finished": (-14, [jingles.finished]),
    "won": (-13, [jingles.won]),
    "lost": (-14, [jingles.lost]),
    "click": (-24, [foley.click]),
    "crash": (-11, [foley.crash]),
}
_DRUMS: dict[str, Recipe] = {
    "kick": instruments.kick,
    "snare": instruments.snare,
    "hat": instruments.hat,
    "block": lambda _: instruments.block(),
}
_DRY = ("bass", "reed", "kick", "hat")  # echoes would blur the beat


def everything() -> Iterator[tuple[str, Wave]]:
    """Names have no suffix."""
    for name, (loudness, recipes) in _EFFECTS.items():
        for number, recipe in enumerate(recipes, 1):
            take = f"{name}-{number}" if len(recipes) > 1 else name
            yield take, _levelled(_tidied(recipe(_dice(take))), loudness)
    notes = {name: getattr(instruments, name)(hertz(key)) for name, key in RECORDED_AT.items()}
    for name, note in (notes | {name: drum(_dice(name)) for name, drum in _DRUMS.items()}).items():
        yield f"notes/{name}", _PEAK * unit(_tidied(note if name in _DRY else room(_dice(name), note, 0.6, 0.25)))
    yield "loops/engine", _levelled(foley.engine(_dice("engine")), -17)


def _dice(name: str) -> Dice:
    """Each file has its own, so that a change to one leaves the others as they are."""
    return np.random.default_rng(zlib.crc32(name.encode()))


def _tidied(wave: Wave) -> Wave:
    """Without rumble or a silent tail, and with both ends at rest."""
    wave = unit(band(wave, 35, 10_000))
    wave = wave[: np.flatnonzero(np.abs(wave) > 0.002)[-1]]
    return wave * swell(clock(len(wave) / RATE), 0.0005, 0.015)


def _levelled(wave: Wave, decibels: float) -> Wave:
    tenth = np.full(RATE // 10, 10 / RATE)
    loudest = np.sqrt(signal.fftconvolve(wave**2, tenth).max())
    return np.asarray(wave * min(10 ** (decibels / 20) / loudest, _PEAK / np.abs(wave).max()))
