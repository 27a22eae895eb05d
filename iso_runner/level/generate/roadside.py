"""A strip of the endless road as a level: the course in the middle, and countryside on both sides.

The car drives towards lower y. All scenery follows from its row of the road, so two strips agree where they overlap.
"""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from iso_runner.folders import resource
from iso_runner.level.generate.draft import Placed, draft
from iso_runner.level.generate.painting import Painter
from iso_runner.level.generate.road import CHUNK, LANES, LEVEL_ROWS, Course, Obstacle, Spot
from iso_runner.level.joining import any_of, corner_masks, dice, fitting
from iso_runner.level.load import load_level
from iso_runner.level.model import Cell, Costume, Level, Pickup
from iso_runner.level.scenery import TileLayer
from iso_runner.level.stock import stock_tileset
from iso_runner.tiled.writing import Gids

VERGE = 32  # cells on each side of the road; enough to fill the window at any zoom
# A shift lays a new strip, so shifts are few, and fall in the clear stretch that opens a level.
SHIFT = 2 * LEVEL_ROWS
WIDTH, LENGTH = 2 * VERGE + LANES, SHIFT + 2 * CHUNK
FIRST_ROW, START_LANE = -CHUNK, LANES // 2

_CAR = Costume(resource("actors/car.json"), scale=0.84)  # as it was modelled: the car is lower than the hero on foot
# Tiles of road_ground and road_props.
_ASPHALT, _DASH, _FAR_KERB, _NEAR_KERB, _CHEQUER, _WEAR = range(8), 8, 9, 11, 13, range(14, 18)
_GUARD_RAIL = 9
_PATCH = 5  # cells; about the width of a patch of other grass


class _Country(NamedTuple):
    """Tiles of the village's tilesets."""

    trees: tuple[int, ...]
    low: tuple[int, ...]  # props that hide nothing
    decals: tuple[int, ...]
    patches: str


# Each level has the next.
_COUNTRIES = (
    _Country((0, 1, 2, 3, 6), (12, 13, 14, 16), (0, 1, 2, 3, 4, 6, 7), "lush grass"),
    _Country((3, 2, 28, 33), (25, 25, 26, 27, 29), (5, 6, 15, 23), "dry grass"),
    _Country((4, 4, 5), (15, 18, 19, 26), (11, 12, 11, 12, 14), "dry grass"),
    _Country((7, 7, 8, 9), (16, 17, 18, 12), (6, 7, 9, 10, 14), "lush grass"),
    _Country((10, 11), (36, 37, 38, 39), (8, 9, 12, 14), "mud"),
)
_FLAT = {("village", "ground"): 304, ("village", "decals"): 24, ("road", "ground"): 18}  # how many tiles of each
_STANDING = {("village", "props"): 40, ("road", "props"): 10}


@dataclass(frozen=True)
class Strip:
    first_row: int  # at its highest y

    def cell(self, spot: Spot) -> Cell:
        return spot[0] + VERGE, LENGTH - 1 - spot[1] + self.first_row

    def spot(self, cell: Cell) -> Spot:
        return cell[0] - VERGE, LENGTH - 1 - cell[1] + self.first_row


class _Palette(NamedTuple):
    """An ordinary level that holds one of every tile, and so knows how each looks."""

    level: Level
    looks: dict[tuple[str, str], NDArray[np.unsignedinteger]]  # for each tileset: 0, then the look of each tile


def lay_strip(course: Course, strip: Strip, lives: int, taken: Collection[Spot] = ()) -> Level:
    """Obstacles block their cells but are not scenery, because the car sends them flying. See `obstacle_look`."""
    palette, cost = _palette(), np.zeros((LENGTH, WIDTH), np.uint8)
    cost[:, VERGE:-VERGE] = 1
    walked = np.zeros((LENGTH, 1), np.bool_)
    stock, pickups = {pickup.role: pickup for pickup in palette.level.pickups}, list[Pickup]()
    for chunk in map(course.chunk_at, range(strip.first_row, strip.first_row + LENGTH, CHUNK)):
        for x, y in map(strip.cell, chunk.obstacles):
            cost[y, x] = 0
        for spot, role in chunk.bonuses.items():
            if spot not in taken:
                x, y = cell = strip.cell(spot)
                pickups.append(replace(stock[role], cell=cell, cells=frozenset([cell]), anchor=(x + 0.5, y + 0.5)))
        walked[[strip.cell((0, row))[1] for row in chunk.crossings]] = True

    # Each layer costs time whenever ground is drawn, and the road's fit in the gap of the countryside's.
    pairs = zip(_countryside(course.seed, strip, walked), _roadway(course.seed, strip, walked), strict=True)
    layers = [TileLayer(np.maximum(*(palette.looks[name][tiles] for name, tiles in pair))) for pair in pairs]
    scenery = replace(palette.level.scenery, layers=tuple(layers))
    start = Strip(FIRST_ROW).cell((START_LANE, 0))
    return replace(
        palette.level, cost=cost, start=start, scenery=scenery, pickups=tuple(pickups), lives=lives, costume=_CAR
    )


def obstacle_look(obstacle: Obstacle) -> int:
    """Its number among the looks of every strip."""
    return int(_palette().looks["road", "props"][1 + obstacle.tile])


_Layer = tuple[tuple[str, str], Gids]  # a tileset, and for each cell 1 + the id of a tile of it


def _rows(strip: Strip) -> NDArray[np.int64]:
    return (strip.first_row + np.arange(LENGTH)[::-1])[:, None]


