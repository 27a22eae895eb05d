"""The band. The game plays the tune with one note of each, and the jingles are made of them too."""

import numpy as np

from tools.sound.synth import Dice, Wave, clock, harmonics, hiss, modes, sine, strike, swell, unit


def bass(pitch: float) -> Wave:
    """Plucked, with enough overtones to carry on a laptop."""
    t = clock(0.6)
    return unit(harmonics(t, pitch, lambda n: np.exp(-t * (3.5 + 1.6 * n)) / n**0.9) * swell(t, 0.005, 0.2))


def pluck(pitch: float) -> Wave:
    t = clock(0.28)
    return unit(harmonics(t, pitch, lambda n: np.exp(-t * (10 + 4 * n)) / n**1.2) * swell(t, 0.003, 0.1))


def marimba(pitch: float) -> Wave:
    return unit(modes(clock(0.5), pitch, [(1, 1, 0.16), (2, 0.1, 0.08), (4, 0.42, 0.045), (9.2, 0.14, 0.014)]))


def bell(pitch: float, seconds: float = 0.9) -> Wave:
    partials = [(1, 1, seconds / 3), (2, 0.25, seconds / 6), (3, 0.1, seconds / 9), (5.4, 0.12, 0.03)]
    return unit(modes(clock(seconds), pitch, partials))


def ghost(pitch: float) -> Wave:
    """A theremin: it scoops up to the note, and its vibrato widens."""
    t = clock(1.6)
    bend = 1 - 0.045 * np.exp(-t / 0.07) + 0.016 * np.minimum(t, 1) * sine(t, 5.6)
    return unit(harmonics(t, pitch * bend, lambda n: 1 / n**2.6) * swell(t, 0.2, 0.55))


def organ(pitch: float) -> Wave:
    t, stops = clock(0.95), {1: 1.0, 2: 0.6, 3: 0.45, 4: 0.25, 6: 0.14, 8: 0.08}
    ranks = [harmonics(t, pitch * tuning, lambda n: stops.get(n, 0.0)) for tuning in (1, 1.004)]
    return unit((ranks[0] + 0.4 * ranks[1]) * (1 + 0.3 * sine(t, 6.6)) * swell(t, 0.08, 0.25))


def reed(pitch: float) -> Wave:
    t = clock(0.22)
    tone = harmonics(t, pitch, lambda n: (1 if n % 2 else 0.5) / n**0.8 * np.exp(-n * (0.06 + 0.9 * t)))
    return unit(tone * swell(t, 0.006, 0.08))


def brass(pitch: float, seconds: float = 0.24) -> Wave:
    """The harder it is blown, the brighter."""
    t = clock(seconds)
    breath = swell(t, 0.025, seconds / 2.5)
    bend = 1 - 0.02 * np.exp(-t / 0.02) + 0.008 * np.minimum(2 * t, 1) * sine(t, 5.5)
    return unit(harmonics(t, pitch * bend, lambda n: np.exp(-n * (0.9 - 0.72 * breath)) / n**0.6) * breath)


def kick(dice: Dice) -> Wave:
    t = clock(0.22)
    return unit(sine(t, 56 + 130 * np.exp(-t / 0.025)) * strike(t, 0.07) + hiss(dice, t, 500, 2500) * strike(t, 0.004))


def snare(dice: Dice) -> Wave:
    t = clock(0.2)
    return unit(hiss(dice, t, 1000, 7000) * strike(t, 0.055) + modes(t, 196, [(1, 0.5, 0.035), (1.7, 0.2, 0.02)]))


def hat(dice: Dice) -> Wave:
    t = clock(0.08)
    return unit(hiss(dice, t, 5500, 9500) * strike(t, 0.02))


def block(pitch: float = 1175) -> Wave:
    return unit(modes(clock(0.09), pitch, [(1, 1, 0.017), (1.58, 0.4, 0.009), (2.7, 0.2, 0.005)]))
