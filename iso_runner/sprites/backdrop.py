"""Sheets without transparency: the colour behind the figures, and taking it out."""

import numpy as np

from iso_runner.sprites.images import Mask, Pixels, to_8_bit

Colour = tuple[int, int, int]

NOISE = 32  # How far lossy compression moves a flat colour, in each channel, close to a figure.
BORDER_SHARE = 0.8


def find_backdrop(pixels: Pixels) -> Colour | None:
    """The colour that runs round the edge of an opaque sheet, if one does and there is anything else on it."""
    if any(row[:, 3].min() < np.iinfo(pixels.dtype).max for row in pixels):
        return None
    border = to_8_bit(np.concatenate([pixels[0], pixels[-1], pixels[:, 0], pixels[:, -1]]))
    red, green, blue = (int(value) for value in np.sort(border[:, :3], axis=0)[len(border) // 2])
    colour = (red, green, blue)
    if matches(border, colour, NOISE // 4).mean() < BORDER_SHARE or matches(pixels, colour, NOISE).all():
        return None
    return colour


def matches(pixels: Pixels, colour: Colour, tolerance: int) -> Mask:
    pixels = to_8_bit(pixels)
    near = np.ones(pixels.shape[:-1], bool)
    for channel, value in enumerate(colour):
        near &= pixels[..., channel] >= max(0, value - tolerance)
        near &= pixels[..., channel] <= min(255, value + tolerance)
    return near


def key_out(pixels: Pixels, colour: Colour, tolerance: int) -> Pixels:
    keyed = pixels.copy()
    keyed[matches(pixels, colour, tolerance)] = 0
    return keyed


def as_hex(colour: Colour) -> str:
    return bytes(colour).hex()
