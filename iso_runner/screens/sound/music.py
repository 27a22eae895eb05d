"""Sets the score's notes down as three loops of one length."""

from functools import cache

import numpy as np

from iso_runner.folders import resource
from iso_runner.screens.sound import score
from iso_runner.screens.sound.samples import RATE, Sound, pitched, placed

_BEAT = round(RATE * 60 / score.TEMPO)  # frames
_LEVEL = 0.22  # leaves room for the effects over the fullest mix


def render_layers() -> Sound:
    """[layer, frame, channel]. Single notes take a twentieth of the disk that these minutes of stereo would."""

    @cache
    def sounded(instrument: str, key: int, volume: float, pan: float) -> Sound:
        pitch = 2 ** ((key - score.RECORDED_AT.get(instrument, score.DRUM)) / 12)
        return placed(pitched(resource(f"sounds/notes/{instrument}.wav"), pitch), volume * _LEVEL, pan)

    bars = list(score.bars())
    layers = np.zeros((len(score.LAYERS), len(bars) * 4 * _BEAT, 2), np.float32)
    for loop, arrange in zip(layers, score.LAYERS, strict=True):
        for number, bar in enumerate(bars):
            for instrument, key, eighth, volume, pan in arrange(bar):
                beat = 4 * number + eighth // 2 + eighth % 2 * score.SWING
                _add_round(loop, round(beat * _BEAT), sounded(instrument, key, volume, pan))
    return layers


def _add_round(loop: Sound, start: int, sound: Sound) -> None:
    """What rings past the end goes on at the start, so the loop has no seam."""
    head, tail = sound[: len(loop) - start], sound[len(loop) - start :]
    loop[start : start + len(head)] += head
    loop[: len(tail)] += tail
