"""Measuring a character from its pixels: its outline, its feet, and whether it is pixel art."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from iso_runner.sprites.images import Mask, Pixels

BODY_OPACITY = 0.8  # Of the most opaque pixel; anything fainter is shadow or glow.
TOE_REACH = 0.05  # Seen from above, toes reach this share of the height below the point between the feet.
PIXEL_ART_COLOURS = 256
PIXEL_ART_OPACITIES = 8


class Box(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    def of(self, pixels: Pixels) -> Pixels:
        return pixels[self.top : self.bottom, self.left : self.right]


def bounds(mask: Mask) -> Box | None:
    columns, rows = np.flatnonzero(mask.any(axis=0)), np.flatnonzero(mask.any(axis=1))
    if not len(rows):
        return None
    return Box(int(columns[0]), int(rows[0]), int(columns[-1]) + 1, int(rows[-1]) + 1)


def body(frame: Pixels) -> Mask:
    alpha = frame[..., 3]
    solid: Mask = alpha > BODY_OPACITY * alpha.max(initial=0)
    return solid


def find_feet(standing: Sequence[Pixels]) -> tuple[float, float]:
    """Where a figure touches the ground, from frames of one size in which it stands."""
    height, width = standing[0].shape[:2]
    middles, soles, heights = [], [], []
    for mask in map(body, standing):
        if box := bounds(mask):
            legs = mask[box.bottom - max(1, (box.bottom - box.top) // 3) : box.bottom]
            middles.append(float(np.nonzero(legs)[1].mean()) + 0.5)
            soles.append(box.bottom)
            heights.append(box.bottom - box.top)
    if not soles:
        return width / 2, height
    middle, tall = sum(middles) / len(middles), float(np.median(heights))
    # Artists centre a figure, so a near miss is the pose and not the intent.
    x = width / 2 if abs(middle - width / 2) < tall / 10 else round(middle)
    return x, round(float(np.median(soles))) - int(TOE_REACH * tall)


def is_pixel_art(sheet: Pixels) -> bool:
    """Few colours and hard edges. A shadow may add a few opacities; smoothing adds hundreds."""
    visible = sheet[sheet[..., 3] > 0]
    if len(np.unique(visible[:, 3])) > PIXEL_ART_OPACITIES:
        return False
    return len(np.unique(visible.view(np.uint32))) <= PIXEL_ART_COLOURS
