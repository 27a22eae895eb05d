"""The catalogue of the graveyard and its swamp. Levels refer to these ids, so never renumber or reuse one."""

from functools import partial

from tools.art.scenery import (
    bones,
    decals,
    enclosures,
    floors,
    graves,
    lamps,
    landmarks,
    marsh,
    plants,
    statues,
    swatches,
    terrain,
)
from tools.art.scenery.palette import BRAMBLE, DRIFTWOOD, FROST, HEATHER, MOSS, PLUM, RUST, SLATE, WITHERED, YEW
from tools.art.scenery.plinth import Cut
from tools.art.scenery.props import Prop
from tools.art.scenery.setting import BRIDGE, CROP, SEE_OVER, SPAN, Ground, Loop, Setting
from tools.art.scenery.terrain import Terrain, Water
from tools.art.scenery.walls import Wall

MURK = Water("#48888c", "#c8e8d8", "#1e4450", "#5c9ca0", foam="#b8d8a8", bank="#66543e", damp="#2c5240")
VERGE = "#7c8c60"

WALLS = (
    Wall(0, "iron railing", "#4a4c5c", enclosures.railing, SEE_OVER),
    Wall(20, "ruined wall", "#9aa0a4", enclosures.ruined_wall),
    Wall(40, "bramble hedge", "#3c5058", enclosures.bramble_hedge),
)

_boardwalk = partial(decals.planks, colors=DRIFTWOOD)

DECALS = (
    Prop(0, "pale lilies", partial(decals.flowers, petals="#f0f4ff", heart="#c8d860", grass=MOSS)),
    Prop(1, "nightshade", partial(decals.flowers, petals="#a878e0", grass=MOSS)),
    Prop(2, "blood roses", partial(decals.flowers, petals="#c42c40", heart="#601828", grass=MOSS)),
    Prop(3, "moss tufts", partial(decals.tufts, colors=MOSS)),
    Prop(4, "more moss tufts", partial(decals.tufts, colors=MOSS)),
    Prop(5, "withered tufts", partial(decals.tufts, colors=WITHERED)),
    Prop(6, "grey pebbles", partial(decals.pebbles, colors=SLATE)),
    Prop(7, "rust leaves", partial(decals.leaves, colors=RUST)),
    Prop(8, "plum leaves", partial(decals.leaves, colors=PLUM)),
    Prop(9, "stray bones", bones.scattered),
    Prop(10, "stray skull", partial(bones.scattered, skulls=1)),
    Prop(11, "small glowshrooms", partial(marsh.small_glowshrooms, color=FROST)),
    Prop(12, "grave slab along y", graves.slab),
    Prop(13, "grave slab along x", graves.slab, turn=90),
    Prop(14, "ferns", marsh.ferns),
    Prop(15, "twigs", marsh.twigs),
    Prop(16, "bog lilies", decals.lily_pads),
    Prop(17, "frog", marsh.frog),
    Prop(18, "boardwalk along x", _boardwalk, properties=BRIDGE, shadow=False),
    Prop(19, "more boardwalk along x", _boardwalk, properties=BRIDGE, shadow=False),
    Prop(20, "boardwalk along y", _boardwalk, turn=90, properties=BRIDGE, shadow=False),
    Prop(21, "more boardwalk along y", _boardwalk, turn=90, properties=BRIDGE, shadow=False),
    Prop(22, "candle stubs", lamps.candle_stubs),
    Prop(23, "red toadstools", decals.toadstools),
)
LOOPS = (
    Loop(24, "ripples", partial(decals.ripples, color="#98c8b0")),
    Loop(32, "bubbles", partial(decals.bubbles, color="#c0e0a0")),
    Loop(40, "more bubbles", partial(decals.bubbles, color="#c0e0a0")),
)

