"""The hero: a kid in a blue cap and a yellow jacket, with a long red scarf."""

from dataclasses import replace

from tools.art.figures.anatomy import bone, closed_eyes, on_head, shoe, trail
from tools.art.figures.film import Figure
from tools.art.figures.moves import Gait, both, loop, topple
from tools.art.figures.paints import INK, luminous, paint
from tools.art.figures.pose import Arm, Foot, Pose, wave
from tools.art.figures.rig import SIDES, Build, Rig
from tools.art.shapes import ZERO, box, cylinder, group, prism, sphere

BUILD = Build(leg=0.37, hips=0.088, spine=0.33, shoulders=0.185, arm=0.27, head=(0.255, 0.275, 0.245), back=0.22)
RUN = Gait(cycle=2.4, speed=4.5, frames=10, planted=0.2, lift=0.2, kick=0.15)
SPRINT = Gait(cycle=3.2, speed=7.0, frames=8, planted=0.14, lift=0.24, kick=0.24)

SKIN, HAIR, BLUE, YELLOW, RED, WHITE = "#ffc296", "#a8431a", "#1c86f2", "#ffc412", "#f0302c", "#fffaf0"


def model() -> Rig:
    rig = Rig(BUILD)
    dress_head(rig)
    _dress_body(rig)
    _dress_limbs(rig)
    return rig


def dress_head(rig: Rig) -> None:
    skin, hair, blue, white = paint(SKIN, glow=0.18), paint(HAIR), paint(BLUE), paint(WHITE)
    sphere(ZERO, BUILD.head, skin, parent=rig.head)
    sphere(ZERO, (0.036, 0.038, 0.03), paint("#ffa67e", glow=0.18), parent=on_head(rig, 0, -12))
    for side in SIDES:
        eye = on_head(rig, side * 27, 0, rig.eyes["open"], out=0.96)
        sphere(ZERO, (0.028, 0.062, 0.075), paint(WHITE, glow=0.5), parent=eye)
        sphere((0.012, -side * 0.01, 0), (0.026, 0.042, 0.058), luminous(INK), parent=eye)
        sphere((0.034, -side * 0.01 - 0.012, 0.024), 0.014, luminous("#ffffff"), parent=eye)
        closed_eyes(rig, side * 27, 0, 0.062)
        sphere(ZERO, (0.014, 0.048, 0.032), paint("#ff8f80"), parent=on_head(rig, side * 44, -22, out=0.98))
        sphere(ZERO, (0.05, 0.04, 0.058), skin, parent=on_head(rig, side * 92, -8))
        sphere(ZERO, (0.03, 0.045, 0.06), hair, parent=on_head(rig, side * 74, 17))
    mouth = group(parent=on_head(rig, 0, -26, out=0.97))
    grin = [(-0.062, 0.004), (0.0, -0.003), (0.062, 0.004), (0.04, -0.026), (0.0, -0.036), (-0.04, -0.026)]
    prism(ZERO, grin, 0.03, paint("#8c2028"), bevel=0, turn=(0, 0, 90), parent=mouth)
    rig.mouths.append(mouth)

    sphere((-0.085, 0, 0.025), (0.2, 0.25, 0.215), hair, parent=rig.head)
    for left in range(126, 240, 27):
        sphere(ZERO, (0.05, 0.075, 0.1), hair, turn=(0, -22, 0), parent=on_head(rig, left, -16))
    for left, spin in ((-34, -30), (-8, -20), (20, 25), (42, 35)):
        sphere(ZERO, (0.03, 0.07, 0.042), hair, parent=on_head(rig, left, 29, spin=spin))

    # Pushed back, with the peak turned up, so that the camera sees the eyes from above.
    cap = group((-0.035, 0, 0.115), turn=(0, -17, 0), parent=rig.head)
    sphere(ZERO, (0.265, 0.278, 0.18), blue, parent=cap)
    sphere((0.1, 0, 0.04), (0.165, 0.175, 0.125), white, parent=cap)
    sphere((0.25, 0, 0.005), (0.17, 0.19, 0.026), blue, turn=(0, -4, 0), parent=cap)
    sphere((0, 0, 0.18), (0.04, 0.04, 0.025), paint(YELLOW), parent=cap)


