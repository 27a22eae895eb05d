"""The road: its surface, what stands in the way, and the hero's car. Never renumber or reuse an id."""

from functools import partial

from tools.art.road import hazards, surface
from tools.art.road.car import bake_car
from tools.art.scenery.props import Frame, Prop
from tools.art.scenery.tileset import Tileset

PROPS = (
    Prop(0, "cones", hazards.cones),
    Prop(1, "barrier", hazards.barrier),
    Prop(2, "drums_red", partial(hazards.drums, color="#e0382c")),
    Prop(3, "drums_blue", partial(hazards.drums, color="#2c78d8")),
    Prop(4, "tyres", hazards.tyres),
    Prop(5, "block", hazards.block),
    Prop(6, "wreck_teal", partial(hazards.wreck, color="#3aa8a0"), (1, 2), turn=96),
    Prop(7, "wreck_cream", partial(hazards.wreck, color="#ecdcb0"), (1, 2), turn=-97),
    Prop(8, "van", hazards.van, (1, 2), turn=87),
    Prop(9, "guard_rail", hazards.guard_rail),
)


def bake() -> None:
    Tileset("road_ground", surface.tiles(), {"solid": False}).save_as_sheet(columns=8)
    frame = Frame(64, 16)
    Tileset("road_props", frame.tiles(PROPS), {"solid": True, "shadow": True}, frame.offset).save_as_collection()
    bake_car()
