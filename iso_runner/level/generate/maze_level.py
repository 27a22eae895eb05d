"""Makes a carved maze into an ordinary level: hedges, coins near the way, an exit in the far corner, and zombies."""

import numpy as np
from numpy.typing import NDArray

from iso_runner.level.generate.dice import Dice
from iso_runner.level.generate.draft import Placed, draft
from iso_runner.level.generate.maze import MOST_ZOMBIES, Maze
from iso_runner.level.joining import edge_masks
from iso_runner.level.model import Cell
from iso_runner.paths.finder import Pathfinder
from iso_runner.paths.grid import UNIT
from iso_runner.paths.search import Search
from iso_runner.paths.workspace import UNREACHED, ZERO
from iso_runner.tiled.document import Document

START = (1, 1)

_ROOMS_A_COIN, _MOST_COINS = 18, 16
_DETOUR = 14  # cells; coins lie this near to the way out, so even the largest maze asks for no search of every corner
_ROOMS_A_ZOMBIE = 20
_HUNTERS = 3  # more would close every way at once, so the rest are listeners, which wait for a noise
_HEAD_START = 6  # cells round the start where no zombie stands
_DEAD_ENDS = (1, 2, 4, 8)  # masks of open neighbours


def room_for_zombies(width: int, height: int) -> int:
    """A maze that is one room wide can have no loops, and so no way past a zombie."""
    if min(width, height) < 5 or max(width, height) <= _HEAD_START + 2:
        return 0
    return min((width // 2) * (height // 2) // _ROOMS_A_ZOMBIE, MOST_ZOMBIES)


def maze_document(maze: Maze, seed: int, zombies: int, seconds_a_cell: float, compression: str) -> Document:
    """The exit is a gap in the outer hedge, so even a maze of one room has somewhere to go."""
    (height, width), walls = maze.walls.shape, maze.walls.copy()
    way_out = (width - 1, height - 2)
    walls[way_out[::-1]] = False
    finder = Pathfinder(~walls, jumps=False)
    route = finder.route(START, way_out)
    assert route is not None  # the carving reaches every room
    rooms = np.zeros(walls.shape, np.bool_)
    rooms[1::2, 1::2], rooms[START] = True, False
    coins, detours = _coins(finder, route, rooms, Dice(seed, "coins"))
    rooms[: _HEAD_START + 1, : _HEAD_START + 1] = False
    lairs = Dice(seed, "zombies").sample(np.flatnonzero(rooms), zombies).tolist() if zombies else []
    objects = [
        Placed("hero", START),
        Placed("exit", way_out, {"coins": "all"}),
        *(Placed("coin", cell) for cell in coins),
        *(
            Placed("zombie", finder.cell(index), {"kind": "walker" if number < _HUNTERS else "listener"})
            for number, index in enumerate(lairs)
        ),
    ]
    par = round(2 + (len(route) + 2 * detours) * seconds_a_cell)
    properties: dict[str, str | int] = {"title": f"Maze {width}×{height}", "par": par, "decoys": 2 * bool(zombies)}
    return draft(
        walls, wall="hedge", seed=seed, properties=properties, objects=objects, name="maze", compression=compression
    )


def _coins(
    finder: Pathfinder, route: NDArray[np.int64], rooms: NDArray[np.bool_], dice: Dice
) -> tuple[list[Cell], int]:
    """In dead ends, while there are any. Returns them, and how far they lie off the route in all."""
    search = Search(finder.grid)
    search.start(route[:, 1] * finder.grid.width + route[:, 0])
    search.spread(limit=_DETOUR * UNIT)
    near = np.flatnonzero(rooms.ravel() & (search.cost_so_far != UNREACHED))
    dead_end = np.isin(edge_masks(finder.cost > 0).ravel()[near], _DEAD_ENDS)
    count = min(-(-int(rooms.sum()) // _ROOMS_A_COIN), _MOST_COINS)
    chosen = np.concatenate([dice.sample(near[dead_end], count), dice.sample(near[~dead_end], count)])[:count]
    return [finder.cell(index) for index in chosen.tolist()], int(((search.cost_so_far[chosen] - ZERO) // UNIT).sum())
