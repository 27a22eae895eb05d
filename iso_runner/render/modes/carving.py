"""Shows a maze being carved. The level is finished all along: hedges are drawn over the cells not yet reached."""

from functools import cache

import numpy as np

from iso_runner.level.generate.draft import draft
from iso_runner.level.generate.maze import Maze
from iso_runner.level.load import load_level
from iso_runner.level.model import Level
from iso_runner.level.scenery import Depth, TileLayer, Vector
from iso_runner.render.quads import CORNER, DEPTH, Box, Layers, touching
from iso_runner.render.tiles import cells_under
from iso_runner.render.world_view import WorldView

SECONDS = 5.0  # at most. What is left of a large maze by then is done at once
_SLOWEST, _FASTEST = 22, 190  # cells a second
_SINKING = 0.22  # seconds
_NEVER = 1 << 30


class Carving:
    def __init__(self, maze: Maze) -> None:
        self._carved, self._width = maze.carved, maze.walls.shape[1]
        self._rate = min(max(len(maze.carved) / (SECONDS - 1), _SLOWEST), _FASTEST)
        self._turns = np.full(maze.walls.shape, _NEVER, np.int32)  # [y, x]: when each cell is carved
        self._turns.flat[maze.carved] = np.arange(len(maze.carved))
        self.seconds = 0.0

    @property
    def over(self) -> bool:
        return self.seconds > min(len(self._carved) / self._rate + 0.6, SECONDS)

    @property
    def head(self) -> Vector:
        y, x = divmod(int(self._carved[min(int(self.seconds * self._rate), len(self._carved) - 1)]), self._width)
        return x + 0.5, y + 0.5

    def __call__(self, view: WorldView, between: float) -> Layers:
        box = view.camera.view
        rows, columns = cells_under(view.level, box.grown(view.projection.tile_width))
        turns = self._turns[rows, columns]
        y, x = np.nonzero((turns > max((self.seconds - _SINKING) * self._rate, 0)) & (turns < _NEVER))
        sunk = np.clip((self.seconds - turns[y, x] / self._rate) / _SINKING, 0, 1)
        feet = view.marks.pixels(np.column_stack([x + columns.start, y + rows.start]) + 0.5)

        level, look = _thicket()
        tiles = view.renderer.scene(level).tiles
        tiles.adopt(level)
        placed = tiles.place(Depth.UPRIGHT, np.array([look]), np.zeros((1, 2)), Box(-1e9, -1e9, 1e9, 1e9))
        hedges = np.repeat(tiles.quads(placed._replace(pixels=0 * placed.pixels))[:1], len(feet), axis=0)
        hedges[:, :6] *= (1 - sunk)[:, None]
        hedges[:, CORNER] += feet
        hedges[:, DEPTH] = feet[:, 1]
        glow = view.marks.round("glow", self.head, 2.6, (1, 0.95, 0.5, 0.9))
        spark = view.marks.motes(view.marks.lifted(self.head, 40), 36, (1, 0.97, 0.7, 1))
        return Layers(glow, hedges[touching(hedges, box)], spark)


@cache
def _thicket() -> tuple[Level, int]:
    """A level with a hedge that has arms on all four sides, and the number of that look."""
    walls = np.ones((3, 4), np.bool_)
    walls[:, 3] = False
    level = load_level(draft(walls, wall="hedge"))
    hedges = level.scenery.layers[-1]
    assert isinstance(hedges, TileLayer)
    return level, int(hedges.looks[1, 1])
