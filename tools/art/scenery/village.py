"""The catalogue of the village and its fields. Levels refer to these ids, so never renumber or reuse one."""

from functools import partial

from tools.art.scenery import buildings, decals, furniture, plants, swatches, terrain, walls
from tools.art.scenery.plinth import Cut
from tools.art.scenery.props import Prop
from tools.art.scenery.setting import BRIDGE, CROP, SEE_OVER, Ground, Loop, Setting
from tools.art.scenery.terrain import Terrain
from tools.art.scenery.walls import Wall

WALLS = (
    Wall(0, "stone wall", "#a8a49c", walls.stone_wall),
    Wall(20, "hedge", "#3a8438", walls.hedge),
    Wall(40, "fence", "#b08250", walls.fence, SEE_OVER),
)

DECALS = (
    Prop(0, "daisies", partial(decals.flowers, petals="#fffaf0")),
    Prop(1, "more daisies", partial(decals.flowers, petals="#fffaf0")),
    Prop(2, "poppies", partial(decals.flowers, petals="#ec4434", heart="#402820")),
    Prop(3, "cornflowers", partial(decals.flowers, petals="#7c8cf4", heart="#fffaf0")),
    Prop(4, "pinks", partial(decals.flowers, petals="#f898c0")),
    Prop(5, "buttercups", partial(decals.flowers, petals="#fce060", heart="#e89020")),
    Prop(6, "tufts", decals.tufts),
    Prop(7, "more tufts", decals.tufts),
    Prop(8, "other tufts", decals.tufts),
    Prop(9, "pebbles", decals.pebbles),
    Prop(10, "more pebbles", decals.pebbles),
    Prop(11, "amber leaves", partial(decals.leaves, colors=plants.AMBER)),
    Prop(12, "scarlet leaves", partial(decals.leaves, colors=plants.SCARLET)),
    Prop(13, "petals", partial(decals.leaves, colors=plants.BLOSSOM[1:])),
    Prop(14, "toadstools", decals.toadstools),
    Prop(15, "cabbages", plants.cabbages),
    Prop(16, "lily pads", decals.lily_pads),
    Prop(17, "more lily pads", decals.lily_pads),
    Prop(18, "planks along x", decals.planks, properties=BRIDGE, shadow=False),
    Prop(19, "more planks along x", decals.planks, properties=BRIDGE, shadow=False),
    Prop(20, "planks along y", decals.planks, turn=90, properties=BRIDGE, shadow=False),
    Prop(21, "more planks along y", decals.planks, turn=90, properties=BRIDGE, shadow=False),
    Prop(22, "ducks", decals.ducks),
    Prop(23, "straw", decals.straw),
)
RIPPLES = tuple(Loop(first, "ripples", decals.ripples) for first in (24, 32, 40))

PROPS = (
    Prop(0, "oak", plants.tree),
    Prop(1, "oak_tall", partial(plants.tree, size=1.18)),
    Prop(2, "lime", partial(plants.tree, colors=plants.LIME)),
    Prop(3, "apple_tree", partial(plants.tree, size=0.8, fruit="#e83828")),
    Prop(4, "amber_tree", partial(plants.tree, colors=plants.AMBER, size=1.05)),
    Prop(5, "scarlet_tree", partial(plants.tree, colors=plants.SCARLET, size=0.95)),
    Prop(6, "cherry_tree", partial(plants.tree, colors=plants.BLOSSOM, size=0.9)),
    Prop(7, "pine", plants.pine),
    Prop(8, "pine_tall", partial(plants.pine, height=3.8)),
    Prop(9, "pine_small", partial(plants.pine, height=1.9)),
    Prop(10, "dead_tree", plants.dead_tree),
    Prop(11, "dead_tree_2", plants.dead_tree),
    Prop(12, "bush", plants.bush),
    Prop(13, "bush_lime", partial(plants.bush, colors=plants.LIME)),
    Prop(14, "bush_roses", partial(plants.bush, flowers="#f878a0")),
    Prop(15, "bush_amber", partial(plants.bush, colors=plants.AMBER)),
    Prop(16, "rocks", furniture.rocks),
    Prop(17, "rocks_2", furniture.rocks),
    Prop(18, "stump", furniture.stump, properties=SEE_OVER),
    Prop(19, "log_pile", furniture.log_pile),
    Prop(20, "wheat", plants.wheat, properties=CROP),
    Prop(21, "wheat_2", plants.wheat, properties=CROP),
    Prop(22, "wheat_3", plants.wheat, properties=CROP),
    Prop(23, "reeds", plants.reeds, properties=CROP),
    Prop(24, "reeds_2", plants.reeds, properties=CROP),
    Prop(25, "sunflowers", plants.sunflowers),
    Prop(26, "pumpkins", plants.pumpkins, properties=SEE_OVER),
    Prop(27, "pumpkins_2", plants.pumpkins, properties=SEE_OVER),
    Prop(28, "haystack", furniture.haystack),
    Prop(29, "bales", furniture.bales),
    Prop(30, "barrels", furniture.barrels),
    Prop(31, "crates", furniture.crates),
    Prop(32, "lamp_post", furniture.lamp_post, properties=SEE_OVER),
    Prop(33, "scarecrow", furniture.scarecrow, turn=25, properties=SEE_OVER),
    Prop(34, "bench_x", furniture.bench, properties=SEE_OVER),
    Prop(35, "bench_y", furniture.bench, turn=90, properties=SEE_OVER),
    Prop(36, "grave_round", partial(furniture.grave, marker="round")),
    Prop(37, "grave_round_2", partial(furniture.grave, marker="round")),
    Prop(38, "grave_cross", partial(furniture.grave, marker="cross")),
    Prop(39, "grave_obelisk", partial(furniture.grave, marker="obelisk")),
    Prop(40, "rail_x_front", furniture.bridge_rail, properties=SEE_OVER),
    Prop(41, "rail_y_front", furniture.bridge_rail, turn=90, properties=SEE_OVER),
    Prop(42, "rail_x_back", furniture.bridge_rail, turn=180, properties=SEE_OVER),
    Prop(43, "rail_y_back", furniture.bridge_rail, turn=270, properties=SEE_OVER),
)

