"""Turns swatches into terrains: see-through tiles for every set of covered corners, with ragged, shaded rims.

A terrain fades into nothing and not into another terrain, so that any of them can lie on any other.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from PIL import Image

from tools.art.scenery.heap import Floats
from tools.art.scenery.swatches import COBBLES_PER_CELL
from tools.art.scenery.tileset import Properties, Tile, WangSet
from tools.art.stage import CELL_HEIGHT, CELL_WIDTH

FULL = 15
# The order fixes the tile ids. Straight rims and full cells are painted most, so they get more variants.
MASKS = (*range(1, FULL), *range(1, FULL), *(3, 6, 9, 12) * 2, *(FULL,) * 12)
# Below a half, so that a cell with two covered corners has its centre covered.
RIM = 0.44

_ROWS, _COLUMNS = np.mgrid[:CELL_HEIGHT, :CELL_WIDTH] + 0.5


def in_cell(right: float = 0, down: float = 0) -> tuple[Floats, Floats]:
    """Where in the cell, from 0 to 1 along map x and y, the point lies that is so far from each pixel."""
    across, along = (_COLUMNS + right) / CELL_WIDTH - 0.5, (_ROWS + down) / CELL_HEIGHT
    return along + across, along - across


X, Y = in_cell()
OUTSIDE = np.maximum(abs(X - 0.5), abs(Y - 0.5)) - 0.5


@dataclass(frozen=True)
class Patch:
    """The shape of a terrain on one tile."""

    mask: int
    seed: int

    def depth(self, right: float = 0, down: float = 0) -> Floats:
        """How far inside the rim the point so many pixels away lies, about in cells."""
        return self.depth_at(*in_cell(right, down))

    def depth_at(self, x: Floats, y: Floats) -> Floats:
        weights = ((1 - x) * (1 - y), x * (1 - y), x * y, (1 - x) * y)
        share = sum(weight * (self.mask >> bit & 1) for bit, weight in enumerate(weights))
        # The wobble dies away at the borders, where the rim must meet that of any neighbour.
        wobble = self.waves(x, y, 7) * np.clip(np.sin(np.pi * x), 0, 1) * np.clip(np.sin(np.pi * y), 0, 1)
        return np.asarray(share - RIM + 0.5 * wobble * share * (1 - share))

    def waves(self, x: Floats, y: Floats, frequency: float) -> Floats:
        """Smooth noise, mostly from -1 to 1."""
        dice = np.random.default_rng([self.seed, round(frequency)])
        terms = zip(
            dice.uniform(0, 6.3, 8), dice.uniform(0.5, 1.3, 8) * frequency, dice.uniform(0, 6.3, 8), strict=True
        )
        return np.asarray(sum(np.sin(rate * (x * np.cos(a) + y * np.sin(a)) + phase) for a, rate, phase in terms) / 3.5)

    def blades(self) -> Floats:
        """Noise in upright streaks, from -1 to 1, which makes a rim look like grass."""
        noise = np.random.default_rng(self.seed).random((CELL_HEIGHT // 5, CELL_WIDTH * 2 // 5), dtype=np.float32)
        streaks = Image.fromarray(noise).resize((CELL_WIDTH, CELL_HEIGHT), Image.Resampling.BICUBIC)
        return np.asarray(np.array(streaks) * 2 - 1, dtype=float)


Painter = Callable[[Floats, Patch], Floats]


@dataclass(frozen=True)
class Water:
    shallow: str
    glint: str
    deep: str
    deep_glint: str
    foam: str
    bank: str
    damp: str


CLEAR = Water("#3fb4c0", "#e4fbf4", "#2a80b4", "#8fd8ec", foam="#f0fcf4", bank="#8c6840", damp="#3d7a30")


@dataclass(frozen=True)
class Terrain:
    """`effect` goes on the tiles with at least `corners` corners covered."""

    first_id: int
    name: str
    color: str
    swatch: Sequence[Floats]
    painter: Painter
    effect: Properties | None = None
    corners: int = 2

    def tiles(self) -> list[Tile]:
        tiles = []
        for index, mask in enumerate(MASKS):
            pixels = self.painter(self.swatch[index % len(self.swatch)], Patch(mask, self.first_id + index))
            effect = self.effect if mask.bit_count() >= self.corners else None
            tiles.append(Tile(self.first_id + index, diamond(pixels), properties=effect or {}))
        return tiles

    def wang_set(self) -> WangSet:
        return WangSet(self.name, "corner", self.color, dict(enumerate(MASKS, self.first_id)))


def diamond(pixels: Floats) -> Image.Image:
    """Cut a cell out. Opaque pixels reach past it, against gaps; see-through ones would show the overlap."""
    keep = (OUTSIDE < 0) | ((OUTSIDE < 1.2 / CELL_HEIGHT) & (pixels[..., 3] > 0.99))
    return Image.fromarray(np.round(np.clip(pixels, 0, 1) * keep[..., None] * 255).astype(np.uint8))


def tinted(swatch: Sequence[Floats], red: float, green: float, blue: float) -> list[Floats]:
    return [cell * (red, green, blue, 1) for cell in swatch]


def graded(swatch: Sequence[Floats], color: str) -> list[Floats]:
    """The swatch's light and shade in another colour."""
    values = np.array(swatch)[..., :3].mean(axis=-1)
    mean = values[:, OUTSIDE < 0].mean()
    return [flat(color, 1) * np.dstack([*[value / mean] * 3, np.ones_like(value)]) for value in values]


