"""Image files as arrays of RGBA pixels, with nothing lost."""

from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageSequence

from iso_runner.errors import InputError
from iso_runner.sprites.decoding import MAX_SIDE, Decoded, decode, deep_layout, is_animated, opened

# [y, x, RGBA]: uint8, or uint16 for a 16-bit file.
Pixels = NDArray[Any]
Mask = NDArray[np.bool_]


def read_pixels(path: Path) -> Pixels:
    with opened(path) as image:
        if layout := deep_layout(image):
            return _read_deep(path, layout, image.info.get("transparency"))
        return to_pixels(decode(image))


def read_animation(path: Path) -> list[tuple[Pixels, int]]:
    """The frames of an animated GIF, WebP or PNG with their milliseconds; none for a still image."""
    frames: list[tuple[Pixels, int]] = []
    with opened(path) as image:
        for frame in ImageSequence.Iterator(image) if is_animated(image) else ():
            if (len(frames) + 1) * frame.width * frame.height > MAX_SIDE**2:
                raise InputError(f"{path}: its frames are past the limit of {MAX_SIDE:,} px squared. Use fewer.")
            frames.append((np.asarray(frame.convert("RGBA")), round(frame.info.get("duration", 0))))
    return frames


def to_pixels(decoded: Decoded) -> Pixels:
    return np.frombuffer(decoded.rgba, np.uint8).reshape(decoded.height, decoded.width, 4)


def to_8_bit(pixels: Pixels) -> Pixels:
    return pixels if pixels.dtype == np.uint8 else (pixels >> 8).astype(np.uint8)


def to_image(pixels: Pixels) -> Image.Image:
    return Image.fromarray(to_8_bit(pixels))


def _read_deep(path: Path, layout: str, transparent: object) -> Pixels:
    """Pillow keeps only the high byte of a 16-bit colour; told that the byte order is the other, it keeps the low."""

    def read_as(raw_mode: str) -> Pixels:
        with opened(path) as image:
            image.tile = [tile._replace(args=raw_mode) for tile in image.tile]
            return np.asarray(image)

    if layout == "I;16B":
        return _opaque_except(np.dstack([read_as(layout)] * 3), transparent)
    if layout == "LA;16B":  # Four bytes a pixel, so all of them fit in one pass.
        return read_as("RGBA").view(">u2").astype(np.uint16)[..., [0, 0, 0, 1]]
    pixels: Pixels = read_as(layout).astype(np.uint16) << 8 | read_as(layout.replace("16B", "16L"))
    return pixels if pixels.shape[2] == 4 else _opaque_except(pixels, transparent)


def _opaque_except(colours: Pixels, transparent: Any) -> Pixels:
    alpha = np.full(colours.shape[:2], 0xFFFF, np.uint16)
    if transparent is not None:
        alpha[(colours == transparent).all(axis=2)] = 0
    return np.dstack([colours, alpha])
