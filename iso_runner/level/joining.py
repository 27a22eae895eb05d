"""Choosing the tiles that make walls join and ground blend. Generated levels and the editor both use this."""

from collections.abc import Sequence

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
    return mixed >> 16


def edge_masks(joins: Flags) -> Masks:
    """Which of each cell's four neighbours it reaches out to."""
    around = np.pad(joins, 1).view(np.uint8)
    return around[:-2, 1:-1] | around[1:-1, 2:] << 1 | around[2:, 1:-1] << 2 | around[1:-1, :-2] << 3


def corner_masks(corners: Flags) -> Masks:
    """Which of each cell's corners are covered. There is one more row and column of corners than of cells."""
    covered = corners.view(np.uint8)
    return covered[:-1, :-1] | covered[:-1, 1:] << 1 | covered[1:, 1:] << 2 | covered[1:, :-1] << 3


def corners_of(masks: Masks) -> Flags:
    """The corners that any cell's mask covers."""
    corners = np.zeros((masks.shape[0] + 1, masks.shape[1] + 1), np.bool_)
    for bit, part in enumerate((corners[:-1, :-1], corners[:-1, 1:], corners[1:, 1:], corners[1:, :-1])):
        part |= masks >> bit & 1 > 0
    return corners


def fitting(terrain: TerrainSet, first_gid: int, masks: Masks, luck: Dice) -> Gids:
    """For each cell, one of the tiles with its mask. Ground with no corner covered has no tile."""
    choices = [[first_gid + tile for tile in terrain.tiles_with(mask)] for mask in range(FULL + 1)]
    choices[0] = (choices[0] or choices[FULL]) if terrain.kind == "edge" else [0]
    table = np.array([np.resize(gids, 64) for gids in choices], np.uint32)
    return table.take(masks.astype(np.uint16) << 6 | luck & 63)


def any_of(gids: Sequence[int], luck: Dice) -> Gids:
    return np.array(gids, np.uint32).take(luck % len(gids))


def plinth(first_gid: int, shape: tuple[int, ...], seed: int = 0) -> Gids:
    """The cut earth below the two front sides of a map."""
    gids = np.zeros(shape, np.uint32)
    gids[-1] = first_gid + dice((1, shape[1]), seed)[0] % PLINTH_EARTH
    gids[:, -1] = first_gid + PLINTH_RIGHT + dice((shape[0], 1), seed)[:, 0] % PLINTH_EARTH
    gids[-1, -1] = first_gid + PLINTH_CORNER
    return gids
