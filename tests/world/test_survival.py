import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from iso_runner import InputError, MoveTo, Retry, Steer, Turn, World, load_level
from iso_runner.level.generate.arena import RANDOM, SIDE, THEMES, arena_document, scatter_arena, shipped_arenas
from iso_runner.paths.regions import label_regions
from iso_runner.world.modes.classic import Classic
from iso_runner.world.modes.survival import Survival
from tests.sketch import run, write_level, zombie


def regions(free):
    return len(np.unique(label_regions(free)[free]))


def on(sketch, mode=Survival):
    return World.of_mode(mode(), 1, load_level(write_level(sketch)))


def newcomers(world, ticks, steer=lambda world: []):
    """For each zombie as it appears, how far it is from the hero."""
    world.hero.lives, away = 10**6, []
    for _ in range(ticks):
        count = len(world.zombies)
        world.step(*steer(world))
        if len(world.zombies) > count:
            away += np.abs(world.zombies.cells[count:] - world.hero.cell).max(axis=1).tolist()
    return away


def into_the_next_wave(world):
    return [MoveTo(site.cell) for site in world.rules.waves.sites[:1] if world.tick % 20 == 0]


def test_waves_grow_from_one_to_thousands_and_never_rise_by_the_hero():
    world = World.of_mode(Survival(arena="common"), 1)
    assert len(newcomers(world, 400)) == 1
    away = newcomers(world, 6400, into_the_next_wave)
    assert len(away) > 2000
    assert min(away) >= 6
    assert len(np.unique(world.zombies.cells, axis=0)) == len(world.zombies)


def test_any_level_will_do_and_it_has_no_way_out():
    world = on("E.......Z\n.@..2....\n" + ".........\n" * 4)
    assert not len(world.zombies)
    run(world, 40, MoveTo((0, 0)))
    assert (world.hero.cell, world.outcome) == ((0, 0), None)
    away = newcomers(world, 3000, into_the_next_wave)
    assert (len(away), min(away) >= 2) == (27, True)  # half of its cells


@pytest.mark.parametrize("mode", [Survival, Classic])
def test_a_level_without_room_is_refused(mode):
    with pytest.raises(InputError, match="leaves no room"):
        on("@.#....", mode)


def test_prizes_tempt_from_a_distance_and_do_not_wait():
    world = on("\n".join("." * 12 + ".@"[y == 12] + "." * 12 for y in range(25)))
    world.hero.lives = 99
    world.step()
    (first,) = world.rules.prizes.lying
    assert np.abs(np.subtract(first.pickup.cell, world.hero.cell)).max() >= 3
    run(world, 200, MoveTo(first.pickup.cell), until=lambda world: world.coins)
    assert world.rules.score == 100 + 10 * (world.tick // 60)
    seen = run(world, 1000, watch=lambda world: tuple(world.rules.prizes.lying))
    assert {prize.pickup.role for lying in seen for prize in lying} == {"coin", "decoy"}
    assert len(seen[-1]) < len({prize for lying in seen for prize in lying})


def test_standing_still_is_the_end_and_retry_starts_afresh():
    world = World.of_mode(Survival(arena="vault"), 1)
    run(world, 3000, until=lambda world: world.outcome == "lost")
    world.step(Retry())
    assert (len(world.zombies), world.rules.score, world.hero.lives, world.rules.waves.number) == (0, 0, 3, 1)


@given(st.integers(3, 50), st.integers(3, 50), st.integers(0, 2**31 - 1))
def test_scattered_obstacles_never_cut_an_arena(width, height, seed):
    walls = scatter_arena(width, height, seed)
    assert regions(~walls) == 1
    assert not walls[height // 2, width // 2]


@pytest.mark.parametrize("theme", THEMES, ids=lambda theme: theme.setting)
def test_a_dressed_arena_blocks_only_where_it_was_planned_to(theme):
    free = load_level(arena_document(7, theme=theme)).cost > 0
    assert regions(free) == 1
    assert free[~scatter_arena(SIDE, SIDE, 7)].all()
    assert 0.05 < 1 - free.mean() < 0.2


@pytest.mark.parametrize("arena", shipped_arenas())
def test_a_shipped_arena_is_connected(arena):
    assert regions(World.of_mode(Survival(arena=arena)).level.cost > 0) == 1


def test_classic_is_15_by_15_with_one_life_and_one_chaser():
    world = World.of_mode(Classic(arena=RANDOM), 4)
    assert (world.level.cost.shape, regions(world.level.cost > 0)) == ((15, 15), 1)
    assert (world.hero.lives, len(world.zombies)) == (1, 1)
    run(world, 900, until=lambda world: world.outcome == "lost")
    assert len(world.zombies) == 1


def test_the_classic_hero_runs_on_and_turns_at_the_next_opening():
    world = on("@...#\n##.##\n##...\n####.\n.....", Classic)
    world.step(Steer((3, 1)))
    world.step(Turn((0, 0), pressed=False))
    assert run(world, 15) == [(0, 0), (1, 0)]
    assert run(world, 90, Turn((0, 1))) == [(1, 0), (2, 0), (2, 1), (2, 2)]
    assert run(world, 50, MoveTo((9, 3))) == [(2, 2), (3, 2), (4, 2)]


def test_the_chaser_takes_one_step_for_two_and_the_score_is_the_steps():
    world = on("." * 15 + "@" + "." * 14, Classic)
    assert zombie(world) == (0, 0)
    run(world, 400, Turn((1, 0)), until=lambda world: world.rules.score == 12)
    assert (world.hero.cell, zombie(world)) == ((27, 0), (6, 0))


def test_running_into_the_chaser_is_the_end():
    world = on("@......", Classic)
    run(world, 200, Turn((1, 0)), until=lambda world: world.outcome == "lost")
    assert world.rules.score == 3


@pytest.mark.parametrize("seed", range(6))
def test_the_chaser_takes_the_shortest_way_in_four_directions(seed):
    world = World.of_mode(Classic(arena=RANDOM), seed)
    frontier, steps, seen = {world.hero.cell}, 0, set()
    while zombie(world) not in frontier:
        seen, steps = seen | frontier, steps + 1
        around = {(x + dx, y + dy) for x, y in frontier for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1))}
        frontier = {cell for cell in around - seen if world.stage.cost_at(*cell)}
    way = run(world, 900, until=lambda world: world.outcome, watch=zombie)
    assert (len(way) - 1, way[-1]) == (steps, world.hero.cell)
    assert (np.abs(np.diff(way, axis=0)).sum(axis=1) == 1).all()