PROPS = (
    Prop(0, "headstone_round", partial(graves.grave, marker=graves.rounded), properties=SEE_OVER),
    Prop(1, "headstone_gothic", partial(graves.grave, marker=graves.gothic), properties=SEE_OVER),
    Prop(2, "headstone_cross", partial(graves.grave, marker=graves.cross), properties=SEE_OVER),
    Prop(3, "headstone_ringed", partial(graves.grave, marker=graves.ringed_cross), properties=SEE_OVER),
    Prop(4, "headstone_broken", partial(graves.grave, marker=graves.broken), properties=SEE_OVER),
    Prop(5, "headstone_twin", partial(graves.grave, marker=graves.twins), properties=SEE_OVER),
    Prop(6, "headstone_skull", partial(graves.grave, marker=graves.skull_stone), properties=SEE_OVER),
    Prop(7, "wooden_cross", partial(graves.grave, marker=graves.wooden_cross), properties=SEE_OVER),
    Prop(8, "headstone_round_y", partial(graves.grave, marker=graves.rounded), turn=90, properties=SEE_OVER),
    Prop(9, "headstone_gothic_y", partial(graves.grave, marker=graves.gothic), turn=90, properties=SEE_OVER),
    Prop(10, "headstone_cross_y", partial(graves.grave, marker=graves.cross), turn=90, properties=SEE_OVER),
    Prop(11, "restless_grave", graves.restless, properties=SEE_OVER),
    Prop(12, "obelisk", graves.obelisk),
    Prop(13, "weeping_angel", statues.angel),
    Prop(14, "urn_pedestal", graves.urn_pedestal),
    Prop(15, "gnarled_tree", marsh.gnarled_tree),
    Prop(16, "gnarled_tree_2", marsh.gnarled_tree),
    Prop(17, "swamp_tree", marsh.swamp_tree),
    Prop(18, "swamp_tree_2", partial(marsh.swamp_tree, size=0.85)),
    Prop(19, "yew", marsh.yew),
    Prop(20, "dark_pine", partial(plants.pine, height=3.4, colors=YEW, grass=MOSS)),
    Prop(21, "plum_tree", partial(plants.tree, colors=PLUM, grass=MOSS)),
    Prop(22, "rust_tree", partial(plants.tree, colors=RUST, size=0.95, grass=MOSS)),
    Prop(23, "bramble_bush", partial(plants.bush, colors=BRAMBLE, flowers="#c8385c")),
    Prop(24, "heather_bush", partial(plants.bush, colors=HEATHER)),
    Prop(25, "mossy_rocks", marsh.mossy_rocks),
    Prop(26, "rotten_stump", marsh.rotten_stump, properties=SEE_OVER),
    Prop(27, "bulrushes", partial(plants.reeds, colors=WITHERED), properties=CROP),
    Prop(28, "bulrushes_2", partial(plants.reeds, colors=MOSS), properties=CROP),
    Prop(29, "glowshrooms_blue", partial(marsh.glowshrooms, color=FROST), properties=SEE_OVER),
    Prop(30, "glowshrooms_violet", partial(marsh.glowshrooms, color="#d070f8"), properties=SEE_OVER),
    Prop(31, "jack_o_lantern", lamps.jack_o_lantern, properties=SEE_OVER),
    Prop(32, "jack_o_lanterns", lamps.jack_o_lanterns, properties=SEE_OVER),
    Prop(33, "lantern_post", lamps.lantern_post, properties=SEE_OVER),
    Prop(34, "grave_brazier", lamps.iron_brazier, properties=SEE_OVER, frames=range(60, 65)),
    Prop(35, "swamp_torch", lamps.stake_torch, properties=SEE_OVER, frames=range(65, 70)),
    Prop(36, "cauldron", lamps.cauldron, properties=SEE_OVER, frames=range(70, 75)),
    Prop(37, "gate_pillar", enclosures.gate_pillar),
    Prop(38, "gate_span_x", enclosures.gate_span, properties=SPAN),
    Prop(39, "gate_span_y", enclosures.gate_span, turn=90, properties=SPAN),
    Prop(40, "coffins", graves.coffins),
)

LARGE_PROPS = (
    Prop(0, "mausoleum", landmarks.mausoleum, (3, 3)),
    Prop(1, "mausoleum_y", partial(landmarks.mausoleum, shingles=PLUM, glow="#ffb050"), (3, 3), turn=90),
    Prop(2, "willow", marsh.willow, (2, 2)),
    Prop(3, "stilt_hut", landmarks.stilt_hut, (3, 3)),
    Prop(4, "hearse", landmarks.hearse, (3, 1)),
    Prop(5, "open_grave", graves.open_grave, (2, 2), properties=SEE_OVER),
    Prop(6, "chest_tomb", graves.chest_tomb, (2, 1)),
    Prop(7, "great_angel", statues.great_angel, (2, 2)),
    Prop(8, "haunted_oak", marsh.haunted_oak, (2, 2)),
    Prop(9, "fallen_log", marsh.fallen_log, (2, 1), properties=SEE_OVER),
    Prop(10, "wide_gate_span_x", partial(enclosures.gate_span, cells=3), (3, 1), properties=SPAN),
    Prop(11, "wide_gate_span_y", partial(enclosures.gate_span, cells=3), (1, 3), turn=90, properties=SPAN),
    Prop(12, "bell_tower", landmarks.bell_tower, (2, 2)),
)

EARTH = Cut(
    ((0.0, "#4a3a30", "#5a483a"), (0.45, "#6c5a4a", "#7c6a56"), (0.95, "#585a64", "#70727a")),
    MOSS,
    SLATE,
    (MURK.deep, MURK.deep_glint),
    bones=True,
)


def ground() -> Ground:
    moss = terrain.graded(swatches.cells(swatches.grass), "#5a845c")
    dirt, mud = terrain.graded(swatches.cells(swatches.dirt), "#86705c"), swatches.cells(swatches.mud)
    bed = terrain.graded(swatches.cells(swatches.riverbed), "#74785a")
    boggy, shallow = partial(terrain.boggy, verge="#4c5c40"), partial(terrain.shallow, tones=MURK)
    terrains = (
        Terrain(16, "dark moss", "#426c56", terrain.graded(moss, "#446e56"), terrain.drift),
        Terrain(64, "withered grass", "#84905e", terrain.graded(moss, "#7e8c62"), terrain.drift),
        Terrain(112, "grave dirt", "#86705c", dirt, partial(terrain.worn, verge=VERGE)),
        Terrain(160, "flagstone path", "#9ca0a0", terrain.graded(dirt, "#999c9a"), floors.crazy_paving),
        Terrain(208, "bog mud", "#54463a", terrain.graded(mud, "#54463a"), boggy, {"cost": 2}),
        Terrain(256, "bog shallows", MURK.shallow, bed, shallow, {"cost": 3}),
        Terrain(304, "murky water", MURK.deep, bed, partial(terrain.deep, tones=MURK), {"solid": True}, corners=3),
        Terrain(352, "duckweed", "#88b050", bed, floors.duckweed),
    )
    return moss, terrains


SETTING = Setting("graveyard", ground, DECALS, LOOPS, WALLS, EARTH, PROPS, LARGE_PROPS)
