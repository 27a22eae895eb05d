"""What is added to a render afterwards: an outline, a contact shadow, a halo."""

import math

import numpy as np
from PIL import Image, ImageFilter

from tools.art.stage import CELL_HEIGHT, CELL_WIDTH

# Not black, because the game takes see-through black for shadow.
OUTLINE = (30, 18, 38)
SHADOW_OPACITY = 0.42


def outlined(picture: Image.Image, width: float = 1.0, opacity: float = 0.85) -> Image.Image:
    """A dark line round the silhouette, which keeps it apart from any ground and from the rest of a crowd."""
    reach = math.ceil(width)
    alpha = np.pad(np.asarray(picture.getchannel("A"), dtype=float), reach)
    grown = np.zeros_like(alpha)
    for down in range(-reach, reach + 1):
        for right in range(-reach, reach + 1):
            cover = min(max(width + 1 - math.hypot(right, down), 0), 1)
            grown = np.maximum(grown, cover * np.roll(alpha, (down, right), axis=(0, 1)))
    line = Image.new("RGBA", picture.size, OUTLINE)
    line.putalpha(Image.fromarray((grown[reach:-reach, reach:-reach] * opacity).astype(np.uint8)))
    return Image.alpha_composite(line, picture)


def grounded(
    picture: Image.Image, feet: tuple[int, int], length: float, width: float, heading: float = 0.0
) -> Image.Image:
    """A soft oval of shade under the picture. Its radii are in units, and `length` runs `heading` degrees from +X."""
    down, right = np.mgrid[: picture.height, : picture.width] + 0.5
    across, along = (right - feet[0]) / CELL_WIDTH, (down - feet[1]) / CELL_HEIGHT
    x, y = across + along, across - along
    cos, sin = math.cos(math.radians(heading)), math.sin(math.radians(heading))
    depth = np.clip((1 - np.hypot((x * cos + y * sin) / length, (y * cos - x * sin) / width)) / 0.55, 0, 1)
    shade = Image.new("RGBA", picture.size)
    shade.putalpha(Image.fromarray((depth * depth * (3 - 2 * depth) * 255 * SHADOW_OPACITY).astype(np.uint8)))
    return Image.alpha_composite(shade, picture)


def haloed(picture: Image.Image, color: str, radius: float, strength: float = 1.0) -> Image.Image:
    """Light that spills from the brightest parts of the picture."""
    pixels = np.asarray(picture, dtype=float)
    bright = np.clip((pixels[..., :3].max(axis=2) - 225) / 30, 0, 1) * pixels[..., 3]
    spill = Image.fromarray(bright.astype(np.uint8)).filter(ImageFilter.GaussianBlur(radius))
    halo = Image.new("RGBA", picture.size, color)
    halo.putalpha(spill.point(lambda value: min(round(value * strength), 255)))
    return Image.blend(Image.alpha_composite(halo, picture), Image.alpha_composite(picture, halo), 0.3)
