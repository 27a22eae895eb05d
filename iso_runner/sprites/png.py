"""Arrays of RGBA pixels out, as PNG."""

import io
import struct
import zlib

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


def quick_png(pixels: Pixels, tiled: bool = False) -> bytes:
    """Pillow cannot write 16-bit colour, and spends most of its time trying five filters on every row."""
    height, width = pixels.shape[:2]
    colour_type = RGBA
    if pixels.dtype == np.uint16 and (pixels[..., 3] == 0xFFFF).all() and (pixels[..., :3] == pixels[..., :1]).all():
        pixels, colour_type = pixels[..., 0], GREY  # The one 16-bit kind that most programs read in full.
    rows = np.ascontiguousarray(pixels, pixels.dtype.newbyteorder(">")).view(np.uint8).reshape(height, -1)
    filtered = np.empty((height, 1 + rows.shape[1]), np.uint8)
    filtered[:, 0] = SUBTRACT_ROW_ABOVE
    filtered[0, 1:] = rows[0]
    np.subtract(rows[1:], rows[:-1], out=filtered[1:, 1:])
    header = struct.pack(">IIBBBBB", width, height, 8 * pixels.itemsize, colour_type, 0, 0, 0)
    # Unless the picture repeats itself, runs are both quicker and smaller than a search.
    deflate = zlib.compressobj(1, strategy=zlib.Z_DEFAULT_STRATEGY if tiled else zlib.Z_RLE)
    chunks = ((b"IHDR", header), (b"IDAT", deflate.compress(filtered.data) + deflate.flush()), (b"IEND", b""))
    return SIGNATURE + b"".join(
        struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body)) for kind, body in chunks
    )
