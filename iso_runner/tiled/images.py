"""Decoding the images that tilesets and image layers name."""

import base64
import hashlib
import io
import warnings
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from PIL import Image

from iso_runner.tiled.document import FormatError, Node, read_bytes
from iso_runner.tiled.limits import MAX_IMAGE_SIDE
from iso_runner.tiled.links import Link, Links

FORMATS = ("PNG", "JPEG", "BMP", "GIF", "WEBP", "TIFF", "PPM", "ICO", "TGA")  # no EPS: Pillow runs a program for it

# Pillow's own guard is lower than our limit, which is checked before any pixel is decoded.
Image.MAX_IMAGE_PIXELS = MAX_IMAGE_SIDE**2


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


class Sheet:
    """An image that is decoded only when pixels are asked for. Its key depends on those alone."""

    def __init__(self, source: ImageSource) -> None:
        self._source, self._content, self._transparent = source, source.content(), source.node.color("trans")
        self.key = hashlib.sha256(self._content).hexdigest()[:20] + bytes(self._transparent or ()).hex()

    @cached_property
    def image(self) -> Image.Image:
        """In the file's own mode, since a palette takes a quarter of the memory."""
        return _decode(self._source, self._content)

    def close(self) -> None:
        """Frees the pixels. They are decoded again if they are asked for."""
        self.__dict__.pop("image", None)

    def part(self, box: tuple[int, int, int, int]) -> Image.Image:
        """In RGBA, and clear where it reaches beyond the image."""
        inside = (max(box[0], 0), max(box[1], 0), min(box[2], self.image.width), min(box[3], self.image.height))
        if inside[0] >= inside[2] or inside[1] >= inside[3]:
            return Image.new("RGBA", (box[2] - box[0], box[3] - box[1]))
        part = self.image.crop(inside).convert("RGBA")
        if self._transparent:
            pixels = np.array(part)
            pixels[(pixels[..., :3] == self._transparent[:3]).all(axis=2)] = 0
            part = Image.fromarray(pixels)
        left, top = inside[:2]
        return part if inside == box else part.crop((box[0] - left, box[1] - top, box[2] - left, box[3] - top))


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
        return image if image.mode in ("P", "RGBA") else image.convert("RGBA")
    except (EOFError, OSError, SyntaxError, TypeError, ValueError) as error:
        raise source.error(f"is damaged ({error}). Save it again as PNG") from None
