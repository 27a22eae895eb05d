import json
import os
import subprocess
import sys
import time

import pytest

from tests.sketch import write_level

MUD = (90, 70, 40)


def test_walk_portal_caught_retry(desktop, tmp_path):
    write_level("@.1..Z", tmp_path / "2.tmx", title="Lair")
    write_level("..@.2\n~####", tmp_path / "1.tmx", lives=1)
    desktop.start("play", "1.tmx", "--record", "run.json", "--size", "960x540")
    desktop.click_on(MUD)
    desktop.settle()
    desktop.until(lambda: (desktop.pixels() == MUD).all(axis=2).sum() < 700)  # the hero stands on it
    desktop.xdotool("keydown", "Right")
    desktop.until_caption_ends("Lair")
    desktop.xdotool("keyup", "Right")
    desktop.until_caption_ends("Caught!")
    desktop.xdotool("key", "Return")
    desktop.until_caption_ends("Lair")
    desktop.interrupt()

    end = desktop.replay("run.json")
    assert (end["level"], end["hero"], end["lives"], end["outcome"]) == (str(tmp_path / "2.tmx"), [2, 0], 1, None)
    commands = json.loads((tmp_path / "run.json").read_text())["commands"]
    assert [commands[0][1:], commands[-1][1]] == [["MoveTo", {"cell": [0, 1]}], "Retry"]


def test_the_menu_starts_the_shipped_game_and_quits(desktop):
    desktop.start()
    desktop.xdotool("key", "Return")
    desktop.until_caption_ends("Applewick")
    desktop.xdotool("key", "Escape")
    desktop.until_caption_ends("Paused")
    desktop.xdotool("key", "m")
    desktop.until_caption_ends("Iso Runner")
    desktop.xdotool("key", "q")
    desktop.expect_clean_exit()


@pytest.mark.parametrize("display", [96, 192], indirect=True)
def test_picking_is_exact_after_resizing_zooming_and_full_screen(desktop, tmp_path):
    write_level("@#..\n##~.\n....", tmp_path / "1.tmx")
    desktop.start("play", "1.tmx", "--record", "run.json", "--size", "640x400")
    changes = [
        ("windowsize", "--sync", desktop.window, 1000, 460),
        ("click", "--repeat", 2, 4),
        ("key", "F11"),
        ("key", "F11"),
    ]
    widths = []
    for change in changes:
        desktop.xdotool(*change)
        time.sleep(1)
        desktop.until(lambda: desktop.window)
        desktop.xdotool("windowfocus", "--sync", desktop.window)
        desktop.settle()
        assert not desktop.xdotool("getwindowname", desktop.window).endswith("Paused")
        desktop.click_on(MUD)
        desktop.settle()
        desktop.xdotool("mousemove", "--window", desktop.window, 5, 300)
        widths.append(desktop.geometry["WIDTH"])
    desktop.interrupt()
    assert widths == [1000, 1000, 1400, 1000]
    assert [fields for _, _, fields in json.loads((tmp_path / "run.json").read_text())["commands"]] == [
        {"cell": [2, 1]}
    ] * 4


def test_tileds_own_example_plays_unchanged(desktop, public_data):
    (level,) = public_data.glob("tiled-maps/*/examples/isometric_grass_and_water.tmx")
    desktop.start("play", level, "--record", "run.json")
    before = desktop.pixels()
    desktop.click(900, 380)
    desktop.until(lambda: (desktop.pixels() != before).mean() > 0.3)
    desktop.settle()
    desktop.interrupt()
    (_, name, fields), *_ = json.loads((desktop.folder / "run.json").read_text())["commands"]
    assert (name, fields["cell"]) == ("MoveTo", desktop.replay("run.json")["hero"])


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["play", "gone.tmx"], "gone.tmx"),
        (["play", "bad.tmx"], "bad.tmx"),
        (["play", "builtin:village"], "no display"),
        ([], "no display"),
    ],
)
def test_a_bad_level_or_no_display_gets_one_message(program, tmp_path, words, cause):
    if cause == "no display" and sys.platform != "linux":
        pytest.skip("only X11 can be without a display")
    (tmp_path / "bad.tmx").write_text("<map><layer>")
    result = subprocess.run(
        [program, *words], cwd=tmp_path, env=os.environ | {"DISPLAY": ""}, capture_output=True, text=True
    )
    assert result.returncode == 1
    assert cause in result.stderr
    assert len(result.stderr.splitlines()) == 1


def test_a_fault_of_the_games_own_leaves_a_log_and_a_recording(desktop, tmp_path, home):
    write_level("@..$", tmp_path / "1.tmx")
    desktop.program = sys.executable
    faulty = "import iso_runner as g, iso_runner.cli as c; g.World.collect = None; raise SystemExit(c.main())"
    desktop.start("-c", faulty, "play", "1.tmx", "--size", "640x400")
    desktop.xdotool("keydown", "Right")
    _, errors = desktop.process.communicate(timeout=60)
    (folder,) = (home / "crashes").iterdir()
    assert desktop.process.returncode == 3
    assert f"log.txt and recording.json from {folder}" in errors
    assert "pick_up" in (folder / "log.txt").read_text("utf-8")


def test_opengl_that_is_too_old_gets_one_message(desktop):
    old = desktop.environment | {"MESA_GL_VERSION_OVERRIDE": "2.1"}
    result = subprocess.run([desktop.program], env=old, capture_output=True, text=True, timeout=60)
    (message,) = result.stderr.splitlines()
    assert (result.returncode, "OpenGL 3.3" in message, "update the graphics driver" in message) == (1, True, True)
