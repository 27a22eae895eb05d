"""Making actors on the command line."""

import numpy as np
import pytest
from PIL import Image

from iso_runner.sprites.actor import DIRECTIONS
from tests.sprites.sheets import coats, figure, figures, lay_out, on_colour, read, save

SMALL = {"width": 32, "height": 32}


def test_any_run_of_cells_can_be_any_action_at_its_own_speed(slicer):
    actions = ("idle=0", "run_NE=3-6@20", "run_S=2:1,0,1@80ms", "Death=11-9", "attack_left=1:")
    actor = slicer(lay_out(figures(12), 4), *(f"--action={text}" for text in actions), "--fps", "die=4").actor
    expected = {
        ("idle", "E"): ([0], 100),
        ("run", "NE"): ([3, 4, 5, 6], 50),
        ("run", "S"): ([9, 8, 9], 80),
        ("die", "E"): ([11, 10, 9], 250),
        ("attack", "W"): ([4, 5, 6, 7], 100),
    }
    assert {clip: (coats(actor, *clip), actor.clip(*clip)[0].milliseconds) for clip in actor.drawn} == expected


def test_with_directions_cells_are_columns(slicer):
    actor = slicer(
        lay_out(figures(12), 3), "--directions", "down,up", "--action", "run=1-2", "--action", "die=2:0"
    ).actor
    assert [coats(actor, action, facing) for action in ("run", "die") for facing in "SN"] == [[1, 2], [4, 5], [6], [9]]


@pytest.mark.parametrize(
    ("drawn", "shown"),
    [
        # What is shown for N, NE, E, SE, S, SW, W and NW: the row, and ' if mirrored.
        ("E", "0 0 0 0 0 0' 0' 0'"),
        ("S", "0 0 0 0 0 0 0 0"),
        ("S,W,E,N", "3 2 2 2 0 1 1 1"),
        ("N,NE,E,SE,S", "0 1 2 3 4 3' 2' 1'"),
        ("NE,SE", "0 0 1 1 1 1' 1' 0'"),
    ],
)
def test_missing_directions_are_mirrored_or_borrowed(slicer, drawn, shown):
    rows = len(drawn.split(","))
    actor = slicer(lay_out(figures(rows), 1), "--cell", "32x48", "--directions", drawn).actor
    seen = [f"{coats(actor, 'run', facing)[0]}" + "'" * actor.clip("run", facing)[0].mirrored for facing in DIRECTIONS]
    assert seen == shown.split()


def test_missing_actions_have_stand_ins(slicer):
    result = slicer(lay_out(figures(4), 4), "--action", "run=1-3")
    shown = {action: coats(result.actor, action, "E") for action in ("idle", "attack", "die", "sprint")}
    assert shown == {"idle": [1], "attack": [1, 2, 3], "die": [1], "sprint": [1, 2, 3]}
    assert not result.actor.has("idle")
    assert "idle   none, so run is shown" in result.said


@pytest.mark.parametrize(("preset", "columns", "death"), [("classic-zombie", 36, 22), ("classic-hero", 32, 18)])
def test_classic_presets(slicer, preset, columns, death):
    actor = slicer(lay_out(figures(8 * columns, **SMALL), columns), "--preset", preset).actor
    for row, facing in enumerate(("W", "NW", "N", "NE", "E", "SE", "S", "SW")):
        assert coats(actor, "run", facing) == [row * columns + column for column in range(4, 12)]
        assert coats(actor, "die", facing) == [row * columns + column for column in range(death, death + 6)]
    assert actor.height == 24 - 6  # The feet are three quarters of the way down the cell.


def test_lpc_preset_with_one_action_changed(slicer):
    actor = slicer(
        lay_out(figures(13 * 21, width=64, height=64), 13), "--preset", "LPC", "--action", "attack=4:0-1"
    ).actor
    assert coats(actor, "idle", "N") == [8 * 13]
    assert coats(actor, "run", "E") == list(range(11 * 13 + 1, 11 * 13 + 9))
    assert coats(actor, "die", "W") == list(range(20 * 13, 20 * 13 + 6))
    assert coats(actor, "attack", "W") == [5 * 13, 5 * 13 + 1]
    assert not actor.has("sprint")


def test_rpg_maker_preset(slicer):
    assert coats(slicer(lay_out(figures(12), 3), "--preset", "rpg-maker").actor, "run", "W") == [3, 4, 5, 4]
    assert coats(slicer(lay_out(figures(16), 4), "--preset", "rpg-maker-xp").actor, "run", "N") == [12, 13, 14, 15]
    troupe = lay_out(figures(96), 12)
    assert "holds eight characters" in slicer(troupe, "--preset", "rpg-maker").said
    assert coats(slicer(troupe, "--preset", "rpg-maker", "--character", 5).actor, "idle", "S") == [4 * 12 + 4]


