"""What a figure is doing in one frame. A figure faces +X, with its left hand towards +Y. Angles are degrees."""

import math
from dataclasses import dataclass
from typing import Literal, NamedTuple

Eyes = Literal["open", "shut", "crossed"]


class Foot(NamedTuple):
    """Where a foot is, counted from where it stands at rest. The leg bends to reach it."""

    ahead: float = 0.0
    up: float = 0.0
    toe_down: float = 0.0
    out: float = 0.0


class Arm(NamedTuple):
    """A swing of 0 hangs from the chest, 90 points ahead and 180 points up."""

    swing: float = 0.0
    bend: float = 15.0
    out: float = 12.0
    droop: float = 0.0


@dataclass(frozen=True)
class Pose:
    # The hips, in units.
    ahead: float = 0.0
    sway: float = 0.0
    rise: float = 0.0
    # The chest: forwards, to the right, and turning left.
    lean: float = 0.0
    roll: float = 0.0
    twist: float = 0.0
    # The head, likewise, but counted from upright so that a lean does not hide the face.
    nod: float = 0.0
    tilt: float = 0.0
    look: float = 0.0

    feet: tuple[Foot, Foot] = (Foot(), Foot())
    arms: tuple[Arm, Arm] = (Arm(), Arm())
    # Above 1 the chest is taller and thinner, below 1 squashed.
    stretch: float = 1.0
    gape: float = 0.0
    eyes: Eyes = "open"
    # What trails behind, such as a scarf: 0 hangs and 1 streams. A ripple of 0 to 1 sends one wave down it.
    wind: float = 0.0
    ripple: float = 0.0
    # The whole figure: 1 lies on its back, and `hop` lifts it off the ground.
    fallen: float = 0.0
    hop: float = 0.0


# Poses, each with its milliseconds.
Clip = list[tuple[Pose, int]]


def wave(phase: float) -> float:
    """A sine that repeats when `phase` has grown by 1."""
    return math.sin(phase * math.tau)


def phases(count: int) -> list[float]:
    return [index / count for index in range(count)]
