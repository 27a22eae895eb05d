"""Textures with blue first, as in a window's own memory. Mesa's fast path for flat work takes no others."""

from arcade import gl
from arcade.gl.types import pixel_formats
from PIL.Image import Image
from pyglet.gl import GL_BGRA, GL_RGBA, GL_UNSIGNED_BYTE

# By the number of channels: their order, and how they are stored. Asked for no size, Mesa keeps that order.
pixel_formats["bgra"] = ((0, 0, 0, 0, GL_BGRA), (0, 0, 0, 0, GL_RGBA), GL_UNSIGNED_BYTE, 1)


def new_texture(ctx: gl.Context, size: tuple[int, int], texels: bytes | None = None) -> gl.Texture2D:
    edge, smooth = ctx.CLAMP_TO_EDGE, (ctx.LINEAR, ctx.LINEAR)
    return ctx.texture(size, dtype="bgra", data=texels, wrap_x=edge, wrap_y=edge, filter=smooth)


def texels_of(image: Image) -> bytes:
    """Of an RGBA image, with premultiplied alpha."""
    return image.tobytes("raw", "BGRa")