def stain(_cell: Floats, patch: Patch, color: str = "#6c4828", strength: float = 0.17) -> Floats:
    """A thin wash that breaks up wide stretches of dirt or cobbles."""
    return flat(color, strength * ramp(patch.depth(), -0.4, 0.5))


def drift(cell: Floats, patch: Patch) -> Floats:
    """Fades over most of a cell: one kind of grass into another."""
    return faded(cell, ramp(patch.depth() + 0.2 * patch.blades(), -0.25, 0.36))


def worn(cell: Floats, patch: Patch, verge: str = "#b4b050") -> Floats:
    """Lies a little below the turf, which hangs over it and shades it."""
    fringe = 0.055 * patch.blades() + 0.035 * patch.waves(X, Y, 24)
    depth = patch.depth() + fringe
    cell = over(cell, flat("#6a4a24", 0.22 * ramp(depth, 0.3, 0)))
    cell = over(cell, flat("#33260f", 0.38 * ramp(patch.depth(-3, -2) + fringe, 0.05, -0.03)))
    trodden = flat(verge, 0.45 * ramp(depth, -0.3, 0))
    return over(trodden, faded(cell, ramp(depth, -0.015, 0.015)))


def boggy(cell: Floats, patch: Patch, verge: str = "#b4b050") -> Floats:
    """Worn ground with puddles, which show the sky."""
    inland = ramp(OUTSIDE, 0.02, -0.16) * ramp(patch.depth(), 0, 0.25)
    pool, pool_above = ((patch.waves(*in_cell(0, down), 6) - 0.1) * inland for down in (0, -2))
    cell = over(cell, flat("#3a281a", 0.5 * ramp(pool, 0.05, 0.34)))
    sky = over(flat("#5c5444", 1), flat("#84928c", ramp(pool, 0.3, 1.2)))
    return worn(over(cell, faded(sky, ramp(np.minimum(pool, pool_above), 0.3, 0.38))), patch, verge)


def paved(cell: Floats, patch: Patch) -> Floats:
    """Ends in whole stones, which thin out."""
    x, y = in_cell(0, 1)
    row = np.round(y * COBBLES_PER_CELL)
    stagger = row % 2 / 2
    stone_x = (np.round(x * COBBLES_PER_CELL - stagger) + stagger) / COBBLES_PER_CELL
    stone_y = row / COBBLES_PER_CELL
    inner = (stone_x % 1 > 0) & (stone_y % 1 > 0)
    laid = patch.depth_at(stone_x, stone_y) + 0.3 * inner * patch.waves(stone_x, stone_y, 90) > 0
    grout = flat("#94795a", ramp(patch.depth(), -0.05, 0.3))
    return over(grout, faded(cell, laid | (patch.mask == FULL)))


def shallow(cell: Floats, patch: Patch, tones: Water = CLEAR) -> Floats:
    """Clear water over the swatch, below an earth bank that shows on the far shore."""
    fringe = 0.025 * patch.blades()
    depth, below_bank = patch.depth(), np.minimum(patch.depth(0, -8), patch.depth() + 0.04)
    water = over(cell, flat(tones.shallow, 0.42 + 0.36 * ramp(below_bank, 0, 0.3)))
    water = over(water, flat(tones.glint, 0.3 * glints(patch)))
    foam = ramp(below_bank + 0.025 * patch.waves(X, Y, 20), 0.085, 0.05)
    water = over(water, flat(tones.foam, 0.7 * foam))
    bank = over(flat(tones.bank, 1), flat("#47341e", ramp(depth + 2 * fringe, 0.14, -0.02)))
    water = over(water, faded(bank, ramp(below_bank, 0.012, -0.012)))
    damp = flat(tones.damp, 0.5 * ramp(depth + 3 * fringe, -0.3, 0))
    return over(damp, faded(water, ramp(depth + fringe, -0.012, 0.012)))


def deep(_cell: Floats, patch: Patch, tones: Water = CLEAR) -> Floats:
    """Darkens the shallows that it is painted on."""
    water = over(flat(tones.deep, 1), flat(tones.deep_glint, 0.3 * glints(patch)))
    return faded(water, ramp(patch.depth(), 0.06, 0.56))


def glints(patch: Patch) -> Floats:
    crests = patch.waves(_COLUMNS / 130, _ROWS / 22, 13)
    return ramp(crests, 0.7, 1.0) * ramp(OUTSIDE, 0, -0.12)


def ramp(values: Floats, start: float, end: float) -> Floats:
    share = np.clip((values - start) / (end - start), 0, 1)
    return share * share * (3 - 2 * share)


def flat(color: str, alpha: ArrayLike) -> Floats:
    rgba = [byte / 255 for byte in (*bytes.fromhex(color[1:]), 255)]
    return faded(np.full((CELL_HEIGHT, CELL_WIDTH, 4), rgba), alpha)


def faded(pixels: Floats, alpha: ArrayLike) -> Floats:
    return np.dstack([pixels[..., :3], pixels[..., 3] * np.asarray(alpha)])


def over(below: Floats, above: Floats) -> Floats:
    upper, lower = above[..., 3:], below[..., 3:] * (1 - above[..., 3:])
    return np.dstack(
        [(above[..., :3] * upper + below[..., :3] * lower) / np.maximum(upper + lower, 1e-6), upper + lower]
    )
