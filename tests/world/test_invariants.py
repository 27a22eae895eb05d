"""What holds on any map, whatever the player does."""

import json
import os
import subprocess
import sys

import numpy as np
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from iso_runner import MoveTo, Pathfinder, World, load_level
from iso_runner.world.recording import Recorder
from tests.sketch import run, world_from, worlds_from
from tests.world.strategies import scripts, sketches

BUSY = "." * 30 + "####~~w+DZZZZRSLC$dk"


def play(stepper, world, script):
    """Every other order heads for a portal, which random ones would seldom find."""
    for turn, (command, ticks) in enumerate(script):
        stepper.step(MoveTo(world.level.portals[0].cell) if turn % 2 else command)
        for _ in range(ticks):
            stepper.step()
            yield


def everyone(world):
    rows = [stage.horde.all for stage in world.stages.values()] + [each.zombie for each in world.followers.queue]
    return sorted(np.concatenate(rows)["id"].tolist())


@given(sketches(BUSY, "@222"), sketches(BUSY, "@11"), scripts)
def test_nobody_stands_in_a_wall_or_shares_a_cell_or_is_lost_or_doubled(tmp_path, first, second, script):
    world = worlds_from(tmp_path, first, second, lives=999, decoys=3)
    for _ in play(world, world, script):
        cost, held = world.level.cost, [*map(tuple, world.zombies.cells.tolist()), world.hero.cell]
        assert len(set(held)) == len(held)
        assert all(x >= 0 and y >= 0 and cost[y, x] for x, y in [*held, *world.hero.body.touched()])
        assert not any(world.stage.doors.is_shut(cell) for cell in held)
        assert everyone(world) == list(range(world.cast.count))


@given(st.sampled_from("ZS").flatmap(lambda kind: sketches("......##~+", f"@{kind}")))
def test_a_hunting_zombie_with_an_open_way_arrives(sketch):
    world = world_from(sketch)
    x, y = world.zombies.cells[0]
    way = Pathfinder(world.level.cost).distances(world.hero.cell)[y, x]
    assume(way < np.inf)
    run(world, 100 + int(way + 3) * 30 + 330 * sketch.count("+"), until=lambda world: world.hero.lives < 3)


def test_the_same_seed_and_commands_give_the_same_checksum_in_another_process(tmp_path):
    checksums = {}

    @settings(max_examples=12)
    @given(sketches(BUSY, "@222"), sketches(BUSY, "@11"), scripts)
    def record(first, second, script):
        folder = tmp_path / str(len(checksums))
        recorder = Recorder(worlds_from(folder, first, second, lives=9, decoys=3))
        list(play(recorder, recorder.world, script))
        recorder.save(folder / "run.json")
        checksums[str(folder / "run.json")] = recorder.world.checksum()

    record()
    code = (
        "import sys; from iso_runner.cli import main; [main(['replay', path, '--no-window']) for path in sys.argv[1:]]"
    )
    environment = os.environ | {"PYTHONHASHSEED": "99"}
    lines = subprocess.check_output([sys.executable, "-c", code, *checksums], env=environment, text=True).splitlines()
    assert [json.loads(line)["checksum"] for line in lines] == list(checksums.values())


def test_the_checksum_tells_games_apart():
    level = load_level("builtin:village")
    worlds = [World(level, seed=1) for _ in range(3)]
    for world, goal in zip(worlds, [(30, 12), (30, 12), (1, 1)], strict=True):
        run(world, 30, MoveTo(goal))
    assert worlds[0].checksum() == worlds[1].checksum() != worlds[2].checksum()


def test_the_rules_load_no_window_library():
    code = "import sys, iso_runner as game; game.World(game.load_level('builtin:village')).step(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"arcade", "pyglet"} & set(loaded)
