"""Arrays of RGBA pixels out, as PNG."""

import io

from PIL import Image

from iso_runner.sprites.images import Pixels


def compact_png(pixels: Pixels) -> bytes:
    """For a file that is kept and shared."""
    buffer = io.BytesIO()
    Image.fromarray(pixels).save(buffer, "PNG")
    return buffer.getvalue()
