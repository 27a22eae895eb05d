"""Laying a tile layer: its looks, what it blocks, and the roles painted on it."""

from dataclasses import replace
from functools import partial

import numpy as np
from numpy.typing import NDArray

from iso_runner.level.findings import Spot
from iso_runner.level.floor import is_collision
from iso_runner.level.placement import Frames, moved, painted
from iso_runner.level.scenery import Depth, Look, TileLayer
from iso_runner.level.settings import read_settings
from iso_runner.level.stage import Dress, Marker, Stage, role_named
from iso_runner.level.storeys import Index, Shift, pixels_left_over, shifted, sorting_step, standing_shift
from iso_runner.level.terrain import Effect, Traits, traits_of
from iso_runner.tiled.document import FormatError
from iso_runner.tiled.layers import Tiles
from iso_runner.tiled.tilesets import Stamp, UnknownTileError

MAX_UNKNOWN = 20  # different unknown tiles reported for one layer; noise in place of data has millions


def lay_tiles(stage: Stage, tiles: Tiles) -> None:
    layer = tiles.layer
    if not tiles.cells or not (layer.visible or is_collision(layer)):
        return
    index = stage.lattice.spread(tiles.cells)
    shift = standing_shift(stage, tiles, index)
    standing = shifted(index, shift)  # each tile on the cell that it belongs to
    if is_collision(layer):
        stage.terrain.walled |= standing > 0
        return

    def frames_of(stamp: Stamp) -> Frames:
        return moved(painted(stamp, stage.pictures, stage.grid), pixels_left_over(stage, tiles, shift))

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
                stage.mark(Marker(role, settings, first_spot(number), cells, dress=dress))
            else:
                shaped = stamp.tile.has_shapes and shapes_count
                traits[-1] = traits_of(settings, layer_depth, tall=stage.is_tall(frames), shaped=shaped)
                looks[-1] = Look(frames, traits[-1].depth, layer.tint, settings["footprint"], settings["shadow"])
            unknown -= 1
        if unknown >= MAX_UNKNOWN:
            return

    stage.extend_bounds(_row_ends(index) + shift, tuple(frame for look in looks for frame in look.frames))
    stage.layers.append(_drawn(stage, index, shift, looks, traits))
    stage.terrain.lay(standing, traits)


def _drawn(stage: Stage, index: Index, shift: Shift, looks: list[Look], traits: list[Traits]) -> TileLayer:
    is_upright = np.array([entry.depth == Depth.UPRIGHT for entry in traits])
    x, y = sorting_step(stage, is_upright.take(shifted(index, shift))) if is_upright.any() else (0, 0)
    if x or y:  # the anchors move forward, and the pictures stay
        (from_x, from_y), (to_x, to_y) = stage.floor.to_pixels(float(x), float(y)), stage.floor.origin
        looks = [
            replace(look, frames=moved(look.frames, (to_x - from_x, to_y - from_y))) if look.frames else look
            for look in looks
        ]
    return TileLayer(_look_numbers(stage, index, shift, looks, traits), (shift[0] + x, shift[1] + y))


def _all_shaped(stage: Stage, gids: list[int]) -> bool:
    """Some tilesets outline every floor tile. Such shapes say nothing about what blocks."""
    try:
        return all(stage.tiled.table.stamp(gid).tile.has_shapes for gid in gids)
    except (FormatError, UnknownTileError):
        return False


def _look_numbers(stage: Stage, index: Index, shift: Shift, looks: list[Look], traits: list[Traits]) -> Index:
    """A decal painted over something upright or overhead takes that depth, or it would vanish behind it."""
    table = np.array([stage.look(look) for look in looks])
    numbers: Index = table.astype(np.min_scalar_type(table.max())).take(index)
    is_decal = np.array([entry.is_decal for entry in traits])
    if not is_decal.any():
        return numbers
    below = shifted(stage.terrain.effects, (-shift[0], -shift[1]))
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
