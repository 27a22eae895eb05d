"""The listener: squat, pale and blindfolded, with a bat's ears, feeling its way."""

from dataclasses import replace
from typing import Any

from tools.art.figures.anatomy import bone, claw, hinged_jaw, on_head, shoe, stitches, trail
from tools.art.figures.film import Figure
from tools.art.figures.moves import Gait, loop, slam, topple
from tools.art.figures.paints import paint
from tools.art.figures.pose import Arm, Foot, Pose, wave
from tools.art.figures.rig import SIDES, Build, Rig
from tools.art.figures.solids import circle, cushion, tube, upright
from tools.art.shapes import ZERO, box, cylinder, group, rod, sphere

BUILD = Build(leg=0.24, hips=0.135, spine=0.37, shoulders=0.27, arm=0.36, head=(0.24, 0.265, 0.22), back=0.25)
RUN = Gait(cycle=1.6, speed=3.8, frames=8, planted=0.25, lift=0.12, kick=0.04)
REST = Pose(lean=4, nod=-16, gape=0.3, feet=(Foot(out=0.03), Foot(out=0.03)))


def model() -> Rig:
    rig = Rig(BUILD)
    skin, pink = paint("#e2e6d2", "#b4c2bc", glow=0.06), paint("#b0688e")
    cloth, overalls = paint("#2a2238", roughness=0.9), paint("#d9821f", "#b96618")

    sphere(ZERO, BUILD.head, skin, parent=rig.head)
    hinged_jaw(rig, skin, (-44, -12, 40))
    band = cylinder((0, 0, 0.05), 0.25, 0.115, cloth, sides=28, bevel=0.025, turn=(4, -5, 0), parent=rig.head)
    band.scale.y = 1.1
    sphere((-0.26, 0, 0.03), 0.055, cloth, parent=rig.head)
    for side in SIDES:
        trail(rig, rig.head, (-0.28, side * 0.03, 0.03), 2, (0.025, 0.075, 0.11), [cloth], splay=-side * 35)
        _dress_ear(group((-0.01, side * 0.38, 0.06), turn=(-side * 42, -12, side * 24), parent=rig.head), skin, pink)
    stitches(on_head(rig, 70, 52, out=0.98, spin=60), 0.17)

    sphere((0.01, 0, 0.19), (0.27, 0.295, 0.24), skin, parent=rig.chest)
    sphere((0.01, 0, 0.08), (0.29, 0.305, 0.19), overalls, parent=rig.chest)
    for side in SIDES:
        strap = [(0.01 + x, side * 0.15, 0.19 + z * 0.9) for x, z in circle(0.235)]
        tube(strap, 0.024, overalls, closed=True, parent=rig.chest)
    stitches(group((0.255, 0, 0.27), turn=(15, -25, 0), parent=rig.chest), 0.19)
    box((0.29, 0, 0.09), (0.03, 0.13, 0.09), paint("#7c4620"), turn=(10, 0, 0), parent=rig.chest)

    for arm in rig.arms:
        bone(arm.upper, BUILD.arm / 2, 0.075, skin, 0.058)
        bone(arm.lower, BUILD.arm / 2, 0.058, skin)
        claw(arm.end, 0.08, skin)
    for leg in rig.legs:
        bone(leg.upper, BUILD.leg / 2, 0.1, overalls)
        bone(leg.lower, BUILD.leg / 2, 0.07, skin)
        shoe(leg.end, 0.24, 0.17, skin)
    return rig


def _dress_ear(ear: Any, skin: Any, lining: Any) -> None:
    """A bat's: a dish drawn out to a point, with ribs."""
    outline = [(x * (1 - 2.2 * max(z, 0)), z * 1.15 + 22 * max(z, 0) ** 3) for x, z in circle(0.185)]
    dish = group(turn=(0, 0, 90), parent=ear)
    cushion(outline, 0.05, lining, dish)
    cushion(outline, 0.1, skin, group((0, 0.035, 0), parent=dish))
    tube(upright(outline, -0.015), 0.03, skin, closed=True, parent=dish)
    for x in (-0.08, 0.0, 0.08):
        rod((0, -0.025, -0.17), (x, -0.022, 0.17 - abs(x)), 0.014, skin, top=0.007, parent=dish)


def _groping(phase: float) -> tuple[Arm, Arm]:
    """Palms out, wiping circles in the air."""
    up, out = wave(phase), wave(phase + 0.25)
    return Arm(72 + 20 * up, 18, 26 + 16 * out, -45), Arm(72 - 20 * up, 18, 26 - 16 * out, -45)


def _listen(phase: float) -> Pose:
    cock = wave(phase)
    return replace(REST, roll=3 * cock, tilt=13 * cock, look=-12 * cock, arms=_groping(phase), ripple=phase)


def _waddle(phase: float) -> Pose:
    weight = wave(phase + 0.06)
    return Pose(
        sway=0.035 * weight,
        rise=-0.02 + 0.02 * RUN.bounce(phase),
        lean=8,
        roll=-9 * weight,
        nod=-16,
        tilt=-9 * wave(phase - 0.1),
        gape=0.55,
        stretch=1 + 0.04 * RUN.bounce(phase),
        feet=RUN.feet(phase),
        arms=_groping(phase),
        wind=0.45,
        ripple=2 * phase,
    )


LISTENER = Figure(
    "listener",
    model,
    {"idle": loop(_listen, 6, 220), "run": RUN.clip(_waddle), "attack": slam(REST), "die": topple(brief=True)},
    RUN,
    shadow=0.44,
)
