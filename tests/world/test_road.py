import gc
import tracemalloc
from itertools import pairwise

import numpy as np
import pytest

from iso_runner import MoveTo, Retry, Turn, World
from iso_runner.level.generate.road import CHUNK, LANES, LEVEL_ROWS, Course
from iso_runner.level.generate.roadside import FIRST_ROW, SHIFT, VERGE
from iso_runner.world.events import Happening
from iso_runner.world.modes.road import Road, difficulty, strip_of
from tests.sketch import run
from tests.world.driver import drive, find_way


def lane(world):
    return world.hero.cell[0] - VERGE


def first_ahead(world, things):
    """The nearest (lane, row) that `things` lists for a chunk."""
    chunks = (world.rules.course.chunk_at(row) for row in range(0, LEVEL_ROWS, CHUNK))
    return min((spot for chunk in chunks for spot in things(chunk)), key=lambda spot: spot[1])


def test_there_is_a_way_through_at_every_speed():
    for seed in range(150):
        level = (1, 2, 3, 5, 8, 13, 21, 55, 300, 5000)[seed % 10]
        course, first = Course(seed, difficulty), (level - 1) * LEVEL_ROWS
        # A level opens with a clear stretch, but the search still has to come through into the next.
        assert find_way(course, first, first + LEVEL_ROWS + CHUNK, LANES // 2), (seed, level)


@pytest.mark.parametrize("seed", range(3))
def test_that_way_can_be_driven_without_a_scratch(seed):
    world = World.of_mode(Road(), seed)
    drive(world, 6 * LEVEL_ROWS)
    assert (world.stage.visit.hits, world.rules.level) == (0, 7)


def test_no_lane_is_safe_for_long():
    for seed in range(20):
        course = Course(seed, difficulty)
        rows = range(0, 2 * LEVEL_ROWS, CHUNK)
        assert {lane for row in rows for lane, _ in course.chunk_at(row).obstacles} == set(range(LANES))


def test_each_level_is_faster_and_denser():
    levels = [difficulty(level) for level in range(1, 50)]
    assert all(later.speed > now.speed and later.density > now.density for now, later in pairwise(levels))

    def obstacles(level):
        rows = range((level - 1) * LEVEL_ROWS, level * LEVEL_ROWS, CHUNK)
        return sum(len(Course(seed, difficulty).chunk_at(row).obstacles) for seed in range(12) for row in rows)

    assert obstacles(1) < obstacles(2) < obstacles(4) < obstacles(10)


def test_a_tap_is_one_lane_and_the_verges_hold():
    world = World.of_mode(Road(), 1)
    assert np.flatnonzero(world.level.cost[-1]).tolist() == list(range(VERGE, VERGE + 10))
    world.step(Turn((-1, 0)))
    run(world, 30, Turn((0, 0), pressed=False))
    assert lane(world) == 4
    assert run(world, 70, Turn((1, 0)), watch=lane) == [4, 5, 6, 7, 8, 9]
    assert run(world, 80, MoveTo((-50, 0)), watch=lane)[-1] == 0


def test_an_obstacle_costs_one_life_and_a_coin_gives_points():
    world = World.of_mode(Road(), 1)
    coin = first_ahead(world, lambda chunk: chunk.bonuses)
    run(world, 300, MoveTo((VERGE + coin[0], 0)), until=lambda world: world.coins)
    assert world.rules.score == 100 + world.rules.row

    obstacle = first_ahead(world, lambda chunk: chunk.obstacles)
    run(world, 900, MoveTo((VERGE + obstacle[0], 0)), until=lambda world: world.rules.row > obstacle[1] + 2)
    assert (world.hero.lives, obstacle in world.rules.knocked) == (2, True)


def test_a_zombie_walks_across_and_is_hit_where_it_is_seen():
    world = World.of_mode(Road(), 1)
    world.hero.lives = 99
    x, row = first_ahead(world, lambda chunk: [walker[:2] for row in chunk.crossings.values() for walker in row])
    y, seen = world.rules.strip.cell((x, row))[1], set()
    world.step(MoveTo((VERGE + x, 0)))
    while not any(event.what == Happening.KNOCKED and event.detail == "zombie" for event in world.events):
        before = {column for column, its_y in world.zombies.cells.tolist() if its_y == y}
        seen |= before
        world.step()
        assert world.rules.row <= row
    assert len(seen) > 5
    assert min(abs(column - world.hero.cell[0]) for column in before) <= 1


def test_the_last_life_ends_it_and_retry_is_the_same_road():
    world = World.of_mode(Road(), 3)
    world.step()
    first = run(world, 9000, until=lambda world: world.outcome, watch=lambda world: world.rules.score)
    assert (world.outcome, world.hero.lives) == ("lost", 0)
    world.step(Retry())
    assert run(world, 9000, until=lambda world: world.outcome, watch=lambda world: world.rules.score) == first


def test_strips_agree_where_they_overlap():
    old, new = strip_of(5, FIRST_ROW), strip_of(5, FIRST_ROW + SHIFT)
    for before, after in zip(old.scenery.layers, new.scenery.layers, strict=True):
        assert np.array_equal(before.looks[:-SHIFT], after.looks[SHIFT:])
    assert np.array_equal(old.cost[:-SHIFT], new.cost[SHIFT:])


def test_memory_stays_flat():
    world = World.of_mode(Road(), 1)
    world.hero.lives = 10**6

    def held_after(shifts):
        run(world, 10**6, until=lambda world: world.rules.strip.first_row > (shifts - 1) * SHIFT, watch=id)
        gc.collect()
        return tracemalloc.get_traced_memory()[0]

    tracemalloc.start()
    try:
        early, late = held_after(2), held_after(7)
    finally:
        tracemalloc.stop()
    assert late - early < 60_000  # a strip takes more than a million bytes
    assert len(world.zombies) < 40
