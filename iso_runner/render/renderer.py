"""What the levels of one window share on the graphics card."""

import math
from pathlib import Path

from arcade import gl

from iso_runner.level.model import Level
from iso_runner.render.atlas import Atlas
from iso_runner.render.figures import Figure
from iso_runner.render.lighting import Lighting
from iso_runner.render.pieces import Cutter
from iso_runner.render.quads import Box, QuadBatch, back_to_front
from iso_runner.render.scene import Scene
from iso_runner.render.tiles import Tiles
from iso_runner.sprites.actor import load_actor

_SCENES_KEPT = 4


class Renderer:
    def __init__(self, ctx: gl.Context) -> None:
        self.ctx, self.batch, self.atlas = ctx, QuadBatch(ctx), Atlas(ctx)
        self.lighting = Lighting(ctx, self.batch)
        self._cutter = Cutter(self.atlas)
        self._scenes: dict[Level, Scene] = {}  # the longest unused first
        self._figures: dict[Path, Figure] = {}

    def scene(self, level: Level) -> Scene:
        scene = self._scenes.pop(level, None) or self._build(level)
        self._scenes[level] = scene
        if len(self._scenes) > _SCENES_KEPT:
            del self._scenes[next(iter(self._scenes))]
        return scene

    def change(self, old: Level, new: Level, cells: Box) -> None:
        """Keeps all that was drawn of `old` outside a rectangle of cells, for `new`, which may be the same level.

        The two share a projection, and the looks of `new` begin with those of `old`.
        """
        if scene := self._scenes.pop(old, None):
            scene.change(new, cells)
            self._scenes[new] = scene

    def figure(self, path: Path) -> Figure:
        if path not in self._figures:
            self._figures[path] = Figure(load_actor(path), self.atlas)
        return self._figures[path]

    def scale(self, view: Box) -> float:
        """Pixels of the window for one map pixel."""
        return self.ctx.screen.viewport[2] / view.width

    def snapped(self, view: Box) -> Box:
        """Moved to the nearest whole pixel of the window, so that still scenery never shimmers."""
        scale = self.scale(view)
        left, top = round(view.left * scale) / scale, round(view.top * scale) / scale
        return Box(left, top, left + view.width, top + view.height)

    def draw_scenery(self, level: Level, view: Box) -> None:
        """To the window, with nobody in it."""
        scene = self.scene(level)
        scene.ground.draw(view, self.scale(view), None)
        self.batch.draw(back_to_front(scene.uprights.quads(view)), self.atlas.texture, view)

    def forget_figures(self) -> None:
        """So that actor files are read again."""
        self._figures = {}

    def _build(self, level: Level) -> Scene:
        pictures = {frame.picture.key: frame.picture.image for look in level.scenery.looks for frame in look.frames}
        area = sum((image.width + 16) * (image.height + 16) for image in pictures.values())
        # Scenery may fill half the atlas. More than that is drawn from smaller copies.
        shrink = max(math.ceil(math.sqrt(area / (self.atlas.capacity / 2))), 1)
        if self.atlas.used + area / shrink**2 > self.atlas.capacity * 0.6:
            self.atlas.clear()
            self._cutter, self._scenes, self._figures = Cutter(self.atlas), {}, {}
        return Scene(level, Tiles(level, self._cutter, shrink), self.atlas, self.batch)
