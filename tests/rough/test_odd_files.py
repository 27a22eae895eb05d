"""Files that are well formed, and yet hold what the game cannot use."""

import json
import os
from array import array
from pathlib import Path

import pytest

from iso_runner import InputError, MoveTo, World, load_level
from iso_runner.editing import drafts
from iso_runner.files import write_atomically
from iso_runner.sprites.actor import load_actor
from iso_runner.storage.bests import enter_result, read_best
from iso_runner.storage.saves import Save, latest_save, write_save
from iso_runner.storage.scores import Entry, enter_score, read_scores
from iso_runner.storage.settings import Settings, read_settings, write_settings
from iso_runner.storage.shelf import list_levels
from iso_runner.storage.store import Store
from iso_runner.world.checkpoint import Checkpoint, Progress
from iso_runner.world.modes.maze import Maze
from iso_runner.world.modes.road import Road
from iso_runner.world.recording import Recorder
from iso_runner.world.replay import Replay
from iso_runner.world.results import Result
from tests.level.making import findings, only
from tests.sketch import write_level

LONG = "x" * 300


def change(file, place, value):
    holder = content = json.loads(file.read_bytes())
    for key in place[:-1]:
        holder = holder[key]
    holder[place[-1]] = value
    file.write_text(json.dumps(content))


@pytest.mark.parametrize(
    ("pattern", "place", "value"),
    [
        ("settings.json", ["recent", 0], "a\0"),
        ("saves/*", ["game"], "a\0"),
        ("saves/*", ["checkpoint", "level"], "\ud800"),
        ("saves/*", ["written"], float("nan")),
        ("best/*", ["stars"], 10**12),
        ("best/*", ["ticks"], -1),
        ("scores/*", ["entries", 0, "ticks"], 2**2000),
        ("drafts/*", ["opened"], "a.tmx"),
        ("drafts/*", ["target"], "file:///a%00.tmx"),
        ("drafts/*", ["tmx"], "\ud800"),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_a_value_that_cannot_be_used_counts_as_damage(home, pattern, place, value):
    store, checkpoint = Store(), Checkpoint("a", (0, 0), 1, Progress())
    write_settings(store, Settings(recent=("a",)))
    write_save(store, Save(game="a", title="", written=0, seed=0, checkpoint=checkpoint))
    enter_result(store, "a", "", Result(1, True, True, 1), array("i"))
    enter_score(store, "a", Entry(score=1, ticks=1, seed=1))
    draft = drafts.Draft(title="", opened="file:///a", target="file:///a", digest="", tmx="")
    store.write(draft, store.file_for(drafts.FOLDER, "a"))
    (file,) = home.glob(pattern)
    change(file, place, value)
    read_settings(store), latest_save(store), read_best(store, "a"), read_scores(store, "a"), drafts.all_drafts(store)
    assert only(store.notices, f"{file}: is damaged", ".".join(map(str, place)))


def test_lists_pass_over_what_is_not_ours_or_not_there(home):
    for folder in ("drafts", "saves"):
        write_atomically(home / folder / "._copied by a Mac.json", b"\0")
        (home / folder / "gone.json").symlink_to(home / "nowhere")
    store = Store()
    assert (drafts.all_drafts(store), latest_save(store), store.notices) == ([], None, [])
    assert list_levels((LONG,)) == list_levels(())


@pytest.mark.parametrize(
    ("mode", "place", "value", "cause"),
    [
        (None, ["first_level"], [LONG], "Its level, .* is missing"),
        (None, ["first_level"], ["a\0"], "no file has such a name"),
        (None, ["checkpoint", "level"], "gone.tmx", r"gone\.tmx: there is no such file"),
        (Maze(), ["settings", "zombies"], 999, "has room for"),
        (Road(), ["checkpoint", "level"], "1.tmx", "not its mode's"),
    ],
)
def test_a_recording_that_cannot_start_is_named(tmp_path, mode, place, value, cause):
    level = load_level(write_level("@.", tmp_path / "1.tmx"))
    world = World.of_mode(mode) if mode else World(level, resume=World(level).snapshot())
    Recorder(world).save(file := tmp_path / "run.json")
    change(file, place, value)
    with pytest.raises(InputError, match=rf"run\.json: .*{cause}"):
        Replay(file)


def test_a_track_stays_on_a_level_that_has_shrunk(tmp_path):
    recorder = Recorder(World(load_level(write_level("@... .... ....", tmp_path / "1.tmx"))))
    for _ in range(60):
        recorder.step(MoveTo((3, 2)))
    recorder.save(tmp_path / "run.json")
    write_level("@. ..", tmp_path / "1.tmx")
    replay = Replay(tmp_path / "run.json")
    while not replay.over:
        replay.step()
    assert (recorder.world.hero.cell, replay.world.hero.body.touched()) == ((3, 2), [(1, 1)])


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="this system has no such files")
def test_a_pipe_is_not_waited_on(tmp_path):
    os.mkfifo(tmp_path / "run.json")
    with pytest.raises(InputError, match="not a plain file"):
        Replay(tmp_path / "run.json")


@pytest.mark.parametrize("read", [Replay, load_actor])
def test_a_huge_file_is_refused_unread(tmp_path, read):
    with (tmp_path / "film.json").open("wb") as file:
        file.truncate(2**30 + 1)
    with pytest.raises(InputError, match=r"film\.json: .*past the limit"):
        read(tmp_path / "film.json")


def test_check_reports_an_actor_whose_name_is_too_long(tmp_path):
    assert only(findings(write_level("@.", tmp_path / "1.tmx", of={"@": {"actor": LONG}})), "actor does not load")


def test_elements_nested_too_deep_to_copy_are_refused(tmp_path):
    level = write_level("@.", tmp_path / "1.tmx", objects="<own>" * 5000 + "</own>" * 5000)
    with pytest.raises(InputError, match=r"1\.tmx: is nested far past the limit"):
        load_level(level)


def test_a_line_too_long_to_trace_is_refused(tmp_path):
    line = f'<object id="7" type="coin"><polyline points="{"0,0 9999,0 " * 3000}"/></object>'
    with pytest.raises(InputError, match="object 7: its line is longer than the limit"):
        load_level(write_level("@" + "." * 99, tmp_path / "1.tmx", objects=line))


def test_a_folder_in_place_of_a_file_to_write(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(InputError, match=r"cannot be written .* Choose another name"):
        write_atomically(Path(), b"")
    assert not list(tmp_path.iterdir())
