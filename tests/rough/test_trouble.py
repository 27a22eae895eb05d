"""The player's files when they are damaged or newer, when the disk refuses, and when two games share them."""

import errno
import json
import os
import shutil
import tempfile
from array import array
from pathlib import Path

import pytest

from iso_runner import InputError, MoveTo, load_level
from iso_runner import files as writing
from iso_runner.editing import drafts
from iso_runner.editing.session import Session
from iso_runner.storage.bests import enter_result, read_best
from iso_runner.storage.campaign import standings
from iso_runner.storage.choices import keep_choices, read_choices
from iso_runner.storage.game import Game
from iso_runner.storage.saves import Save, latest_save, read_saves, write_save
from iso_runner.storage.scores import Entry, enter_score, read_scores
from iso_runner.storage.settings import Settings, read_settings, write_settings
from iso_runner.storage.shelf import list_levels
from iso_runner.storage.store import Store
from iso_runner.world.checkpoint import Checkpoint, Progress, Visit
from iso_runner.world.replay import Replay
from iso_runner.world.results import Result
from tests.editing.author import Author
from tests.rough.children import fork, needs_fork
from tests.sketch import write_level
from tests.soak import SOAK

VILLAGE, NOBODY = "builtin:village", 65534
KINDS = ["settings.json", "modes.json", "saves/*.json", "best/*.json", "scores/*.json", "drafts/*.json"]


def save_after(levels):
    progress = Progress(visits={str(level): Visit() for level in range(levels)})
    return Save(game=VILLAGE, title=str(levels), written=1, seed=1, checkpoint=Checkpoint(VILLAGE, (0, 0), 3, progress))


def use_every_file(store, number):
    """Reads and writes each twice, as a run of the game would."""
    draft = drafts.Draft(title=str(number), opened="file:///a.tmx", target="file:///a.tmx", digest="", tmx="")
    for _ in range(2):
        read_settings(store), latest_save(store), standings(store), drafts.all_drafts(store), list_levels(())
        write_settings(store, Settings(music=number))
        keep_choices(store, arena=str(number))
        write_save(store, save_after(number))
        enter_result(store, VILLAGE, "", Result(600, True, True, number), array("i"))
        enter_score(store, "Road", Entry(score=number, ticks=1, seed=1))
        store.write(draft, store.file_for(drafts.FOLDER, draft.opened))
    return store.notices


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def failing(number):
    def fail(*_):
        raise OSError(number, os.strerror(number))

    return fail


@pytest.mark.parametrize("kind", KINDS)
def test_a_damaged_file_is_told_of_once_and_kept_as_it_was(home, kind):
    assert use_every_file(Store(), 1) == []
    (file,) = home.glob(kind)
    file.write_bytes(damaged := file.read_bytes()[:-9])
    (notice,) = use_every_file(Store(), 2)
    assert notice.startswith(f"{file}: is damaged")
    assert notice.endswith(f"set aside as {file.name}.damaged-1.")
    assert file.with_name(f"{file.name}.damaged-1").read_bytes() == damaged
    assert use_every_file(Store(), 3) == []


@pytest.mark.parametrize("kind", KINDS)
def test_a_newer_file_is_told_of_once_and_never_written_over(home, kind):
    use_every_file(Store(), 1)
    (file,) = home.glob(kind)
    file.write_text(newer := json.dumps({"format": json.loads(file.read_text())["format"], "version": 2, "new": 1}))
    assert use_every_file(Store(), 2) == [f"{file}: comes from a newer Iso Runner. Update the game to open it."]
    assert file.read_text() == newer


@pytest.mark.parametrize(("number", "remedy"), [(errno.ENOSPC, "Free some space"), (errno.EROFS, "Allow writing")])
def test_a_disk_that_refuses_is_told_of_once_and_costs_no_file(home, monkeypatch, number, remedy):
    use_every_file(store := Store(), 1)
    before = contents(home)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", failing(number))
        (notice,) = use_every_file(store, 2)
    assert str(home) in notice
    assert remedy in notice
    assert contents(home) == before
    assert use_every_file(store, 3) == [notice]
    assert read_settings(store).music == 3


def test_the_farthest_game_stays_where_there_is_no_room_for_its_copy(monkeypatch):
    write_save(store := Store(), save_after(40))
    monkeypatch.setattr(os, "fsync", lambda file: os.fstat(file).st_size > 2000 and failing(errno.ENOSPC)())
    write_save(store, save_after(1))
    assert [save.title for save in read_saves(store, VILLAGE)] == ["40"]
    assert "Free some space" in store.notices[0]


def test_a_full_disk_keeps_the_old_level_and_recording_and_the_work_in_hand(tmp_path, monkeypatch):
    author, record = Author.new(path=tmp_path / "1.tmx"), tmp_path / "run.json"
    author.session.save()
    game = Game.start(Store(), tmp_path / "1.tmx", load_level(tmp_path / "1.tmx"), 1, record)
    game.close()
    before = contents(tmp_path)
    game.step()
    author.put("coin", (1, 1))
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", failing(errno.ENOSPC))
        for name, save in (("1.tmx", author.session.save), ("run.json", game.close)):
            with pytest.raises(InputError, match=f"{name}: cannot be written .* Free some space"):
                save()
    assert contents(tmp_path) == before
    assert author.session.is_dirty
    author.session.save()
    assert len(load_level(tmp_path / "1.tmx").pickups) == 1


