"""Terrain painters for the graveyard and the crypt: paving, carpet, pools and pits."""

import numpy as np

from tools.art.scenery.heap import Floats
from tools.art.scenery.terrain import FULL, OUTSIDE, Patch, X, Y, faded, flat, glints, in_cell, over, ramp

CORNERS = ((0, 0), (1, 0), (1, 1), (0, 1))
# How far a pit reaches from its painted corners; its kerb takes the rest of the cell.
PIT = 0.86


def crazy_paving(cell: Floats, patch: Patch) -> Floats:
    """Each stone is the ground nearest to a site. The sites on a cell's border are the same in every cell."""
    dice = np.random.default_rng(patch.seed)
    border = [*CORNERS, (0.44, 0), (0.44, 1), (0, 0.57), (1, 0.57)]
    count, start = int(dice.integers(1, 4)), dice.uniform(0, 6.3)
    angles = start + np.arange(count) * 6.3 / count
    inner = 0.5 + (0.1 if count == 1 else 0.19) * np.column_stack([np.cos(angles), np.sin(angles)])
    sites = np.vstack([border, inner])
    shades = np.concatenate([np.ones(len(border)), dice.uniform(0.88, 1.1, count)])
    laid = patch.depth_at(*sites.T) > np.concatenate([np.full(len(border), 0.02), dice.uniform(-0.1, 0.2, count)])

    def stones(right: float, down: float) -> tuple[Floats, Floats]:
        x, y = in_cell(right, down)
        far = np.hypot(x[..., None] - sites[:, 0], y[..., None] - sites[:, 1])
        own = far.argmin(axis=-1)
        apart = np.linalg.norm(sites[own][..., None, :] - sites, axis=-1)
        gaps = np.where(apart > 0, (far**2 - far.min(axis=-1, keepdims=True) ** 2) / np.maximum(2 * apart, 1e-6), 9)
        # A soft minimum rounds the stones' corners.
        inset = -np.log(np.exp(-gaps * 45).sum(axis=-1)) / 45
        return ramp(inset, 0.008, 0.026) * laid[own], shades[own]

    top, shade = stones(0, 0)
    face = cell * np.dstack([shade, shade, shade, np.ones_like(shade)])
    face = over(face, flat("#e0e0d4", 0.3 * (1 - stones(-1, -1.5)[0])))
    face = over(face, flat("#6c8c60", 0.5 * ramp(patch.waves(X, Y, 9), 0.2, 1) * ramp(OUTSIDE, 0, -0.15)))
    bed = over(flat("#566a54", ramp(patch.depth(), -0.1, 0.3)), flat("#50565a", stones(-0.5, -2)[0]))
    return over(bed, faded(face, top))


def duckweed(_cell: Floats, patch: Patch) -> Floats:
    """Specks that float on water, thicker towards the middle."""
    leaves = np.zeros_like(X)
    for x, y, size, luck in np.random.default_rng(patch.seed).random((70, 4)):
        if patch.depth_at(x, y) + 0.3 > luck * 0.7:
            leaves = np.maximum(leaves, ramp(np.hypot(X - x, Y - y) - size * 0.025, 0.04, 0.02))
    return flat("#80ac58", 0.85 * leaves)


def creep(cell: Floats, patch: Patch) -> Floats:
    """Moss that lets the floor show through."""
    return faded(cell, 0.72 * ramp(patch.depth() + 0.16 * patch.waves(X, Y, 26), -0.1, 0.45))


def carpet(cell: Floats, patch: Patch) -> Floats:
    inset = _inset(patch, X, Y, 0.8)
    lozenge = abs(X % 1 - 0.5) + abs(Y % 1 - 0.5)
    cell = over(cell, flat("#5c1828", 0.4 * _band(lozenge, 0.22, 0.3) + 0.4 * _band(lozenge, 0.92, 2)))
    cell = over(cell, flat("#5c1828", ramp(inset, 0.3, 0.28)))
    cell = over(cell, flat("#d0a048", _band(inset, 0.07, 0.15) + _band(inset, 0.23, 0.26)))
    return over(flat("#201828", 0.45 * ramp(inset, -0.05, 0)), faded(cell, ramp(inset, -0.01, 0.01)))


def mosaic(cell: Floats, patch: Patch) -> Floats:
    """Lozenges in small glazed squares, inside a dark border."""
    count = 8
    x, y = (np.floor(X * count) + 0.5) / count, (np.floor(Y * count) + 0.5) / count
    lozenge, inset = abs(x % 1 - 0.5) + abs(y % 1 - 0.5), _inset(patch, x, y, 0.75)
    tiles = over(flat("#aca492", 1), flat("#78889c", (lozenge > 0.3) & (lozenge < 0.55)))
    tiles = over(tiles, flat("#b89460", (lozenge < 0.2) | (lozenge > 0.8)))
    tiles = over(over(tiles, flat("#b89460", inset < 0.25)), flat("#48506c", inset < 0.125))
    tiles = over(tiles, flat("#e8e0d0", 0.07 * ramp(patch.waves(x, y, 90), -1, 1)))
    grout = np.minimum(0.5 / count - abs(X - x), 0.5 / count - abs(Y - y))
    return faded(over(tiles, flat("#585460", 0.35 * ramp(grout, 0.018, 0.004))), (inset > 0) * cell[..., 3])


