import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.ndimage import label
from scipy.sparse import coo_array
from scipy.sparse.csgraph import dijkstra

from iso_runner import Pathfinder


@st.composite
def maps(draw):
    dice = np.random.default_rng(draw(st.integers(0, 2**32)))
    shape = draw(st.tuples(st.integers(1, 28), st.integers(1, 28)))
    cost = dice.choice(draw(st.sampled_from([(1,), (1, 1, 1, 3), (1, 2, 9), (7,), (1, 255), (200, 255)])), shape)
    cost[dice.random(shape) < draw(st.sampled_from([0, 0.1, 0.3, 0.45]))] = 0
    start, goal = ((int(dice.integers(shape[1])), int(dice.integers(shape[0]))) for _ in range(2))
    cost[start[::-1]] = cost[goal[::-1]] = 1 + cost.max() // 2
    return cost.astype(np.uint8), start, goal


@st.composite
def patchworks(draw):
    """Rectangles of wall and slow ground, between which routes leap; some leaps are longer than the table counts."""
    dice = np.random.default_rng(draw(st.integers(0, 2**32)))
    cost = np.ones(draw(st.sampled_from([(12, 12), (40, 40), (9, 300), (300, 9), (140, 140)])), np.uint8)
    prices = draw(st.sampled_from([(0,), (0, 2), (0, 1, 2, 4), (0, 1, 255)]))
    for y, x in dice.integers(cost.shape, size=(draw(st.integers(0, 40)), 2)):
        cost[y:, x:][: dice.integers(1, 9), : dice.integers(1, 9)] = dice.choice(prices)
    cost[0, 0] = 1
    return cost


def step_cost(cost, here, there):
    (x, y), (to_x, to_y) = here, there
    legal = (
        max(abs(to_x - x), abs(to_y - y)) == 1 and cost[y, x] and cost[to_y, x] and cost[y, to_x] and cost[to_y, to_x]
    )
    return math.dist(here, there) * int(cost[to_y, to_x]) if legal else math.inf


def route_cost(cost, route):
    return sum(
        step_cost(cost, here, there) for here, there in zip(route[:-1].tolist(), route[1:].tolist(), strict=True)
    )


def oracle(cost, start):
    height, width = cost.shape
    edges = [
        (price, y * width + x, to_y * width + to_x)
        for y, x in np.ndindex(cost.shape)
        for to_y in range(max(y - 1, 0), min(y + 2, height))
        for to_x in range(max(x - 1, 0), min(x + 2, width))
        if (price := step_cost(cost, (x, y), (to_x, to_y))) < math.inf
    ]
    prices, sources, targets = np.reshape(edges, (-1, 3)).T
    graph = coo_array((prices, (sources.astype(int), targets.astype(int))), shape=(cost.size, cost.size))
    return dijkstra(graph.tocsr(), indices=start[1] * width + start[0]).reshape(cost.shape)


@given(maps())
def test_routes_and_distances_agree_with_scipy(case):
    cost, start, goal = case
    finder, expected = Pathfinder(cost), oracle(cost, start)
    for _ in range(2):  # a finder can be asked again
        np.testing.assert_allclose(finder.distances(start), expected, rtol=1e-9)
        route = finder.route(start, goal)
        if math.isinf(expected[goal[::-1]]):
            assert route is None
        else:
            assert (tuple(route[0]), tuple(route[-1])) == (start, goal)
            assert route_cost(cost, route) == pytest.approx(expected[goal[::-1]], rel=1e-9)


@given(maps(), st.booleans())
def test_routes_stay_optimal_as_a_finder_learns_its_map(case, tolls):
    cost = case[0]
    finder, dice = Pathfinder(cost), np.random.default_rng(1)
    finder.toll[:] = dice.integers(0, 9, cost.shape) * tolls
    free = np.argwhere(cost)[:, ::-1]
    for start, goal in dice.choice(free, (40, 2)).tolist():
        route = finder.route(start, goal)
        price = math.inf if route is None else route_cost(cost, route) + finder.toll[route[1:, 1], route[1:, 0]].sum()
        assert price == pytest.approx(finder.distances(start)[goal[1], goal[0]], rel=1e-8)


