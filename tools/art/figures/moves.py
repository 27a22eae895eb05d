"""Movements that several figures share: stepping, breathing, striking and falling."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace

from tools.art.figures.pose import Arm, Clip, Foot, Pose, phases, wave


@dataclass(frozen=True)
class Gait:
    """The game turns a run's frames by distance, so a planted foot must go back exactly as fast as the figure goes."""

    cycle: float  # units covered by two steps
    speed: float  # units a second
    frames: int
    planted: float  # the share of the cycle that each foot is down; under a half leaves time in the air
    lift: float
    kick: float = 0.0  # how far a foot flies on past where it leaves the ground and where it lands

    def foot(self, phase: float) -> Foot:
        """A foot that lands at phase 0."""
        phase %= 1
        reach = self.cycle * self.planted / 2
        if phase <= self.planted + 1e-6:
            return Foot(ahead=reach - self.cycle * phase)
        swing = (phase - self.planted) / (1 - self.planted)
        return Foot(
            ahead=-reach * math.cos(math.pi * swing) - self.kick * wave(swing),
            up=self.lift * math.sin(math.pi * swing**0.8) ** 0.8,
            toe_down=min(self.lift * 300, 75) * wave(swing) * (1.0 if swing < 0.5 else 0.6),
        )

    def feet(self, phase: float) -> tuple[Foot, Foot]:
        return self.foot(phase), self.foot(phase + 0.5)

    def bounce(self, phase: float) -> float:
        """From -1 when a foot bears the weight to 1 between steps."""
        return -math.cos(2 * math.tau * (phase - self.planted / 2))

    def clip(self, pose_at: Callable[[float], Pose]) -> Clip:
        return loop(pose_at, self.frames, round(1000 * self.cycle / self.speed / self.frames))


def loop(pose_at: Callable[[float], Pose], frames: int, milliseconds: int) -> Clip:
    return [(pose_at(phase), milliseconds) for phase in phases(frames)]


def both(arm: Arm) -> tuple[Arm, Arm]:
    return arm, arm


def swaying(rest: Pose, milliseconds: int) -> Clip:
    """A zombie with nothing to do."""

    def pose_at(phase: float) -> Pose:
        now, late = wave(phase), wave(phase - 0.25)
        left, right = rest.arms
        return replace(
            rest,
            sway=rest.sway - 0.012 * now,
            rise=rest.rise + 0.008 * late,
            roll=rest.roll + 3 * now,
            tilt=rest.tilt + 5 * late,
            gape=rest.gape + 0.2 * late,
            arms=(left._replace(swing=left.swing + 5 * late), right._replace(swing=right.swing - 5 * late)),
            ripple=phase,
        )

    return loop(pose_at, 4, milliseconds)


def slam(rest: Pose) -> Clip:
    """Five frames of warning, the blow on the sixth, and two to recover."""
    braced, lunging = (Foot(0.08), Foot(-0.14)), (Foot(0.36), Foot(-0.14, 0.04, 35))
    keys = (
        # ahead, rise, lean, nod, stretch, gape, feet, arms
        (-0.02, -0.07, 14, 4, 0.92, 0.2, braced, Arm(70, 45, 30, 30)),
        (-0.05, -0.03, 0, -10, 1.00, 0.6, braced, Arm(115, 35, 38, 20)),
        (-0.08, 0.00, -10, -18, 1.10, 0.9, braced, Arm(155, 15, 36, 20)),
        (-0.10, 0.01, -17, -24, 1.16, 1.0, (Foot(0.14, 0.08, -20), Foot(-0.14)), Arm(175, 10, 32, 30)),
        (-0.10, 0.02, -21, -27, 1.20, 1.1, (Foot(0.22, 0.15, -30), Foot(-0.14)), Arm(185, 14, 28, 40)),
        (0.22, -0.09, 40, 12, 1.08, 0.8, lunging, Arm(112, 0, 0, 10)),
        (0.20, -0.12, 46, 22, 0.92, 0.1, lunging, Arm(78, 5, 4, 25)),
        (0.08, -0.05, 22, 6, 1.00, 0.2, (Foot(0.2, 0.05), Foot(-0.12)), Arm(80, 15, 12, 30)),
    )
    return [
        (
            replace(rest, ahead=ahead, rise=rise, lean=lean, nod=nod, stretch=stretch, gape=gape, feet=feet, arms=arms),
            100,
        )
        for ahead, rise, lean, nod, stretch, gape, feet, arm in keys
        for arms in [both(arm)]
    ]


def topple(*, brief: bool = False) -> Clip:
    """Knocked off its feet, on to its back, with one bounce. A brief fall has four frames, a full one seven."""
    keys = (
        # fallen, hop, feet ahead, feet up, arms, milliseconds
        (0.08, 0.04, 0.04, 0.02, Arm(60, 30, 55), 110),
        (0.35, 0.20, 0.14, 0.08, Arm(110, 25, 45), 90),
        (0.70, 0.22, 0.20, 0.10, Arm(115, 15, 30), 90),
        (1.00, 0.00, 0.28, 0.16, Arm(80, 15, 35), 90),
        (1.03, 0.07, 0.20, 0.08, Arm(45, 20, 60), 100),
        (1.00, 0.00, 0.04, 0.02, Arm(10, 20, 72), 110),
        (1.00, 0.00, -0.10, 0.02, Arm(-25, 10, 75), 400),
    )
    clip = [
        (
            Pose(
                fallen=fallen,
                hop=hop,
                nod=-14 * (1 - fallen),
                look=18 * fallen,
                feet=(Foot(ahead, up, -15, 0.08 * fallen), Foot(ahead - 0.05, up / 2, -5, 0.06 * fallen)),
                arms=(arm, arm._replace(swing=arm.swing - 15)),
                gape=1 - 0.5 * fallen,
                eyes="crossed" if fallen >= 1 else "shut",
                wind=0.3 * (1 - fallen),
            ),
            milliseconds,
        )
        for fallen, hop, ahead, up, arm, milliseconds in keys
    ]
    return [(clip[index][0], 130) for index in (0, 2, 3, 6)] if brief else clip
