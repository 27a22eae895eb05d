"""Which layer a tile goes on, so that the author never has to choose one. A missing layer is added."""

from iso_runner.editing.bench import Bench
from iso_runner.editing.sheet import Sheet
from iso_runner.level.floor import is_collision
from iso_runner.level.stock import setting_of
from iso_runner.level.vocabulary import COLLISION_LAYER, WALLS_LAYER, fold
from iso_runner.tiled.layers import Layer
from iso_runner.tiled.terrains import TerrainSet
from iso_runner.tiled.tilesets import Tileset

DECALS_LAYER, OBJECTS_LAYER = "decals", "things"


def drawn_sheets(bench: Bench) -> list[Sheet]:
    return [sheet for sheet in bench.sheets if not is_collision(sheet.layer)]


def for_floor(bench: Bench) -> Sheet:
    floors = (sheet for sheet in drawn_sheets(bench) if not _is_for_walls(bench, sheet))
    return bench.preview.ground or next(floors, None) or bench.chart.add_sheet("ground", "ground", None)


def for_standing(bench: Bench) -> Sheet:
    sheets = [sheet for sheet in drawn_sheets(bench) if sheet is not bench.preview.ground]
    meant = [sheet for sheet in sheets if _is_for_walls(bench, sheet)]
    in_use = [sheet for sheet in sheets if bench.inventory(sheet).standing]
    return next(iter(meant + in_use), None) or bench.chart.add_sheet(WALLS_LAYER, "upright", None)


def for_decals(bench: Bench) -> Sheet:
    sheets = drawn_sheets(bench)
    flat = [sheet for sheet in sheets if not _is_for_walls(bench, sheet)]
    named = (sheet for sheet in sheets if fold(sheet.name) == DECALS_LAYER)
    return next(named, None) or bench.chart.add_sheet(DECALS_LAYER, None, flat[-1].layer if flat else None)


def for_unseen_walls(bench: Bench) -> Sheet:
    found = (sheet for sheet in bench.sheets if is_collision(sheet.layer))
    return next(found, None) or bench.chart.add_sheet(COLLISION_LAYER, None, None)


def for_terrain(bench: Bench, tileset: Tileset, terrain: TerrainSet) -> Sheet:
    """Each terrain has a layer of its own, because its rim must show what lies below."""
    first, sheets, floor = bench.chart.first_gid(tileset), drawn_sheets(bench), for_floor(bench)
    gids = {first + tile for tile in terrain.masks}
    for sheet in sheets:
        if sheet is not floor and sheet.used <= gids and (sheet.used or sheet.name == terrain.name):
            return sheet
    later = {first + tile for other in tileset.terrains[tileset.terrains.index(terrain) :] for tile in other.masks}
    below = floor
    for sheet in sheets[sheets.index(floor) + 1 :]:
        if sheet.used & later or not terrains_on(bench, sheet, "corner"):
            break
        below = sheet
    return bench.chart.add_sheet(terrain.name, "ground", below.layer)


def for_objects(bench: Bench) -> Layer:
    usable = [layer for layer in bench.chart.layers if layer.node.tag == "objectgroup"]
    usable = [layer for layer in usable if layer.visible and not is_collision(layer)]
    with_roles = {item.layer for item in bench.items.all if item.role}
    usable.sort(key=lambda layer: (fold(layer.names[-1]) == OBJECTS_LAYER, layer in with_roles))
    return usable[-1] if usable else bench.chart.add_object_layer(OBJECTS_LAYER)


def terrains_on(bench: Bench, sheet: Sheet, kind: str) -> list[tuple[Tileset, TerrainSet, int]]:
    return [found for found in bench.inventory(sheet).terrains if found[1].kind == kind]


def plinth_on(bench: Bench, sheet: Sheet) -> int | None:
    """The first gid of the plinth's tileset, if this is the layer that holds the plinth."""
    for tileset, first in bench.chart.table.first_gids.items():
        tiles = bench.preview.stage.pictures.tile_ids(tileset) if setting_of(tileset)[1] == "plinth" else ()
        if sheet.used and all(gid - first in tiles for gid in sheet.used):
            return first
    return None


def _is_for_walls(bench: Bench, sheet: Sheet) -> bool:
    return bench.preview.laying(sheet).depth == "upright" or fold(sheet.name) == WALLS_LAYER
