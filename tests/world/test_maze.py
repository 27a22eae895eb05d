import zlib

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from iso_runner import InputError, MoveTo, Pathfinder, World
from iso_runner.level.generate.dice import Dice
from iso_runner.level.generate.maze import carve_maze
from iso_runner.paths.regions import label_regions
from iso_runner.world.commands import Flood
from iso_runner.world.modes.maze import TO_EXIT, Maze
from tests.sketch import run

sides, seeds = st.integers(3, 41), st.integers(0, 2**31 - 1)
ALL = (slice(None), slice(None))


def loops_in(free):
    """Of a connected plan: the joins that it has beyond those of a tree."""
    assert len(np.unique(label_regions(free)[free])) == 1
    return int((free[1:] & free[:-1]).sum() + (free[:, 1:] & free[:, :-1]).sum() - free.sum() + 1)


def wet(world):
    return world.rules.depth(*ALL) > 0


@given(sides, sides, seeds)
def test_a_maze_is_perfect_and_reaches_every_room(width, height, seed):
    maze = carve_maze(width, height, seed)
    assert maze.walls.shape == (height + 1 - height % 2, width + 1 - width % 2)
    assert maze.walls[[0, -1]].all() and maze.walls[:, [0, -1]].all() and not maze.walls[1::2, 1::2].any()
    assert loops_in(~maze.walls) == 0
    assert sorted(maze.carved) == np.flatnonzero(~maze.walls).tolist()


@given(st.integers(5, 20), st.integers(5, 20), seeds, st.sampled_from([0.1, 0.25, 0.5, 1.0]))
def test_loops_open_their_share_of_the_inner_walls(across, down, seed, share):
    walls = carve_maze(2 * across + 1, 2 * down + 1, seed, share).walls
    assert loops_in(~walls) == round(share * (across - 1) * (down - 1))


def test_a_seed_means_the_same_on_every_machine():
    assert zlib.crc32(carve_maze(61, 41, 3).carved.astype("<i8").tobytes()) == 3399153099
    one_by_one = Dice(9, "test")
    assert Dice(9, "test").many(50, 1000).tolist() == [one_by_one.below(1000) for _ in range(50)]


def test_the_largest_maze_is_whole():
    level = World.of_mode(Maze(width=1001, height=1001), 1).level
    assert (level.cost.shape, loops_in(level.cost > 0), level.exits[0].cell) == ((1001, 1001), 0, (1000, 999))


def test_zombies_bring_loops_and_stand_off_at_the_start():
    world = World.of_mode(Maze(width=19, height=19, zombies=4), 2)
    assert (len(world.zombies), loops_in(world.level.cost > 0) > 0) == (4, True)
    assert world.zombies.cells.max(axis=1).min() > 6
    free = world.level.cost > 0
    ways = free[1::2, :-2:2] * 1 + free[1::2, 2::2] + free[:-2:2, 1::2] + free[2::2, 1::2]
    assert ways.min() == 2  # no room is a dead end
    with pytest.raises(InputError, match="room for 0 to 0 zombies"):
        World.of_mode(Maze(width=3, height=99, zombies=1))


def test_the_exit_waits_for_every_coin():
    world = World.of_mode(Maze(width=11, height=11), 5)
    way_out = world.level.exits[0].cell
    run(world, 3000, MoveTo(way_out), until=lambda world: world.hero.cell == way_out)
    assert (world.outcome, world.stage.coins_left > 0) == (None, True)
    for coin in world.level.pickups:
        run(world, 3000, MoveTo(coin.cell), until=lambda world: not world.hero.goal)
    run(world, 3000, MoveTo(way_out), until=lambda world: world.outcome == "won")


def test_the_flood_spreads_along_the_passages_and_steps_dry_it():
    world = World.of_mode(Maze(), 1)
    distances = Pathfinder(world.level.cost).distances(world.hero.cell)
    run(world, 41, Flood())
    assert np.array_equal(wet(world), (distances > 0) & (distances < 20))
    run(world, 200)
    assert wet(world).sum() == np.isfinite(distances).sum() - 1

    y, x = np.argwhere(distances == 12)[0].tolist()
    walked = run(world, 400, MoveTo((x, y)))
    dry = np.argwhere(np.isfinite(distances) & ~wet(world))[:, ::-1].tolist()
    assert sorted(map(tuple, dry)) == sorted(walked)


def test_a_second_flood_shows_the_way_for_half_the_score():
    world = World.of_mode(Maze(), 1)
    world.step(Flood())
    assert world.rules.way is None
    run(world, 3000, MoveTo(world.level.pickups[0].cell), until=lambda world: not world.hero.goal)
    world.step(Flood())
    route = Pathfinder(world.level.cost).route(world.hero.cell, world.level.exits[0].cell)
    marked = np.argwhere(world.rules.way[..., 0] == TO_EXIT)[:, ::-1]
    assert sorted(marked.tolist()) == sorted(route[1:].tolist())
    assert all(world.rules.way[y, x, 0] for x, y in (world.level.pickups[index].cell for index in world.stage.pickups))
    assert world.rules.score == 50 * world.coins
