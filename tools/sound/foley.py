"""Feet, wood, metal and air."""

import numpy as np

from tools.sound import instruments, throats
from tools.sound.synth import (
    Dice,
    Wave,
    clock,
    curve,
    harmonics,
    hiss,
    mix,
    modes,
    punchy,
    room,
    sine,
    strike,
    swell,
    unit,
    whoosh,
)


def thud(dice: Dice, pitch: float, decay: float) -> Wave:
    t = clock(5 * decay)
    body = sine(t, pitch * (1 + np.exp(-t / 0.014))) * strike(t, decay)
    return unit(body + hiss(dice, t, 180, 1400) * strike(t, decay / 2))


def plank(dice: Dice, pitch: float) -> Wave:
    t = clock(0.22)
    ring = modes(t, pitch, [(1, 1, 0.045), (1.62, 0.8, 0.035), (2.76, 0.6, 0.022), (4.3, 0.35, 0.012)])
    return unit(ring + hiss(dice, t, 700, 4500) * strike(t, 0.009))


def tin(pitch: float, decay: float) -> Wave:
    partials = [(1, 1, decay), (1.51, 0.6, decay * 0.8), (2.32, 0.5, decay * 0.6), (3.17, 0.3, decay * 0.4)]
    return unit(modes(clock(4 * decay), pitch, partials))


def step(dice: Dice) -> Wave:
    """The heel, then the toe in grit."""
    t = clock(0.08)
    grit = hiss(dice, t, 900, dice.uniform(2800, 4200)) * strike(t, 0.02, 0.006)
    return mix((0, thud(dice, dice.uniform(130, 175), 0.018)), (dice.uniform(0.015, 0.035), 0.45 * grit))


def splash(dice: Dice) -> Wave:
    t, short = clock(0.28), clock(0.07)
    spray = hiss(dice, t, 700, 5000) * strike(t, 0.07, 0.012)
    bubbles = [
        (
            dice.uniform(0.02, 0.2),
            0.3 * sine(short, dice.uniform(350, 950) * curve(short, 1, 1.9)) * strike(short, 0.02),
        )
        for _ in range(5)
    ]
    return mix((0, 0.4 * thud(dice, 120, 0.025)), (0, spray), *bubbles)


def hit(dice: Dice) -> Wave:
    t = clock(0.1)
    slap = hiss(dice, t, 900, 6000) * strike(t, 0.02)
    blow = punchy(mix((0, thud(dice, 95, 0.045)), (0, slap), (0, plank(dice, 330))))
    return mix((0, blow), (0.09, 0.9 * throats.yelp(dice)))


def door_open(dice: Dice) -> Wave:
    """The latch, then a hinge that sticks and slips."""
    t = clock(0.36)
    pitch = curve(t, 190, 330, 290, 450) * (1 + 0.08 * hiss(dice, t, 10, 70))
    creak = unit(harmonics(t, pitch, lambda n: 1 / (1 + ((n * pitch - 1300) / 600) ** 2))) * (1 + 0.6 * sine(t, 37))
    return mix((0, 0.6 * tin(1500, 0.012)), (0.03, 0.5 * creak * swell(t, 0.05, 0.14)))


def door_shut(dice: Dice) -> Wave:
    return room(dice, mix((0, thud(dice, 95, 0.04)), (0, plank(dice, 170)), (0.06, 0.4 * tin(1350, 0.014))), 0.15)


def door_battered(dice: Dice) -> Wave:
    rattle = [(0.06 * number, 0.35 / number * plank(dice, dice.uniform(380, 520))) for number in (1, 2)]
    blow = mix((0, thud(dice, 75, 0.055)), (0, plank(dice, dice.uniform(135, 165))), *rattle)
    return room(dice, punchy(blow), 0.15)


def door_broken(dice: Dice) -> Wave:
    t = clock(0.35)
    crack = hiss(dice, t, 900, 7000) * np.abs(hiss(dice, t, 20, 180)) * strike(t, 0.1)
    boards = [(when, (0.7 - when) * plank(dice, dice.uniform(200, 720))) for when in dice.uniform(0, 0.55, 11)]
    return room(dice, punchy(mix((0, thud(dice, 65, 0.08)), (0, 2.5 * crack), *boards)), 0.2)


def throw(dice: Dice) -> Wave:
    t = clock(0.34)
    return (whoosh(dice, t, curve(t, 600, 1700, 1100)) + 0.2 * sine(t, curve(t, 520, 1200))) * swell(t, 0.07, 0.24)


def ring(dice: Dice) -> Wave:
    """An alarm clock: one hammer between two bells."""
    return mix(*((0.036 * n, dice.uniform(0.7, 1) * tin(1480 if n % 2 else 1760, 0.05)) for n in range(9)))


def followed(dice: Dice) -> Wave:
    """A portal spits something out."""
    t = clock(0.36)
    pitch = curve(t, 720, 330, 170, 120) * (1 + 0.12 * sine(t, 22))
    return (sine(t, pitch) + 0.6 * whoosh(dice, t, 3 * pitch)) * strike(t, 0.16, 0.02)


def click(dice: Dice) -> Wave:
    return mix((0, instruments.block(880)), (0, 0.3 * thud(dice, 260, 0.008)))


def crash(dice: Dice) -> Wave:
    t = clock(0.7)
    crunch = np.tanh(3 * hiss(dice, t, 150, 4500) * strike(t, 0.13))
    panels = [(dice.uniform(0, 0.1), 0.4 * tin(dice.uniform(220, 600), 0.13)) for _ in range(4)]
    glass = [(when, 0.22 * (1 - when) * tin(dice.uniform(2400, 4200), 0.03)) for when in dice.uniform(0.1, 0.8, 14)]
    return punchy(mix((0, 1.3 * thud(dice, 58, 0.11)), (0, crunch), *panels, *glass))


def engine(dice: Dice) -> Wave:
    """One second of uneven firings. Those that ring past the end wrap round, so it loops."""
    t, firings = clock(0.05), 48
    loop = np.zeros_like(clock(1))
    for number in range(firings):
        pop = modes(t, 105, [(1, 1, 0.014), (2.4, 0.8, 0.009), (5.1, 0.4, 0.005)])
        pop += 0.6 * hiss(dice, t, 300, 1800) * strike(t, 0.007)
        start = number * len(loop) // firings + dice.integers(25)
        loop[(start + np.arange(len(pop))) % len(loop)] += pop * (1, 0.65, 0.85, 0.6)[number % 4]
    return np.asarray(loop - loop.mean())
