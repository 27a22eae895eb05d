"""The modes from the command line: exports, refusals and recordings."""

import json
import os
import shutil
import subprocess

import pytest

from iso_runner import MoveTo, Retry, Turn, World, load_level
from iso_runner.cli import main
from iso_runner.level.generate.arena import RANDOM
from iso_runner.world.commands import Flood
from iso_runner.world.modes.classic import Classic
from iso_runner.world.modes.maze import Maze
from iso_runner.world.modes.road import Road
from iso_runner.world.modes.survival import Survival
from iso_runner.world.recording import Recorder
from tests.sketch import write_level


@pytest.fixture(autouse=True)
def no_display(monkeypatch, tmp_path):
    monkeypatch.delenv("DISPLAY", raising=False)
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("options", ["3x3", "3x9", "15x11", "15x15 --loops 1", "15x15 --zombies 2"])
def test_an_exported_maze_passes_check_and_is_won(options, capsys):
    assert main(["maze", *options.split(), "--seed", "1", "--export", "out/maze.tmx"]) == 0
    assert (main(["check", "out/maze.tmx"]), main(["solve", "out/maze.tmx"])) == (0, 0)
    assert "No problems found" in capsys.readouterr().out


@pytest.mark.skipif(not shutil.which("tmxrasterizer"), reason="needs Tiled")
@pytest.mark.parametrize("command", ["maze 7x7", "survival --classic"])
def test_tiled_opens_an_export(command, tmp_path):
    main([*command.split(), "--export", "level.tmx"])
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    subprocess.run(["tmxrasterizer", "--scale", "0.25", "level.tmx", "level.png"], env=environment, check=True)
    assert (tmp_path / "level.png").stat().st_size > 10_000


def test_an_export_follows_its_seed_and_replaces_nothing_unless_told(tmp_path, capsys):
    def export(name, seed, *more):
        return main(["maze", "10x9", "--seed", seed, "--export", name, *more]), (tmp_path / name).read_bytes()

    _, first = export("a.tmx", "5")
    assert "10x9 is rounded up to 11x9" in capsys.readouterr().err
    assert (export("b.tmx", "5"), export("a.tmx", "6")) == ((0, first), (1, first))
    assert "--force" in capsys.readouterr().err
    status, other = export("a.tmx", "6", "--force")
    assert (status, other != first) == (0, True)


def test_a_saved_arena_is_the_one_that_its_seed_plays():
    assert main(["survival", "--seed", "8", "--export", "arena.tmx"]) == main(["check", "arena.tmx"]) == 0
    assert (load_level("arena.tmx").cost == World.of_mode(Survival(arena=RANDOM), 8).level.cost).all()


@pytest.mark.parametrize(
    ("words", "allowed"),
    [
        ("maze 2x9", "from 3 to 1001"),
        ("maze 1002x5", "from 3 to 1001"),
        ("maze big", "from 3 to 1001"),
        ("maze --loops 2", "from 0 to 1"),
        ("maze --loops nan", "from 0 to 1"),
        ("maze --seed -1", "from 0 to 2147483647"),
        ("road --seed 2147483648", "from 0 to 2147483647"),
        ("survival --seed 1.5", "from 0 to 2147483647"),
        ("survival --arena moon", "random"),
    ],
)
def test_bad_usage_names_what_is_allowed(words, allowed, capsys):
    with pytest.raises(SystemExit) as stop:
        main(words.split())
    assert (stop.value.code, allowed in capsys.readouterr().err) == (2, True)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("maze 11x11 --zombies 5", "room for 0 to 1 zombies"),
        ("maze --export maze.png", "must end in .tmx"),
        ("survival --arena vault --export a.tmx", "Only a random arena"),
        ("survival --arena mine", "has no level to play on"),
        ("survival missing.tmx", "missing.tmx"),
    ],
)
def test_bad_input_says_what_to_do(words, message, capsys):
    assert (main(words.split()), message in capsys.readouterr().err) == (1, True)


@pytest.mark.parametrize(
    "mode", [Survival(), Survival(arena="vault"), Classic(arena=RANDOM), Maze(loops=0.3, zombies=2), Road()], ids=repr
)
def test_a_recording_replays_to_the_same_end(mode, tmp_path, capsys):
    level = load_level(write_level("@......Z\n........\n.......E", tmp_path / "mine.tmx"))
    recorder = Recorder(World.of_mode(mode, 11, level))
    for command in (Turn((1, 0)), Retry(), Flood(), MoveTo((3, 9)), Flood(), Turn((-1, 0))):
        recorder.step(command)
        for _ in range(110):
            recorder.step()
    recorder.save(tmp_path / "run.json")
    assert main(["replay", "run.json", "--no-window"]) == 0
    end = json.loads(capsys.readouterr().out)
    assert (end["checksum"], tuple(end["hero"])) == (recorder.world.checksum(), recorder.world.hero.cell)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"mode": "golf"}, "'golf' is not a mode"),
        ({"settings": {"width": 99999}}, "1001"),
        ({"settings": {"width": 9}}, "has changed"),
        ({"tuning": {"maze": 1}}, "[maze] has changed"),
    ],
)
def test_a_recording_of_another_game_says_so(change, message, tmp_path, capsys):
    recorder = Recorder(World.of_mode(Maze(width=5, height=5), 1))
    recorder.step()
    recorder.save(path := tmp_path / "run.json")
    path.write_text(json.dumps(json.loads(path.read_bytes()) | change))
    assert (main(["replay", "run.json", "--no-window"]), message in capsys.readouterr().err) == (1, True)
