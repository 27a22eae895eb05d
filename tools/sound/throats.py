"""Voices: a buzz that wavers in pitch, shaped by the resonances of a mouth that moves between vowels."""

import numpy as np

from tools.sound.synth import Dice, Wave, clock, curve, harmonics, hiss, mix, room, sine, strike, swell, unit

_FORMANTS = {
    "a": (730, 1090, 2440),
    "e": (530, 1840, 2480),
    "i": (300, 2250, 3000),
    "o": (500, 840, 2410),
    "u": (320, 800, 2240),
    "r": (480, 1300, 1650),
    "m": (250, 950, 2100),
}
_WIDTHS, _STRENGTHS = (75, 100, 150), (1.0, 0.75, 0.45)


def voice(dice: Dice, t: Wave, pitch: Wave, vowels: str, *, rasp: float, size: float = 1.0) -> Wave:
    """`size` is the head's: a larger one has lower formants."""
    pitch = pitch * (1 + (0.02 + 0.06 * rasp) * hiss(dice, t, 4, 45))
    formants = [curve(t, *(_FORMANTS[vowel][number] / size for vowel in vowels)) for number in range(3)]

    def strength(n: int) -> Wave:
        peaks = [
            gain / (1 + ((n * pitch - formant) / width) ** 2)
            for formant, width, gain in zip(formants, _WIDTHS, _STRENGTHS, strict=True)
        ]
        return np.asarray((np.sum(peaks, axis=0) + 0.01) / n**0.45)

    growl = 1 + rasp * (0.6 * sine(t, pitch / 2) + hiss(dice, t, 25, 140))
    breath = sum(hiss(dice, t, 15, 160) * sine(t, formant) for formant in formants)
    return unit(unit(harmonics(t, pitch, strength) * growl) + 0.15 * rasp * breath)


def groan(dice: Dice, vowels: str, pitches: tuple[float, ...]) -> Wave:
    t = clock(dice.uniform(0.9, 1.15))
    wobble = 1 + 0.035 * sine(t, dice.uniform(4, 6))
    moan = voice(dice, t, curve(t, *pitches) * wobble, vowels, rasp=0.55, size=1.1)
    return room(dice, moan * swell(t, 0.14, 0.35), 0.2)


def shriek(dice: Dice) -> Wave:
    t = clock(0.62)
    pitch = curve(t, 380, 760, 830, 790, 700, 480) * dice.uniform(0.92, 1.08) * (1 + 0.04 * sine(t, 17))
    return room(dice, voice(dice, t, pitch, "ieaaa", rasp=0.6, size=0.82) * swell(t, 0.03, 0.25), 0.25)


def stalker(dice: Dice) -> Wave:
    """A sly chuckle: heh, heh, heh, hehh."""
    start, syllables = dice.uniform(170, 200), []
    for number, seconds in enumerate((0.13, 0.13, 0.13, 0.3)):
        t = clock(seconds)
        heh = voice(dice, t, curve(t, 1.1, 0.85) * start * 0.91**number, "eer", rasp=0.7) * swell(t, 0.05, seconds / 2)
        syllables.append((0.17 * number, heh + 0.3 * hiss(dice, t, 1400, 4500) * strike(t, 0.03, 0.012)))
    return room(dice, mix(*syllables), 0.2)


def listener(dice: Dice) -> Wave:
    """Clicks of the tongue, then a questioning hum."""
    short, t = clock(0.04), clock(0.45)
    clicks = [
        (0.075 * number - 0.005 * number**2, sine(short, dice.uniform(1200, 1700)) * strike(short, 0.006))
        for number in range(6)
    ]
    hum = voice(dice, t, curve(t, 130, 120, 150, 245), "mmuo", rasp=0.25) * swell(t, 0.08, 0.12)
    return room(dice, mix(*clicks, (0.3, 0.7 * hum)), 0.2)


def caw(dice: Dice) -> Wave:
    t, caws = clock(0.23), []
    for number in range(2):
        pitch = curve(t, 400, 520, 490, 370) * dice.uniform(0.92, 1.06)
        croak = voice(dice, t, pitch, "eaar", rasp=1.0, size=0.62) * (1 + 0.5 * sine(t, 68))
        caws.append((0.3 * number, croak * swell(t, 0.015, 0.1)))
    return room(dice, mix(*caws), 0.2)


def wind_up(dice: Dice) -> Wave:
    """A snarl that climbs towards the blow. It is loud from the start, since the player must act on it."""
    t = clock(0.38)
    snarl = voice(dice, t, curve(t, 140, 190, 340), "raa", rasp=0.9, size=0.9)
    whistle = sine(t, curve(t, 700, 1000, 1900)) * (1 + 0.6 * sine(t, 28))
    return (snarl + 0.16 * whistle) * curve(t, 0.7, 1) * swell(t, 0.015, 0.05)


def yelp(dice: Dice) -> Wave:
    t = clock(0.26)
    return voice(dice, t, curve(t, 340, 390, 300, 220), "aaou", rasp=0.1, size=0.85) * swell(t, 0.015, 0.13)
