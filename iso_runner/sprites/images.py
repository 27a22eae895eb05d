"""Image files in, as arrays of RGBA pixels with nothing lost."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps, ImageSequence, UnidentifiedImageError

from iso_runner.errors import InputError

# [y, x, RGBA]: uint8, or uint16 for a 16-bit file.
Pixels = NDArray[Any]
Mask = NDArray[np.bool_]

MAX_SIDE = 16_384
FORMATS = ("PNG", "BMP", "GIF", "WEBP", "JPEG", "TGA")
SUFFIXES = (".png", ".bmp", ".gif", ".webp", ".jpg", ".jpeg", ".tga")


def check_size(subject: object, width: int, height: int) -> None:
    if max(width, height) > MAX_SIDE:
        raise InputError(f"{subject}: {width}x{height} px is past the limit of {MAX_SIDE:,} px a side. Use less.")


def read_pixels(path: Path) -> Pixels:
    with _opened(path) as image:
        layout = image.tile[0].args if image.format == "PNG" and image.tile else None
        if image.mode == "I;16":
            grey = np.asarray(image)
            return _opaque_except(np.dstack([grey] * 3), image.info.get("transparency"))
        if layout in ("RGB;16B", "RGBA;16B", "LA;16B"):
            return _deep_colour(path, str(layout), image.info.get("transparency"))
        ImageOps.exif_transpose(image, in_place=True)
        return np.asarray(image if image.mode == "RGBA" else image.convert("RGBA"))


def read_animation(path: Path) -> list[tuple[Pixels, int]]:
    """The frames of an animated GIF, WebP or PNG with their milliseconds; none for a still image."""
    with _opened(path) as image:
        count = getattr(image, "n_frames", 1)
        if count == 1 or image.format == "MPO":  # A camera's JPEG may carry a thumbnail as its second frame.
            return []
        if count * image.width * image.height > MAX_SIDE**2:
            raise InputError(f"{path}: its {count:,} frames are past the limit of {MAX_SIDE:,} px squared. Use fewer.")
        return [
            (np.asarray(frame.convert("RGBA")), round(frame.info.get("duration", 0)))
            for frame in ImageSequence.Iterator(image)
        ]


def to_8_bit(pixels: Pixels) -> Pixels:
    return pixels if pixels.dtype == np.uint8 else (pixels >> 8).astype(np.uint8)


def to_image(pixels: Pixels) -> Image.Image:
    return Image.fromarray(to_8_bit(pixels))


@contextmanager
def _opened(path: Path) -> Iterator[Any]:
    if not path.is_file():
        raise InputError(f"{path}: there is no such file. Check the name.")
    # Pillow's own limit is on area, and lower than ours.
    area_limit, Image.MAX_IMAGE_PIXELS = Image.MAX_IMAGE_PIXELS, None
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path, formats=FORMATS) as image:
            check_size(path, *image.size)
            yield image
    except UnidentifiedImageError as error:
        raise InputError(f"{path}: is not an image. Save the sheet as PNG, BMP, GIF, WebP or JPEG.") from error
    except (OSError, SyntaxError, ValueError, EOFError, IndexError) as error:
        raise InputError(f"{path}: cannot be read ({error}). Save or download it again.") from error
    finally:
        Image.MAX_IMAGE_PIXELS = area_limit


def _deep_colour(path: Path, layout: str, transparent: object) -> Pixels:
    """Pillow keeps only the high byte of a 16-bit colour; told that the byte order is the other, it keeps the low."""

    def decode(raw_mode: str) -> Pixels:
        with _opened(path) as image:
            image.tile = [tile._replace(args=raw_mode) for tile in image.tile]
            return np.asarray(image)

    if layout == "LA;16B":  # Four bytes a pixel, so all of them fit in one pass.
        return decode("RGBA").view(">u2").astype(np.uint16)[..., [0, 0, 0, 1]]
    pixels: Pixels = decode(layout).astype(np.uint16) << 8 | decode(layout.replace("16B", "16L"))
    return pixels if pixels.shape[2] == 4 else _opaque_except(pixels, transparent)


def _opaque_except(colours: Pixels, transparent: Any) -> Pixels:
    alpha = np.full(colours.shape[:2], 0xFFFF, np.uint16)
    if transparent is not None:
        alpha[(colours == transparent).all(axis=2)] = 0
    return np.dstack([colours, alpha])
