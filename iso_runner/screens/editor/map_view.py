"""Draws the open map with the game's renderer, and everyone on it standing at their post."""

from collections import defaultdict
from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from iso_runner.editing.bench import Bench
from iso_runner.editing.items import Item
from iso_runner.level.cast import wall_axis
from iso_runner.level.model import Costume
from iso_runner.level.scenery import Depth, Vector
from iso_runner.level.stage import Marker, cell_at
from iso_runner.render.figures import Action, bearing
from iso_runner.render.marks import Marks
from iso_runner.render.quads import Box, Layers, Quads, back_to_front, touching
from iso_runner.screens.editor.lens import Lens
from iso_runner.tiled.document import FormatError
from iso_runner.tiled.links import find_file
from iso_runner.tiled.properties import FileName
from iso_runner.tiled.tilesets import UnknownTileError

if TYPE_CHECKING:
    from iso_runner.screens.window import GameWindow

MOST_OF_A_CROWD = 24  # figures that stand for it
DUSK = 0.55  # of a level's darkness, so that a night level can still be worked on

Troupe = dict[tuple[str, Costume], NDArray[np.float64]]  # where those of one kind and costume stand


class MapView:
    def __init__(self, window: "GameWindow", bench: Bench, clear: Box) -> None:
        self._window, self._bench = window, bench
        self.seconds = 0.0
        self._cast_of: tuple[object, ...] = ()
        self._refresh()
        self.lens = Lens(self.level, window.ui.box, clear)

    @property
    def marks(self) -> Marks:
        return Marks(self._window.renderer.atlas, self.level.projection)

    @property
    def view(self) -> Box:
        return self.lens.view(self._window.renderer.ctx.screen.viewport[2])

    def update(self, seconds: float) -> None:
        self.seconds += seconds
        self.lens.update(seconds)

    def prepare(self, window: Box, clear: Box) -> None:
        """Takes up the latest changes."""
        self._refresh()
        self.lens.level, self.lens.window, self.lens.clear = self.level, window, clear
        self._window.renderer.scene(self.level)

    def draw(self, guides: Layers) -> None:
        renderer, level, view = self._window.renderer, self.level, self.view
        scene = renderer.scene(level)
        tiles = scene.tiles
        tiles.animate(self.seconds * 1000)
        shadows, things = (
            tiles.quads(tiles.place(depth, self._looks, self._anchors, view)) for depth in (Depth.GROUND, Depth.UPRIGHT)
        )
        dusk = replace(level, darkness=level.darkness * DUSK)
        renderer.lighting.gather(dusk, view, (level.start[0] + 0.5, level.start[1] + 0.5), self.seconds)
        scene.ground.draw(view, renderer.scale(view))
        renderer.ctx.flush()  # the driver paints while Python works out the rest
        # Software OpenGL pays for every pixel, also for those behind the palette.
        width, height = self._window.get_size()
        renderer.ctx.screen.scissor = 0, 0, round(width * self.lens.clear.right / self.lens.window.width), height
        upright = np.concatenate([scene.uprights.quads(view), things, *self._figures(view), guides.upright])
        renderer.draw_sprites(np.concatenate([shadows, guides.floor, back_to_front(upright)]), view, heavy=True)
        scene.overhead.draw(view, renderer.scale(view))
        renderer.lighting.cast(level)
        renderer.batch.draw(guides.above, renderer.atlas.texture, view)
        renderer.ctx.screen.scissor = None
        renderer.ctx.flush()

    def _figures(self, view: Box) -> list[Quads]:
        projection, figures = self.level.projection, []
        facing = round(bearing(projection, projection.isometric, 1)) % 8
        for (who, costume), points in self._troupe.items():
            outfit = self._window.wardrobe.outfit(who, costume, projection)
            phases = (self.seconds / outfit.figure.seconds[Action.IDLE] + points.sum(axis=1) * 0.37) % 1
            quads = outfit.figure.quads(Action.IDLE, facing, phases, self.marks.pixels(points), outfit.scale)
            figures.append(quads[touching(quads, view)])
        return figures

    def _refresh(self) -> None:
        preview, items = self._bench.preview, self._bench.items
        if not self._cast_of or self._cast_of[0] is not items.all or self._cast_of[1] is not preview.survey:
            self._cast_of = items.all, preview.survey
            self._call_cast(items.all)
        renderer, (old, self.level, spoilt) = self._window.renderer, preview.take_level()
        if old is not self.level and (scene := renderer.change(old, self.level)):
            scene.spoil(spoilt + np.array([-2, -2, 2, 2]))

    def _call_cast(self, items: list[Item]) -> None:
        preview = self._bench.preview
        markers = [item.seen.marker for item in items if item.seen.marker]
        markers += [marker for marker in preview.survey.stage.markers if marker.anchor is None]
        free, doors = preview.survey.level.cost > 0, {item.cell for item in items if item.role == "door"}
        troupe: dict[tuple[str, Costume], list[Vector]] = defaultdict(list)
        looks, anchors = [], []
        for marker in markers:
            points = _points_of(marker)
            if marker.role in ("hero", "zombie"):
                troupe[marker.settings.get("kind", "hero"), self._costume(marker)] += points
                continue
            for point in points:
                axis = wall_axis(free, doors, cell_at(point)) if marker.role == "door" else ""
                try:
                    looks.append(preview.wardrobe.at_rest(marker, axis))
                    anchors.append(point)
                except (FormatError, UnknownTileError):
                    break  # the checks report it
        self._looks, self._anchors = np.array(looks, np.intp), np.array(anchors, np.float64).reshape(-1, 2)
        self._troupe: Troupe = {who: np.array(points) for who, points in troupe.items() if points}

    def _costume(self, marker: Marker) -> Costume:
        actor, here = marker.settings["actor"], self._bench.chart.document.path
        owner, written = (actor.owner, actor.written) if isinstance(actor, FileName) else (here, actor)
        return Costume(find_file(owner.parent, written.strip()) if actor else None, marker.settings["scale"])


def _points_of(marker: Marker) -> list[Vector]:
    """Where its pictures stand."""
    cells = marker.cells
    if marker.anchor is not None:
        if marker.role == "zombie" and len(cells) > 1:
            count = min(max(marker.settings["count"], 1), len(cells), MOST_OF_A_CROWD)
            cells = cells[(np.arange(count) * 0.618 % 1 * len(cells)).astype(int)]  # evenly, but in no pattern
        elif marker.dress and marker.role not in ("hero", "zombie"):
            return [marker.anchor]
        elif marker.role != "door" or not len(cells):
            cells = np.array([cell_at(marker.anchor)], np.int32)
    return [(x + 0.5, y + 0.5) for x, y in cells.tolist()]
