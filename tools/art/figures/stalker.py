"""The stalker: tall and thin in a purple hood, creeping on tiptoe with its fingers raised."""

from typing import Any

from tools.art.figures.anatomy import bone, claw, closed_eyes, on_head, tatters, trail
from tools.art.figures.film import Figure
from tools.art.figures.moves import Gait, both, slam, swaying, topple
from tools.art.figures.paints import luminous, paint
from tools.art.figures.pose import Arm, Foot, Pose, wave
from tools.art.figures.rig import SIDES, Build, Rig
from tools.art.figures.solids import circle, tube
from tools.art.shapes import ZERO, cone, cylinder, group, prism, rod, sphere

BUILD = Build(leg=0.68, hips=0.075, spine=0.46, shoulders=0.17, arm=0.5, head=(0.2, 0.195, 0.22), back=0.16)
RUN = Gait(cycle=2.0, speed=3.2, frames=8, planted=0.5, lift=0.3)
REST = Pose(
    rise=-0.03,
    lean=12,
    nod=-12,
    feet=(Foot(0.06, out=0.02), Foot(-0.08, out=0.02)),
    arms=both(Arm(20, 105, 16, 95)),
    wind=0.08,
)


def model() -> Rig:
    rig = Rig(BUILD)
    cloth, lining = paint("#9447e6", "#7a34cc", roughness=0.8, glow=0.14), paint("#d08cff")
    _dress_head(rig, cloth, lining)

    robe, dusk, pale = paint("#55299c", "#431f80"), paint("#2a1a40"), paint("#e4dcf5", glow=0.15)
    cone((0, 0, 0.2), 0.165, 0.5, robe, top=0.115, parent=rig.chest)
    cone((0, 0, 0.385), 0.26, 0.17, cloth, top=0.1, parent=rig.chest)
    tatters(rig.chest, 0.34, (0.2, 0.21), 0.17, cloth, count=11)
    cylinder((0, 0, 0.06), 0.165, 0.04, paint("#f0c050"), parent=rig.chest)
    cone((0, 0, -0.08), 0.205, 0.24, robe, top=0.15, parent=rig.pelvis)
    tatters(rig.pelvis, -0.16, (0.185, 0.185), 0.22, robe, count=10)
    for side in SIDES:
        trail(rig, rig.chest, (-0.19, side * 0.07, 0.36), 4, (0.03, 0.125, 0.15 + side * 0.015), [cloth])

    for arm in rig.arms:
        bone(arm.upper, BUILD.arm / 2, 0.052, robe)
        bone(arm.lower, BUILD.arm / 2 - 0.07, 0.052, robe, 0.078)
        bone(arm.lower, BUILD.arm / 2, 0.028, pale)
        claw(arm.end, 0.056, pale, 2.6, pale)
    for leg in rig.legs:
        bone(leg.upper, BUILD.leg / 2, 0.055, dusk, 0.042)
        bone(leg.lower, BUILD.leg / 2, 0.048, dusk, 0.036)
        for height in (-0.19, -0.27):
            cylinder((0, 0, height), 0.046, 0.045, pale, turn=(0, 12, 0), parent=leg.lower)
        sphere((0.02, 0, -0.02), (0.085, 0.058, 0.055), cloth, parent=leg.end)
        rod((0.04, 0, -0.025), (0.25, 0, 0), 0.05, cloth, top=0.008, parent=leg.end)
    return rig


def _dress_head(rig: Rig, cloth: Any, lining: Any) -> None:
    glow = luminous("#8cfff0")
    sphere(ZERO, BUILD.head, luminous("#150a24"), parent=rig.head)
    sphere((-0.065, 0, 0.015), (0.23, 0.235, 0.26), cloth, parent=rig.head)
    brim = [(0.115 + 0.12 * z, x * 0.86, z) for x, z in circle(0.205)]
    tube(brim, 0.034, lining, closed=True, parent=rig.head)
    rod((-0.07, 0, 0.17), (-0.19, 0, 0.38), 0.15, cloth, top=0.06, parent=rig.head)
    bone(group((-0.19, 0, 0.38), turn=(0, 68, 0), parent=rig.head), 0.2, 0.061, cloth, 0.008)
    for side in SIDES:
        eye = on_head(rig, side * 23, 8, rig.eyes["open"], spin=side * 24)
        sphere(ZERO, (0.025, 0.058, 0.036), glow, parent=eye)
        closed_eyes(rig, side * 23, 8, 0.05, glow)
    mouth = group(parent=on_head(rig, 0, -20))
    leer = [(-0.085, 0.014), (0.0, -0.012), (0.085, 0.014), (0.04, -0.04), (0.0, -0.028), (-0.04, -0.04)]
    prism(ZERO, leer, 0.03, glow, bevel=0, turn=(0, 0, 90), parent=mouth)
    rig.mouths.append(mouth)


def _creep(phase: float) -> Pose:
    step, bounce = wave(phase + 0.25), wave(2 * phase - 0.25)
    return Pose(
        rise=-0.13 + 0.06 * bounce,
        lean=20 + 8 * wave(2 * phase),
        twist=-10 * step,
        nod=-12,
        look=8 * wave(phase),
        feet=RUN.feet(phase),
        arms=(Arm(55 - 16 * step, 90, 22, 95), Arm(55 + 16 * step, 90, 22, 95)),
        wind=0.45,
        ripple=2 * phase,
    )


STALKER = Figure(
    "stalker",
    model,
    {"idle": swaying(REST, 300), "run": RUN.clip(_creep), "attack": slam(REST), "die": topple(brief=True)},
    RUN,
)
