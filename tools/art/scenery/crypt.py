"""The catalogue of the crypt. Levels refer to these ids, so never renumber or reuse one."""

from functools import partial

from tools.art.scenery import bones, decals, floors, halls, lamps, marsh, relics, statues, swatches, terrain, vaults
from tools.art.scenery.palette import FROST, MOSS, SANDSTONE, SLATE
from tools.art.scenery.plinth import Cut
from tools.art.scenery.props import Prop
from tools.art.scenery.setting import BRIDGE, SEE_OVER, SPAN, Ground, Loop, Setting
from tools.art.scenery.terrain import Terrain
from tools.art.scenery.walls import MASS_MASKS, Wall

VIOLET = "#c468f8"

WALLS = (
    Wall(0, "crypt wall", "#c8b490", vaults.crypt_wall, masks=MASS_MASKS),
    Wall(30, "niche wall", "#e8dcc0", partial(vaults.crypt_wall, niches=True), masks=MASS_MASKS),
    Wall(60, "iron bars", "#4a4c5c", vaults.iron_bars, SEE_OVER),
)

DECALS = (
    Prop(0, "bones", bones.scattered),
    Prop(1, "more bones", bones.scattered),
    Prop(2, "skull", partial(bones.scattered, skulls=1)),
    Prop(3, "skeleton", bones.skeleton),
    Prop(4, "chips", partial(decals.pebbles, colors=SLATE)),
    Prop(5, "fallen stones", partial(decals.pebbles, colors=SANDSTONE)),
    Prop(6, "crack", relics.crack, shadow=False),
    Prop(7, "another crack", relics.crack, shadow=False),
    Prop(8, "shards", partial(decals.leaves, colors=relics.CLAY)),
    Prop(9, "candle stubs", lamps.candle_stubs),
    Prop(10, "small glowshrooms", partial(marsh.small_glowshrooms, color=FROST)),
    Prop(11, "weeds", partial(decals.tufts, colors=MOSS)),
    Prop(12, "drain", relics.drain, shadow=False),
    Prop(13, "rune circle", relics.rune_circle, shadow=False),
    Prop(14, "cobweb", relics.cobweb, shadow=False),
    Prop(15, "chain", relics.chain),
    Prop(16, "lost scrolls", relics.scrolls),
    Prop(17, "rat", relics.rat),
    Prop(18, "catwalk along x", decals.planks, properties=BRIDGE, shadow=False),
    Prop(19, "more catwalk along x", decals.planks, properties=BRIDGE, shadow=False),
    Prop(20, "catwalk along y", decals.planks, turn=90, properties=BRIDGE, shadow=False),
    Prop(21, "more catwalk along y", decals.planks, turn=90, properties=BRIDGE, shadow=False),
)
LOOPS = (
    Loop(24, "ripples", partial(decals.ripples, color="#a0d8e8")),
    Loop(32, "slime bubbles", partial(decals.bubbles, color="#e0fc98")),
)

PROPS = (
    Prop(0, "pillar", vaults.pillar),
    Prop(1, "pillar_broken", vaults.broken_pillar),
    Prop(2, "pillar_banner", vaults.banner_pillar),
    Prop(3, "knight", statues.knight),
    Prop(4, "knight_y", statues.knight, turn=90),
    Prop(5, "mourner", statues.mourner),
    Prop(6, "urns", relics.urns, properties=SEE_OVER),
    Prop(7, "urns_2", partial(relics.urns, colors=relics.GLAZE), properties=SEE_OVER),
    Prop(8, "bone_pile", bones.bone_pile, properties=SEE_OVER),
    Prop(9, "skull_pile", bones.skull_pile, properties=SEE_OVER),
    Prop(10, "candles", lamps.candles, properties=SEE_OVER),
    Prop(11, "candelabra", lamps.candelabra, properties=SEE_OVER, frames=range(60, 65)),
    Prop(12, "crypt_torch", lamps.iron_torch, properties=SEE_OVER, frames=range(65, 70)),
    Prop(13, "crypt_brazier", lamps.stone_brazier, properties=SEE_OVER, frames=range(70, 75)),
    Prop(14, "ghost_brazier", partial(lamps.stone_brazier, hue="ghost"), properties=SEE_OVER, frames=range(75, 80)),
    Prop(15, "crystals_blue", partial(relics.crystals, color=FROST)),
    Prop(16, "crystals_violet", partial(relics.crystals, color=VIOLET)),
    Prop(17, "chest", relics.chest, properties=SEE_OVER),
    Prop(18, "chest_open", partial(relics.chest, lid=105), turn=90, properties=SEE_OVER),
    Prop(19, "rubble_heap", vaults.rubble_heap),
    Prop(20, "stalagmites", vaults.stalagmites),
    Prop(21, "cage", relics.cage, properties=SEE_OVER),
    Prop(22, "lectern", relics.lectern, properties=SEE_OVER),
    Prop(23, "upright_coffin", relics.upright_coffin),
    Prop(24, "arch_pillar", vaults.arch_pillar),
    Prop(25, "arch_span_x", vaults.arch_span, properties=SPAN),
    Prop(26, "arch_span_y", vaults.arch_span, turn=90, properties=SPAN),
    Prop(27, "cave_glowshrooms", partial(marsh.glowshrooms, color="#a0f060"), properties=SEE_OVER),
)

