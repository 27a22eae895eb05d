import weakref

import numpy as np
import pytest
from pyglet.window import key

from iso_runner import World
from iso_runner.level.generate.roadside import FIRST_ROW, SHIFT, VERGE
from iso_runner.storage.scores import read_scores
from iso_runner.world.modes.classic import Classic
from iso_runner.world.modes.maze import Maze
from iso_runner.world.modes.road import Road
from iso_runner.world.modes.survival import Survival
from iso_runner.world.recording import Recorder
from iso_runner.world.replay import Replay
from tests.sketch import write_level
from tests.world.driver import drive


def begin(player, mode, seed=1, **options):
    from iso_runner.screens.modes.starting import start

    start(player.window, mode, seed, **options)
    player.wait(0.05)


def open_form(player, label):
    from iso_runner.screens.modes.entries import mode_buttons  # Arcade must not be imported before the window opens

    next(button for button in mode_buttons(player.window) if button.label == label).act()
    player.wait(0.02)


def click_button(player, label):
    player.wait(0.4)
    player.click(*next(each for each in player.window.dialog.choice.buttons if each.label.startswith(label)).box.middle)


def type_in(player, text):
    for character in text:
        player.window.on_text(character)


def water(player):
    red, _, blue = np.moveaxis(player.pixels()[240:], 2, 0)
    return int(((blue > 150) & (blue > 2 * red)).sum())


@pytest.mark.parametrize("label", ["Survival", "Maze", "Road"])
def test_each_mode_starts_from_its_form_with_a_typed_seed_and_pauses(player, label):
    open_form(player, label)
    click_button(player, "Seed")
    type_in(player, "9999999999")
    player.tap(key.ENTER)
    assert "from 0 to 2147483647" in player.window.dialog.about.text
    player.tap(*[key.BACKSPACE] * 8, key.ENTER)
    assert (player.world.mode.name, player.world.seed) == (label.lower(), 99)
    player.tap(key.RIGHT)
    player.wait(0.2)
    player.tap(key.ESCAPE)
    tick = player.world.tick
    player.wait(0.2)
    assert (player.dialog, player.world.tick, tick > 0) == ("Paused", tick, True)


def test_classic_is_chosen_with_the_mouse_and_ends_with_its_score(player):
    open_form(player, "Survival")
    click_button(player, "Rules")
    click_button(player, "Play")
    assert player.world.mode == Classic(arena="random")
    player.wait(0.3)
    x, y = player.world.hero.cell
    player.click(*player.spot((x + 3, y + 1)))
    player.wait(0.3)
    assert player.world.hero.cell == (x + 1, y)
    player.wait(16)
    (entry,) = read_scores(player.window.store, "Classic: Random court")
    assert (player.dialog, entry.score) == ("Caught!", player.world.rules.steps)
    click_button(player, "Save as a level")
    assert len(list(player.window.store.folder.glob("levels/*.tmx"))) == 1


def test_the_form_plays_one_of_my_levels_or_says_that_there_is_none(player, home):
    def play_mine():
        open_form(player, "Survival")
        while "one of my levels" not in player.window.dialog.choice.buttons[2].label:
            click_button(player, "Arena")
        click_button(player, "Play")

    play_mine()
    assert player.dialog == "That cannot be opened"
    path = write_level("@........", home / "levels" / "lane.tmx")
    play_mine()
    assert (player.world.mode, player.world.level.path) == (Survival(), path.resolve())


def test_the_carving_is_watched_and_a_click_only_skips_it(player):
    begin(player, Maze())
    player.wait(0.6)
    early = player.pixels()
    player.wait(1)
    assert (player.pixels() != early).any(axis=2).mean() > 0.05
    player.click(640, 400)
    player.wait(0.5)
    assert (player.world.tick, len(player.view.decorators)) == (0, 1)


def test_in_a_maze_arrows_follow_the_grid_and_f_floods(player):
    begin(player, Maze(width=9, height=9, loops=1))
    player.tap(key.RIGHT)
    player.wait(0.6)
    assert (player.world.hero.cell, water(player) < 1000) == ((2, 1), True)
    player.tap(key.F)
    player.wait(1)
    assert (water(player) > 20_000, player.world.rules.way) == (True, None)
    player.click(90, 630)  # the same, as a button
    player.wait(0.1)
    assert player.world.rules.way.any()


def test_r_offers_the_size_again_and_the_new_maze_has_its_own_recording(player, tmp_path):
    begin(player, Maze(width=9, height=7), record=tmp_path / "run.json")
    player.tap(key.R)
    assert player.window.dialog.choice.buttons[1].label == "Size: 9 × 7"
    type_in(player, "2")
    assert "from 3x3 to 1001x1001" in player.window.dialog.about.text
    type_in(player, "0x5")
    assert "rounded up to 21x5" in player.window.dialog.about.text
    player.tap(key.ENTER)
    assert player.world.level.cost.shape == (5, 21)
    begin(player, Maze())
    assert [Replay(tmp_path / name).world.mode.width for name in ("run.json", "run-2.json")] == [9, 21]


def test_a_game_that_is_left_gives_its_memory_back_at_once(player):
    begin(player, Maze())
    walls = weakref.ref(player.world.stage.finder.cost)
    begin(player, Road())
    assert walls() is None


def test_the_car_follows_keys_and_then_the_pointer(player):
    begin(player, Road())
    player.point(100, 300)
    player.wait(0.2)
    assert player.world.tick == 0
    for symbol, lane in ((key.LEFT, 4), (key.W, 3), (key.RIGHT, 4)):
        player.tap(symbol)
        player.wait(0.25)
        assert player.world.hero.cell[0] == VERGE + lane
    for act, lane in ((player.click, 8), (player.point, 1)):
        act(*player.spot((VERGE + lane, player.world.hero.cell[1] - 4)))
        player.wait(1)
        assert player.world.hero.cell[0] == VERGE + lane


def test_the_picture_does_not_jump_when_the_road_shifts(player, tmp_path):
    from iso_runner.screens.replay import ReplayScreen

    recorder = Recorder(World.of_mode(Road(), 2))
    drive(recorder.world, SHIFT + 10, recorder.step)
    recorder.save(tmp_path / "run.json")
    replay = Replay(tmp_path / "run.json")
    player.window.show(ReplayScreen(player.window, replay))
    while replay.world.rules.row < SHIFT - 1:
        player.window.update(1 / 60)
    frames = []
    while replay.world.rules.row < SHIFT + 1:
        player.window.update(1 / 60)
        frames.append(player.pixels()[::4, ::4])
    changes = np.abs(np.diff(frames, axis=0)).mean(axis=(1, 2, 3))
    assert (replay.world.rules.strip.first_row > FIRST_ROW, replay.fault) == (True, "")
    assert changes.max() < 1.3 * np.median(changes)
    slid = player.pixels()
    player.window.renderer.scene(replay.world.level).spoil(np.array([[-1e6, -1e6, 1e6, 1e6]]))
    assert np.abs(player.pixels() - slid).max() <= 2  # as if painted afresh
