"""All that touches pyglet's audio. It is given finished stereo, because its PulseAudio driver cannot place a sound."""

from collections.abc import Callable
from typing import Protocol

import numpy as np
from pyglet import media
from pyglet.media.codecs.base import AudioData, AudioFormat
from pyglet.media.drivers.base import AbstractAudioPlayer
from pyglet.media.drivers.silent.adaptation import SilentDriver

from iso_runner.screens.sound.samples import RATE, Sound, pcm

Feed = Callable[[int], Sound]  # gives the next so many frames

_FORMAT = AudioFormat(channels=2, sample_size=16, sample_rate=RATE)
_AHEAD = 0.35  # seconds of a stream that are made before they are heard: enough to ride out a stall
_NEVER = 1e6


class Voice(Protocol):
    def delete(self) -> None: ...


class Device(Protocol):
    def start(self, feed: Feed) -> Voice: ...


class _Stream(media.StreamingSource):
    """It never ends, so pyglet posts no events about it to the window's thread."""

    def __init__(self, feed: Feed) -> None:
        self.audio_format = _FORMAT  # type: ignore[assignment]
        self._feed = feed

    def is_precise(self) -> bool:
        return True

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0.0) -> AudioData:
        data = pcm(self._feed(max(num_bytes // _FORMAT.bytes_per_frame, 1)))
        return AudioData(data, len(data))


class _SoundCard:
    def start(self, feed: Feed) -> Voice:
        player = media.Player()
        player.queue(_Stream(feed))
        player.play()
        return player


def find_device() -> Device | None:
    """pyglet opened it on being imported, so this does not wait."""
    if isinstance(media.get_audio_driver(), SilentDriver):
        return None
    AbstractAudioPlayer.audio_buffer_length = _AHEAD
    # pyglet drops and repeats samples to keep in step with a video. That clicks, and there is no video.
    AbstractAudioPlayer.audio_desync_time_minor = AbstractAudioPlayer.audio_desync_time_critical = _NEVER
    return _SoundCard()


def once(sound: Sound) -> Feed:
    """A sound, then silence."""

    def feed(frames: int) -> Sound:
        nonlocal sound
        block = np.zeros((frames, 2), np.float32)
        block[: len(sound)], sound = sound[:frames], sound[frames:]
        return block

    return feed