_red_cottage = partial(buildings.cottage, shingles=buildings.RED_ROOF, trim="#3e8678")
_blue_cottage = partial(buildings.cottage, shingles=buildings.BLUE_ROOF, trim="#c4502f")
_gold_cottage = partial(buildings.cottage, shingles=buildings.GOLD_ROOF, trim="#4a70a0", plaster="#fff4e4")
_green_cottage = partial(buildings.cottage, shingles=buildings.GREEN_ROOF, trim="#e0a030", plaster="#f8d4bc")

LARGE_PROPS = (
    Prop(0, "cottage_red", _red_cottage, (3, 3)),
    Prop(1, "cottage_blue", _blue_cottage, (3, 3), turn=90),
    Prop(2, "cottage_gold", partial(_gold_cottage, cells=4), (4, 3)),
    Prop(3, "cottage_green", _green_cottage, (3, 3), turn=90),
    Prop(4, "inn", partial(_red_cottage, cells=4, storeys=2, plaster="#f8e0a8"), (4, 3)),
    Prop(5, "barn", buildings.barn, (3, 4), turn=90),
    Prop(6, "windmill", buildings.windmill, (3, 3), frames=range(60, 69), motion=buildings.windmill),
    Prop(7, "chapel", buildings.chapel, (3, 5), turn=-90),
    Prop(8, "well", furniture.well, (2, 2)),
    Prop(9, "stall_red", partial(furniture.stall, stripe="#dc4838"), (2, 1)),
    Prop(10, "stall_blue", partial(furniture.stall, stripe="#4484c8"), (1, 2), turn=90),
    Prop(11, "cart", furniture.cart, (2, 1)),
    Prop(12, "great_oak", plants.great_oak, (2, 2)),
    Prop(13, "boulders", partial(furniture.rocks, size=2.0), (2, 2)),
    Prop(14, "tomb", furniture.tomb, (1, 2), turn=-90),
    Prop(15, "boat", furniture.boat, (2, 1), properties=SEE_OVER),
)


EARTH = Cut(((0.0, "#6a462c", "#7c5636"), (0.45, "#94683e", "#a87c4c"), (0.95, "#7c7068", "#968a7c")))


def ground() -> Ground:
    grass, riverbed = swatches.cells(swatches.grass), swatches.cells(swatches.riverbed)
    terrains = (
        Terrain(16, "lush grass", "#4a8a3c", terrain.tinted(grass, 0.76, 0.85, 0.92), terrain.drift),
        Terrain(64, "dry grass", "#b0b850", terrain.tinted(grass, 1.36, 1.04, 1.1), terrain.drift),
        Terrain(112, "dirt", "#c29c66", swatches.cells(swatches.dirt), terrain.worn),
        Terrain(160, "cobbles", "#b0a899", swatches.cells(swatches.cobbles, see_through=True), terrain.paved),
        Terrain(208, "ploughed field", "#7c5636", swatches.cells(swatches.furrows), terrain.worn),
        Terrain(256, "mud", "#5e422c", swatches.cells(swatches.mud), terrain.boggy, {"cost": 3}),
        Terrain(304, "shallow water", "#3fb4c0", riverbed, terrain.shallow, {"cost": 2}),
        Terrain(352, "deep water", "#2a80b4", riverbed, terrain.deep, {"solid": True}, corners=3),
        Terrain(400, "stain", "#6c4828", grass, terrain.stain),
    )
    return grass, terrains


SETTING = Setting("village", ground, DECALS, RIPPLES, WALLS, EARTH, PROPS, LARGE_PROPS)