LARGE_PROPS = (
    Prop(0, "sarcophagus_x", halls.sarcophagus, (2, 1)),
    Prop(1, "sarcophagus_y", halls.sarcophagus, (1, 2), turn=-90),
    Prop(2, "sarcophagus_open", halls.open_sarcophagus, (2, 1)),
    Prop(3, "great_tomb", halls.great_tomb, (4, 3), frames=range(60, 63)),
    Prop(4, "altar", halls.altar, (2, 1), frames=range(63, 66)),
    Prop(5, "throne", halls.throne, (2, 2)),
    Prop(6, "organ", halls.organ, (3, 2)),
    Prop(7, "stairs_up", halls.stairs, (3, 3), frames=range(66, 69)),
    Prop(8, "stairs_up_y", halls.stairs, (3, 3), turn=90, frames=range(69, 72)),
    Prop(9, "reaper", statues.reaper, (2, 2)),
    Prop(10, "great_crystal", partial(relics.crystals, color=VIOLET, size=2.1), (2, 2)),
    Prop(11, "wide_arch_span_x", partial(vaults.arch_span, cells=3), (3, 1), properties=SPAN),
    Prop(12, "wide_arch_span_y", partial(vaults.arch_span, cells=3), (1, 3), turn=90, properties=SPAN),
    Prop(13, "slime_font", halls.slime_font, (2, 2)),
)

ROCK = Cut(
    ((0.0, "#3c3844", "#4a4652"), (0.55, "#58505a", "#686068"), (1.0, "#403c4c", "#524e5e")),
    (),
    SLATE,
    ("#20546c", "#78b8d0"),
    bones=True,
)


def ground() -> Ground:
    flags, dirt = swatches.cells(swatches.flagstones), swatches.cells(swatches.dirt)
    terrains = (
        Terrain(16, "damp", "#3c3c50", flags, partial(terrain.stain, color="#242438", strength=0.26)),
        Terrain(64, "floor moss", "#567850", terrain.graded(swatches.cells(swatches.grass), "#587456"), floors.creep),
        Terrain(112, "rubble", "#6c6464", swatches.cells(swatches.rubble), partial(terrain.worn, verge="#585460")),
        Terrain(160, "red carpet", "#8c2838", terrain.graded(dirt, "#862c3a"), floors.carpet),
        Terrain(208, "mosaic", "#b8b0a0", dirt, floors.mosaic),
        Terrain(256, "bone dust", "#b8ac94", terrain.graded(dirt, "#a89e8c"), terrain.drift),
        Terrain(304, "slime", "#78b030", flags, floors.slime, {"cost": 2}),
        Terrain(352, "flood", "#4890a8", flags, floors.flood, {"cost": 3}),
        Terrain(400, "cistern", "#20546c", flags, floors.cistern, {"solid": True}, corners=1),
        Terrain(448, "chasm", "#100c18", flags, floors.chasm, {"solid": True}, corners=1),
    )
    return flags, terrains


SETTING = Setting("crypt", ground, DECALS, LOOPS, WALLS, ROCK, PROPS, LARGE_PROPS)