def _dress_body(rig: Rig) -> None:
    jacket, red, white = paint(YELLOW), paint(RED), paint(WHITE)
    canvas, strap = paint("#ff7a1f"), paint("#6b3a1c")
    box((0, 0, 0), (0.24, 0.32, 0.15), paint("#21489e"), bevel=0.07, parent=rig.pelvis)
    box((0, 0, 0.18), (0.28, 0.34, 0.31), jacket, bevel=0.11, parent=rig.chest)
    box((0.138, 0, 0.16), (0.016, 0.025, 0.2), white, parent=rig.chest)

    box((-0.2, 0, 0.15), (0.17, 0.27, 0.25), canvas, bevel=0.06, parent=rig.chest)
    box((-0.29, 0, 0.11), (0.06, 0.18, 0.11), paint("#ffe2a8"), bevel=0.025, parent=rig.chest)
    for side in SIDES:
        box((0, side * 0.1, 0.21), (0.295, 0.04, 0.23), strap, parent=rig.chest)

    sphere((0.01, 0, 0.325), (0.2, 0.21, 0.07), red, parent=rig.chest)
    trail(rig, rig.chest, (-0.12, 0.15, 0.34), 4, (0.04, 0.115, 0.105), [red, red, white, red], splay=-22)
    trail(rig, rig.chest, (-0.12, -0.15, 0.34), 3, (0.04, 0.105, 0.095), [red, white, red], splay=24)


def _dress_limbs(rig: Rig) -> None:
    skin, jacket, shorts, white = paint(SKIN, glow=0.18), paint(YELLOW), paint("#21489e"), paint(WHITE)
    for arm in rig.arms:
        bone(arm.upper, BUILD.arm / 2, 0.066, jacket, 0.06)
        bone(arm.lower, BUILD.arm / 2 - 0.03, 0.06, jacket)
        sphere(ZERO, 0.066, skin, parent=arm.end)
    for leg in rig.legs:
        bone(leg.upper, BUILD.leg / 2, 0.08, shorts, 0.074)
        bone(leg.lower, BUILD.leg / 2, 0.054, skin, 0.048)
        cylinder((0, 0, -0.125), 0.058, 0.06, white, parent=leg.lower)
        shoe(leg.end, 0.23, 0.14, paint(RED), white)


def _idle(phase: float) -> Pose:
    breath = wave(phase)
    return Pose(
        rise=-0.012 + 0.012 * breath,
        stretch=1 + 0.03 * breath,
        nod=-13 + 2 * wave(phase - 0.15),
        feet=(Foot(0.03, out=0.025), Foot(-0.03, out=0.025)),
        arms=both(Arm(-6, 32 + 6 * breath, 22 + 3 * breath)),
        wind=0.22,
        ripple=phase,
    )


def _running(gait: Gait, phase: float, effort: float) -> Pose:
    # Each arm is farthest back just before the foot on its side lands.
    drive, bounce = wave(phase + 0.33), gait.bounce(phase)
    left, right = (Arm(-5 - side * drive * (55 + 15 * effort), 78 - side * drive * 14, 20) for side in SIDES)
    return Pose(
        ahead=0.02,
        rise=-0.015 + 0.045 * bounce - 0.03 * effort,
        lean=14 + 18 * effort,
        twist=15 * drive,
        nod=-11 + 9 * effort + 3 * gait.bounce(phase - 0.08),
        tilt=3 * drive,
        stretch=1 + 0.05 * bounce,
        feet=gait.feet(phase),
        arms=(left, right),
        gape=0.3 + 0.5 * effort,
        wind=1.0,
        ripple=2 * phase,
    )


STRUCK = Pose(
    ahead=-0.07,
    lean=-24,
    nod=-30,
    hop=0.07,
    stretch=1.12,
    feet=(Foot(0.17, 0.1, -35), Foot(-0.04)),
    arms=both(Arm(70, 35, 62)),
    gape=1.0,
    eyes="shut",
    wind=0.5,
)
WINCING = replace(
    STRUCK, lean=-6, nod=-12, tilt=10, hop=0, rise=-0.08, stretch=0.88, feet=(Foot(0.1, 0, 0, 0.04), Foot(-0.1))
)

HERO = Figure(
    "hero",
    model,
    {
        "idle": loop(_idle, 6, 170),
        "run": RUN.clip(lambda phase: _running(RUN, phase, effort=0)),
        "sprint": SPRINT.clip(lambda phase: _running(SPRINT, phase, effort=1)),
        "hurt": [(STRUCK, 110), (WINCING, 110), (replace(_idle(0.75), lean=8, rise=-0.04, gape=0.6), 90)],
        "die": topple(),
    },
    RUN,
    SPRINT,
    shadow=0.47,
)
