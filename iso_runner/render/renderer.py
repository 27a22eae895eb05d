"""What the levels of one window share on the graphics card."""

import math
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from arcade import gl

from iso_runner.level.model import Level
from iso_runner.level.scenery import Picture
from iso_runner.render.atlas import Atlas
from iso_runner.render.figures import Figure
from iso_runner.render.floor import Floor
from iso_runner.render.lighting import Lighting
from iso_runner.render.pieces import Cutter
from iso_runner.render.quads import Box, QuadBatch, Quads, back_to_front
from iso_runner.render.scene import Scene
from iso_runner.render.tiles import Tiles
from iso_runner.sprites.actor import load_actor

_SCENES_KEPT = 4  # the one in play, and those behind its nearest portals
_AREAS: dict[str, int] = {}
_READER = ThreadPoolExecutor(1, "actors")


class Renderer:
    def __init__(self, ctx: gl.Context) -> None:
        self.ctx, self.batch, self.atlas = ctx, QuadBatch(ctx), Atlas(ctx)
        self.is_software = any(name in ctx.info.RENDERER.lower() for name in ("llvmpipe", "softpipe", "software"))
        self.lighting = Lighting(ctx, self.batch)
        self._cutter, self._floor = Cutter(self.atlas), Floor(self.batch)
        self._scenes: dict[Level, Scene] = {}  # the longest unused first
        self._figures: dict[Path, Figure] = {}

    def scene(self, level: Level) -> Scene:
        scene = self._begin(level)
        scene.tiles.adopt(level)
        return scene

    def rehearse(self, level: Level, actors: Iterable[Path], view: Box, scale: float) -> Iterator[bool]:
        """Readies a level that may be entered soon, in steps of about a millisecond, for frames to share out.

        Yields False while it waits for the disk.
        """
        if self._is_crowded(level):
            return  # making room would drop what is in play
        scene = self._begin(level)
        while not scene.tiles.whole:
            scene.tiles.adopt(level, 1)
            yield True
        for path in actors:
            if path not in self._figures:
                reading = _READER.submit(load_actor, path)
                while not reading.done():
                    yield False
                if reading.exception():
                    continue  # it is reported when it is worn
                if not self._has_room((figure := Figure(reading.result(), self.atlas)).area):
                    return
                self._figures.setdefault(path, figure)
            while path in self._figures and not self._figures[path].whole:
                self._figures[path].upload(2)
                yield True
        yield from scene.ground.pages.paint_ahead(view, scale)

    def change(self, old: Level, new: Level, cells: Box | None = None, pixels: Box | None = None) -> None:
        """Keeps all that was drawn of `old` outside a rectangle, for `new`, which may be the same level.

        The two share a projection, and the looks of `new` begin with those of `old`. `cells` repaints as far as the
        longest shadow can fall from them, and `pixels` exactly that much.
        """
        if scene := self._scenes.pop(old, None):
            scene.change(new, cells, pixels)
            self._scenes[new] = scene

    def figure(self, path: Path) -> Figure:
        if path not in self._figures:
            figure = Figure(load_actor(path), self.atlas)
            if not self._has_room(figure.area):
                self._clear()
            self._figures[path] = figure
        self._figures[path].upload()
        return self._figures[path]

    def scale(self, view: Box) -> float:
        """Pixels of the window for one map pixel."""
        return self.ctx.screen.viewport[2] / view.width

    def draw_sprites(self, quads: Quads, view: Box, light: gl.Texture2D | None, heavy: bool) -> None:
        """Without a graphics card, smoothing nearly doubles their cost. Near the usual zoom it barely shows, so a
        `heavy` picture goes without.
        """
        smooth = not (self.is_software and heavy and 0.6 < self.scale(view) < 1)
        self.batch.draw(quads, self.atlas.texture, view, light=light, smooth=smooth)

    def draw_scenery(self, level: Level, view: Box) -> None:
        """To the window, with nobody in it."""
        scene = self.scene(level)
        scene.ground.draw(view, self.scale(view), None)
        self.batch.draw(back_to_front(scene.uprights.quads(view)), self.atlas.texture, view)

    def forget_figures(self, but: set[Path]) -> None:
        """So that actor files are read again."""
        self._figures = {path: figure for path, figure in self._figures.items() if path in but}

    def _begin(self, level: Level) -> Scene:
        if (scene := self._scenes.pop(level, None)) is None:
            if self._is_crowded(level):
                self._clear()
            tiles = Tiles(level, self._cutter, self._shrink(level))
            scene = Scene(level, tiles, self.atlas, self.batch, self._floor)
            self._scenes = {
                other: kept
                for other, kept in self._scenes.items()
                if other.path != level.path or other.projection != level.projection
            }
        self._scenes[level] = scene
        if len(self._scenes) > _SCENES_KEPT:
            del self._scenes[next(iter(self._scenes))]
        return scene

    def _clear(self) -> None:
        self.atlas.clear()
        self._cutter, self._scenes, self._figures = Cutter(self.atlas), {}, {}

    def _has_room(self, area: float) -> bool:
        return self.atlas.used + area < self.atlas.capacity * 0.9  # shelves waste the rest

    def _shrink(self, level: Level) -> int:
        """Scenery may fill half the atlas. More than that is drawn from smaller copies."""
        return max(math.ceil(math.sqrt(_area(_pictures(level)) / (self.atlas.capacity / 2))), 1)

    def _is_crowded(self, level: Level) -> bool:
        new = [picture for picture in _pictures(level) if not self._cutter.knows(picture)]
        return bool(new) and not self._has_room(_area(new) / self._shrink(level) ** 2)


def _pictures(level: Level) -> list[Picture]:
    return list({frame.picture.key: frame.picture for look in level.scenery.looks for frame in look.frames}.values())


def _trimmed_area(picture: Picture) -> int:
    if picture.key not in _AREAS:
        left, top, right, bottom = picture.image.getbbox() or (0, 0, 0, 0)
        _AREAS[picture.key] = (right - left + 8) * (bottom - top + 12)
    return _AREAS[picture.key]


def _area(pictures: list[Picture]) -> int:
    return sum(_trimmed_area(picture) for picture in pictures)
