"""The game where the machine is not as it should be, or where the game itself is at fault."""

import subprocess
import sys

import pytest
from pyglet.window import key

from iso_runner import World
from iso_runner.world.recording import Recording
from iso_runner.world.replay import Replay
from tests.sketch import write_level

KERNEL = """
from iso_runner.paths.compiled import kernel

@kernel
def double(number):
    return 2 * number

print(double(21))
"""


@pytest.mark.parametrize(
    "trouble",
    [
        "import tempfile; tempfile.TemporaryFile = fail",  # how numba tries each folder
        "import os; os.replace = fail",
    ],
    ids=["no folder can be written to", "the disk is full"],
)
def test_kernels_compile_where_they_cannot_be_cached(tmp_path, trouble):
    (script := tmp_path / "script.py").write_text(f"def fail(*_, **__):\n    raise OSError\n{trouble}\n{KERNEL}")
    assert subprocess.check_output([sys.executable, script], text=True) == "42\n"
    assert not list(tmp_path.rglob("*.nbi"))


def test_a_stall_of_ten_seconds_is_not_caught_up(player):
    player.play("@........Z")
    player.tap(key.LEFT)
    player.window.frame(10)
    assert (player.world.tick, player.world.hero.lives) == (6, 3)


@pytest.mark.parametrize("pixels", [(0, 0), (1, 1), (40, 900), (3000, 7)])
def test_every_screen_is_drawn_in_a_window_of_any_shape(player, monkeypatch, pixels):
    window = player.window
    player.play("@.~.\n..#Z")
    before, playing = player.pixels(), window.shown
    with monkeypatch.context() as patch:
        for name in ("get_size", "get_framebuffer_size"):
            patch.setattr(window, name, lambda: pixels)
        for show in (lambda: player.tap(key.ESCAPE), window.show_menu, window.edit, lambda: window.show(playing)):
            window.frame(0)
            player.point(0, 0)
            show()
    player.point(-99, -99)
    window.frame(0)
    assert (player.pixels() != before).mean() < 0.01


def test_a_tick_that_fails_is_in_the_recording_and_fails_again_in_the_replay(player, tmp_path, monkeypatch):
    monkeypatch.setattr(World, "collect", lambda *_: 1 / 0)
    player.play("@..$", tmp_path / "1.tmx")
    player.click(*player.spot((3, 0)))
    with pytest.raises(ZeroDivisionError):
        player.wait(2)
    player.window.shown.keep_evidence(tmp_path)
    assert Recording.read(tmp_path / "recording.json").end.ticks == player.world.tick
    with pytest.raises(ZeroDivisionError):
        Replay(tmp_path / "recording.json").run()


def test_a_table_in_the_tuning_is_all_that_a_new_kind_needs(tmp_path):
    level = write_level("@....Z", tmp_path / "1.tmx", of={"Z": {"kind": "bat"}})
    code = f"""
from iso_runner.level.kinds import KINDS
KINDS["bat"] = KINDS["walker"] | dict(flies=True, note="Flits.")
from iso_runner import World, load_level
from iso_runner.cli import main
from iso_runner.editing import catalogue, session, starting
from iso_runner.storage.store import Store
world = World(load_level({str(level)!r}))
world.step()
main(["new", {str(tmp_path / "pack")!r}])
cast = catalogue.shelves(session.Session.new(Store(), starting.Recipe()).bench, "village")["Cast"]
print(len(world.zombies.fliers), *(entry.paint.properties for entry in cast if entry.name == "bat"))
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True).endswith("1 (('kind', 'bat'),)\n")
    assert 'value="bat"' in (tmp_path / "pack" / "templates" / "zombie-bat.tx").read_text("utf-8")
