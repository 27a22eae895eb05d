"""What sets each kind of zombie apart, and what the hero can do about it."""

from iso_runner import MoveTo, Sprint, Steer, Throw
from iso_runner.world.zombies.state import Mood
from tests.sketch import run, world_from, zombie

PATROL = '<object id="7" x="16" y="16"><polyline points="0,0 128,0"/></object>'


def mood(world):
    return Mood(world.zombies.all["mood"][0])


def gap(world):
    return world.hero.cell[0] - zombie(world)[0]


def test_a_runner_sleeps_until_it_sees_the_hero():
    assert run(world_from("R.#.@"), 200, watch=mood) == [Mood.IDLE]
    assert run(world_from("R" + "." * 12 + "@"), 200, watch=mood) == [Mood.IDLE]
    assert run(world_from("R.w.@"), 200, watch=mood) == [Mood.IDLE, Mood.STARTLED, Mood.HUNTING]


def test_a_runner_outruns_a_walk_but_not_a_sprint():
    for sprint, closes in ((False, True), (True, False)):
        world = world_from("R.....@" + "." * 60)
        run(world, 60, until=lambda world: mood(world) == Mood.HUNTING)
        before = gap(world)
        run(world, 130, Steer((1, 0)), Sprint(sprint))
        assert (gap(world) < before) == closes


def test_a_runner_catches_a_hero_who_only_walks():
    world = world_from("R..@" + "." * 60)
    run(world, 60, until=lambda world: mood(world) == Mood.HUNTING)
    run(world, 200, Steer((1, 0)), until=lambda world: world.hero.lives < 3)


def test_a_runner_tires():
    world = world_from("R.....@" + "." * 90)
    run(world, 60, until=lambda world: mood(world) == Mood.HUNTING)
    run(world, 200, Steer((1, 0)))
    tired_at = zombie(world)[0]
    run(world, 120)
    assert zombie(world)[0] - tired_at <= 4


def test_a_runner_searches_where_it_lost_the_hero_and_goes_back_to_its_patrol():
    world = world_from(
        """
        R........@.#########
        ##########.#########
        ##########..........
        ###################.
        ....................
        """,
        of={"R": {"patrol": 7}},
        objects=PATROL,
    )
    run(world, 400, until=lambda world: mood(world) == Mood.STARTLED)
    moods = run(
        world, 600, MoveTo((0, 4)), Sprint(False), watch=mood, until=lambda world: mood(world) == Mood.SEARCHING
    )
    assert Mood.TRACKING in moods
    assert zombie(world)[0] >= 9
    assert run(world, 1800, watch=mood, until=lambda world: mood(world) == Mood.IDLE)[-2:] == [
        Mood.RETURNING,
        Mood.IDLE,
    ]
    assert set(run(world, 600, watch=zombie)) == {(x, 0) for x in range(5)}


def test_patrols_that_meet_in_a_corridor_turn_round():
    world = world_from("R...R#@", of={"R": {"patrol": 7}}, objects=PATROL)
    run(world, 600)
    assert len(run(world, 600, watch=zombie)) > 6


def test_a_stalker_cuts_the_way_off_where_a_walker_follows():
    sketch = """
        @.............
        .###########.#
        .###########.#
        ....{}........#
    """
    ways = {kind: run(world_from(sketch.format(kind)), 150, MoveTo((13, 0)), watch=zombie) for kind in "ZS"}
    assert min(ways["Z"])[0] < 3
    assert max(ways["S"])[0] > 7
    assert min(ways["S"])[0] > min(ways["Z"])[0]


def test_a_listener_is_blind_and_goes_to_where_a_noise_was():
    world = world_from("L....@" + "." * 30)
    run(world, 20, MoveTo((3, 0)))
    assert run(world, 120, MoveTo((6, 0)), watch=mood) == [Mood.IDLE]
    run(world, 5, Sprint(), MoveTo((35, 0)))
    run(world, 300, Sprint(False), until=lambda world: mood(world) == Mood.SEARCHING)
    assert zombie(world) == (6, 0)


def test_noise_travels_along_routes_and_not_through_walls():
    sketch = """
        L...................
        {}##################.
        @...................
    """
    for wall, moods in (("#", [Mood.IDLE]), (".", [Mood.IDLE, Mood.TRACKING])):
        assert run(world_from(sketch.format(wall)), 10, Sprint(), MoveTo((3, 2)), watch=mood) == moods


def test_a_crow_flies_over_walls_holds_no_cell_and_calls_the_others():
    world = world_from("C#w#@.........L", lives=99)
    assert world.zombies.cells.tolist() == [[14, 0]]
    run(world, 300, until=lambda world: world.zombies.all["cell"][0] == 3)
    run(world, 900, until=lambda world: world.hero.lives < 99)
    assert zombie(world) == (5, 0)


def test_a_crow_alone_does_no_harm():
    world = world_from("C.@")
    run(world, 600)
    assert world.hero.lives == 3


def test_a_decoy_draws_even_walkers_and_then_they_hunt_again():
    world = world_from("......Z...@", decoys=1)
    run(world, 300, Throw((3, 0)))
    assert (zombie(world), world.progress.decoys) == ((3, 0), 0)
    run(world, 600, until=lambda world: world.hero.lives < 3)


def test_a_decoy_flies_over_walls_as_far_as_it_can_and_never_lands_in_one():
    world = world_from("@#.....#....", decoys=2)
    world.step(Throw((11, 0)), Throw((3, 0)), Throw((2, 0)))
    assert [decoy.cell for decoy in world.stage.decoys] == [(6, 0), (3, 0)]
    assert "No decoy" in world.events[0].detail


def test_a_door_shuts_behind_the_hero_and_holds_until_it_is_battered_down():
    world = world_from("Z...@+......", lives=99)
    run(world, 120, MoveTo((11, 0)))
    assert world.stage.doors.is_shut((5, 0))
    run(world, 200)
    assert zombie(world) == (4, 0)
    run(world, 400, until=lambda world: zombie(world) == (6, 0))
    assert not world.stage.doors.whole


def test_zombies_walk_round_a_door_when_that_is_quicker():
    world = world_from("Z.+.@\n.###.\n.....")
    assert (2, 2) in run(world, 300, watch=zombie)


def test_a_shut_door_stops_sight():
    assert run(world_from("R.+..@"), 100, watch=mood) == [Mood.IDLE]


def test_a_coloured_door_opens_only_to_its_key():
    world = world_from("k.@.D.E")
    assert run(world, 100, MoveTo((6, 0)))[-1] == (3, 0)
    assert run(world, 60, Steer((1, 0)))[-1] == (3, 0)
    run(world, 100, MoveTo((0, 0)))
    run(world, 200, MoveTo((6, 0)), until=lambda world: world.outcome == "won")
