"""Frames at another size."""

import numpy as np
from PIL import Image

from iso_runner.sprites.images import Pixels, to_image


def scaled_size(pixels: Pixels, scale: float) -> tuple[int, int]:
    return max(1, round(pixels.shape[1] * scale)), max(1, round(pixels.shape[0] * scale))


def rescale(pixels: Pixels, scale: float, smooth: bool) -> Pixels:
    if scale == 1:
        return pixels
    width, height = scaled_size(pixels, scale)
    if smooth:  # Pillow weights colours by opacity, so edges do not darken.
        return np.asarray(to_image(pixels).resize((width, height), Image.Resampling.LANCZOS))
    rows = (2 * np.arange(height) + 1) * pixels.shape[0] // (2 * height)
    columns = (2 * np.arange(width) + 1) * pixels.shape[1] // (2 * width)
    nearest: Pixels = pixels[np.ix_(rows, columns)]
    return nearest
