"""Effects with notes in them. They keep to D, like the tune, so that they can sound over it."""

import numpy as np

from tools.sound import foley
from tools.sound.instruments import bass, bell, brass, marimba, reed, snare
from tools.sound.synth import Dice, Wave, clock, curve, harmonics, hertz, mix, room, sine, swell, unit, whoosh


def _bells(notes: str, every: float, ring: float) -> Wave:
    return mix(*((number * every, bell(hertz(note), ring)) for number, note in enumerate(notes.split())))


def _chord(notes: str, seconds: float) -> Wave:
    return unit(mix(*((0, brass(hertz(note), seconds)) for note in notes.split())))


def coin(_: Dice) -> Wave:
    return mix((0, 0.6 * bell(hertz("A5"), 0.14)), (0.055, bell(hertz("D6"), 0.42)))


def heart(dice: Dice) -> Wave:
    run = [(0.075 * number, marimba(hertz(note))) for number, note in enumerate(["F4", "A4", "C5", "F5"])]
    return room(dice, mix(*run, (0.3, 0.7 * bell(hertz("A5"), 0.5))), 0.2)


def key(dice: Dice) -> Wave:
    jangle = [(when, 0.4 * foley.tin(dice.uniform(2400, 3600), 0.025)) for when in (0, 0.04, 0.07)]
    return mix(*jangle, (0.1, _bells("D5 A5 E6", 0.09, 0.55)))


def decoy(_: Dice) -> Wave:
    """A clock is wound."""
    ratchet = [(0.045 * number, 0.7 * foley.tin(900 + 120 * number, 0.008)) for number in range(4)]
    return mix(*ratchet, (0.19, foley.tin(hertz("A6"), 0.08)))


def refused(_: Dice) -> Wave:
    return mix((0, reed(hertz("F3"))), (0.15, reed(hertz("C#3"))))


def portal(dice: Dice) -> Wave:
    t = clock(0.75)
    pitch = np.geomspace(hertz("D3"), hertz("D6"), len(t)) * (1 + 0.04 * sine(t, 13))
    swirl = (0.5 * sine(t, pitch) + 0.3 * sine(t, 1.5 * pitch) + whoosh(dice, t, 2.5 * pitch)) * swell(t, 0.12, 0.45)
    return room(dice, mix((0, swirl), (0.3, 0.2 * _bells("A5 D6 E6 A6", 0.07, 0.35))), 0.3, 0.35)


def finished(dice: Dice) -> Wave:
    run = [(0.09 * number, marimba(hertz(note))) for number, note in enumerate(["D4", "F#4", "A4", "D5"])]
    return room(dice, mix(*run, (0.4, _chord("D4 A4 F#5", 0.5)), (0.4, 0.5 * bell(hertz("D6"), 0.7))), 0.25)


def won(dice: Dice) -> Wave:
    """The tune's opening turned major, then up by B flat and C to D."""
    call = [(0.14 * n, 0.7 * brass(hertz(note), 0.16)) for n, note in enumerate(["D4", "F#4", "A4", "G#4", "A4"])]
    cadence = []
    for when, seconds, root, chord in (
        (0.8, 0.28, "Bb2", "F4 Bb4 D5"),
        (1.1, 0.28, "C3", "G4 C5 E5"),
        (1.4, 1.1, "D3", "D4 A4 D5 F#5"),
    ):
        cadence += [(when, _chord(chord, seconds)), (when, 0.5 * bass(hertz(root))), (when, 0.35 * snare(dice))]
    return room(dice, mix(*call, *cadence, (1.5, 0.25 * _bells("D6 F#6 A6 D7", 0.09, 0.7))), 0.35)


def lost(dice: Dice) -> Wave:
    """A muted trombone sags by semitones, after a pause for the blow."""

    def wah(note: str, seconds: float, sag: float) -> Wave:
        t = clock(seconds)
        pitch = hertz(note) * curve(t, 1, 1, 1 - sag) * (1 + sag * curve(t, 0, 0.5) * sine(t, 6))
        mute = curve(t, 450, 1400, 900, 450)
        tone = harmonics(t, pitch, lambda n: (0.15 + 1 / (1 + ((n * pitch - mute) / 260) ** 2)) / n**0.9)
        return unit(tone) * swell(t, 0.04, seconds / 3)

    steps = [(0.35 + 0.36 * number, wah(note, 0.34, 0.01)) for number, note in enumerate(["F3", "E3", "Eb3"])]
    return room(dice, mix(*steps, (1.43, wah("D3", 1.05, 0.05)), (1.43, 0.5 * bass(hertz("D2")))), 0.3)