def slime(_cell: Floats, patch: Patch) -> Floats:
    lobes = 0.09 * patch.waves(X, Y, 15) * ramp(OUTSIDE, 0, -0.12)
    depth, above, below = (patch.depth(0, down) + lobes for down in (0, -3, 3))
    goo = over(flat("#6ca030", 1), flat("#94c43c", ramp(patch.waves(X, Y, 8), 0, 1) * ramp(OUTSIDE, 0, -0.2)))
    goo = over(goo, flat("#d8f488", 0.55 * glints(patch) + 0.45 * _band(above, 0.01, 0.06) * (below > above)))
    goo = over(goo, flat("#386420", 0.8 * ramp(below, 0.06, -0.03)))
    return over(flat("#28381c", 0.4 * ramp(depth, -0.14, 0)), faded(goo, ramp(depth, -0.012, 0.012)))


def flood(_cell: Floats, patch: Patch) -> Floats:
    """Ankle-deep water with the floor showing through."""
    depth = patch.depth()
    water = over(flat("#2c7c9c", 0.45 + 0.23 * ramp(depth, 0, 0.4)), flat("#c8f0f8", 0.3 * glints(patch)))
    water = over(water, flat("#c8f0f8", 0.5 * ramp(depth + 0.015 * patch.waves(X, Y, 20), 0.05, 0.02)))
    return over(flat("#242438", 0.35 * ramp(depth, -0.2, 0)), faded(water, ramp(depth, -0.012, 0.012)))


def cistern(_cell: Floats, patch: Patch) -> Floats:
    water = over(flat("#1c4c68", 1), flat("#68b0d0", 0.3 * glints(patch)))
    wall, drop = _pit_wall(patch)
    sunk = 0.75 * ramp(drop, 0.24, 0.26) + 0.25 * ramp(drop, 0.26, 0.6)
    return _kerbed(over(over(wall, faded(water, sunk)), flat("#90d0e0", 0.6 * _band(drop, 0.24, 0.27))), patch)


def chasm(_cell: Floats, patch: Patch) -> Floats:
    wall, drop = _pit_wall(patch)
    return _kerbed(over(wall, flat("#0c0814", ramp(drop, -0.1, PIT))), patch)


def _pit_wall(patch: Patch) -> tuple[Floats, Floats]:
    """The masonry of a pit's far sides, and how far below the rim each pixel sees it, in cells along the map."""
    drop = np.full_like(X, 1.0)
    for step in np.linspace(PIT, 0, 56):
        drop[_inset(patch, X - step, Y - step, PIT) < 0] = step
    x, y = X - drop, Y - drop
    sunny = _inset(patch, x, y + 0.04, PIT) > _inset(patch, x + 0.04, y, PIT)
    course = drop / 0.17
    along = np.where(sunny, x, y) * 3 + np.floor(course) / 2
    joints = np.maximum(ramp(abs(course % 1 - 0.5), 0.34, 0.5), ramp(abs(along % 1 - 0.5), 0.42, 0.5))
    return over(over(flat("#504c60", 1), flat("#8c8078", sunny)), flat("#241e2a", 0.6 * joints)), drop


def _kerbed(pit: Floats, patch: Patch) -> Floats:
    if patch.mask == FULL:
        return pit
    inset = _inset(patch, X, Y, PIT)
    joints = ramp(np.maximum(abs((X * 2 + 0.5) % 1 - 0.5), abs((Y * 2 + 0.5) % 1 - 0.5)), 0.46, 0.5)
    kerb = over(flat("#c0b090", 1), flat("#584c48", np.maximum(0.6 * joints, 0.7 * ramp(inset, -0.11, -0.14))))
    return over(kerb, faded(pit, ramp(inset, -0.008, 0.008)))


def _inset(patch: Patch, x: Floats, y: Floats, reach: float) -> Floats:
    """How far inside a square-cornered shape a point lies. It reaches from 0.5 to 1 cell from each painted corner."""
    gaps = [np.maximum((0.5 - x) * (2 * cx - 1), (0.5 - y) * (2 * cy - 1)) for cx, cy in CORNERS]
    painted, bare = ([gap for bit, gap in enumerate(gaps) if patch.mask >> bit & 1 == on] for on in (1, 0))
    outside, inside = (np.min([np.ones_like(x), *side], axis=0) for side in (painted, bare))
    return np.asarray(np.where(outside > 0, -outside, inside) + reach - 0.5)


def _band(values: Floats, start: float, end: float) -> Floats:
    return ramp(values, start - 0.012, start + 0.012) * ramp(values, end + 0.012, end - 0.012)
