"""Decoding the images that tilesets and image layers name."""

import base64
import hashlib
import io
import threading
import warnings
from collections import OrderedDict
from dataclasses import dataclass

import numpy as np
from PIL import Image

from iso_runner.tiled.document import FormatError, Node, read_bytes
from iso_runner.tiled.limits import MAX_IMAGE_SIDE
from iso_runner.tiled.links import Link, Links

FORMATS = ("PNG", "JPEG", "BMP", "GIF", "WEBP", "TIFF", "PPM", "ICO", "TGA")  # no EPS: Pillow runs a program for it
CACHE_PIXELS = 64 * 2**20

# Pillow's own guard is lower than our limit, which is checked before any pixel is decoded.
Image.MAX_IMAGE_PIXELS = MAX_IMAGE_SIDE**2

_cache: OrderedDict[str, Image.Image] = OrderedDict()  # least recently used first
_cache_lock = threading.Lock()  # levels behind portals load in the background


@dataclass(frozen=True, eq=False)
class ImageSource:
    node: Node
    link: Link | None  # None where the file holds the image itself

    def content(self) -> bytes:
        if self.link:
            if not self.link.found:
                raise self.link.missing()
            return read_bytes(self.link.target)
        data = self.node.child("data")
        try:
            return base64.b64decode(data.content if data else "")
        except ValueError:
            raise self.error("is not base64. Add the image to the tileset again") from None

    def error(self, problem: str) -> FormatError:
        name = f'the image "{self.link.written}"' if self.link else "the embedded image"
        return self.node.error(f"{name} {problem}.")


def read_image_source(owner: Node, links: Links) -> ImageSource | None:
    node = owner.child("image")
    if node and node.text("source"):
        return ImageSource(node, links.follow("image", node, node.text("source")))
    return ImageSource(node, None) if node and node.child("data") else None


def load_image(source: ImageSource) -> tuple[str, Image.Image]:
    """A key that depends on the pixels alone, and the image in RGBA. It is shared: do not draw on it."""
    content, transparent = source.content(), source.node.color("trans")
    key = hashlib.sha256(content).hexdigest()[:20] + (bytes(transparent).hex() if transparent else "")
    with _cache_lock:
        image = _cache.pop(key, None)
    if image is None:
        image = _decode(source, content)
        if transparent:
            pixels = np.array(image)
            pixels[(pixels[..., :3] == transparent[:3]).all(axis=2)] = 0
            image = Image.fromarray(pixels)
    with _cache_lock:
        _cache[key] = image
        while sum(kept.width * kept.height for kept in _cache.values()) > CACHE_PIXELS or len(_cache) > 1024:
            _cache.popitem(last=False)
    return key, image


def is_image(link: Link) -> bool:
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(read_bytes(link.target)), formats=FORMATS):
            return True
    except (FormatError, Image.DecompressionBombError, OSError, ValueError):
        return False


def _open(source: ImageSource, content: bytes) -> Image.Image:
    """Reads only the header."""
    too_large = f"is past the limit of {MAX_IMAGE_SIDE:,} pixels a side. Cut it into smaller images"
    try:
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            image = Image.open(io.BytesIO(content), formats=FORMATS)
    except Image.DecompressionBombError:
        raise source.error(too_large) from None
    except (OSError, ValueError):
        raise source.error("is not a picture that the game can read. Save it as PNG") from None
    if max(image.size) > MAX_IMAGE_SIDE:
        raise source.error(too_large)
    return image


def _decode(source: ImageSource, content: bytes) -> Image.Image:
    image = _open(source, content)
    try:
        image.load()
        if image.mode == "I;16":  # Pillow would clip these greys to white
            image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
        return image if image.mode == "RGBA" else image.convert("RGBA")
    except (EOFError, OSError, SyntaxError, ValueError) as error:
        raise source.error(f"is damaged ({error}). Save it again as PNG") from None
