"""Seeded random commands in every mode, on every difficulty."""

import random
from typing import get_args

import numpy as np
import pytest

from iso_runner import MoveTo, Retry, SetDifficulty, Sprint, Steer, Throw, Turn, World, load_level
from iso_runner.storage.campaign import read_places
from iso_runner.world.commands import Flood
from iso_runner.world.library import Library
from iso_runner.world.modes.classic import Classic
from iso_runner.world.modes.maze import Maze
from iso_runner.world.modes.road import Road
from iso_runner.world.modes.survival import Survival
from iso_runner.world.tuning import Difficulty
from tests.soak import SOAK, objects_alive

TICKS = 5000  # of one game
GAMES = 1 + SOAK
MODES = {
    "survival": Survival(arena="random"),
    "classic": Classic(arena="random"),
    "maze": Maze(width=31, height=25, zombies=6),
    "road": Road(),
}


def any_command(world, dice):
    (x, y), way = world.hero.cell, (dice.randint(-1, 1), dice.randint(-1, 1))
    near = (x + dice.randint(-12, 12), y + dice.randint(-12, 12))
    sights = [thing.cell for thing in (*world.stage.ways_out, *world.level.pickups[:9])] or [near]
    rare = [Flood(), SetDifficulty(dice.choice(get_args(Difficulty))), Throw(near)] + [Retry()] * (dice.random() < 0.1)
    usual = [MoveTo(near), MoveTo(dice.choice(sights)), Steer(way), Turn(way, dice.random() < 0.8), Sprint(way[0] > 0)]
    return dice.choice(rare if dice.random() < 0.15 else usual)


def check(world, name):
    hero, cost, cells = world.hero, world.level.cost, world.zombies.cells
    assert (hero.lives <= 0) == (world.outcome == "lost")
    assert min(hero.stamina, world.progress.decoys, world.rules.score) >= 0
    if name == "road":  # the car drives through what it hits, and walkers come from the verges
        assert cost[:, hero.cell[0]].any()
        return
    assert all(cost[y, x] for x, y in hero.body.touched())
    assert cost[cells[:, 1], cells[:, 0]].all()
    assert len(np.unique(cells[:, 1] * cost.shape[1] + cells[:, 0])) == len(cells)
    assert name == "classic" or not (cells == hero.cell).all(axis=1).any()


@pytest.mark.parametrize("name", ["levels", *MODES])
def test_no_rule_breaks_and_nothing_piles_up(name):
    dice, sizes = random.Random(name), []
    levels = [load_level(place.level) for place in read_places()] if name == "levels" else []
    for game in range(GAMES):
        if levels:
            world = World(level := dice.choice(levels), game, library=Library(level, *levels))
        else:
            world = World.of_mode(MODES[name], game)
        for tick in range(TICKS):
            commands = [any_command(world, dice)] if dice.random() < 0.03 else []
            world.step(*([Retry()] if world.outcome and tick % 50 == 0 else commands))
            if tick % 10 == 0:
                check(world, name)
        del world
        sizes += [objects_alive()] if game in (GAMES // 2 - 1, GAMES - 1) else []
    assert sizes[1] < 1.02 * sizes[0]
