"""Textures with blue first, as in a window's own memory. Mesa's fast path for flat work takes no others."""

from collections.abc import Iterator
from contextlib import contextmanager

from arcade import gl
from arcade.gl.types import pixel_formats
from PIL.Image import Image
from pyglet.gl import GL_BGRA, GL_RGBA, GL_TEXTURE_2D, GL_UNSIGNED_BYTE, glCopyTexSubImage2D

# By the number of channels: their order, and how they are stored. Asked for no size, Mesa keeps that order.
pixel_formats["bgra"] = ((0, 0, 0, 0, GL_BGRA), (0, 0, 0, 0, GL_RGBA), GL_UNSIGNED_BYTE, 1)


def new_texture(ctx: gl.Context, size: tuple[int, int], texels: bytes | None = None) -> gl.Texture2D:
    edge, smooth = ctx.CLAMP_TO_EDGE, (ctx.LINEAR, ctx.LINEAR)
    return ctx.texture(size, dtype="bgra", data=texels, wrap_x=edge, wrap_y=edge, filter=smooth)


def copy_into(texture: gl.Texture2D, size: tuple[int, int]) -> None:
    """From the active framebuffer, to the same place."""
    texture.use(0)
    glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 0, 0, *size)


class Print:
    """A small texture that is drawn anew now and then.

    It is copied from another, since Mesa finishes all that it has in hand before it reads one that was drawn on.
    """

    def __init__(self, ctx: gl.Context, size: tuple[int, int]) -> None:
        self.texture = new_texture(ctx, size)
        self._plate = ctx.framebuffer(color_attachments=[new_texture(ctx, size)])

    @contextmanager
    def drawn_anew(self, blank: tuple[float, float, float, float]) -> Iterator[None]:
        with self._plate.activate():
            self._plate.clear(color_normalized=blank)
            yield
            copy_into(self.texture, self.texture.size)


def texels_of(image: Image) -> bytes:
    """Of an RGBA image, with premultiplied alpha."""
    return image.tobytes("raw", "BGRa")
