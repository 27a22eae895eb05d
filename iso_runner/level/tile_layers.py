"""Laying a tile layer: its looks, what it blocks, and the roles painted on it."""

import math
from dataclasses import replace
from functools import partial

import numpy as np
from numpy.typing import NDArray

from iso_runner.level.findings import Spot
from iso_runner.level.floor import is_collision
from iso_runner.level.placement import Frames, moved, painted
from iso_runner.level.scenery import Depth, Look, TileLayer, Vector
from iso_runner.level.settings import read_settings
from iso_runner.level.stage import Dress, Marker, Stage, role_named
from iso_runner.level.terrain import Effect, Traits, traits_of
from iso_runner.tiled.document import FormatError
from iso_runner.tiled.layers import Tiles
from iso_runner.tiled.tilesets import Stamp, UnknownTileError

Index = NDArray[np.unsignedinteger]

MAX_UNKNOWN = 20  # different unknown tiles reported for one layer; noise in place of data has millions


def lay_tiles(stage: Stage, tiles: Tiles) -> None:
    layer = tiles.layer
    if not tiles.cells or not (layer.visible or is_collision(layer)):
        return
    index = stage.lattice.spread(tiles.cells)
    shift, slip = _shift(stage, tiles, index)
    standing = _shifted(index, shift)  # each tile on the cell that it belongs to
    if is_collision(layer):
        stage.terrain.walled |= standing > 0
        return

    def frames_of(stamp: Stamp) -> Frames:
        return moved(painted(stamp, stage.pictures, stage.grid), slip)

    def first_spot(number: int) -> Spot:
        y, x = divmod(int((index == number).argmax()), index.shape[1])
        return stage.report.at(layer.node, (x, y))

    layer_depth = "ground" if tiles is stage.ground else read_settings(layer.properties, None, "layer")["depth"]
    shapes_count = tiles is not stage.ground or not _all_shaped(stage, tiles.cells.gids[1:])
    bare = Traits(Effect(Effect.FLOOR * (layer_depth == "ground")))
    traits, looks = [Traits(Effect(0))], [Look((), Depth.GROUND)]
    unknown = 0
    for number, gid in enumerate(tiles.cells.gids[1:], 1):
        traits.append(bare)
        looks.append(looks[0])
        unknown += 1
        with stage.reporting(partial(first_spot, number), gid):
            stamp = stage.tiled.table.stamp(gid)
            frames = frames_of(stamp)
            role = role_named(stamp.tile.class_name, partial(first_spot, number))
            settings = stage.tile_settings(stamp.tile, role=role)
            if role:
                cells = np.argwhere(standing == number)[:, ::-1].astype(np.int32)
                dress = Dress(stamp, frames_of, layer.tint)
                stage.markers.append(Marker(role, settings, first_spot(number), cells, dress=dress))
            else:
                shaped = stamp.tile.has_shapes and shapes_count
                traits[-1] = traits_of(settings, layer_depth, tall=stage.is_tall(frames), shaped=shaped)
                looks[-1] = Look(frames, traits[-1].depth, layer.tint, settings["footprint"], settings["shadow"])
            unknown -= 1
        if unknown >= MAX_UNKNOWN:
            return

    stage.layers.append(TileLayer(_look_numbers(stage, index, shift, looks, traits), shift))
    stage.terrain.lay(standing, traits)
    stage.extend_bounds(_row_ends(index) + shift, tuple(frame for look in looks for frame in look.frames))


def _all_shaped(stage: Stage, gids: list[int]) -> bool:
    """Some tilesets outline every floor tile. Such shapes say nothing about what blocks."""
    try:
        return all(stage.tiled.table.stamp(gid).tile.has_shapes for gid in gids)
    except (FormatError, UnknownTileError):
        return False


def _shift(stage: Stage, tiles: Tiles, index: Index) -> tuple[tuple[int, int], Vector]:
    """How many cells from their own the layer's tiles appear, and the pixels that are then left over."""
    offset_x, offset_y = tiles.layer.offset
    drawn_at = stage.grid.origin[0] + offset_x, stage.grid.origin[1] + offset_y
    # Half a cell rounds towards the tile's own.
    x, y = (int(math.copysign(math.ceil(abs(value) - 0.5), value)) for value in stage.floor.to_cells(*drawn_at))
    if tiles is stage.ground or (y < 0 and x == y * stage.grid.isometric and _is_storey(stage, index)):
        x = y = 0
    anchor_x, anchor_y = stage.floor.to_pixels(float(x), float(y))
    return (x, y), (drawn_at[0] - anchor_x, drawn_at[1] - anchor_y)


def _is_storey(stage: Stage, index: Index) -> bool:
    """A lifted layer that mostly rests on walls is their next storey, not something on the floor behind them."""
    return bool(stage.terrain.has(Effect.UPRIGHT)[index > 0].sum() * 2 > np.count_nonzero(index))


def _shifted(values: NDArray[np.unsignedinteger], shift: tuple[int, int]) -> Index:
    if shift == (0, 0):
        return values
    (x, y), (height, width) = shift, values.shape
    result = np.zeros_like(values)
    if abs(x) < width and abs(y) < height:
        kept = values[max(0, -y) : height - max(0, y), max(0, -x) : width - max(0, x)]
        result[max(0, y) : height + min(0, y), max(0, x) : width + min(0, x)] = kept
    return result


def _look_numbers(stage: Stage, index: Index, shift: tuple[int, int], looks: list[Look], traits: list[Traits]) -> Index:
    """A decal painted over something upright or overhead takes that depth, or it would vanish behind it."""
    table = np.array([stage.look(look) for look in looks])
    numbers: Index = table.astype(np.min_scalar_type(table.max())).take(index)
    is_decal = np.array([entry.is_decal for entry in traits])
    if not is_decal.any():
        return numbers
    below = _shifted(stage.terrain.effects, (-shift[0], -shift[1]))
    decals = is_decal.take(index)
    for effect, depth in ((Effect.UPRIGHT, Depth.UPRIGHT), (Effect.OVERHEAD, Depth.OVERHEAD)):
        covering = decals & (below & np.uint8(effect) > 0)
        raised = index[covering]
        for number in np.flatnonzero(np.bincount(raised)):
            table[number] = stage.look(replace(looks[number], depth=depth))
        numbers = numbers.astype(np.result_type(numbers, np.min_scalar_type(table.max())), copy=False)
        numbers[covering] = table[raised]
    return numbers


def _row_ends(index: Index) -> NDArray[np.float64]:
    """The centres of the first and last tile of each row: on screen, all others lie between them."""
    filled = index > 0
    rows = np.flatnonzero(filled.any(axis=1))
    firsts, lasts = filled.argmax(axis=1), index.shape[1] - 1 - filled[:, ::-1].argmax(axis=1)
    return np.column_stack([np.concatenate([firsts[rows], lasts[rows]]) + 0.5, np.tile(rows, 2) + 0.5])
