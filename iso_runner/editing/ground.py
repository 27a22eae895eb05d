"""Spreading terrains. A painted cell has its four corners covered, and its neighbours get the rim."""

from collections.abc import Container

import numpy as np

from iso_runner.editing import homes
from iso_runner.editing.area import Area
from iso_runner.editing.bench import Bench
from iso_runner.editing.sheet import Sheet
from iso_runner.level.joining import Masks, any_of, corner_masks, corners_of, dice, fitting, masks_of
from iso_runner.level.stock import is_harmless, plain_tiles, setting_of, shades
from iso_runner.tiled.terrains import FULL, TerrainSet
from iso_runner.tiled.tilesets import Tileset


def spread(bench: Bench, area: Area, tileset: Tileset, terrain: TerrainSet) -> None:
    """What was painted last is what shows, and what slows or blocks."""
    around, touched = _touched(bench, area)
    if not touched.any():
        return
    layers = [each for each in (bank_of(bench, tileset, terrain), terrain) if each]
    for each in layers:
        sheet = homes.for_terrain(bench, tileset, each)
        _cover(bench, sheet, each, bench.chart.first_gid(tileset), around, touched, True)
    sheets = homes.drawn_sheets(bench)
    _uncover(bench, around, touched, layers, sheets[: sheets.index(sheet)])
    if terrain not in shades(tileset):
        _bury_decals(bench, area)


def strip(bench: Bench, area: Area) -> None:
    """Down to the plain floor."""
    _uncover(bench, *_touched(bench, area), (), ())


def lay_floor(bench: Bench, area: Area, tileset: Tileset) -> None:
    strip(bench, area)
    if area.where(bench.chart.on_map(area.corner, area.shape)).mask.any():
        first, sheet = bench.chart.first_gid(tileset), homes.for_floor(bench)
        gids = [first + tile for tile in plain_tiles(tileset)]
        bare = area.where(~np.isin(bench.read(sheet, area), gids))
        bench.write(sheet, bare, any_of(gids, dice(area.shape, corner=area.corner)))


def round_off(bench: Bench, old: Area) -> None:
    """Gives a rim to the terrains that end at the edge of an area, now that there is ground beyond it."""
    around = old.framed(1)
    for sheet in homes.drawn_sheets(bench):
        for _, terrain, first in homes.terrains_on(bench, sheet, "corner"):
            _, masks = masks_of(terrain, first, bench.read(sheet, around))
            corners = np.zeros((around.shape[0] + 1, around.shape[1] + 1), np.bool_)
            for bit, part in enumerate((corners[:-1, :-1], corners[:-1, 1:], corners[1:, 1:], corners[1:, :-1])):
                part |= masks >> bit & 1 > 0
            _cover(bench, sheet, terrain, first, around, corner_masks(corners) * ~around.mask, True)


def bank_of(bench: Bench, tileset: Tileset, terrain: TerrainSet) -> TerrainSet | None:
    """Deep water is drawn over shallow water, which comes just before it in the tileset and gives it a bank."""
    index = tileset.terrains.index(terrain)
    if not index or tileset.terrains[index - 1].kind != "corner":
        return None
    deep, shallow = (
        bench.preview.stage.tile_settings(tileset.tile(each.tiles_with(FULL)[0]))
        for each in (terrain, tileset.terrains[index - 1])
    )
    return tileset.terrains[index - 1] if deep["solid"] and not shallow["solid"] and shallow["cost"] > 1 else None


def _bury_decals(bench: Bench, area: Area) -> None:
    """Or flowers would float on a new pond. Planks stay, and so does all that is from the author's own tilesets."""
    stage = bench.preview.stage
    for tileset, first in bench.chart.table.first_gids.items():
        if setting_of(tileset)[1] == "decals":
            tiles = map(tileset.tile, stage.pictures.tile_ids(tileset))
            loose = {first + tile.id for tile in tiles if not tile.properties}
            for sheet in homes.drawn_sheets(bench):
                if found := sorted(sheet.used & loose):
                    bench.write(sheet, area.where(np.isin(bench.read(sheet, area), found)), 0)


def _touched(bench: Bench, area: Area) -> tuple[Area, Masks]:
    """The area with room for its rim, and which corners of each cell there are the area's."""
    around = area.where(bench.chart.on_map(area.corner, area.shape)).framed(1)
    return around, corner_masks(corners_of(around.mask))


def _uncover(
    bench: Bench, around: Area, touched: Masks, spared: Container[TerrainSet], hidden: Container[Sheet]
) -> None:
    """A harmless terrain on a `hidden` layer stays, so that it still shows through the rim of what covers it."""
    for sheet in homes.drawn_sheets(bench):
        for tileset, terrain, first in homes.terrains_on(bench, sheet, "corner"):
            stays = terrain in spared or sheet is bench.preview.ground
            if not stays and not (sheet in hidden and is_harmless(tileset, terrain)):
                _cover(bench, sheet, terrain, first, around, touched, False)


def _cover(bench: Bench, sheet: Sheet, terrain: TerrainSet, first: int, around: Area, corners: Masks, on: bool) -> None:
    _, old = masks_of(terrain, first, bench.read(sheet, around))
    new = old | corners if on else old & ~corners
    if (changed := new != old).any():
        tiles = fitting(terrain, first, new, dice(around.shape, corner=around.corner))
        bench.write(sheet, Area(around.corner, changed), tiles)
