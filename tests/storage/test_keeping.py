"""Saves, best runs and settings."""

import json
import os
import sys

import pytest

from iso_runner import InputError, MoveTo, Retry, load_level
from iso_runner.storage.bests import read_best
from iso_runner.storage.game import Game
from iso_runner.storage.saves import latest_save, read_saves
from iso_runner.storage.settings import Settings, read_settings, write_settings
from iso_runner.storage.shelf import list_levels
from iso_runner.storage.store import Store
from iso_runner.world.replay import Replay
from tests.sketch import write_level


def start(path, **options):
    return Game.start(Store(), path, load_level(path), seed=1, **options)


def go(game, cell, ticks=120, wait=0):
    for tick in range(wait + ticks):
        game.step(*[MoveTo(cell)] * (tick == wait))


@pytest.fixture
def first(tmp_path):
    write_level("@1$" + "." * 20 + "Z", tmp_path / "2.tmx", title="Второй")
    return write_level("@$kd..2", tmp_path / "1.tmx")


def test_a_portal_saves_and_continue_resumes_there(first):
    game = start(first)
    assert latest_save(Store()) is None
    go(game, (6, 0))
    go(game, (5, 0), 2000)
    assert game.world.outcome == "lost"

    save = latest_save(Store())
    world = Game.resume(Store(), save).world
    assert (save.title, world.level.path.name, world.hero.cell, world.hero.lives) == ("Второй", "2.tmx", (1, 0), 3)
    assert (world.coins, world.progress.keys, world.progress.decoys) == (1, ["red"], 1)
    assert world.zombies.cells.tolist() == [[23, 0]]
    assert world.hero.safe


def test_a_save_opens_after_its_level_is_edited(first):
    go(start(first), (6, 0))
    write_level("##@1", first.with_name("2.tmx"))
    assert Game.resume(Store(), latest_save(Store())).world.hero.cell == (2, 0)


def test_another_game_does_not_replace_a_save(first, home):
    go(start(first), (6, 0))
    go(start(write_level("@.2", first.with_name("3.tmx"))), (2, 0))
    assert len(list(home.glob("saves/*.json"))) == 2
    assert latest_save(Store()).game.endswith("3.tmx")


def test_starting_again_never_costs_a_game_that_had_come_farther(tmp_path):
    write_level("@1.3", tmp_path / "2.tmx")
    write_level("@2", tmp_path / "3.tmx")
    level = write_level("@.2", tmp_path / "1.tmx")
    for crossings, saves in ((2, ["3"]), (1, ["2", "3"]), (1, ["2", "3"]), (2, ["3"])):
        game = start(level)
        for cell in [(2, 0), (3, 0)][:crossings]:
            go(game, cell)
        assert [save.title for save in read_saves(Store(), game.name)] == saves


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_a_folder_whose_name_is_not_unicode_is_saved_and_continued(tmp_path):
    folder = tmp_path / os.fsdecode(b"caf\xe9")
    write_level("@1", folder / "2.tmx")
    game = start(write_level("@.2", folder / "1.tmx"), record=tmp_path / "run.json")
    go(game, (2, 0))
    game.close()
    assert Game.resume(Store(), latest_save(Store())).world.level.path == folder / "2.tmx"
    assert Replay(tmp_path / "run.json").run().hero == (1, 0)


def test_a_reload_costs_only_the_result_of_the_run_that_it_broke_into(tmp_path):
    second = write_level("@1.E", tmp_path / "2.tmx")
    game = start(write_level("@.....2", tmp_path / "1.tmx"))
    write_level("@.....2.", tmp_path / "1.tmx")
    assert game.reload_if_edited()
    go(game, (6, 0))
    go(game, (3, 0))
    assert read_best(Store(), game.name) is None
    assert read_best(Store(), second.as_posix()).stars == 3


