import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from iso_runner import MoveTo, Pathfinder, Sprint, Steer, Throw, Turn
from iso_runner.world.hero import FULL_STAMINA
from tests.sketch import run, world_from
from tests.world.strategies import sketches

CORRIDOR = "@" + "." * 59
RELEASE = Turn((0, 0), pressed=False)


def test_the_hero_takes_the_short_way_round():
    world = world_from("""
        .....
        .###.
        @###.
        .###.
        .###.
        .....
    """)
    seen = run(world, 200, MoveTo((4, 1)))
    assert seen == [(0, 2), (0, 1), (0, 0), (1, 0), (2, 0), (3, 0), (4, 0), (4, 1)]
    assert world.hero.goal is None


@given(sketches("....#~"), st.data())
def test_a_click_arrives_in_the_time_of_the_shortest_route(sketch, data):
    world = world_from(sketch)
    height, width = world.level.cost.shape
    run(world, 9, Steer((data.draw(st.integers(-1, 1)), data.draw(st.integers(-1, 1)))))  # from anywhere in a cell
    clicked = (data.draw(st.integers(0, width - 1)), data.draw(st.integers(0, height - 1)))
    finder = Pathfinder(world.level.cost)
    goal = finder.nearest(world.hero.cell, clicked)
    cost = finder.distances(world.hero.cell)[goal[::-1]]
    run(world, math.ceil((cost + 4) * 14), MoveTo(clicked), until=lambda world: not world.hero.goal)
    assert world.hero.cell == goal


def test_open_ground_is_crossed_in_a_straight_line():
    world = world_from("@" + "." * 11 + "\n" + ("." * 12 + "\n") * 4)
    for x, y in run(world, 200, MoveTo((11, 4)), watch=lambda world: world.hero.body.position):
        assert y - 128 == pytest.approx((x - 128) * 4 / 11, abs=16)


def test_a_new_click_turns_the_hero_on_the_next_tick_in_mid_step():
    world = world_from("....@....")
    run(world, 8, MoveTo((8, 0)))
    before = world.hero.body.position[0]
    world.step(MoveTo((0, 0)))
    assert world.hero.body.position[0] < before


@pytest.mark.parametrize(("clicked", "reached"), [((3, 0), (2, 0)), ((5, 0), (2, 0)), ((-(10**30), 7), (0, 0))])
def test_a_wall_or_a_cut_off_place_means_the_nearest_cell(clicked, reached):
    world = world_from(".@.#..")
    assert run(world, 100, MoveTo(clicked))[-1] == reached
    assert world.hero.goal is None


def test_the_hero_goes_round_a_zombie_that_blocks_the_way():
    world = world_from("""
        @....L....
        .########.
        ..........
    """)
    seen = run(world, 400, MoveTo((9, 0)), until=lambda world: world.hero.cell == (9, 0))
    assert (5, 2) in seen
    assert world.hero.lives == 3


def test_routes_go_round_mud_and_mud_slows():
    assert (2, 1) in run(world_from("@~~~.\n....."), 99, MoveTo((4, 0)))
    dry, wet = world_from("@....."), world_from("@~~~~.")
    for world in (dry, wet):
        run(world, 400, MoveTo((5, 0)), until=lambda world: not world.hero.goal)
    assert wet.tick == pytest.approx(dry.tick * 13 / 5, rel=0.05)


def test_steering_slides_along_a_wall_and_into_its_opening():
    world = world_from("""
        @.......
        ####.###
        ####.###
    """)
    assert run(world, 120, Steer((1, 1)))[-1] == (4, 2)


def test_steering_slips_into_a_gap_that_it_nearly_hit():
    world = world_from("""
        @#..
        ....
        .#..
    """)
    run(world, 4, Steer((0, 1)))
    assert world.hero.cell == (0, 0)
    assert run(world, 90, Steer((1, 0)))[-1] == (3, 1)


@pytest.mark.parametrize("direction", [(1, 0), (1, 1), (-1, 1), (3, -700)])
def test_every_direction_has_the_same_speed(direction):
    world = world_from("\n".join("." * 7 + ".@"[y == 7] + "." * 7 for y in range(15)))
    start = world.hero.body.position
    run(world, 60, Steer(direction))
    assert math.dist(start, world.hero.body.position) / 256 == pytest.approx(4.5, rel=0.05)


def test_a_tap_along_the_grid_moves_one_cell():
    world = world_from("@....")
    assert run(world, 60, Turn((1, 0)), RELEASE) == [(0, 0), (1, 0)]
    assert world.hero.body.position == (384, 128)


@pytest.mark.parametrize("early_turn", [[Turn((0, 1))], [Turn((0, 1)), Turn((1, 0), pressed=False)]])
def test_an_early_turn_is_taken_at_the_next_opening(early_turn):
    world = world_from("""
        @......
        ####.##
    """)
    run(world, 5, Turn((1, 0)))
    assert run(world, 120, *early_turn)[-1] == (4, 1)


def test_a_sprint_is_faster_until_stamina_runs_out_and_rest_brings_it_back():
    world = world_from(CORRIDOR)
    assert run(world, 120, Sprint(), Steer((1, 0)))[-1] == (14, 0)
    run(world, 60, until=lambda world: not world.hero.wants_sprint)
    x = world.hero.body.position[0]
    run(world, 60)
    assert world.hero.body.position[0] - x == 60 * 19
    run(world, 400, until=lambda world: world.hero.stamina == FULL_STAMINA)


def test_standing_still_costs_no_stamina():
    world = world_from(CORRIDOR)
    run(world, 60, Sprint())
    assert world.hero.stamina == FULL_STAMINA


def test_commands_take_the_arrays_that_the_api_gives():
    world = world_from("@..", decoys=1)
    goal = Pathfinder(world.level.cost).route((0, 0), (2, 0))[-1]
    assert run(world, 60, MoveTo(goal), Throw(goal))[-1] == (2, 0)
    assert world.stage.decoys[0].cell == (2, 0)
    assert run(world, 60, Steer(np.array([-1, 0])))[-1] == (0, 0)


def test_a_hero_who_is_set_down_in_a_locked_door_can_leave_it():
    world = world_from("...#...\n...D...\n...#...")
    assert world.hero.cell == (3, 1)
    assert run(world, 90, MoveTo((6, 2)))[-1] == (6, 2)
    assert run(world, 90, MoveTo((0, 1)))[-1] == (4, 1)
