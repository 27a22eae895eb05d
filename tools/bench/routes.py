"""The pathfinder beside w9-pathfinding, pyastar2d and scipy, on Moving AI maps."""

import math
import tracemalloc
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from statistics import geometric_mean, median
from typing import Any

import numpy as np
import pyastar2d
from numpy.typing import NDArray
from scipy.ndimage import gaussian_filter
from scipy.sparse import coo_array
from scipy.sparse.csgraph import dijkstra
from w9_pathfinding.envs import DiagonalMovement, Grid
from w9_pathfinding.pf import AStar

from iso_runner import Pathfinder, load_level
from iso_runner.level.generate.maze import carve_maze
from iso_runner.paths.grid import DX, DY, Cell
from iso_runner.paths.regions import label_regions
from tools.bench.table import Row, timed

Costs = NDArray[np.uint8]
Map = tuple[Costs, list[tuple[Cell, Cell]]]
QUERIES = 200  # on each map, in random order, from a new Pathfinder, so whatever it prepares is paid for


def read_map(path: Path) -> Map:
    cost = np.array([[mark in ".GS" for mark in row] for row in path.read_text().splitlines()[4:]], np.uint8)
    ends = np.loadtxt(path.with_suffix(".map.scen"), int, skiprows=1, usecols=range(4, 8))
    regions = label_regions(cost > 0)
    queries = [((x, y), (to_x, to_y)) for x, y, to_x, to_y in np.random.default_rng(1).permutation(ends).tolist()]
    # A few published scenarios have no route, or go nowhere.
    return cost, [(a, b) for a, b in queries if a != b and 0 < regions[a[::-1]] == regions[b[::-1]]][:QUERIES]


def made_maps() -> Iterator[Map]:
    """Small and large, each with ends at random in its largest region."""
    dice = np.random.default_rng(7)
    caves = (gaussian_filter(dice.random((side, side)), blur) > 0.497 for side, blur in ((96, 2), (384, 3), (900, 7)))
    others = (load_level("builtin:causeway").cost > 0, ~carve_maze(301, 301, seed=7, loops=0.1).walls)
    for free in (*caves, *others):
        labels = label_regions(free)
        cells = np.argwhere(labels == np.bincount(labels[free]).argmax())[:, ::-1]
        ends = dice.choice(cells, (QUERIES, 2)).tolist()
        yield free.astype(np.uint8), [(tuple(start), tuple(goal)) for start, goal in ends if start != goal]


def with_slow_ground(cost: Costs) -> Costs:
    """Patches of cost 2 and 4 on two fifths of the map."""
    noise = gaussian_filter(np.random.default_rng(2).random(cost.shape), 4)
    return (cost * np.array([1, 2, 4])[np.digitize(noise, np.quantile(noise, [0.6, 0.85]))]).astype(np.uint8)  # type: ignore[no-any-return]


def price(cost: Costs, route: Any) -> float:
    cells = np.array(route)
    return float((np.hypot(*np.diff(cells, axis=0).T) * cost[cells[1:, 1], cells[1:, 0]]).sum())


def race(cost: Costs, queries: list[tuple[Cell, Cell]]) -> list[float]:
    """Seconds for us, w9-pathfinding and pyastar2d: first the geometric means, then the sums."""
    finder = Pathfinder(cost)
    grid = Grid(
        np.where(cost, cost, -1.0).tolist(),
        diagonal_movement=DiagonalMovement.only_when_no_obstacle,
        diagonal_movement_cost_multiplier=math.sqrt(2),
    )
    exact, weights = AStar(grid), np.where(cost, cost, np.inf).astype(np.float32)
    ours = [timed(finder.route, start, goal) for start, goal in queries]
    theirs = [timed(exact.find_path, start, goal) for start, goal in queries]
    rough = [
        timed(pyastar2d.astar_path, weights, start[::-1], goal[::-1], allow_diagonal=True) for start, goal in queries
    ]
    for (_, route), (_, other) in zip(ours, theirs, strict=True):
        if not math.isclose(price(cost, route), price(cost, other), rel_tol=1e-7):
            raise AssertionError(f"the routes from {route[0]} to {route[-1]} differ in cost")
    return [total(seconds for seconds, _ in runs) for total in (geometric_mean, sum) for runs in (ours, theirs, rough)]


def race_fields(cost: Costs, starts: list[Cell]) -> list[float]:
    finder = Pathfinder(cost)
    sources, steps = np.nonzero(finder.grid.moves[:, None] >> np.arange(8) & 1)
    targets = sources + DY[steps] * cost.shape[1] + DX[steps]
    graph = coo_array((np.hypot(DX, DY)[steps] * cost.ravel()[targets], (sources, targets)), (cost.size,) * 2).tocsr()
    times = []
    for start in starts:
        (ours, field), (theirs, other) = (
            timed(finder.distances, start),
            timed(dijkstra, graph, indices=finder.index(start)),
        )
        np.testing.assert_allclose(field.ravel(), other, rtol=1e-8)
        times.append((ours, theirs))
    return [median(column) for column in zip(*times, strict=True)]


def preparation(cost: Costs, queries: list[tuple[Cell, Cell]]) -> str:
    set_up, finder = timed(Pathfinder, cost)
    slowest = max(timed(finder.route, *query)[0] for query in queries)
    change, _ = timed(finder.change, (0, 0), [[0]])
    tracemalloc.start()
    finder = Pathfinder(cost)
    for query in queries:
        finder.route(*query)
    memory = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    return (
        f"set-up {set_up * 1e3:.1f} ms, a changed wall {change * 1e3:.2f} ms; "
        f"with its landmarks {memory / 1e6:.0f} MB, and {slowest * 1e3:.0f} ms for a query that adds some"
    )


def route_rows(name: str, maps: list[Map]) -> Iterator[Row]:
    def row(work: str, races: NDArray[np.float64], peer: str, column: int, wanted: float) -> Row:
        means, ratios = np.exp(np.log(races).mean(axis=0)), races[:, column] / races[:, 0]
        found = Row.race(work, means[0], peer, means[column], wanted)
        spread = f"{ratios.min():.0f}× to {ratios.max():.0f}× by map; in total {means[3 + column] / means[3]:.1f}×"
        return replace(found, beside=f"{found.beside}; {spread}")

    plain, slow = (
        np.array([race(ground(cost), queries) for cost, queries in maps]) for ground in (np.asarray, with_slow_ground)
    )
    yield row(f"`Pathfinder.route`, optimal, on {len(maps)} {name}", plain, "w9-pathfinding A*", 1, 15)
    yield row("the same", plain, "pyastar2d, not optimal", 2, 5)
    yield row("the same with weighted ground", slow, "w9-pathfinding A*", 1, 10)


def rows(folders: list[Path]) -> Iterator[Row]:
    sets = [[read_map(path) for path in sorted(folder.glob("*.map"))] for folder in folders]
    large = [(cost, queries) for maps in sets for cost, queries in maps if cost.shape == (512, 512)]
    race(*next(made_maps()))  # compiles
    for index, maps in enumerate(sets):
        yield from route_rows("other Moving AI maps" if index else "Moving AI maps", maps)
    yield from route_rows("maps of our own", list(made_maps()))
    fields = [race_fields(cost, [start for start, _ in queries[:7]]) for cost, queries in large]
    ours, theirs = map(geometric_mean, zip(*fields, strict=True))
    yield Row.race("`Pathfinder.distances`, 512×512", ours, "scipy's `dijkstra`", theirs, 10)
    yield Row("`Pathfinder` on a 512×512 map", preparation(*large[0]))