def test_a_changed_level_keeps_its_stars_and_starts_its_best_time_again(tmp_path):
    go(start(write_level("@E", tmp_path / "1.tmx")), (1, 0))
    game = start(write_level("$.@.....E", tmp_path / "1.tmx"))
    go(game, (8, 0))
    best = read_best(Store(), game.name)
    assert (best.ticks, best.stars) == (game.world.progress.ticks, 3)


def test_the_best_time_and_the_most_stars_are_kept_from_different_runs(tmp_path):
    level = write_level("$.@..E", tmp_path / "1.tmx")
    quick, thorough = start(level), start(level)
    go(quick, (5, 0))
    go(thorough, (0, 0))
    go(thorough, (5, 0))
    best = read_best(Store(), quick.name)
    assert (best.ticks, best.stars) == (quick.world.progress.ticks, 3)


def test_the_ghost_runs_the_best_run_again_until_the_level_changes(tmp_path):
    level = write_level("@.....E", tmp_path / "1.tmx")
    best, positions = start(level), []
    go(best, (3, 0), 50)
    best.step(Retry())  # what came before a retry is not part of the run
    while not best.world.outcome:
        best.step(MoveTo((6, 0)))
        positions.append(best.world.hero.body.position)
    go(start(level), (6, 0), wait=30)

    race = start(level)
    race.step()
    for position in positions[:-1]:
        race.step()
        assert race.keeper.ghost.position == position
    assert start(write_level("@....E.", level)).keeper.ghost is None


@pytest.mark.parametrize(
    "content", [b"", b"{", b"\x00\xff", b'{"format": "iso-runner settings file", "version": 1, "arrows": 5}']
)
def test_a_damaged_file_is_set_aside_with_a_message(home, content):
    for number in (1, 2):
        (home / "settings.json").write_bytes(content)
        store = Store()
        write_settings(store, Settings(arrows="grid"))
        assert f"settings.json.damaged-{number}" in store.notices[0]
        assert (home / f"settings.json.damaged-{number}").read_bytes() == content
    assert read_settings(Store()).arrows == "grid"


def test_a_file_from_a_newer_game_is_left_untouched(home):
    content = json.dumps({"format": "iso-runner settings file", "version": 99})
    (home / "settings.json").write_text(content)
    store = Store()
    write_settings(store, read_settings(store))
    assert (home / "settings.json").read_text() == content
    assert len(store.notices) == 1
    assert "newer" in store.notices[0]


def test_a_write_that_fails_half_way_leaves_the_old_file(home, monkeypatch):
    write_settings(Store(), Settings(arrows="grid"))

    def disk_full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", disk_full)
    store = Store()
    write_settings(store, Settings(arrows="screen"))
    assert "No space left" in store.notices[0]
    assert read_settings(Store()).arrows == "grid"
    assert [path.name for path in home.iterdir() if path.is_file()] == ["settings.json"]


def test_the_list_of_levels_takes_in_subfolders_and_recent_files(home, tmp_path):
    mine = write_level("@.", home / "levels" / "мои" / "Cave.TMX")
    recent = write_level("@.", tmp_path / "far.tmx")
    entries = list_levels((str(recent), str(tmp_path / "gone.tmx"), str(mine)))
    assert entries[0].name == "builtin:village"
    assert [(entry.path, entry.shelf) for entry in entries[-2:]] == [(mine, "Yours"), (recent, "Recent")]


def test_an_edit_reloads_with_the_hero_in_place_and_a_broken_one_keeps_the_old_level(tmp_path):
    level = write_level("@$....", tmp_path / "1.tmx")
    game = start(level)
    go(game, (3, 0), 33)
    position = game.world.hero.body.position
    assert not game.reload_if_edited()

    level.write_text("<map")
    with pytest.raises(InputError, match=r"1\.tmx"):
        game.reload_if_edited()
    assert game.world.level.cost.shape == (1, 6)

    write_level(".$...#@", level)
    assert game.reload_if_edited()
    assert (game.world.level.cost.shape, game.world.hero.body.position, game.world.coins) == ((1, 7), position, 1)
    game.step(Retry())
    assert game.world.hero.cell == (6, 0)
