"""What the levels of one window share on the graphics card."""

import math
from collections.abc import Hashable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from itertools import chain
from pathlib import Path

from arcade import gl
from pyglet.gl import glReleaseShaderCompiler

from iso_runner.level.model import Level
from iso_runner.render.atlas import Atlas, NoRoomError
from iso_runner.render.figures import Figure
from iso_runner.render.floor import Floor
from iso_runner.render.lighting import Lighting
from iso_runner.render.pages import Paper
from iso_runner.render.pieces import LANE, Cutter
from iso_runner.render.quads import Box, QuadBatch, Quads, back_to_front
from iso_runner.render.scene import Scene
from iso_runner.render.tiles import Tiles
from iso_runner.sprites.actor import load_actor

_SCENES_KEPT = 3  # the one in play, its plan, and the one behind its nearest portal
# Growing would stall, and need the memory twice over. The larger holds any two shipped levels. Without a graphics card
# it is in main memory, and holds any one with most of the next.
_ATLAS, _SOFTWARE_ATLAS = (4096, 9728), (4096, 5888)
_READER = ThreadPoolExecutor(1, "actors")


class Renderer:
    def __init__(self, ctx: gl.Context) -> None:
        self.ctx, self.batch = ctx, QuadBatch(ctx)
        self.atlas = Atlas(ctx, _SOFTWARE_ATLAS if self.batch.is_software else _ATLAS, LANE, self._make_room)
        self.lighting = Lighting(ctx, self.batch)
        self._cutter, self._floor = Cutter(self.atlas), Floor(self.batch)
        self._paper = Paper(ctx, self._take_pages_back)
        self._scenes: dict[Level, Scene] = {}  # the longest unused first
        self._figures: dict[Path, Figure] = {}
        self._shown: Level | None = None
        self._rehearsed: set[Level | Path] = set()
        self._worn: set[Path] = set()  # since the last `enter`

    def scene(self, level: Level) -> Scene:
        self._shown = level
        scene = self._begin(level)
        scene.tiles.adopt(level)
        return scene

    def enter(self, level: Level, actors: Sequence[Path]) -> None:
        """Names a level that begins, and its actors. All others may now give up their room."""
        self._shown, self._worn = level, set(actors)
        if self.batch.is_software:
            glReleaseShaderCompiler()  # Mesa's takes 7 MB, and is back in 3 ms if it is needed

    def rehearse(self, level: Level, actors: Sequence[Path], view: Box) -> Iterator[bool]:
        """Readies a level in steps of about a millisecond, for frames to share out; one that has not been entered,
        only as far as there is room. Yields False while it waits for the disk.
        """
        self._rehearsed = {level, *actors}
        scene = self._begin(level)
        with suppress(NoRoomError):
            paints = level is self._shown or not self.batch.is_software  # there, pages would take 12 MB of main memory
            pages = scene.ground.pages.paint_ahead(view.grown(40), self.scale(view)) if paints else ()
            for step in chain(scene.tiles.adopt_slowly(), pages):
                yield step
                if self._scenes.get(level) is not scene:
                    return
        self._drop_unfinished(but=actors)
        try:
            for path in actors:
                yield from self._read_slowly(path)
        except NoRoomError:
            self._drop_unfinished()

    def _read_slowly(self, path: Path) -> Iterator[bool]:
        if path not in self._figures:
            reading = _READER.submit(load_actor, path)
            while wait([reading], 0.001).not_done:
                yield False
            if reading.exception():
                return  # it is reported when it is worn
            self._figures.setdefault(path, Figure(reading.result(), self.atlas))
            del reading  # and with it the sheet, once that is in the atlas
        while path in self._figures and not self._figures[path].whole:
            self._figures[path].upload(2)
            yield True

    def change(self, old: Level, new: Level) -> Scene | None:
        """Hands all that was drawn of `old` on to `new`, for the caller to spoil or slide.

        The two share a projection, and the looks of `new` begin with those of `old`.
        """
        if scene := self._scenes.pop(old, None):
            self._scenes[new], self._shown = scene, new
            scene.change(new)
        return scene

    def begin_with(self, actor: Path) -> None:
        """Makes the atlas while the first actor's file is read, since neither needs Python."""
        reading = _READER.submit(load_actor, actor)
        self.atlas.texture.use()
        self._figures[actor] = Figure(reading.result(), self.atlas)
        self.figure(actor)

    def figure(self, path: Path) -> Figure:
        self._worn.add(path)
        figure = self._figures.pop(path, None) or Figure(load_actor(path), self.atlas)
        figure.upload()  # while it is out of reach of `_make_room`
        self._figures[path] = figure
        return figure

    def scale(self, view: Box) -> float:
        """Pixels of the window for one map pixel."""
        return self.ctx.screen.viewport[2] / view.width

    def draw_sprites(self, quads: Quads, view: Box, heavy: bool) -> None:
        """Without a graphics card, smoothing nearly doubles their cost. Near the usual zoom it barely shows, so a
        `heavy` picture goes without.
        """
        smooth = not (self.batch.is_software and heavy and 0.6 < self.scale(view) < 1)
        self.batch.draw(quads, self.atlas.texture, view, smooth=smooth)

    def draw_scenery(self, level: Level, view: Box) -> None:
        """To the window, with nobody in it."""
        scene = self.scene(level)
        scene.ground.draw(view, self.scale(view))
        self.batch.draw(back_to_front(scene.uprights.quads(view)), self.atlas.texture, view)

    def forget_figures(self, but: set[Path]) -> None:
        """So that actor files are read again."""
        for path in self._figures.keys() - but:
            self._drop(path)

    def _begin(self, level: Level) -> Scene:
        if (scene := self._scenes.pop(level, None)) is None:
            outdated = [
                other for other in self._scenes if other.path == level.path and other.projection == level.projection
            ]
            tiles = Tiles(level, self._cutter, self._shrink(level))
            scene = Scene(level, tiles, self.atlas, self.batch, self._paper, self._floor)
            for other in outdated or list(self._scenes)[: 1 - _SCENES_KEPT]:
                self._drop(other)
        self._scenes[level] = scene
        return scene

    def _make_room(self, asker: Hashable, is_full: bool) -> bool:
        """Drops what has longest been unused, then what was only rehearsed.

        Last come the actors in play, which are then read again: where the atlas can grow no more, or where a rehearsal
        has left a level's tallest pictures for last, and they find no gap.
        """
        owners: dict[Level | Path, Tiles | Figure] = {level: scene.tiles for level, scene in self._scenes.items()}
        owners.update(self._figures.items())
        idle = [each for each in owners if each is not self._shown and each not in self._worn]
        spare = [each for each in idle if each not in self._rehearsed and owners[each] is not asker]
        if not spare and any(owners[each] is asker for each in idle):
            raise NoRoomError  # the level may never be entered, and the one in play needs room for its rarer poses
        if is_full:
            spare += idle[::-1]
            if not self.atlas.can_grow or (isinstance(asker, Tiles) and asker.was_refused):
                spare += [path for path, figure in self._figures.items() if figure.whole]
        if spare:
            self._drop(spare[0])
        return bool(spare)

    def _drop_unfinished(self, but: Sequence[Path] = ()) -> None:
        """Such an actor still holds its whole sheet."""
        for path in [path for path, figure in self._figures.items() if not figure.whole and path not in but]:
            self._drop(path)

    def _take_pages_back(self) -> None:
        for level in self._scenes.keys() - {self._shown, *(() if self.batch.is_software else self._rehearsed)}:
            self._scenes[level].give_back_pages()

    def _drop(self, held: Level | Path) -> None:
        if isinstance(held, Path):
            self.atlas.release(self._figures.pop(held))
        else:
            scene = self._scenes.pop(held)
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