def _luck(seed: int, strip: Strip) -> NDArray[np.uint32]:
    return dice((LENGTH, WIDTH), seed, (0, -strip.first_row))


def _countryside(seed: int, strip: Strip, walked: NDArray[np.bool_]) -> list[_Layer]:
    luck, pick, columns = _luck(seed, strip) % 1000, _luck(seed + 1, strip), np.arange(WIDTH)
    away = np.maximum(VERGE - columns, columns - VERGE - LANES + 1)  # from the road
    # Trees on the near side stand well back, or they would hide the road.
    wooded = (away > np.where(columns < VERGE, 2, 6)) & (luck < 45 + away)
    planted, strewn = (away > 2) & (luck >= 965), (away > 1) & (luck > 760) & (luck < 900)
    masks = corner_masks(_patches(seed, strip))
    ground = stock_tileset("village", "ground")
    assert ground
    terrains = {terrain.name: terrain for terrain in ground.terrains}
    patches, decals, props = np.zeros((3, LENGTH, WIDTH), np.uint32)
    countries = np.maximum(_rows(strip)[:, 0], 0) // LEVEL_ROWS % len(_COUNTRIES)
    for number, country in enumerate(_COUNTRIES):
        here = countries == number
        patches[here] = fitting(terrains[country.patches], 1, masks[here], pick[here])
        decals[here] = (1 + any_of(country.decals, pick[here])) * strewn[here]
        props[here] = (1 + any_of(country.trees, pick[here])) * wooded[here]
        props[here] += (1 + any_of(country.low, pick[here])) * planted[here]
    shoulder = np.zeros((LENGTH + 1, WIDTH + 1), np.bool_)
    shoulder[:, VERGE - 1 : VERGE + LANES + 2] = True
    return [
        (("village", "ground"), (1 + pick % 16) * (away > 0)),
        (("village", "ground"), patches * (away > 0)),
        (("village", "ground"), fitting(terrains["dirt"], 1, corner_masks(shoulder), pick) * (away > 0)),
        (("village", "decals"), decals),
        (("village", "props"), props * ~walked),
    ]


def _patches(seed: int, strip: Strip) -> NDArray[np.bool_]:
    """The corners where smooth noise is high."""
    (y, down), (x, across) = (
        np.divmod(np.arange(LENGTH + 1) - strip.first_row, _PATCH),
        np.divmod(np.arange(WIDTH + 1), _PATCH),
    )
    noise = dice((y[-1] - y[0] + 2, x[-1] + 2), seed + 2, (0, y[0])).astype(np.int64)
    noise = noise[y - y[0]] * (_PATCH - down)[:, None] + noise[y - y[0] + 1] * down[:, None]
    return np.asarray(noise[:, x] * (_PATCH - across) + noise[:, x + 1] * across > 38000 * _PATCH**2)


def _roadway(seed: int, strip: Strip, walked: NDArray[np.bool_]) -> list[_Layer]:
    luck, rows, lanes = _luck(seed + 3, strip), _rows(strip), slice(VERGE, VERGE + LANES)
    asphalt, wear, paint, kerbs, rails = np.zeros((5, LENGTH, WIDTH), np.uint32)
    asphalt[:, lanes] = 1 + any_of(_ASPHALT, luck[:, lanes])
    wear[:, lanes] = (1 + any_of(_WEAR, luck[:, lanes])) * (luck[:, lanes] < 2000)
    paint[:, VERGE + 1 : VERGE + LANES] = (1 + _DASH) * (rows % 2 == 0)
    paint[:, lanes] = np.where((rows - 2) % LEVEL_ROWS == 0, 1 + _CHEQUER, paint[:, lanes])
    kerbs[:, [VERGE - 1, VERGE + LANES]] = 1 + np.array([_FAR_KERB, _NEAR_KERB]) + rows // 2 % 2
    rails[:, [VERGE - 1, VERGE + LANES]] = (1 + _GUARD_RAIL) * (~walked & (rows // 8 % 3 > 0))
    return [*((("road", "ground"), tiles) for tiles in (asphalt, wear, paint, kerbs)), (("road", "props"), rails)]


@cache
def _palette() -> _Palette:
    bonuses = [
        Placed("hero", (WIDTH - 1, LENGTH - 1)),
        Placed("coin", (WIDTH - 2, LENGTH - 1)),
        Placed("heart", (WIDTH - 3, LENGTH - 1)),
    ]
    painter = Painter(
        draft(np.zeros((LENGTH, WIDTH), np.bool_), properties={"title": "Road"}, objects=bonuses, name="road")
    )
    for depth, tilesets in (("ground", _FLAT), ("upright", _STANDING)):
        for name, count in tilesets.items():
            gids = np.zeros((LENGTH, WIDTH), np.uint32)
            gids[2 : 2 + count, 2] = painter.first_gid(*name) + np.arange(count)
            painter.layer("_".join(name), gids, depth)
    level = load_level(painter.finish())
    counts = _FLAT | _STANDING
    # The draft's layer of walls is empty, and so is left out. That makes these the last.
    layers = [layer for layer in level.scenery.layers if isinstance(layer, TileLayer)][-len(counts) :]
    looks = {name: layer.looks[1 : 2 + count, 2] for (name, count), layer in zip(counts.items(), layers, strict=True)}
    return _Palette(replace(level, opaque=np.zeros((LENGTH, WIDTH), np.bool_), sources=(), lattice=None), looks)
