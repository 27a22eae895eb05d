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
from iso_runner.level.stage import Dress, Laying, Marker, Stage, role_named
from iso_runner.level.storeys import Index, Shift, pixels_left_over, shifted, sorting_step, standing_shift
from iso_runner.level.terrain import Effect, Traits, traits_of
from iso_runner.tiled.document import FormatError
from iso_runner.tiled.layers import Tiles
from iso_runner.tiled.tilesets import Stamp, UnknownTileError

MAX_UNKNOWN = 20  # different unknown tiles reported for one layer; noise in place of data has millions
NO_LOOK = Look((), Depth.GROUND)


def lay_tiles(stage: Stage, tiles: Tiles) -> None:
    layer = tiles.layer
    if not tiles.cells or not (layer.visible or is_collision(layer)):
        return
    index = stage.lattice.spread(tiles.cells)
    stage.layings[layer] = laying = plan_laying(stage, tiles, index)
    standing = shifted(index, laying.shift)  # each tile on the cell that it belongs to
    if is_collision(layer):
        stage.terrain.walled |= standing > 0
        return

    def first_spot(number: int) -> Spot:
        y, x = divmod(int((index == number).argmax()), index.shape[1])
        return stage.report.at(layer.node, (x, y))

    traits, looks = [Traits(Effect(0))], [NO_LOOK]
    unknown = 0
    for number, gid in enumerate(tiles.cells.gids[1:], 1):
        traits.append(Traits(Effect(Effect.FLOOR * (laying.depth == "ground"))))
        looks.append(NO_LOOK)
        unknown += 1
        with stage.reporting(partial(first_spot, number), gid):
            stamp = stage.tiled.table.stamp(gid)
            if role := role_named(stamp.tile.class_name, partial(first_spot, number)):
                dress = Dress(stamp, partial(_frames, stage, laying), layer.tint)
                dress.frames_of(stamp)  # a tile that cannot be drawn is reported here, with its cell
                cells = np.argwhere(standing == number)[:, ::-1].astype(np.int32)
                settings = stage.tile_settings(stamp.tile, role=role)
                stage.mark(Marker(role, settings, first_spot(number), cells, dress=dress))
            else:
                looks[-1], traits[-1] = read_tile(stage, laying, stamp)
            unknown -= 1
        if unknown >= MAX_UNKNOWN:
            return

    stage.extend_bounds(_row_ends(index) + laying.shift, tuple(frame for look in looks for frame in look.frames))
    is_upright = np.array([entry.depth == Depth.UPRIGHT for entry in traits])
    if is_upright.any():
        stage.layings[layer] = laying = replace(laying, step=sorting_step(stage, is_upright.take(standing)))
    looks = [_stepped(stage, look, laying.step) for look in looks]
    stage.layers[layer] = TileLayer(_look_numbers(stage, index, laying.shift, looks, traits), anchor_shift(laying))
    stage.terrain.lay(standing, traits)


def plan_laying(stage: Stage, tiles: Tiles, index: Index) -> Laying:
    shift = standing_shift(stage, tiles, index)
    if tiles is stage.ground and tiles.cells:
        return Laying(tiles.layer, "ground", shift, shapes_count=not _all_shaped(stage, tiles.cells.gids[1:]))
    return Laying(tiles.layer, read_settings(tiles.layer.properties, None, "layer")["depth"], shift)


def anchor_shift(laying: Laying) -> Shift:
    return laying.shift[0] + laying.step[0], laying.shift[1] + laying.step[1]


def read_tile(stage: Stage, laying: Laying, stamp: Stamp) -> tuple[Look, Traits]:
    """How a tile looks on a layer, and what it does there. Raises FormatError or UnknownTileError."""
    frames, settings = _frames(stage, laying, stamp), stage.tile_settings(stamp.tile)
    shaped = stamp.tile.has_shapes and laying.shapes_count
    traits = traits_of(settings, laying.depth, tall=stage.is_tall(frames), shaped=shaped)
    look = Look(frames, traits.depth, laying.layer.tint, settings["footprint"], settings["shadow"])
    return _stepped(stage, look, laying.step), traits


def _frames(stage: Stage, laying: Laying, stamp: Stamp) -> Frames:
    return moved(painted(stamp, stage.pictures, stage.grid), pixels_left_over(stage, laying.layer, laying.shift))


def _stepped(stage: Stage, look: Look, step: Shift) -> Look:
    """The anchor moves forward, and the picture stays."""
    if step == (0, 0) or not look.frames:
        return look
    (from_x, from_y), (to_x, to_y) = stage.floor.to_pixels(float(step[0]), float(step[1])), stage.floor.origin
    return replace(look, frames=moved(look.frames, (to_x - from_x, to_y - from_y)))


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
