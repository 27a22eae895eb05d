"""One texture for every picture in play, so that a whole depth order is one draw."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
from arcade import gl
from numpy.typing import NDArray
from PIL.Image import Image

from iso_runner.render.textures import copy_into, new_texture, texels_of

Region = tuple[int, int, int, int]  # x, y, width, height
MakeRoom = Callable[[Hashable, bool], bool]

_NEARLY_FULL = 0.94
_SHELF_STEP = 4
_SLIVER = 24  # pixels; a narrower gap is not worth looking at again
_COARSE = 4  # pixels, along each side of one entry of the mask


class NoRoomError(Exception):
    """`make_room` raises this to refuse a picture for which the atlas should not grow."""


@dataclass(eq=False)
class _Shelf:
    x: int
    y: int
    height: int
    owners: set[Hashable]
    gaps: list[Region]
    keys: list[Hashable] = field(default_factory=list)

    def take(self, gap: Region, width: int, height: int) -> None:
        """From the gap's top left corner. What is left beside and below it makes two more."""
        self.gaps.remove(gap)
        x, y, across, down = gap
        rest = ((x + width, y, across - width, down), (x, y + height, width, down - height))
        self.gaps += [part for part in rest if min(part[2:]) >= _SLIVER]


def _snuggest(shelves: Iterable[_Shelf], width: int, height: int) -> tuple[_Shelf, Region] | None:
    fitting = [(shelf, gap) for shelf in shelves for gap in shelf.gaps if gap[3] >= height and gap[2] >= width]
    return min(fitting, key=lambda each: each[1][3], default=None)


class Atlas:
    """Packs pictures on shelves as they come, with premultiplied alpha. A shelf is freed with its last owner.

    Shelves lie in upright lanes. With no room for another, it asks `make_room` to release something, and only then
    grows downwards.
    """

    def __init__(
        self, ctx: gl.Context, size: tuple[int, int], lane: int, make_room: MakeRoom = lambda *_: False
    ) -> None:
        """`make_room` is told for which owner, and whether the atlas is full or only nearly so. It answers whether it
        released anything.
        """
        self._ctx, self._lane, self._make_room = ctx, lane, make_room
        self.width, self._most_rows = (min(side, ctx.info.MAX_TEXTURE_SIZE) for side in (size[0], 16384))
        self.capacity = self.width * self._most_rows
        self._first_rows = min(size[1], self._most_rows)
        self._regions: dict[Hashable, tuple[Region, _Shelf]] = {}
        self._shelves: list[_Shelf] = []
        self._taken = np.zeros((self._most_rows // _SHELF_STEP, self.width // lane), bool)
        self._solid = np.zeros((self._most_rows // _COARSE, self.width // _COARSE), bool)

    @cached_property
    def texture(self) -> gl.Texture2D:
        """Made on first use: clearing this much memory would hold up the menu."""
        return new_texture(self._ctx, (self.width, self._first_rows))

    def __contains__(self, key: Hashable) -> bool:
        return key in self._regions

    @property
    def used(self) -> int:
        return int(np.count_nonzero(self._taken)) * _SHELF_STEP * self._lane

    @property
    def can_grow(self) -> bool:
        return self.texture.height < self._most_rows

    def region(self, key: Hashable, draw: Callable[[], Image], owner: Hashable = None) -> Region:
        """Where the picture with this key is, until `owner` is released. `draw` is called only if it is new."""
        if key not in self._regions:
            image = draw()
            # The border repeats the edge: filtering then neither reads a neighbour nor opens a seam between tiles.
            pixels = np.empty((image.height + 2, image.width + 2, 4), np.uint8)
            pixels[1:-1, 1:-1] = np.frombuffer(texels_of(image), np.uint8).reshape(image.height, image.width, 4)
            pixels[0], pixels[-1] = pixels[1], pixels[-2]
            pixels[:, 0], pixels[:, -1] = pixels[:, 1], pixels[:, -2]
            shelf, gap = self._room_for(image.width + 2, image.height + 2, owner)
            shelf.take(gap, image.width + 2, image.height + 2)
            x, y = gap[:2]
            shelf.keys.append(key)
            self.texture.write(pixels.tobytes(), viewport=(x, y, image.width + 2, image.height + 2))
            coarse = pixels[-y % _COARSE :: _COARSE, -x % _COARSE :: _COARSE, 3] > 127
            self._solid[-(-y // _COARSE) :, -(-x // _COARSE) :][: len(coarse), : coarse.shape[1]] = coarse
            self._regions[key] = (x + 1, y + 1, image.width, image.height), shelf
        return self.share(key, owner)

    def share(self, key: Hashable, owner: Hashable) -> Region:
        """Of a picture that is here already."""
        region, shelf = self._regions[key]
        shelf.owners.add(owner)
        return region

    def release(self, owner: Hashable) -> None:
        for shelf in self._shelves:
            shelf.owners.discard(owner)
            if not shelf.owners:
                self._mark(shelf, False)
                for key in shelf.keys:
                    del self._regions[key]
        self._shelves = [shelf for shelf in self._shelves if shelf.owners]

    def is_solid(self, x: NDArray[np.floating], y: NDArray[np.floating]) -> NDArray[np.bool_]:
        """Roughly, whether these texels are opaque."""
        return self._solid[(y // _COARSE).astype(np.intp), (x // _COARSE).astype(np.intp)]

    def _room_for(self, width: int, height: int, owner: Hashable) -> tuple[_Shelf, Region]:
        # Owners keep to their own shelves, which are then free when they go.
        if own := _snuggest((shelf for shelf in self._shelves if owner in shelf.owners), width, height):
            return own
        steps = -(-height // _SHELF_STEP)
        while self.used > _NEARLY_FULL * self.width * self.texture.height and self._make_room(owner, False):
            pass
        while not (places := self._places(steps)).size:
            if not self._make_room(owner, True):
                if last_resort := _snuggest(self._shelves, width, height):
                    return last_resort
                self._grow()
        step, lane = places[0].tolist()
        x, y, down = lane * self._lane, step * _SHELF_STEP, steps * _SHELF_STEP
        self._shelves.append(shelf := _Shelf(x, y, down, {owner}, [(x, y, self._lane, down)]))
        self._mark(shelf, True)
        return shelf, shelf.gaps[0]

    def _places(self, steps: int) -> NDArray[np.intp]:
        """The (step, lane) of every place where so many steps in a row are free, from the top."""
        above = np.pad(self._taken[: self.texture.height // _SHELF_STEP].cumsum(axis=0), ((1, 0), (0, 0)))
        return np.argwhere(above[steps:] == above[:-steps])

    def _mark(self, shelf: _Shelf, taken: bool) -> None:
        self._taken[shelf.y // _SHELF_STEP : (shelf.y + shelf.height) // _SHELF_STEP, shelf.x // self._lane] = taken

    def _grow(self) -> None:
        old = self.texture
        if not self.can_grow:
            raise MemoryError("the pictures do not fit on the graphics card")
        self.texture = new_texture(self._ctx, (self.width, min(old.height + self.width // 2, self._most_rows)))
        with self._ctx.framebuffer(color_attachments=[old]).activate() as source:
            copy_into(self.texture, old.size)
        source.delete()
        old.delete()
