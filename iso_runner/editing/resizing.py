"""Changing a map's size. Its far corner stays where it is, so every cell keeps its coordinates."""

from dataclasses import replace

import numpy as np

from iso_runner.editing import ground, homes, objects, walls
from iso_runner.editing.area import Area
from iso_runner.editing.bench import Bench
from iso_runner.editing.sheet import Sheet
from iso_runner.errors import InputError
from iso_runner.level.joining import any_of, dice, plinth
from iso_runner.level.lattice import Lattice
from iso_runner.level.stock import plain_tiles, setting_of
from iso_runner.tiled.cells import Cells
from iso_runner.tiled.limits import MAX_EXTENT
from iso_runner.tiled.tilesets import ID_BITS
from iso_runner.tiled.writing import Gids, number_text

SIDES = range(1, MAX_EXTENT + 1)


def size_of(bench: Bench) -> tuple[int, int]:
    left, top, right, bottom = bench.chart.lattice.extent
    return right - left, bottom - top


def resize(bench: Bench, width: int, height: int) -> int:
    """New cells get plain ground. Returns how many objects were cut off."""
    if width not in SIDES or height not in SIDES:
        raise InputError(f"A map cannot be {width:,} x {height:,}. Give each side from 1 to {MAX_EXTENT:,} cells.")
    chart, (old_width, old_height) = bench.chart, size_of(bench)
    if (width, height) == (old_width, old_height):
        return 0
    old, (left, top, _, _) = chart.lattice, chart.lattice.extent
    new = replace(old, extent=(left, top, left + width, top + height))

    def is_cut_off(cell: tuple[int, int]) -> bool:
        x, y = old.to_tiled(cell)
        return bench.contains(cell) and (x >= left + width or y >= top + height)

    cut_off = [item for item in bench.items.all if all(map(is_cut_off, item.handles))]
    objects.delete(bench, cut_off)
    kept = _moved(old.on_map().astype(np.uint32), old, new) > 0
    arrays = {sheet: _refilled(bench, sheet, _moved(sheet.gids, old, new), new, kept) for sheet in chart.sheets}
    if not chart.infinite:  # there the size only sets the origin
        _keep_images_in_place(bench, height - old_height)
        chart.set_attributes(chart.root, width=str(width), height=str(height))
    chart.relay(new, arrays)
    ground.round_off(bench, Area((0, 0), kept))
    if (width < old_width or height < old_height) and not new.stagger:
        rim = np.zeros(new.shape, np.bool_)
        rim[-1], rim[:, -1] = height < old_height, width < old_width
        walls.rejoin(bench, Area((0, 0), rim))
    return len(cut_off)


def _moved(gids: Gids, old: Lattice, new: Lattice) -> Gids:
    return new.spread(Cells([], old.gather(gids), old.extent[:2])).astype(np.uint32)


def _refilled(bench: Bench, sheet: Sheet, gids: Gids, new: Lattice, kept: np.ndarray) -> Gids:
    if (first := homes.plinth_on(bench, sheet)) and not new.stagger:
        gids = plinth(first, new.shape)
    elif sheet is bench.preview.ground and sheet.gids.any():
        gids = np.where(kept | ~new.on_map(), gids, any_of(_floor_tiles(bench, sheet), dice(new.shape)))
    sheet.used.update(np.unique(gids[gids > 0]).tolist())
    return gids


def _floor_tiles(bench: Bench, sheet: Sheet) -> list[int]:
    gids, counts = np.unique(sheet.gids[sheet.gids > 0], return_counts=True)
    commonest = int(gids[counts.argmax()])
    for tileset, first in bench.chart.table.first_gids.items():
        if setting_of(tileset)[1] == "ground" and (commonest & ID_BITS) - first in plain_tiles(tileset):
            return [first + tile for tile in plain_tiles(tileset)]
    return [commonest]


def _keep_images_in_place(bench: Bench, more_rows: int) -> None:
    """Each row of an isometric map moves its cells to the right, and an image layer does not follow by itself."""
    stage = bench.preview.stage
    for layer in bench.chart.layers if stage.tiled.orientation == "isometric" and more_rows else ():
        if layer.node.tag == "imagelayer":
            x = layer.node.number("offsetx", layer.node.number("x", 0)) + more_rows * stage.grid.tile_width / 2
            bench.chart.set_attributes(layer.node.element, offsetx=number_text(x))
