"""The part of the level that the hero has seen, small, in a corner."""

import itertools
import math

import numpy as np

from iso_runner.level.model import Cell, Level
from iso_runner.level.projection import Projection
from iso_runner.level.scenery import Vector
from iso_runner.render import shapes
from iso_runner.render.plan import Colours, key_colour
from iso_runner.render.quads import ACROSS, CORNER, DOWN, Box, Quads, stamps
from iso_runner.render.textures import Print, new_texture
from iso_runner.render.world_view import WorldView
from iso_runner.screens import style
from iso_runner.screens.canvas import Canvas

SIGHT = 11  # cells
_MOST_CELLS = 64  # a side; of a larger level, the part round the hero is shown
_DISC = np.hypot(*np.mgrid[-SIGHT : SIGHT + 1, -SIGHT : SIGHT + 1]) <= SIGHT + 0.3
_REDRAWS = 15  # a second; a pin moves a pixel in that time
_OVERHANG = 8  # units by which the rim and the pins stand out
_PORTAL = (0.75, 0.4, 1.0, 1.0)


class _Chart:
    """One texel for each cell, filled in as the hero comes by, so a large level costs no more than a small one."""

    def __init__(self, level: Level, view: WorldView) -> None:
        self.seen = np.zeros(level.cost.shape, bool)
        self.texture = new_texture(view.renderer.ctx, level.cost.shape[::-1], bytes(4 * level.cost.size))
        self._colours = Colours(level)
        self._at: Cell | None = None

    def reveal(self, cell: Cell) -> None:
        if cell == self._at:
            return
        self._at, (x, y) = cell, cell
        left, top = max(x - SIGHT, 0), max(y - SIGHT, 0)
        window = (slice(top, y + SIGHT + 1), slice(left, x + SIGHT + 1))
        seen = self.seen[window]
        seen |= _DISC[top - y + SIGHT :, left - x + SIGHT :][: len(seen), : seen.shape[1]]
        blue_first = self._colours.of(*window)[..., ::-1]
        texels = np.dstack([blue_first, np.full(seen.shape, 255, np.uint8)]) * seen[..., None]
        self.texture.write(texels.tobytes(), viewport=(left, top, *seen.shape[::-1]))