@needs_fork
@pytest.mark.parametrize("mode", [0o555, 0o000])
def test_a_user_folder_without_permission_is_told_of_once(monkeypatch, mode):
    def as_a_user(pipe):
        if os.getuid() == 0:  # whom no permission stops
            os.setuid(NOBODY)
        pipe.send(use_every_file(Store(), 2))

    with tempfile.TemporaryDirectory() as name:  # pytest's own folders are closed to other users
        home = Path(name)
        monkeypatch.setenv("ISO_RUNNER_HOME", name)
        use_every_file(Store(), 1)
        # The install may be closed to them too.
        monkeypatch.setattr("iso_runner.storage.campaign.shipped_levels", lambda: Path(shipped))
        monkeypatch.setattr("iso_runner.storage.shelf.shipped_levels", lambda: Path(shipped))
        with tempfile.TemporaryDirectory() as shipped:
            Path(shipped).chmod(0o755)
            Path(shipped, "campaign.toml").write_text('[[level]]\nname = "village"\nat = [0, 0]')
            Path(shipped, "campaign.toml").chmod(0o644)
            before, folders = contents(home), [home, *home.glob("*/")]
            for path in [*before, *reversed(folders)]:
                path.chmod(mode)
            child, pipe = fork(as_a_user)
            (notice,) = pipe.recv()
            child.join()
        for path in [*folders, *before]:
            path.chmod(0o700)
        assert contents(home) == before
    assert name in notice
    assert ("Allow writing" if mode else "Check the folder's permissions") in notice


def test_a_file_is_written_where_no_lock_can_be_had(tmp_path, monkeypatch):
    monkeypatch.setattr("filelock.FileLock.acquire", lambda *_, **__: failing(errno.ENOLCK)())
    writing.write_atomically(tmp_path / "a", b"new")
    assert contents(tmp_path) == {tmp_path / "a": b"new"}


@needs_fork
def test_a_game_that_never_ends_its_turn_does_not_stop_another(home, monkeypatch):
    def stall(pipe):
        with writing.writing_turn() as alone:
            pipe.send(alone)
            pipe.recv()

    child, pipe = fork(stall)
    assert pipe.recv()
    monkeypatch.setattr(writing, "_PATIENCE", 0)
    write_settings(Store(), Settings(music=1))
    pipe.send(None)
    child.join()
    assert read_settings(Store()).music == 1


@needs_fork
def test_two_games_at_once_lose_nothing_of_each_other(home):
    """They meet before each write, so that both go for the same file at the same moment."""
    rounds, store = range(5 * SOAK), Store()

    def take_part(pipe, side):
        def meet():
            pipe.send(None)
            pipe.recv()

        for number in rounds:
            name = str(number)
            meet()
            enter_score(store, name, Entry(score=side, ticks=1, seed=1))
            meet()
            enter_result(store, name, "", Result(100 + side, bool(side), False, side), array("i"))
            meet()
            write_save(store, save_after(1 + side).model_copy(update={"game": name}))
            meet()
            keep_choices(store, **[{"arena": name}, {"classic": bool(number % 2)}][side])
            meet()
            assert (read_choices(store).arena, read_choices(store).classic) == (name, bool(number % 2))

    child, pipe = fork(take_part, 1)
    take_part(pipe, 0)
    child.join()
    assert (child.exitcode, store.notices) == (0, [])
    for name in map(str, rounds):
        best = read_best(store, name)
        assert (best.ticks, best.stars, best.score) == (100, 2, 1)
        assert [entry.score for entry in read_scores(store, name)] == [1, 0]
        assert read_saves(store, name)[-1].title == "2"


@pytest.mark.parametrize("name", ["my  levels [1] 100% #&'", "Жук 漢字 بيت e\u0301 🧟", "字" * 82])
def test_any_name_works_for_the_user_folder_and_for_a_level(tmp_path, monkeypatch, name):
    monkeypatch.setenv("ISO_RUNNER_HOME", str(home := tmp_path / name))
    store = Store()
    assert use_every_file(store, 1) == []
    shutil.rmtree(home / drafts.FOLDER)
    write_level("@1", home / "levels" / "2.tmx")
    level = write_level("@.2", home / "levels" / f"{name}.tmx")
    assert level in [entry.path for entry in list_levels(())]

    game = Game.start(store, level, load_level(level), 1, record := tmp_path / f"{name}.json")
    for tick in range(60):
        game.step(*[MoveTo((2, 0))] * (tick == 0))
    game.close()
    assert Replay(record).run().checksum == game.world.checksum()
    assert Game.resume(store, latest_save(store)).world.level.path.name == "2.tmx"
    assert read_best(store, game.name).stars == 3

    author = Author.open(level)
    author.put("coin", (1, 0))
    author.session.keep_draft()
    author.session.wait()
    Session.recover(store, *drafts.all_drafts(store)).save()
    assert (len(load_level(level).pickups), store.notices) == (1, [])
