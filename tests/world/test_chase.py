"""Walkers, and what it costs to be caught."""

import pytest

from iso_runner import MoveTo, Retry, Steer, World, load_level
from tests.sketch import properties, run, world_from, write_level, zombie


def test_a_zombie_takes_the_short_way_round():
    world = world_from("""
        ..#..
        Z.#.@
        .....
    """)
    assert run(world, 200, watch=zombie) == [(0, 1), (1, 2), (2, 2), (3, 2)]


def test_walkers_go_at_about_half_the_heros_speed():
    world = world_from("Z" + "." * 9 + "@" + "." * 60)
    run(world, 600, Steer((1, 0)))
    assert zombie(world)[0] / (world.hero.cell[0] - 10) == pytest.approx(0.5, abs=0.06)


def test_mud_slows_zombies_and_they_go_round_it():
    assert (2, 1) in run(world_from("Z~~~.@\n......"), 200, watch=zombie)
    dry, wet = world_from("Z.....@"), world_from("Z~~~~~@")
    for world in (dry, wet):
        run(world, 900, until=lambda world: zombie(world) == (5, 0))
    assert wet.tick == pytest.approx(3 * dry.tick, rel=0.05)


def test_a_crowd_from_one_side_surrounds_the_hero():
    world = world_from(
        "\n".join(["ZZZ........", "ZZZ........", "ZZZ....@...", "ZZZ........", "ZZZ........"]), lives=999
    )
    run(world, 900)
    held = set(map(tuple, world.zombies.cells.tolist()))
    assert held >= {(7 + dx, 2 + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)} - {(7, 2)}


def test_the_back_of_a_queue_takes_the_other_way_round():
    world = world_from(
        """
        ..ZZZZZZ@....
        .###########.
        .............
        """,
        lives=999,
    )
    run(world, 1500, until=lambda world: [9, 0] in world.zombies.cells.tolist())


def test_a_zombie_far_beyond_the_fresh_field_still_comes():
    world = world_from("\n".join(["Z" + "." * 119, *["." * 120] * 118, "." * 119 + "@"]))
    run(world, 5000, until=lambda world: world.hero.lives < 3)


def test_count_spreads_zombies_over_a_rectangle_by_the_seed():
    crowd = f'<object id="1" type="zombie" x="0" y="0" width="320" height="64">{properties({"count": 9})}</object>'
    level = load_level(write_level("...#......\n" * 9 + ".........@", objects=crowd))
    first, again, other = (World(level, seed).zombies.cells.tolist() for seed in (1, 1, 2))
    assert first == again != other
    assert len(set(map(tuple, first))) == 9
    assert all(y < 2 and x != 3 for x, y in first)


def test_more_zombies_than_fit_on_a_point_stand_beside_it():
    world = world_from("Z....#..@", of={"Z": {"count": 50}})
    assert sorted(world.zombies.cells[:, 0].tolist()) == [0, 1, 2, 3, 4]


def test_a_blow_is_signalled_costs_one_life_and_gives_a_moment_of_safety():
    world = world_from("ZZZ\nZ@Z\nZZZ")
    run(world, 20)
    assert world.hero.lives == 3
    run(world, 20, until=lambda world: world.hero.lives < 3)
    run(world, 100)
    assert world.hero.lives == 2


def test_a_blow_can_be_dodged():
    world = world_from("Z@......")
    run(world, 15)  # a quarter of a second to react
    run(world, 60, MoveTo((7, 0)))
    assert world.hero.lives == 3


def test_no_blow_reaches_round_a_corner():
    world = world_from("Z#\n#@")
    run(world, 300)
    assert world.hero.lives == 3


def test_the_last_life_ends_the_game_and_retry_starts_it_again():
    world = world_from("Z..@.", lives=2)
    run(world, 900, until=lambda world: world.outcome)
    assert (world.outcome, world.hero.lives) == ("lost", 0)
    assert run(world, 60, MoveTo((4, 0))) == [(3, 0)]
    world.step(Retry())
    assert (world.outcome, world.hero.lives) == (None, 2)
    assert zombie(world)[0] <= 1


def test_a_level_may_give_thousands_of_lives():
    assert world_from("@.", lives=9999).hero.lives == 9999


def test_what_is_not_a_command_is_refused():
    with pytest.raises(TypeError, match="not a command"):
        world_from("@.").step((1, 0))
