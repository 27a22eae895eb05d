"""Opening image files within the limits. It needs no numpy, so it can run while numpy loads."""

import struct
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from PIL import Image, ImageOps, UnidentifiedImageError

from iso_runner.errors import InputError

MAX_SIDE = 16_384
FORMATS = ("PNG", "BMP", "GIF", "JPEG", "WEBP", "TGA")
SUFFIXES = (".png", ".bmp", ".gif", ".webp", ".jpg", ".jpeg", ".tga")
DEEP_LAYOUTS = ("I;16B", "LA;16B", "RGB;16B", "RGBA;16B")
_BAND = 64  # rows converted at once; a whole image would be in memory three times over

# Pillow's own limit is on area, and would refuse a sheet that is within ours.
if Image.MAX_IMAGE_PIXELS is not None:
    Image.MAX_IMAGE_PIXELS = max(Image.MAX_IMAGE_PIXELS, MAX_SIDE**2)


class Decoded(NamedTuple):
    width: int
    height: int
    rgba: bytearray


def check_size(subject: object, width: int, height: int) -> None:
    if max(width, height) > MAX_SIDE:
        raise InputError(f"{subject}: {width}x{height} px is past the limit of {MAX_SIDE:,} px a side. Use less.")


@contextmanager
def opened(path: Path) -> Iterator[Any]:
    """The image with only its header read. Damage found while decoding it becomes an InputError too."""
    try:
        if not path.is_file():
            raise InputError(f"{path}: there is no such file. Check the name.")
        with Image.open(path, formats=FORMATS) as image:
            check_size(path, *image.size)
            yield image
    except Image.DecompressionBombError as error:
        raise InputError(f"{path}: is past the limit of {MAX_SIDE:,} px a side. Use less.") from error
    except UnidentifiedImageError as error:
        raise InputError(f"{path}: is not an image. Save the sheet as PNG, BMP, GIF, WebP or JPEG.") from error
    except (OSError, SyntaxError, ValueError, EOFError, IndexError, struct.error) as error:
        raise InputError(f"{path}: cannot be read ({error}). Save or download it again.") from error


def deep_layout(image: Any) -> str | None:
    """How the samples of a 16-bit PNG are laid out; None for any other image."""
    layout = image.tile[0].args if image.format == "PNG" and image.tile else None
    return str(layout) if layout in DEEP_LAYOUTS else None


def is_animated(image: Any) -> bool:
    # A camera's JPEG may carry a thumbnail as a second frame.
    return getattr(image, "is_animated", False) and image.format != "MPO"


def decode(image: Image.Image) -> Decoded:
    """The way up that viewers show it."""
    if image.format == "PNG" and image.mode == "RGBA" and "exif" not in image.info:
        # The usual sheet is decoded straight into memory that numpy can share; copying it out takes half as long again.
        memory: Any = bytearray(4 * image.width * image.height)
        image.im = Image.frombuffer("RGBA", image.size, memory, "raw", "RGBA", 0, 1).im
        image.load()
        return Decoded(image.width, image.height, memory)
    ImageOps.exif_transpose(image, in_place=True)
    memory = bytearray()
    for top in range(0, image.height, _BAND):
        memory += image.crop((0, top, image.width, min(top + _BAND, image.height))).convert("RGBA").tobytes()
    return Decoded(image.width, image.height, memory)


def decode_if_plain(path: Path) -> Decoded | None:
    """The picture in an ordinary still image file; None for whatever needs more care."""
    if path.suffix.lower() not in SUFFIXES or path.is_dir():
        return None
    with opened(path) as image:
        return None if deep_layout(image) or is_animated(image) else decode(image)
