"""F3: what a frame and a tick cost, what is in play, and the field that the horde walks down."""

from collections import deque
from statistics import fmean

import numpy as np

from iso_runner.paths.grid import DX, DY, UNIT
from iso_runner.paths.workspace import UNREACHED, ZERO
from iso_runner.render.quads import ACROSS, CORNER, DOWN, Box, Layers
from iso_runner.render.tiles import cells_under
from iso_runner.render.world_view import WorldView
from iso_runner.screens import style
from iso_runner.screens.canvas import Canvas

_REFRESH = 0.5  # seconds, so that the figures can be read
_BAND = 12  # cells of cost for one turn of the field's colours


class Timings:
    def __init__(self, view: WorldView) -> None:
        self._view = view
        self.frames: deque[float] = deque([0], 120)  # seconds from each to the next
        self.ticks: deque[float] = deque([0], 120)
        self._lines: list[str] = []
        self._written_at = 0.0

    def toggle(self) -> None:
        decorators = self._view.decorators
        (decorators.remove if field_marks in decorators else decorators.append)(field_marks)

    def draw(self, canvas: Canvas) -> None:
        view = self._view
        if field_marks not in view.decorators:
            return
        if not self._lines or view.seconds > self._written_at + _REFRESH:
            self._lines, self._written_at = self._figures(), view.seconds
        top = canvas.box.middle[1] - 11 * len(self._lines)
        canvas.panel(Box(14, top - 20, 330, top + 22 * len(self._lines) - 2), style.faded(style.NIGHT, 0.85))
        for index, line in enumerate(self._lines):
            canvas.text(line, 28, top + 22 * index, 15, align="left")

    def _figures(self) -> list[str]:
        world, frame = self._view.world, fmean(self.frames)
        zombies, (height, width) = world.zombies.all, world.level.cost.shape
        return [
            f"Frame {frame * 1e3:.1f} ms, worst {max(self.frames) * 1e3:.0f}; {1 / max(frame, 1e-4):.0f} a second",
            f"Tick {fmean(self.ticks) * 1e3:.2f} ms, worst {max(self.ticks) * 1e3:.1f}",
            f"Zombies {len(zombies):,}, of which {np.count_nonzero(zombies['cell'] != zombies['left']):,} move",
            f"Map {width}×{height}; {self._view.quads_drawn:,} sprites drawn",
            f"Hero at {world.hero.cell}; {len(world.hero.course)} runs in the route",
            f"Tick {world.tick:,}, seed {world.seed}",
        ]


def field_marks(view: WorldView, between: float) -> Layers:
    """Colours each cell in view by its cost to the hero, with a stroke towards its cheapest neighbour."""
    level, marks = view.level, view.marks
    rows, columns = cells_under(level, view.camera.view.grown(level.projection.tile_width))
    field = view.world.zombies.field_to_hero(rows, columns)
    y, x = np.nonzero(field != UNREACHED)
    cells = np.column_stack([x + columns.start, y + rows.start])
    turn = (field[y, x, None] - ZERO) / UNIT / _BAND + (0, 1 / 3, 2 / 3)
    shades = marks.cells("square", cells, np.column_stack([0.5 + 0.5 * np.cos(turn * 2 * np.pi), np.full(len(x), 0.3)]))

    legal = view.world.stage.finder.grid.moves.reshape(level.cost.shape)[rows, columns][y, x, None] >> np.arange(8) & 1
    step = np.where(legal, np.pad(field, 1)[y[:, None] + 1 + DY, x[:, None] + 1 + DX], UNREACHED).argmin(axis=1)
    way = np.column_stack([DX[step], DY[step]]) / np.hypot(DX[step], DY[step])[:, None]
    strokes, middles = marks.cells("square", cells, (0, 0, 0, 0.7)), marks.pixels(cells + 0.5)
    strokes[:, CORNER], strokes[:, ACROSS] = middles, marks.pixels(cells + 0.5 + 0.45 * way) - middles
    strokes[:, DOWN] = marks.pixels(cells + 0.5 + 0.05 * way[:, ::-1] * (1, -1)) - middles
    return Layers(np.concatenate([shades, strokes, marks.round("disc", cells + 0.5, 0.14, (0, 0, 0, 0.8))]))
