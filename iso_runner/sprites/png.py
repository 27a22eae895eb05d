"""Arrays of RGBA pixels out, as PNG."""

import io
import struct
import zlib
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor

import numpy as np
from PIL import Image

from iso_runner.sprites.images import Pixels

SIGNATURE = b"\x89PNG\r\n\x1a\n"
GREY, RGBA = 0, 6  # PNG's colour types.
SUBTRACT_ROW_ABOVE = 2  # PNG's "Up" filter.


def compact_png(pixels: Pixels) -> bytes:
    """For a file that is kept and shared."""
    if pixels.dtype != np.uint8:
        return quick_png(pixels)
    buffer = io.BytesIO()
    Image.fromarray(pixels).save(buffer, "PNG")
    return buffer.getvalue()


def quick_png(pixels: Pixels) -> bytes:
    """Pillow cannot write 16-bit colour, and spends most of its time trying five filters on every row."""
    colour_type = RGBA
    if pixels.dtype == np.uint16 and (pixels[..., 3] == 0xFFFF).all() and (pixels[..., :3] == pixels[..., :1]).all():
        pixels, colour_type = pixels[..., 0], GREY  # The one 16-bit kind that most programs read in full.
    deflate = zlib.compressobj(1, strategy=zlib.Z_RLE)  # For a sprite, runs are both quicker and smaller than a search.
    packed = deflate.compress(_filtered(pixels).data) + deflate.flush()
    return _file(pixels.shape[1], len(pixels), pixels.itemsize, colour_type, packed)


def banded_png(bands: Iterable[Pixels]) -> bytes:
    """For a large 8-bit picture that repeats itself. Each band is compressed while the next is made."""
    deflate, parts, height, above = zlib.compressobj(1), [], 0, None
    with ThreadPoolExecutor(1) as helper:
        for band in bands:
            parts.append(helper.submit(deflate.compress, _filtered(band, above).data))
            height, above = height + len(band), band[-1]
    return _file(band.shape[1], height, 1, RGBA, b"".join([*(part.result() for part in parts), deflate.flush()]))


def _filtered(pixels: Pixels, above: Pixels | None = None) -> Pixels:
    rows = np.ascontiguousarray(pixels, pixels.dtype.newbyteorder(">")).view(np.uint8).reshape(len(pixels), -1)
    filtered = np.empty((len(rows), 1 + rows.shape[1]), np.uint8)
    filtered[:, 0] = SUBTRACT_ROW_ABOVE
    filtered[0, 1:] = rows[0] if above is None else rows[0] - above.ravel()
    np.subtract(rows[1:], rows[:-1], out=filtered[1:, 1:])
    return filtered


def _file(width: int, height: int, channel_bytes: int, colour_type: int, packed: bytes) -> bytes:
    header = struct.pack(">IIBBBBB", width, height, 8 * channel_bytes, colour_type, 0, 0, 0)
    chunks = ((b"IHDR", header), (b"IDAT", packed), (b"IEND", b""))
    return SIGNATURE + b"".join(
        struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body)) for kind, body in chunks
    )
