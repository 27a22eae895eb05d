import errno
import json
import os
import shutil
import zipfile

import pytest

from iso_runner import load_level
from iso_runner.cli import main
from iso_runner.editing import drafts
from iso_runner.editing.session import ChangedOnDiskError, Session
from iso_runner.errors import InputError
from iso_runner.folders import install_folder, shipped_levels
from iso_runner.level.checks import check_levels
from iso_runner.level.load import survey_level
from iso_runner.storage.store import Store
from tests.editing.author import Author
from tests.sketch import write_level


def stands_alone(path):
    links = [link for link in survey_level(path).links if link.kind != "level"]
    return all(link.found and link.target.is_relative_to(path.parent) for link in links)


def test_a_saved_level_plays_from_its_own_files_after_its_folder_moves(tmp_path):
    author = Author.new(path=tmp_path / "mine" / "a.tmx", layout="random")
    author.put("oak", (1, 1), (5, 3))
    author.put("ruined wall", (2, 3), setting="graveyard")
    author.session.save()
    moved = shutil.move(tmp_path / "mine", tmp_path / "a friend's") / "a.tmx"
    assert stands_alone(moved)
    assert load_level(moved).cost.tolist() == author.level.cost.tolist()
    assert str(install_folder()) not in moved.read_text()


def test_a_shipped_level_is_saved_as_a_copy_whose_portals_still_work(home):
    shipped = shipped_levels() / "village.tmx"
    before, author = shipped.read_bytes(), Author.open("builtin:village")
    author.put("coin", tuple(author.bench.preview.survey.level.start), (0, 0))
    author.session.save()
    copy = home / "levels" / "village.tmx"
    assert shipped.read_bytes() == before and stands_alone(copy)
    assert [portal.to for portal in load_level(copy).portals] == [portal.to for portal in load_level(shipped).portals]
    assert Author.open("builtin:village").session.target.name == "village-2.tmx"
    with pytest.raises(InputError, match="shipped levels"):
        author.session.save(shipped, overwrite=True)


def test_a_pack_is_edited_as_a_copy(tmp_path, home):
    assert main(["pack", str(write_level("@.E", tmp_path / "a.tmx")), "-o", str(tmp_path / "a.zip")]) == 0
    author = Author.open(tmp_path / "a.zip")
    author.hand.cast((1, 0))
    author.session.save()
    assert author.session.target.is_relative_to(home / "levels") and stands_alone(author.session.target)
    assert len(Author.open(tmp_path / "a.zip").level.spawns) == 1
    assert b"zombie" not in zipfile.ZipFile(tmp_path / "a.zip").read("a.tmx")


def test_saving_in_another_folder_keeps_the_links(tmp_path):
    write_level("@E", tmp_path / "2.tmx")
    author = Author.open(write_level("@.2", tmp_path / "1.tmx"))
    author.session.save(tmp_path / "deeper" / "copy.tmx")
    author.hand.cast((1, 0))
    author.session.save()
    checkup = check_levels([tmp_path / "deeper" / "copy.tmx"])
    assert (checkup.findings, len(checkup.levels), len(checkup.levels[0].spawns)) == ([], 2, 1)


def test_a_tileset_that_the_author_changed_is_used_and_never_replaced(tmp_path):
    Author.new(path=tmp_path / "a.tmx").session.save()
    walls = tmp_path / "tilesets" / "village_walls.tsx"
    walls.write_text(changed := walls.read_text().replace('name="hedge"', 'name="privet"'))
    author = Author.new(path=tmp_path / "b.tmx")
    author.put("privet", (1, 1))
    author.session.save()
    assert walls.read_text() == changed


def test_a_file_that_changed_on_disk_is_replaced_only_when_told(tmp_path):
    author = Author.open(path := write_level("@..", tmp_path / "a.tmx"))
    author.hand.cast((2, 0))
    theirs = write_level("@.$", path).read_bytes()
    with pytest.raises(ChangedOnDiskError, match="changed by another program"):
        author.session.save()
    with pytest.raises(ChangedOnDiskError, match="already exists"):
        author.session.save(write_level("@", tmp_path / "b.tmx"))
    assert path.read_bytes() == theirs and author.session.is_dirty
    author.session.save(overwrite=True)
    author.session.save()
    assert len(load_level(path).spawns) == 1 and not author.session.is_dirty


@pytest.mark.parametrize("fault", [errno.ENOSPC, errno.EROFS])
def test_a_failed_save_leaves_the_old_file_the_work_and_the_draft(tmp_path, monkeypatch, fault):
    def fail(_):
        raise OSError(fault, os.strerror(fault))

    author = Author.open(path := write_level("@..", tmp_path / "a.tmx"))
    before = path.read_bytes()
    author.hand.cast((2, 0))
    author.session.keep_draft()
    author.session.wait()
    with monkeypatch.context() as patch, pytest.raises(InputError, match=os.strerror(fault)):
        patch.setattr(os, "fsync", fail)
        author.session.save()
    assert path.read_bytes() == before and sorted(file.name for file in tmp_path.iterdir()) == ["a.tmx", "tiles.png"]
    assert author.session.is_dirty and drafts.draft_of(Store(), path)
    author.session.save()
    assert len(load_level(path).spawns) == 1 and not drafts.draft_of(Store(), path)


def test_a_draft_brings_back_the_work_and_still_notices_a_change_on_disk(tmp_path):
    author = Author.open(path := write_level("@..", tmp_path / "é 100%" / "a#.tmx"))
    author.hand.cast((2, 0))
    author.session.keep_draft()
    author.session.wait()
    (draft,) = drafts.all_drafts(Store())
    again = Author(Session.recover(Store(), draft))
    assert (again.tmx, again.session.is_dirty, again.session.target) == (author.tmx, True, path)
    write_level("@.$", path)
    with pytest.raises(ChangedOnDiskError):
        again.session.save()


def test_a_draft_goes_when_its_changes_are_undone():
    author = Author.new()
    author.drag((1, 1))
    author.session.keep_draft()
    author.session.wait()
    assert Author.new().session.target != author.session.target  # a second new level would replace the draft
    author.hand.undo()
    author.session.keep_draft()
    assert drafts.all_drafts(Store()) == []


def test_a_draft_from_a_newer_game_is_left_alone():
    author, store = Author.new(), Store()
    file = drafts.draft_file(store, author.session.target)
    file.parent.mkdir()
    file.write_text(newer := json.dumps({"format": "iso-runner draft", "version": 2}))
    author.drag((1, 1))
    author.session.keep_draft()
    author.session.wait()
    assert drafts.all_drafts(store) == [] and "newer Iso Runner" in store.notices[0]
    assert file.read_text() == newer


@pytest.mark.parametrize(
    ("title", "name"), [("../../Up: a/b", "up-a-b"), ("NUL", "nul-level"), ("?", "level"), ("Лес", "лес")]
)
def test_a_title_gives_a_harmless_file_name(home, title, name):
    assert Author.new(title=title).session.target == home.resolve() / "levels" / f"{name}.tmx"
