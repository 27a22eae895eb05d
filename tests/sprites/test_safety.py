"""The output folder, progress, and starting up."""

import errno
import itertools
import json
import subprocess
import sys
from pathlib import Path

import pytest

from iso_runner.sprites.progress import Progress
from tests.sprites.sheets import figure, figures, lay_out, same, save

TOOL = Path(__file__).parents[2] / "tools" / "slice_sheet.py"
SIX, THREE = lay_out(figures(6), 3), lay_out(figures(9)[6:], 3)


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != ".iso-slice")
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def test_the_last_run_is_cleared_and_other_files_are_not(slicer):
    folder = slicer(SIX, "--action", "run=0-5").folder
    (folder / "notes.txt").write_text("mine")
    save(folder / "frames" / "099.png", figure(99))
    assert same(slicer(THREE).frames, [figure(number) for number in (6, 7, 8, 99)])
    assert sorted(path.name for path in folder.iterdir()) == [".iso-slice", "frames", "notes.txt"]


@pytest.mark.parametrize("name", ["frames/001.png", "actor.json", "contact.png", "frames"])
def test_a_file_in_the_way_stops_the_run(slicer, tmp_path, name):
    path = tmp_path / "out" / name
    path.parent.mkdir(parents=True)
    path.write_bytes(b"mine")
    result = slicer(SIX, "--action", "run=0-5")
    assert (result.status, str(path) in result.error) == (1, True)
    assert contents(result.folder) == {name: b"mine"}


def test_a_frame_that_was_edited_is_neither_replaced_nor_removed(slicer):
    edited = save(slicer(SIX).folder / "frames" / "005.png", figure(50))
    assert "005.png: has changed since" in slicer(SIX).error
    result = slicer(THREE)
    assert f"Left {edited}" in result.said
    assert same(result.frames[-1:], [figure(50)])


def test_inputs_are_never_replaced(slicer):
    folder = slicer(SIX).folder
    before = contents(folder)
    assert "is an input" in slicer(folder / "frames", "--trim").error
    assert contents(folder) == before


def test_a_forged_record_cannot_reach_outside(slicer, tmp_path):
    folder = slicer(SIX).folder
    outside = tmp_path / "precious.png"
    outside.write_bytes((folder / "frames" / "000.png").read_bytes())
    hashes = json.loads((folder / ".iso-slice").read_bytes())["files"]
    hashes |= dict.fromkeys(["../precious.png", str(outside)], hashes["frames/000.png"])
    (folder / ".iso-slice").write_text(json.dumps({"files": hashes}))
    assert len(slicer(THREE).frames) == 3
    assert outside.exists()


@pytest.mark.parametrize(("method", "calls"), [("write_bytes", 2), ("rename", 3), ("rename", 7)])
@pytest.mark.parametrize(("failure", "status"), [(OSError(errno.ENOSPC, "No space"), 1), (KeyboardInterrupt(), 130)])
def test_a_failure_part_way_leaves_the_last_run_whole(slicer, monkeypatch, method, calls, failure, status):
    folder = slicer(SIX).folder
    before, real, counter = contents(folder), getattr(Path, method), itertools.count()

    def failing(path, argument):
        if next(counter) == calls:
            raise failure
        return real(path, argument)

    monkeypatch.setattr(Path, method, failing)
    assert slicer(THREE).status == status
    assert contents(folder) == before
    assert same(slicer(THREE).frames, figures(9)[6:])


def test_progress_shows_only_once_a_step_is_slow(capsys):
    assert list(Progress("Writing", clock=lambda: 0).over("abc", 3)) == ["a", "b", "c"]
    assert capsys.readouterr().err == ""
    list(Progress("Writing", clock=itertools.count(step=0.6).__next__).over("abc", 3))
    assert capsys.readouterr().err.splitlines() == ["Writing 1/3", "Writing 3/3"]


def test_the_script_runs_from_anywhere_without_arcade_or_numba(tmp_path):
    save(tmp_path / "sheet.png", SIX)
    command = [sys.executable, "-X", "importtime", TOOL, "sheet.png", "-o", "out", "--action", "run=0-5"]
    imports = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True).stderr
    assert (tmp_path / "out" / "actor.json").exists()
    assert [name for name in ("numpy", "arcade", "numba", "pyglet") if f" {name}\n" in imports] == ["numpy"]
