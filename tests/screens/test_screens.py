import time
from array import array

import pytest
from pyglet.window import key

from iso_runner import MoveTo
from iso_runner.storage.bests import enter_result
from iso_runner.world.recording import Recorder
from iso_runner.world.replay import Replay
from iso_runner.world.results import Result
from tests.sketch import worlds_from, write_level


def labels(choice):
    return [button.label for button in choice.buttons]


def test_a_hit_flashes_red_and_the_last_one_offers_retry_and_menu(player):
    player.play("Z@", lives=1)
    calm = player.pixels()
    player.tap(key.UP)
    player.wait(0.6)
    assert (player.pixels() - calm)[600:, :200, 0].mean() > 40
    player.wait(2)
    assert (player.dialog, labels(player.window.dialog.choice)) == ("Caught!", ["Retry", "Menu"])
    player.tap(key.ENTER)
    player.wait(3)
    assert (player.dialog, player.world.hero.lives) == (None, 1)


def test_an_exit_wins(player):
    player.play("@.E")
    player.click(*player.spot((2, 0)))
    player.wait(3)
    assert player.dialog == "You got away!"


def test_the_menu_continues_a_saved_game_and_offers_it_when_its_level_is_opened(player, tmp_path):
    write_level("@1", tmp_path / "2.tmx", title="<b>Два</b> & {more}")
    player.play("@.2", tmp_path / "1.tmx")
    player.click(*player.spot((2, 0)))
    player.wait(1)
    player.tap(key.ESCAPE, key.M)
    player.wait(0.1)
    player.tap(key.ENTER)
    assert (player.world.level.title, player.world.hero.cell) == ("<b>Два</b> & {more}", (1, 0))
    player.open(tmp_path / "1.tmx")
    assert labels(player.window.dialog.choice) == ["Continue: <b>Два</b> & {more}", "Start again", "Back"]


def test_the_bot_plays_behind_the_menu(player):
    player.window.show_menu()
    backdrop = player.window.shown.backdrop
    while not backdrop.show:
        time.sleep(0.01)  # its first plan is made on a thread
        player.window.update(1 / 60)
    before = player.pixels()
    player.wait(2)
    assert backdrop.show[1].world.hero.body.walked > 1000
    assert (player.pixels() != before)[:, 500:].mean() > 0.5


def test_the_map_opens_a_level_once_the_one_before_is_finished(player):
    def open_on_the_map():
        player.window.show_menu()
        player.tap(key.M)
        player.wait(0.05)
        return [island.standing.place.name for island in player.window.shown.islands if island.standing.is_open]

    assert open_on_the_map() == ["village"]
    enter_result(player.window.store, "builtin:village", "", Result(600, True, False, 900), array("i"))
    assert open_on_the_map() == ["village", "fields"]
    assert not any(island.standing.place.secret for island in player.window.shown.islands)
    player.tap(key.ENTER)
    assert player.world.level.path.name == "fields.tmx"


def test_the_goal_follows_what_is_left_to_do(player):
    from iso_runner.screens.goal import current_goal

    player.play("k.@D$.E", of={"E": {"coins": 1}})
    goals = []
    for cell in ((0, 0), (4, 0), (5, 0)):
        goals.append(tuple(current_goal(player.world)))
        player.click(*player.spot(cell))
        player.wait(1.5)
    assert goals == [("Find the red key", (0, 0)), ("Collect 1 more coin", (4, 0)), ("Reach the exit", (6, 0))]


def test_a_broken_file_does_not_break_the_list_of_levels(player, home):
    from iso_runner.screens.levels import LevelsScreen

    write_level("@.", home / "levels" / "deep" / "good.tmx", title="Good")
    for name in ("a.tmx", "b.zip"):
        (home / "levels" / name).write_text("<map")
    player.window.show(LevelsScreen(player.window))
    player.tap(*[key.PAGEDOWN] * 3)
    thumbnails = [player.window.thumbnails.get(path) for path in sorted(home.rglob("levels/**/*.[tz]*"))]
    while not all(thumbnail.image or thumbnail.fault for thumbnail in thumbnails):
        player.window.thumbnails.work_on(thumbnails)
    player.wait(0.1)
    assert [(each.title, bool(each.image)) for each in thumbnails] == [("a", False), ("b", False), ("Good", True)]


def test_a_dropped_level_is_played_and_a_bad_one_explained(player, tmp_path):
    player.window.show_menu()
    (tmp_path / "notes.txt").write_text("hello")
    player.window.on_file_drop(0, 0, [str(tmp_path / "notes.txt")])
    player.wait(0.1)
    assert player.dialog == "That cannot be opened"
    player.window.on_file_drop(0, 0, [str(write_level("@.", tmp_path / "mine.tmx"))])
    assert (player.dialog, player.world.level.title) == (None, "mine")
    assert player.window.settings.recent == ((tmp_path / "mine.tmx").as_posix(),)


def test_a_save_in_tiled_shows_within_a_second_and_a_broken_one_shows_its_error(player, tmp_path):
    player.play("@....", tmp_path / "1.tmx")
    clean = player.pixels()
    (tmp_path / "1.tmx").write_text("<map")
    player.wait(1)
    assert (player.pixels() != clean)[560:].mean() > 0.01
    write_level("@.#..", tmp_path / "1.tmx")
    player.wait(1)
    assert player.world.level.cost.tolist() == [[1, 1, 0, 1, 1]]
    assert (player.pixels() == clean)[560:].all()


def test_the_viewer_has_pause_and_speed(player, tmp_path):
    from iso_runner.screens.replay import ReplayScreen

    recorder = Recorder(worlds_from(tmp_path, "@" + "." * 40))
    for _ in range(300):
        recorder.step(MoveTo((40, 0)))
    recorder.save(tmp_path / "run.json")
    replay = Replay(tmp_path / "run.json")
    player.window.show(ReplayScreen(player.window, replay))
    for symbol, tick in (
        (key.B, 60),
        (key.SPACE, 60),
        (key.SPACE, 120),
        (key.RIGHT, 240),
        (key.RIGHT, 300),
        (key.R, 240),
    ):
        player.tap(symbol)
        player.wait(1)
        assert replay.world.tick == pytest.approx(tick, abs=2)