def test_rows_preset_takes_rows_of_any_length(slicer):
    cells = [figure(number) if number % 4 < (2, 4, 3)[number // 4] else None for number in range(12)]
    actor = slicer(lay_out(cells, 4), "--preset", "rows").actor
    assert [coats(actor, action, "E") for action in ("idle", "run", "attack")] == [[0, 1], [4, 5, 6, 7], [8, 9, 10]]


@pytest.mark.parametrize("as_folder", [False, True])
def test_one_sheet_for_each_action(slicer, tmp_path, as_folder):
    sheets = [
        save(tmp_path / "art" / "Zombie_Idle.PNG", figure(9)),
        save(tmp_path / "art" / "Zombie_Walk.png", lay_out(figures(4), 4)),
    ]
    result = slicer(tmp_path / "art") if as_folder else slicer(*sheets)
    assert (coats(result.actor, "idle", "E"), coats(result.actor, "run", "E")) == ([9], [0, 1, 2, 3])


def test_a_sheet_can_be_given_its_action(slicer, tmp_path):
    walk, fall = save(tmp_path / "ходьба.png", lay_out(figures(6), 3)), save(tmp_path / "b.png", lay_out(figures(2), 2))
    actor = slicer(f"run={walk}", f"die={fall}", "--directions", "N,S").actor
    assert (coats(actor, "run", "S"), coats(actor, "die", "S")) == ([3, 4, 5], [0, 1])
    assert coats(slicer(f"attack={fall}").actor, "attack", "E") == [0, 1]


def test_a_folder_of_frames(slicer, tmp_path):
    for number, name in enumerate(["Walk (2)", "Walk (10)", "idle/south-east/1"]):
        save(tmp_path / "art" / f"{name}.png", figure(number, height=48 - 4 * number))
    (tmp_path / "art" / "._Walk (2).png").write_bytes(b"what macOS leaves behind")
    actor = slicer(tmp_path / "art").actor
    assert (coats(actor, "run", "E"), coats(actor, "idle", "SE")) == ([0, 1], [2])
    assert len({pose.top + pose.height for poses in actor.drawn.values() for pose in poses}) == 1


def test_feet_are_found_under_the_figure_and_not_its_shadow(slicer):
    shifted = [np.pad(frame, ((0, 20), (0, 30), (0, 0))) for frame in figures(3, shadow=True)]
    actor = slicer(lay_out(shifted, 3), "--action", "idle=0-2").actor
    pose = actor.clip("idle", "E")[0]
    assert (pose.left, pose.top, actor.height) == (8 - 16, 6 - 43, 37)


def test_given_feet_and_stride_follow_the_scale(slicer):
    options = ("--action", "run=0-2", "--feet", "15,40", "--stride", 30, "--scale", 2)
    actor = slicer(lay_out(figures(3), 3), *options).actor
    right, left = actor.clip("run", "E")[0], actor.clip("run", "W")[0]
    assert (right.left, right.top, left.left, actor.stride, actor.pixel_art) == (-10, -68, -14, 60, True)


def test_an_actor_loses_its_background_but_frames_keep_it(slicer):
    result = slicer(on_colour(lay_out(figures(4), 4), "magenta"), "--action", "run=0-3")
    assert result.actor.clip("run", "E")[0].width == 12
    assert result.frames[0][0, 0].tolist() == [255, 0, 255, 255]


def test_slicing_an_actor_file_gives_the_same_actor(slicer, tmp_path):
    first = slicer(lay_out(figures(12), 3), "--preset", "rpg-maker", "--feet", "13,41", "--stride", 33)
    again = slicer(first.folder / "actor.json", folder=tmp_path / "again")
    for name in ("actor.json", "actor.png"):
        assert (again.folder / name).read_bytes() == (first.folder / name).read_bytes()


def test_the_pictures_show_every_frame(slicer):
    result = slicer(lay_out(figures(12), 3), "--preset", "rpg-maker", "--numbers")
    for name in ("contact.png", "numbers.png"):
        pixels = read(result.folder / name)
        assert {(number, 0, 77, 255) for number in range(12)} <= set(map(tuple, pixels[pixels[..., 2] == 77].tolist()))
    with Image.open(result.folder / "preview.gif") as preview:
        assert preview.n_frames == 4


@pytest.mark.parametrize(
    ("options", "status", "advice"),
    [
        ("--action dance=0-3", 2, "idle, run, attack"),
        ("--action run_Q=0", 2, "N, NE, E"),
        ("--action run", 2, "run=4-11"),
        ("--action run=0-6", 1, "cells are 0-5"),
        ("--action run=5", 1, "are empty"),
        ("--action run=2:0", 1, "rows are 0-1"),
        ("--directions S,W,E,N", 1, "2 rows for 4 directions"),
        ("--action run=0 --feet 16,2", 1, "nothing above the feet"),
        ("--feet 16,44", 1, "Give --action"),
        ("--preset classic-zombie", 1, "classic-zombie preset needs"),
        ("--preset lpc --cell 32x48", 1, "9x21"),
    ],
)
def test_what_does_not_fit_the_sheet_is_explained(slicer, options, status, advice):
    result = slicer(lay_out(figures(5), 3), *options.split())
    assert (result.status, advice in result.error) == (status, True), result.error
    assert not result.folder.exists()
