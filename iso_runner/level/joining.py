"""Choosing the tiles that make walls join and ground blend. Generated levels and the editor both use this."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from iso_runner.tiled.terrains import FULL, TerrainSet
from iso_runner.tiled.writing import Gids

Flags = NDArray[np.bool_]
Masks = NDArray[np.uint8]
Dice = NDArray[np.uint32]

# A plinth tileset has four tiles of earth and one of water for the left side, the same for the right, and a corner.
PLINTH_EARTH, PLINTH_RIGHT, PLINTH_CORNER = 4, 5, 10


def dice(shape: tuple[int, ...], seed: int = 0, corner: tuple[int, int] = (0, 0)) -> Dice:
    """A number below 65,536 for each cell, which depends only on where the cell is."""
    xs = np.arange(corner[0], corner[0] + shape[1]).astype(np.uint32) * np.uint32(0x9E3779B1)
    ys = np.arange(corner[1], corner[1] + shape[0]).astype(np.uint32) * np.uint32(0x85EBCA77)
    mixed: Dice = xs[None, :] ^ (ys + np.uint32(seed * 0xC2B2AE3D % 2**32))[:, None]
    for factor in (0x7FEB352D, 0x846CA68B):
        mixed ^= mixed >> 15
        mixed *= np.uint32(factor)
    mixed >>= 16
    return mixed


def edge_masks(joins: Flags) -> Masks:
    """Which of each cell's four neighbours it reaches out to."""
    around = np.pad(joins, 1)
    return _bits(around[:-2, 1:-1], around[1:-1, 2:], around[2:, 1:-1], around[1:-1, :-2])


def corner_masks(corners: Flags) -> Masks:
    """Which of each cell's corners are covered. There is one more row and column of corners than of cells."""
    return _bits(corners[:-1, :-1], corners[:-1, 1:], corners[1:, 1:], corners[1:, :-1])


def _bits(*flags: Flags) -> Masks:
    masks = np.zeros(flags[0].shape, np.uint8)
    for bit, flag in enumerate(flags):
        masks |= flag.view(np.uint8) << bit
    return masks


def corners_of(cells: Flags) -> Flags:
    """All four corners of each of those cells."""
    around = np.pad(cells, 1)
    return around[:-1, :-1] | around[:-1, 1:] | around[1:, 1:] | around[1:, :-1]


def masks_of(terrain: TerrainSet, first_gid: int, gids: Gids) -> tuple[Flags, Masks]:
    """Which cells hold a tile of that terrain, and the mask of each."""
    low, high = min(terrain.masks), max(terrain.masks)
    table = np.full(high - low + 2, FULL + 1, np.uint8)
    table[np.subtract(list(terrain.masks), low)] = list(terrain.masks.values())
    # Ids below the terrain's wrap round to huge ones, and so end at the table's last entry with those above it.
    found = table.take(np.minimum(gids - np.uint32(first_gid + low), len(table) - 1))
    return found <= FULL, found & np.uint8(FULL)


def fitting(terrain: TerrainSet, first_gid: int, masks: Masks, luck: Dice) -> Gids:
    """For each cell, one of the tiles with its mask. Ground with no corner covered has no tile."""
    return _choices(terrain, first_gid).take(masks.astype(np.uint16) << 6 | luck & 63)


@lru_cache(maxsize=256)
def _choices(terrain: TerrainSet, first_gid: int) -> Gids:
    """A row of 64 for each mask."""
    choices = [[first_gid + tile for tile in terrain.tiles_with(mask)] for mask in range(FULL + 1)]
    choices[0] = (choices[0] or choices[FULL]) if terrain.kind == "edge" else [0]
    return np.array([np.resize(gids, 64) for gids in choices], np.uint32)


def any_of(gids: Sequence[int], luck: Dice) -> Gids:
    return np.array(gids, np.uint32).take(luck % len(gids))


def plinth(first_gid: int, shape: tuple[int, ...], seed: int = 0) -> Gids:
    """The cut earth below the two front sides of a map."""
    gids = np.zeros(shape, np.uint32)
    gids[-1] = first_gid + dice((1, shape[1]), seed)[0] % PLINTH_EARTH
    gids[:, -1] = first_gid + PLINTH_RIGHT + dice((shape[0], 1), seed)[:, 0] % PLINTH_EARTH
    gids[-1, -1] = first_gid + PLINTH_CORNER
    return gids