@given(patchworks(), st.booleans())
def test_routes_across_open_ground_are_optimal_before_and_after_a_change(cost, jumps):
    finder, dice = Pathfinder(cost, jumps=jumps), np.random.default_rng(1)
    for _ in range(2):
        start, *goals = dice.choice(np.argwhere(cost)[:, ::-1], 12).tolist()
        distances = finder.distances(start)
        for goal in goals:
            route = finder.route(start, goal)
            assert (math.inf if route is None else route_cost(cost, route)) == pytest.approx(
                distances[goal[1], goal[0]]
            )
            assert route is None or route[[0, -1]].tolist() == [start, goal]
        cost[4:7, 2:8] = 0
        finder.change((2, 4), cost[4:7, 2:8])


def test_cells_to_avoid_are_not_leapt_over():
    finder = Pathfinder(np.ones((3, 9)))
    assert len(finder.route((0, 1), (8, 1))) == 9
    assert finder.runs((128, 384), (8, 1), 64, avoid=[(4, 0), (4, 1), (4, 2)]) is None
    assert len(finder.route((0, 1), (8, 1))) == 9


@given(maps(), maps())
def test_a_changed_rectangle_gives_what_a_new_finder_would(case, other):
    cost, start, goal = case
    finder = Pathfinder(cost)
    for _ in range(20):
        finder.route(start, goal)
    patch = other[0][: cost.shape[0] - goal[1], : cost.shape[1] - goal[0]]
    finder.change(goal, patch)
    cost[goal[1] :, goal[0] :][: patch.shape[0], : patch.shape[1]] = patch
    assert np.array_equal(finder.distances(start), Pathfinder(cost).distances(start))
    route = finder.route(start, goal)
    assert (math.inf if route is None else route_cost(cost, route)) == pytest.approx(
        finder.distances(start)[goal[::-1]]
    )


@given(maps(), st.tuples(st.integers(-40, 60), st.integers(-40, 60)))
def test_nearest_is_the_nearest_that_can_be_reached(case, goal):
    cost, start, _ = case
    regions, _ = label(cost)
    reachable = np.argwhere(regions == regions[start[::-1]])[:, ::-1].tolist()
    nearest = Pathfinder(cost).nearest(start, goal)
    assert list(nearest) in reachable
    assert math.dist(nearest, goal) == min(math.dist(cell, goal) for cell in reachable)


def test_a_diagonal_never_cuts_a_corner():
    assert Pathfinder([[1, 0], [1, 1]]).route((0, 0), (1, 1)).tolist() == [[0, 0], [0, 1], [1, 1]]
    assert Pathfinder([[1, 0], [0, 1]]).route((0, 0), (1, 1)) is None


@pytest.mark.parametrize("cell", [(1, 0), (-1, 0), (2, 0), (0, 2)])
def test_there_is_no_way_to_or_from_a_wall_or_the_outside(cell):
    finder = Pathfinder([[1, 0], [1, 1]])
    assert finder.route((0, 0), cell) is None
    assert finder.route(cell, (0, 0)) is None
    assert np.isinf(finder.distances(cell)).all()


@pytest.mark.parametrize("corner", [(-2, 0), (3, 0), (0, 3)])
def test_a_change_off_the_map_is_refused(corner):
    with pytest.raises(ValueError, match="does not lie on the map"):
        Pathfinder(np.ones((3, 3))).change(corner, [[0]])


def test_the_callers_array_is_left_alone():
    cost = np.ones((3, 3), np.uint8)
    Pathfinder(cost).change((1, 1), [[0]])
    assert cost.all()


@pytest.mark.parametrize("cost", [[1, 1], [[1.5]], [[256]], [[-1]], [[]], [[math.inf]]])
def test_costs_that_would_be_misread_are_refused(cost):
    with pytest.raises(ValueError, match="0 to 255"):
        Pathfinder(cost)


def test_routes_match_the_optimal_lengths_of_moving_ai(public_data):
    paths = sorted(public_data.glob("movingai/*.map"))
    assert paths
    for path in paths:
        cost = np.array([[mark in ".GS" for mark in row] for row in path.read_text().splitlines()[4:]], np.uint8)
        finder = Pathfinder(cost)
        for line in path.with_suffix(".map.scen").read_text().splitlines()[1::9]:
            *ends, optimal = line.split()[4:]
            x, y, to_x, to_y = map(int, ends)
            route = finder.route((x, y), (to_x, to_y))
            assert cost[route[1:, 1], route[:-1, 0]].all()
            assert cost[route[:-1, 1], route[1:, 0]].all()
            # Some of the files give only six digits.
            assert np.hypot(*np.diff(route, axis=0).T).sum() == pytest.approx(float(optimal), rel=1e-5), line
