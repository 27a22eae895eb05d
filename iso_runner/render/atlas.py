"""One texture for every picture in play, so that a whole depth order is one draw."""

from collections.abc import Callable, Hashable

import numpy as np
from arcade import gl
from numpy.typing import NDArray
from PIL.Image import Image
from pyglet.gl import GL_TEXTURE_2D, glCopyTexSubImage2D

Region = tuple[int, int, int, int]  # x, y, width, height

_SHELF_STEP = 8
_COARSE = 4  # pixels, along each side of one entry of the mask


class Atlas:
    """Packs pictures on shelves as they come, with premultiplied alpha, and grows downwards."""

    def __init__(self, ctx: gl.Context, width: int = 4096) -> None:
        self._ctx = ctx
        self.width = min(width, ctx.info.MAX_TEXTURE_SIZE)
        self._most_rows = min(ctx.info.MAX_TEXTURE_SIZE, 16384)
        self.capacity = self.width * self._most_rows
        self.clear()

    def clear(self) -> None:
        self.texture = self._blank(self.width // 2)
        self._regions: dict[Hashable, Region] = {}
        self._shelves: dict[int, tuple[int, int]] = {}  # for each height, the next free place
        self._rows = 0
        self._solid = np.zeros((self._most_rows // _COARSE, self.width // _COARSE), bool)

    @property
    def used(self) -> int:
        return self._rows * self.width

    def region(self, key: Hashable, draw: Callable[[], Image]) -> Region:
        """Where the picture with this key is. `draw` is called only if it is new."""
        if key not in self._regions:
            image = draw()
            # The border repeats the edge: filtering then neither reads a neighbour nor opens a seam between tiles.
            pixels = np.array(image.crop((-1, -1, image.width + 1, image.height + 1)).convert("RGBa"))
            pixels[0], pixels[-1] = pixels[1], pixels[-2]
            pixels[:, 0], pixels[:, -1] = pixels[:, 1], pixels[:, -2]
            x, y = self._allot(image.width + 2, image.height + 2)
            self.texture.write(pixels.tobytes(), viewport=(x, y, image.width + 2, image.height + 2))
            coarse = pixels[::_COARSE, -x % _COARSE :: _COARSE, 3] > 127
            self._solid[y // _COARSE :, -(-x // _COARSE) :][: len(coarse), : coarse.shape[1]] = coarse
            self._regions[key] = (x + 1, y + 1, image.width, image.height)
        return self._regions[key]

    def is_solid(self, x: NDArray[np.floating], y: NDArray[np.floating]) -> NDArray[np.bool_]:
        """Roughly, whether these texels are opaque."""
        return self._solid[(y // _COARSE).astype(np.intp), (x // _COARSE).astype(np.intp)]

    def _allot(self, width: int, height: int) -> tuple[int, int]:
        fitting = (
            tall
            for tall, (x, _) in self._shelves.items()
            if height <= tall <= height * 1.2 + 8 and x + width <= self.width
        )
        if (tall := min(fitting, default=None)) is None:
            tall = height + -height % _SHELF_STEP
            self._shelves[tall] = (0, self._rows)
            self._rows += tall
            if self._rows > self.texture.height:
                self._grow()
        x, y = self._shelves[tall]
        self._shelves[tall] = (x + width, y)
        return x, y

    def _grow(self) -> None:
        if self._rows > self._most_rows:
            raise MemoryError("the pictures do not fit on the graphics card")
        old = self.texture
        self.texture = self._blank(min(max(old.height + self.width // 2, self._rows), self._most_rows))
        with self._ctx.framebuffer(color_attachments=[old]).activate() as source:
            self.texture.use(0)
            glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 0, 0, old.width, old.height)
        source.delete()
        old.delete()

    def _blank(self, height: int) -> gl.Texture2D:
        ctx = self._ctx
        return ctx.texture((self.width, height), wrap_x=ctx.CLAMP_TO_EDGE, wrap_y=ctx.CLAMP_TO_EDGE)