class Minimap:
    def __init__(self, view: WorldView) -> None:
        self._view = view
        self._charts: dict[object, tuple[Level, _Chart]] = {}
        self._drawn: tuple[object, Quads] | None = None
        self._paper: Print | None = None
        self._projection, self._cells = Projection(1, 1, isometric=True), Box(0, 0, -1, -1)

    def holds(self, at: Vector) -> bool:
        return self._cells.holds(*self._projection.to_cells(*at))

    def cell_at(self, at: Vector) -> Cell:
        x, y = self._projection.to_cells(*at)
        return math.floor(x), math.floor(y)

    def draw(self, canvas: Canvas, box: Box) -> None:
        view, level = self._view, self._view.world.level
        if level.path not in self._charts or self._charts[level.path][0] is not level:
            self._charts[level.path] = (level, _Chart(level, view))
        chart = self._charts[level.path][1]
        moment = (chart, box, canvas.zoom, view.projection, int(view.seconds * _REDRAWS))
        if self._drawn is None or self._drawn[0] != moment:
            chart.reveal(view.world.hero.cell)
            self._frame(level, box)
            self._drawn = moment, self._paint(chart, box.grown(_OVERHANG), canvas.zoom)
        assert self._paper
        view.renderer.batch.draw(self._drawn[1], self._paper.texture, canvas.box)

    def _paint(self, chart: _Chart, box: Box, zoom: float) -> Quads:
        """Onto paper of its own, which is far cheaper to show. Returns the quad that does so, pixel for pixel."""
        renderer, cells = self._view.renderer, self._cells
        pixels = Box(*(math.floor(edge * zoom) for edge in box[:2]), *(math.ceil(edge * zoom) for edge in box[2:]))
        box, size = Box(*(edge / zoom for edge in pixels)), (int(pixels.width), int(pixels.height))
        if not self._paper or self._paper.texture.size != size:
            self._paper = Print(renderer.ctx, size)
        atlas, top_row_first = renderer.atlas, box._replace(top=box.bottom, bottom=box.top)
        mat, night = atlas.region("mat", shapes.mat), style.faded(style.NIGHT, 0.8)
        rim, pins = self._sheet(cells.grown(max(cells.width, cells.height) / 32), mat, night), self._pins(chart)
        seen = self._sheet(cells, (int(cells.left), int(cells.top), int(cells.width), int(cells.height)), style.WHITE)
        with self._paper.drawn_anew((0, 0, 0, 0)):
            for quads, texture in ((rim, atlas.texture), (seen, chart.texture), (pins, atlas.texture)):
                renderer.batch.draw(quads, texture, top_row_first)
        return stamps((0, 0, *size), *box.middle, box.width, box.height)

    def _frame(self, level: Level, box: Box) -> None:
        (x, y), (height, width) = self._view.world.hero.cell, level.cost.shape
        across, down = min(width, _MOST_CELLS), min(height, _MOST_CELLS)
        left, top = min(max(x - across // 2, 0), width - across), min(max(y - down // 2, 0), height - down)
        self._cells = Box(left, top, left + across, top + down)
        if isometric := self._view.projection.isometric:
            size = (2 * box.width / (across + down), 2 * box.height / (across + down))
        else:
            size = (box.height / max(across, down),) * 2
        middle = Projection(*size, isometric).to_pixels(*self._cells.middle)
        self._projection = Projection(*size, isometric, (box.middle[0] - middle[0], box.middle[1] - middle[1]))

    def _sheet(self, cells: Box, region: tuple[int, int, int, int], tint: style.Colour) -> Quads:
        corner, right, below = (
            np.array(self._projection.to_pixels(*point))
            for point in (cells[:2], (cells.right, cells.top), (cells.left, cells.bottom))
        )
        quad = stamps(region, 0, 0, 0, 0, tint)
        quad[:, CORNER], quad[:, ACROSS], quad[:, DOWN] = corner, right - corner, below - corner
        return quad

    def _pins(self, chart: _Chart) -> Quads:
        world, level = self._view.world, self._view.world.level
        pins: list[tuple[Vector, float, tuple[float, ...]]] = []
        pins += [(way.cell, 9, _PORTAL) for way in level.portals if not way.is_secret]
        pins += [(way.cell, 10, style.GOLD) for way in level.exits]
        pins += [(cell, 5, key_colour(door.color)) for cell, door in world.stage.doors.whole.items()]
        for pickup in (level.pickups[index] for index in itertools.islice(world.stage.pickups, 400)):
            key = key_colour(pickup.color)
            pins.append((pickup.cell, 8, key) if pickup.role == "key" else (pickup.cell, 3.5, style.GOLD))
        pins = [pin for pin in pins if chart.seen[int(pin[0][1]), int(pin[0][0])] and self._cells.holds(*pin[0])]
        x, y = self._view.hero.at(1)
        pins.append(((x - 0.5, y - 0.5), 8, style.WHITE))

        disc = self._view.renderer.atlas.region("disc", shapes.disc)
        cells, sizes, tints = (np.array(column) for column in zip(*pins, strict=True))
        xs, ys = self._projection.to_pixels(cells[:, 0] + 0.5, cells[:, 1] + 0.5)
        near = np.reshape(world.zombies.held_near(world.hero.cell, SIGHT - 2), (-1, 2)) + 0.5
        zombies = stamps(disc, *self._projection.to_pixels(near[:, 0], near[:, 1]), 4.5, 4.5, style.RED)
        return np.concatenate(
            [zombies, stamps(disc, xs, ys, sizes + 2, sizes + 2, style.INK), stamps(disc, xs, ys, sizes, sizes, tints)]
        )
