"""Raising and clearing walls and props. Walls join their neighbours, and reach out to doors."""

import numpy as np

from iso_runner.editing import homes
from iso_runner.editing.area import Area
from iso_runner.editing.bench import Bench
from iso_runner.level.joining import dice, edge_masks, fitting, masks_of
from iso_runner.tiled.terrains import TerrainSet
from iso_runner.tiled.tilesets import Tileset


def raise_walls(bench: Bench, area: Area, tileset: Tileset, terrain: TerrainSet) -> None:
    """They go round objects and large props."""
    area = area.where(~bench.occupied(area))
    for _, _, footprint in bench.large_props(area):
        area = area.without(footprint)
    if not area.mask.any():
        return
    first, sheet = bench.chart.first_gid(tileset), homes.for_standing(bench)
    already, _ = masks_of(terrain, first, bench.read(sheet, area))
    bench.write(sheet, area.where(~already), fitting(terrain, first, np.zeros(area.shape, np.uint8), dice(area.shape)))
    rejoin(bench, area)


def clear_standing(bench: Bench, area: Area) -> None:
    """A large prop goes if any cell of it is in the area."""
    for sheet, cell, footprint in list(bench.large_props(area)):
        if any(map(area.holds, footprint.cells())):
            bench.write(sheet, Area.of([cell]), 0)
    for sheet in bench.sheets:
        if standing := bench.inventory(sheet).standing:
            bench.write(sheet, area.where(np.isin(bench.read(sheet, area), standing)), 0)
    rejoin(bench, area)


def rejoin(bench: Bench, changed: Area) -> None:
    """Refits the walls on and beside those cells. The rest stay as their author left them."""
    around = changed.framed(2)
    near = around.mask | (edge_masks(around.mask) > 0)
    for sheet in homes.drawn_sheets(bench):
        gids = bench.read(sheet, around)
        kinds = [
            (terrain, first, *masks_of(terrain, first, gids))
            for _, terrain, first in homes.terrains_on(bench, sheet, "edge")
        ]
        if not kinds:
            continue
        joins = np.logical_or.reduce([bench.occupied(around, "door"), *(found for _, _, found, _ in kinds)])
        wanted, luck = edge_masks(joins), dice(around.shape, corner=around.corner)
        for terrain, first, found, masks in kinds:
            misfits = Area(around.corner, near & found & (masks != wanted))
            bench.write(sheet, misfits, fitting(terrain, first, wanted, luck))
