import itertools

import numpy as np
import pytest
from pyglet.window import key, mouse

from iso_runner.storage.settings import Settings

FIELD = "\n".join("." * 15 + ".@"[y == 15] + "." * 15 for y in range(31))


def on_screen(player):
    return np.array(player.world.level.projection.to_pixels(*player.view.hero.at(1)))


def test_play_waits_for_the_first_input(player):
    player.play("Z....@...")
    player.tap(key.PLUS, key.B)
    player.wait(1)
    assert player.world.tick == 0
    player.click(*player.spot((8, 0)))
    player.wait(1)
    assert player.world.hero.cell == (8, 0)


@pytest.mark.parametrize(
    ("keys", "way"),
    [
        ([key.UP], (0, -1)),
        ([key.S], (0, 1)),
        ([key.A], (-1, 0)),
        ([key.RIGHT, key.UP], (1, -1)),
        ([key.DOWN, key.LEFT], (-1, 1)),
        ([key.LEFT, key.RIGHT], (1, 0)),
    ],
)
def test_arrows_move_in_screen_directions(player, keys, way):
    player.play(FIELD)
    start = on_screen(player)
    player.down(*keys)
    player.wait(0.5)
    assert tuple(np.sign(on_screen(player) - start)) == way
    player.up(*keys)
    player.wait(0.1)
    stopped = on_screen(player)
    player.wait(0.5)
    assert tuple(on_screen(player)) == tuple(stopped)


def test_along_the_grid_a_tap_moves_one_cell(player):
    player.window.settings = Settings(arrows="grid")
    player.play(FIELD)
    for symbol in (key.RIGHT, key.RIGHT, key.UP):
        player.tap(symbol)
        player.wait(0.5)
    assert player.world.hero.cell == (17, 14)


def test_mouse_and_keys_take_over_from_each_other(player):
    player.play(FIELD)
    player.down(key.UP)
    player.wait(0.2)
    player.click(*player.spot((19, 15)))
    player.up(key.UP)
    player.wait(0.2)
    assert player.world.hero.goal == (19, 15)
    player.down(key.LEFT)
    player.wait(0.05)
    assert (player.world.hero.goal, *np.sign(player.world.hero.body.heading)) == (None, -1, 1)


def test_a_click_on_the_interface_never_moves_the_hero(player):
    player.play(FIELD, decoys=1)
    for at in ((60, 40), (220, 40), (220, 40), (1120, 40), (1240, 40)):
        player.click(*at)
        player.wait(0.2)
    assert player.dialog == "Paused"
    player.click(100, 600)
    player.click(*player.window.dialog.choice.buttons[0].box.middle)
    player.wait(0.5)
    assert (player.dialog, player.world.hero.body.walked) == (None, 0)


def test_a_held_button_steers_on_as_the_camera_moves(player):
    player.play("\n".join(["." * 60] * 9 + ["...@" + "." * 56] + ["." * 60] * 9))
    player.hold(*player.spot((7, 9)))
    player.wait(5)
    assert player.world.hero.cell[0] > 22


def test_a_held_button_does_not_oscillate_at_a_wall(player):
    rows = ["." * 41] * 41
    rows[14:27] = ["." * 22 + "#" + "." * 18] * 13
    rows[14] = rows[26] = "." * 16 + "#" * 7 + "." * 18
    rows[20] = "." * 19 + "@..#" + "." * 18
    player.play("\n".join(rows))
    player.hold(*player.spot((24, 20)))
    cells = []
    player.wait(9, lambda: cells.append(player.world.hero.cell))
    visits = [cell for cell, _ in itertools.groupby(cells)]
    assert len(visits) == len(set(visits))
    assert visits[-1][0] > 26


def test_facing_does_not_jitter_on_a_course_between_two(player):
    player.play(FIELD)
    player.click(*player.spot((27, 20)))  # 22.6° off an axis
    player.wait(0.2)
    facings = set()
    player.wait(2.5, lambda: facings.add(player.view.hero.facing))
    assert len(facings) == 1


@pytest.mark.parametrize(
    "pause",
    [
        lambda player: player.tap(key.ESCAPE),
        lambda player: player.tap(key.SPACE),
        lambda player: player.window.on_deactivate(),
    ],
)
def test_pausing_stops_the_world(player, pause):
    player.play(FIELD)
    player.down(key.UP)
    player.wait(0.2)
    pause(player)
    tick = player.world.tick
    player.wait(1)
    assert (player.dialog, player.world.tick) == ("Paused", tick)
    player.tap(key.SPACE)
    player.wait(0.5)
    assert player.world.tick > tick
    assert not player.view.hero.moving


def test_a_trackpad_alone_sprints_and_throws(player):
    player.play(FIELD, decoys=2)
    goal = player.spot((25, 15))
    for _ in range(2):
        player.click(*goal)
        player.wait(0.15)
    assert player.world.hero.sprinted
    assert player.world.hero.goal == (25, 15)
    player.click(220, 40)
    player.click(*player.spot((20, 18)))
    player.click(*player.spot((20, 12)), mouse.RIGHT)
    player.wait(0.05)
    assert [decoy.cell for decoy in player.world.stage.decoys] == [(20, 18), (20, 12)]
    assert player.world.hero.goal == (25, 15)


def test_keys_alone_sprint_and_throw_one_at_a_time(player):
    player.play(FIELD, decoys=1)
    player.tap(key.LSHIFT)
    player.down(key.DOWN)
    player.wait(0.3)
    assert player.world.hero.sprinted
    player.up(key.DOWN)
    player.tap(key.E)
    player.wait(0.1)
    (x, y), (decoy,) = player.world.hero.cell, player.world.stage.decoys
    assert decoy.cell == (x + 5, y + 5)


def test_a_held_shift_sprints_until_it_is_let_go(player):
    player.play(FIELD)
    player.down(key.LSHIFT, key.UP)
    player.wait(0.5)
    player.up(key.LSHIFT)
    player.wait(0.1)
    assert not player.world.hero.wants_sprint


def test_a_stall_is_not_made_up_for_in_a_rush(player):
    player.play(FIELD)
    player.down(key.UP)
    player.window.frame(10)
    assert player.world.tick <= 6


@pytest.mark.parametrize(("mark", "height"), [("2", 0.8), ("E", 0.8), ("$", 0.5)])
def test_a_click_on_the_picture_of_a_goal_goes_to_it_and_not_to_the_cell_behind(player, mark, height):
    player.play("\n".join([".....", ".....", f"@..{mark}.", "....."]))
    (x, y), (_, behind) = player.spot((3, 2)), player.spot((2, 1))
    at = (x, y + (behind - y) * (height + 0.1))
    assert player.view.camera.pick(*at) == (2, 1)
    player.click(*at)
    player.wait(0.05)
    assert player.world.hero.goal == (3, 2)
