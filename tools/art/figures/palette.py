"""Saves a sheet with 256 colours, which takes a quarter of the bytes.

Pillow's own quantiser bands smooth shading once there is transparency, and tints shadows that must stay black.
"""

from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

SHADOW_LEVELS = 24
ROUNDS = 8


def save_with_palette(sheet: Image.Image, path: Path) -> None:
    pixels = np.array(sheet.convert("RGBA"))
    shadow = (pixels[..., 3] == 0) | ((pixels[..., :3].max(axis=2) == 0) & (pixels[..., 3] < 255))
    darkest = max(int(pixels[shadow][:, 3].max()), 1)
    shades = np.zeros((SHADOW_LEVELS, 4))
    shades[:, 3] = np.linspace(0, darkest, SHADOW_LEVELS)

    # Merging colours that differ in their two lowest bits leaves far fewer to cluster.
    coarse = pixels[~shadow] & 0xFC
    coarse |= coarse >> 6
    packed, which, counts = np.unique(coarse.view(np.uint32).ravel(), return_inverse=True, return_counts=True)
    points = packed.view(np.uint8).reshape(-1, 4).astype(np.float32)
    # Premultiplied, because a faint pixel's colour matters less.
    points[:, :3] *= points[:, 3:] / 255
    # The root gives small, rare details such as eyes a say against large flat areas.
    colors, nearest = _cluster(points, np.sqrt(counts), 256 - SHADOW_LEVELS)
    colors[:, :3] *= 255 / np.maximum(colors[:, 3:], 1)
    colors[colors[:, 3] > 244, 3] = 255

    indices = np.round(pixels[..., 3] / darkest * (SHADOW_LEVELS - 1)).astype(np.int64)
    indices[~shadow] = SHADOW_LEVELS + nearest[which]
    indexed = Image.fromarray(indices.astype(np.uint8))
    indexed.putpalette(np.vstack([shades, colors]).round().clip(0, 255).astype(np.uint8).tobytes(), "RGBA")
    indexed.save(path, optimize=True)


def _cluster(points: Any, weights: Any, count: int) -> tuple[Any, Any]:
    """Weighted k-means++: the centres, and the centre of each point."""
    random = np.random.default_rng(0)
    centres = np.empty((count, 4), dtype=np.float32)
    distance = np.full(len(points), 1e9)
    for centre in centres:
        chance = weights * distance + 1e-9
        centre[:] = points[random.choice(len(points), p=chance / chance.sum())]
        distance = np.minimum(distance, ((points - centre) ** 2).sum(axis=1))
    for _ in range(ROUNDS):
        nearest = ((centres**2).sum(axis=1) - 2 * points @ centres.T).argmin(axis=1)
        mass = np.maximum(np.bincount(nearest, weights, count), 1e-9)
        for channel in range(4):
            centres[:, channel] = np.bincount(nearest, weights * points[:, channel], count) / mass
    return centres, nearest
