import pytest

from iso_runner import MoveTo, Retry, Steer, World
from tests.sketch import run, world_from, worlds_from, zombie


def name(world):
    return world.level.path.stem


def cross(world, cell):
    before = world.level
    run(world, 900, MoveTo(cell), until=lambda world: world.level is not before)


def test_portals_lead_both_ways_and_never_bounce(tmp_path):
    world = worlds_from(tmp_path, "@..2", "@...1..")
    cross(world, (3, 0))
    assert run(world, 300, watch=lambda world: (name(world), world.hero.cell)) == [("2", (4, 0))]
    run(world, 40, MoveTo((6, 0)))
    cross(world, (4, 0))
    assert (name(world), world.hero.cell) == ("1", (3, 0))


def test_a_click_on_the_portal_underfoot_goes_back_after_a_moment(tmp_path):
    world = worlds_from(tmp_path, "@.2", "@.1")
    cross(world, (2, 0))
    assert run(world, 90, MoveTo((2, 0)), watch=name) == ["2"]
    cross(world, (2, 0))


def test_portal_cells_side_by_side_are_one_portal(tmp_path):
    world = worlds_from(tmp_path, "@..2", "11...\n11.@E")
    cross(world, (3, 0))
    assert run(world, 200, MoveTo((4, 1)), watch=name, until=lambda world: world.outcome) == ["2"]


def test_after_a_retry_the_first_click_on_the_portal_underfoot_goes_back(tmp_path):
    world = worlds_from(tmp_path, "@..2", "1.@E")
    cross(world, (3, 0))
    world.step(Retry())
    cross(world, (0, 0))


def test_a_level_with_an_exit_is_finished_there_and_not_by_a_side_portal(tmp_path):
    world = worlds_from(tmp_path, "E$D@.....2", "1@k")
    cross(world, (9, 0))
    run(world, 90, MoveTo((2, 0)))
    cross(world, (0, 0))
    world = World(world.level, checkpoint=world.checkpoint)  # as Continue does
    run(world, 200, MoveTo((0, 0)), until=lambda world: world.outcome)
    result = world.results[world.level.path]
    assert (result.stars, result.ticks) == (3, world.stage.visit.ticks)


def test_a_route_does_not_stumble_into_a_portal(tmp_path):
    world = worlds_from(tmp_path, "@.2..\n.....", "@.1")
    assert run(world, 100, MoveTo((4, 0)), watch=name) == ["1"]
    assert world.hero.cell == (4, 0)


def test_a_level_keeps_its_state_while_the_hero_is_away(tmp_path):
    world = worlds_from(tmp_path, "Z" + "." * 40 + "@$2", "@1.")
    cross(world, (43, 0))
    left_at = world.stages[tmp_path / "1.tmx"].horde.cells.tolist()
    run(world, 600, MoveTo((2, 0)))
    cross(world, (1, 0))
    assert world.zombies.cells.tolist() == left_at
    run(world, 30, MoveTo((41, 0)))
    assert world.coins == 1


def test_zombies_on_the_heels_follow_after_the_time_that_their_walk_takes(tmp_path):
    world = worlds_from(tmp_path, "Z" + "." * 20 + "Z.......@2", "1" + "." * 30 + "@")
    cross(world, (30, 0))
    left = world.tick
    run(world, 600, Steer((1, 0)), until=lambda world: len(world.zombies.cells))
    assert zombie(world) == (0, 0)
    assert world.tick - left == pytest.approx(9 * 26, abs=30)
    run(world, 900)
    assert len(world.zombies.cells) == 1


def test_followers_stay_if_the_hero_comes_straight_back(tmp_path):
    world = worlds_from(tmp_path, "Z.........@2", "@1")
    cross(world, (11, 0))
    run(world, 15, MoveTo((0, 0)))
    cross(world, (1, 0))
    assert zombie(world)[0] <= 2


def test_arriving_among_zombies_is_never_an_instant_hit(tmp_path):
    world = worlds_from(tmp_path, "@.2", "ZZZ.\nZ1Z.\nZZZ@")
    cross(world, (2, 0))
    run(world, 85)
    assert world.hero.lives == 3


def test_retry_starts_from_the_last_portal_with_full_lives(tmp_path):
    world = worlds_from(tmp_path, "@$2", "@1$..........Z")
    cross(world, (2, 0))
    run(world, 2000, MoveTo((5, 0)), until=lambda world: world.outcome == "lost")
    assert world.coins == 2
    world.step(Retry())
    assert (name(world), world.hero.cell, world.hero.lives, world.coins) == ("2", (1, 0), 3, 1)
    assert zombie(world)[0] >= 12


def test_a_broken_portal_says_so_and_play_goes_on(tmp_path):
    world = worlds_from(tmp_path, "@9.")
    run(world, 60, MoveTo((1, 0)), until=lambda world: world.events)
    assert "9.tmx" in world.events[0].detail
    assert run(world, 60, MoveTo((2, 0)))[-1] == (2, 0)


@pytest.mark.parametrize("asks", [2, "all"])
def test_an_exit_asks_for_its_coins(asks):
    world = world_from("$.@$E", of={"E": {"coins": asks}})
    run(world, 60, MoveTo((4, 0)), until=lambda world: world.hero.cell == (4, 0))
    assert (world.outcome, world.events[0].detail) == (None, "The exit asks for 1 more coin.")
    run(world, 90, MoveTo((0, 0)))
    run(world, 90, MoveTo((4, 0)))
    assert (world.outcome, world.coins) == ("won", 2)


def test_a_heart_adds_a_life():
    world = world_from("@h")
    run(world, 30, MoveTo((1, 0)))
    assert world.hero.lives == 4


@pytest.mark.parametrize(
    ("sketch", "par", "stars"), [("@$.E", 0, 3), ("$.@E", 0, 2), ("$.@.....E", 1, 1), ("@$.E", 1, 3)]
)
def test_stars_are_for_escaping_for_every_coin_and_for_a_clean_run(sketch, par, stars):
    world = world_from(sketch, par=par)
    run(world, 200, MoveTo((20, 0)), until=lambda world: world.outcome)
    result = world.results[world.level.path]
    assert (result.stars, result.ticks, result.score) == (stars, world.tick, world.progress.score)


def test_going_back_the_way_one_came_does_not_finish_a_level(tmp_path):
    world = worlds_from(tmp_path, "@.....2", "@1......E")
    cross(world, (6, 0))
    run(world, 30, MoveTo((0, 0)))
    cross(world, (1, 0))
    assert [path.stem for path in world.results] == ["1"]
