"""What the levels of one window share on the graphics card."""

import math
from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress
from itertools import chain
from pathlib import Path

from arcade import gl
from pyglet.gl import glReleaseShaderCompiler

from iso_runner.level.model import Level
from iso_runner.render.atlas import Atlas, NoRoomError
from iso_runner.render.floor import Floor
from iso_runner.render.lighting import Lighting
from iso_runner.render.pages import Paper
from iso_runner.render.pieces import LANE, Cutter
from iso_runner.render.quads import Box, QuadBatch, Quads, back_to_front, parted_by_tint, stamps
from iso_runner.render.scene import Scene
from iso_runner.render.tiles import Tiles
from iso_runner.render.troupe import Troupe

_LEEWAY = 80  # pixels round the view that are painted ahead: the floor's margins, and the camera's first moves
_WORTH_A_DRAW = 100_000  # pixels of the window
_SCENES_KEPT = 3  # the one in play, its plan, and the one behind its nearest portal
# Growing would stall, and need the memory twice over. The larger holds any two shipped levels. Without a graphics card
# it is in main memory, and holds any one with most of the next.
_ATLAS, _SOFTWARE_ATLAS = (4096, 9728), (4096, 5376)


class Renderer:
    def __init__(self, ctx: gl.Context) -> None:
        self.ctx, self.batch = ctx, QuadBatch(ctx)
        self.atlas = Atlas(ctx, _SOFTWARE_ATLAS if self.batch.is_software else _ATLAS, LANE, self._make_room)
        self.lighting = Lighting(ctx, self.batch)
        self._floor = Floor(self.batch)
        self._paper = Paper(ctx, self._take_pages_back)
        self._scenes: dict[Level, Scene] = {}  # the longest unused first
        self.troupe = Troupe(self.atlas)
        self._shown: Level | None = None
        self._rehearsed: Level | None = None
        self._drills = self._drill()

    def scene(self, level: Level) -> Scene:
        self._shown = level
        scene = self._begin(level)
        scene.tiles.adopt(level)
        return scene

    def enter(self, level: Level, actors: Sequence[Path]) -> None:
        """Names a level that begins, and its actors. All others may now give up their room."""
        self._shown = level
        self.troupe.cast(actors)
        if self.batch.is_software:
            glReleaseShaderCompiler()  # Mesa's takes 7 MB, and is back in 3 ms if it is needed

    def rehearse(self, level: Level, actors: Sequence[Path], view: Box) -> Iterator[bool]:
        """Readies a level in steps of about a millisecond, for frames to share out; one that has not been entered,
        only as far as there is room. Yields False while it waits for the disk.
        """
        self._rehearsed, scene = level, self._begin(level)
        self.troupe.read_ahead(actors)
        with suppress(NoRoomError):
            pages = scene.ground.pages.paint_ahead(view.grown(_LEEWAY / self.scale(view)), self.scale(view))
            for step in chain(scene.tiles.adopt_slowly(), pages, self._drills):
                yield step
                if self._scenes.get(level) is not scene:
                    return
        yield from self.troupe.waiting()

    def change(self, old: Level, new: Level) -> Scene | None:
        """Hands all that was drawn of `old` on to `new`, for the caller to spoil or slide.

        The two share a projection, and the looks of `new` begin with those of `old`.
        """
        if scene := self._scenes.pop(old, None):
            self._scenes[new], self._shown = scene, new
            scene.change(new)
        return scene

    def scale(self, view: Box) -> float:
        """Pixels of the window for one map pixel."""
        return self.ctx.screen.viewport[2] / view.width

    def draw_sprites(self, quads: Quads, view: Box, heavy: bool) -> None:
        """Without a graphics card a tint doubles their cost, so the untinted are drawn apart. Smoothing adds half, and
        shows least near the usual zoom, where a `heavy` picture goes without.
        """
        is_software, scale = self.batch.is_software, self.scale(view)
        smooth = not (is_software and heavy and 0.6 < scale < 1)
        for part in parted_by_tint(quads, _WORTH_A_DRAW / scale**2) if is_software else [quads]:
            self.batch.draw(part, self.atlas.texture, view, smooth=smooth)

    def draw_scenery(self, level: Level, view: Box) -> None:
        """To the window, with nobody in it."""
        scene = self.scene(level)
        scene.ground.draw(view, self.scale(view))
        self.batch.draw(back_to_front(scene.uprights.quads(view)), self.atlas.texture, view)

    def _drill(self) -> Iterator[bool]:
        """A driver compiles for each new way of drawing, in up to 20 ms. A horde at night would bring three at once."""
        speck, elsewhere = stamps((0, 0, 1, 1), -9, -9, 1, 1, 0.5), Box(0, 0, 1, 1)
        self.batch.draw(speck, self.atlas.texture, elsewhere, smooth=not self.batch.is_software)
        yield True
        yield from self.lighting.drill(speck, elsewhere)

    def _begin(self, level: Level) -> Scene:
        if (scene := self._scenes.pop(level, None)) is None:
            kin = [other for other in self._scenes if other.path == level.path]
            outdated = [other for other in kin if other.projection == level.projection]
            tiles = Tiles(level, self._scenes[kin[0]].tiles.cutter if kin else Cutter(self.atlas), self._shrink(level))
            scene = Scene(level, tiles, self.atlas, self.batch, self._paper, self._floor)
            for other in outdated or list(self._scenes)[: 1 - _SCENES_KEPT]:
                self._drop(other)
        self._scenes[level] = scene
        return scene

    def _make_room(self, asker: Hashable, is_full: bool) -> bool:
        """What is out of play goes first. Poses in play may follow, since those that are needed soon come back."""
        idle = [level for level, scene in self._scenes.items() if level is not self._shown and scene.tiles is not asker]
        is_ahead = any(scene.tiles is asker and level is not self._shown for level, scene in self._scenes.items())
        levels = [level for level in idle if level is not self._rehearsed] or (idle if is_full else [])
        figures = self.troupe.in_atlas(in_play=False)
        if not levels and (is_ahead or (is_full and (isinstance(asker, Tiles) or not self.atlas.can_grow))):
            figures += self.troupe.in_atlas(in_play=True)
        if figure := next((figure for figure in figures if figure is not asker), None):
            figure.give_up_room()
        elif levels:
            self._drop(levels[0])
        elif is_ahead:
            raise NoRoomError  # the level may never be entered, so the atlas is not to grow for it
        return bool(figure or levels)

    def _take_pages_back(self) -> None:
        for level in self._scenes.keys() - {self._shown, self._rehearsed}:
            self._scenes[level].give_back_pages()

    def _drop(self, level: Level) -> None:
        scene = self._scenes.pop(level)
        scene.give_back_pages()
        self.atlas.release(scene.tiles)

    def _shrink(self, level: Level) -> int:
        """Scenery may fill half the atlas. More than that is drawn from smaller copies."""
        return max(math.ceil(math.sqrt(_area(level) / (self.atlas.capacity / 2))), 1)


def _area(level: Level) -> int:
    """About how much of the atlas its scenery takes."""
    pictures = {frame.picture for look in level.scenery.looks for frame in look.frames}
    outlines = filter(None, (picture.outline for picture in pictures))
    return sum((right - left + 8) * (bottom - top + 12) for left, top, right, bottom in outlines)
