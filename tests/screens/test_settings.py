"""Settings, the player's own keys, and other ways to give input."""

import numpy as np
import pytest
from PIL import Image
from pyglet.math import Vec2
from pyglet.window import key, mouse

from iso_runner.storage.settings import Settings, read_settings
from iso_runner.storage.store import Store
from iso_runner.world.replay import Replay

FIELD = "\n".join("." * 15 + ".@"[y == 15] + "." * 15 for y in range(31))


def press(player, label):
    player.wait(0.05)
    player.click(*next(each for each in player.window.dialog.choice.buttons if each.label.startswith(label)).box.middle)
    player.wait(0.05)


def change_in_play(player, *labels):
    player.tap(key.ESCAPE)
    for label in ("Settings", *labels):
        press(player, label)


def resume(player):
    while player.dialog:
        player.tap(key.ESCAPE)


def test_a_setting_is_changed_with_the_keys_alone_and_kept(player):
    player.window.show_menu()
    player.tap(key.O)
    player.wait(0.05)
    player.tap(key.DOWN, key.DOWN, key.DOWN, key.RIGHT, key.ENTER)
    assert read_settings(Store()).arrows == "grid"


def test_game_speed_applies_at_once(player):
    player.play(FIELD)
    change_in_play(player, "Game speed", "Game speed")
    resume(player)
    player.down(key.UP)
    player.wait(2)
    assert player.world.tick == pytest.approx(60, abs=1)


def test_difficulty_applies_at_once_and_its_recording_replays(player, tmp_path):
    def cells_walked_in(seconds):
        before = player.world.zombies.cells[0, 0]
        player.wait(seconds)
        return before - player.world.zombies.cells[0, 0]

    player.play(".@" + "." * 60 + "Z")
    player.tap(key.LEFT)
    walked = [cells_walked_in(6)]
    for _ in ("hard", "easy"):
        change_in_play(player, "Difficulty")
        resume(player)
        walked.append(cells_walked_in(6))
    assert walked == pytest.approx([6 * 2.3 * times for times in (1, 1.12, 0.8)], abs=0.8)
    player.window.shown.game.save_recording(tmp_path / "run.json")
    assert Replay(tmp_path / "run.json").run().checksum == player.world.checksum()


def test_a_key_that_a_mac_cannot_name_does_nothing(player):
    player.window.show_menu()
    player.tap(None)
    assert player.window.settings == Settings()


@pytest.mark.parametrize("button", [mouse.RIGHT, mouse.MIDDLE])
def test_only_the_left_button_presses_a_button(player, button):
    player.window.show_menu()
    player.wait(0.05)
    settings = next(each for each in player.window.shown.choice.buttons if each.label == "Settings")
    player.click(*settings.box.middle, button)
    assert player.dialog is None


def test_a_larger_interface_leaves_the_map_as_it_was(player):
    player.play(FIELD.replace(".@..", ".@.~"))
    before = player.pixels()
    change_in_play(player, "Interface size")
    resume(player)
    player.wait(0.1)
    after = player.pixels()
    assert np.abs(after - before)[300:500, 700:].max() <= 2
    assert (after[:130, :260] != before[:130, :260]).mean() > 0.2
    y, x = np.argwhere((after == (90, 70, 40)).all(axis=2)).mean(axis=0)
    player.click(x, y)
    player.wait(0.05)
    assert player.world.hero.goal == (17, 15)


def test_a_key_can_be_changed_and_a_conflict_is_shown(player):
    player.play(FIELD)
    change_in_play(player, "Controls", "W")
    player.tap(key.E)
    player.wait(0.05)
    assert [each.label for each in player.window.dialog.choice.buttons].count("E !") == 2
    press(player, "E !")
    player.tap(key.I)
    resume(player)
    for symbol, cell in ((key.W, (15, 15)), (key.I, (13, 13))):
        player.down(symbol)
        player.wait(0.6)
        player.up(symbol)
        assert player.world.hero.cell == cell
    assert read_settings(Store()).keys["Run up"] == (key.UP, key.I)


def test_the_pause_names_the_players_own_keys(player):
    player.window.change_settings(keys={"Throw a decoy": (key.X, key.Q)})
    player.play(FIELD)
    player.tap(key.ESCAPE)
    assert player.window.dialog.text == "Sprint: Left shift or double-click\nDecoy: X or right-click"


def test_following_the_pointer_can_be_a_toggle(player):
    player.play(FIELD)
    change_in_play(player, "Follow")
    resume(player)
    player.wait(0.05)
    player.click(*player.spot((17, 15)))
    player.wait(1.5)
    assert player.world.hero.cell[0] > 20
    player.click(640, 390)
    player.wait(1)
    assert not player.view.hero.moving


def test_two_copies_keep_each_others_settings(player, home):
    (home / "settings.json").write_text('{"format": "iso-runner settings file", "version": 1, "music": 20}')
    player.window.change_settings(ghost=False)
    assert (read_settings(Store()).music, read_settings(Store()).ghost) == (20, False)


def test_a_gamepad_runs_sprints_and_pauses_when_it_is_pulled_out(player):
    pad = player.window.gamepads
    player.play(FIELD)
    pad.on_stick_motion(None, "leftstick", Vec2(0.7, 0.68))
    pad.on_button_press(None, "a")
    player.wait(0.5)
    assert player.world.hero.cell == (15, 11)  # half a second at seven cells a second
    pad.on_disconnect(None)
    assert player.dialog == "Paused"
    pad.on_button_press(None, "a")
    player.wait(0.3)
    assert (player.dialog, player.view.hero.moving) == (None, False)


def test_a_stick_and_a_trigger_are_a_mouse(player):
    pad = player.window.gamepads
    player.play(FIELD)
    pad.on_stick_motion(None, "rightstick", Vec2(1, 0))
    player.wait(0.3)
    pad.on_trigger_motion(None, "righttrigger", 1)
    player.wait(0.05)
    assert player.world.hero.goal == player.view.camera.pick(640 + 0.3 * 800 * 0.825, 360)


def test_f8_makes_the_arrows_a_mouse(player):
    player.play(FIELD)
    player.tap(key.F8)
    player.down(key.LEFT)
    player.wait(0.6)
    player.up(key.LEFT)
    assert player.world.tick == 0
    player.tap(key.ENTER)
    player.wait(0.05)
    x, y = player.spot(player.world.hero.goal)
    assert (x, y) == (pytest.approx(440, abs=50), pytest.approx(360, abs=25))


def test_f12_keeps_a_screenshot(player, home):
    player.play(FIELD)
    shown = player.pixels()
    player.tap(key.F12)
    (path,) = home.glob("screenshots/*.png")
    with Image.open(path) as image:
        assert np.array_equal(image, shown)
