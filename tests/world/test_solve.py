import json

import pytest
from hypothesis import assume, given, settings

from iso_runner.cli import main
from iso_runner.level.checks import check_levels
from tests.sketch import write_level
from tests.world.strategies import sketches


def solve_and_replay(level, tmp_path, capsys):
    assert main(["solve", str(level), "--record", str(tmp_path / "run.json")]) == 0, capsys.readouterr().err
    capsys.readouterr()
    assert main(["replay", str(tmp_path / "run.json"), "--no-window"]) == 0
    summary = json.loads(capsys.readouterr().out)
    assert summary["outcome"] == "won"
    return summary


def test_it_fetches_a_key_and_coins_from_beyond_a_portal(tmp_path, capsys):
    write_level("@1.$..k", tmp_path / "2.tmx")
    level = write_level("2..@.$.D.E", tmp_path / "1.tmx", of={"E": {"coins": 2}})
    assert solve_and_replay(level, tmp_path, capsys)["coins"] == 2


def test_it_keeps_out_of_a_dead_end_with_no_way_back(tmp_path, capsys):
    write_level("@$", tmp_path / "2.tmx")
    write_level("@.$.E", tmp_path / "3.tmx", of={"E": {"coins": 1}})
    level = write_level("2@.......3", tmp_path / "1.tmx")
    assert solve_and_replay(level, tmp_path, capsys)["level"].endswith("3.tmx")


def test_it_fetches_a_key_before_a_portal_with_no_way_back(tmp_path, capsys):
    write_level("@1.k", tmp_path / "2.tmx")
    write_level("@.$.D.E", tmp_path / "3.tmx", of={"E": {"coins": 1}})
    assert solve_and_replay(write_level("3.@.....2", tmp_path / "1.tmx"), tmp_path, capsys)["coins"] == 1


def test_it_leaves_a_treat_that_lies_behind_a_portal(tmp_path, capsys):
    assert solve_and_replay(write_level("E.....@.1.d", tmp_path / "1.tmx"), tmp_path, capsys)["ticks"] < 100


def test_it_does_not_go_round_through_portals_for_ever(tmp_path, capsys):
    write_level("1@3.E", tmp_path / "2.tmx")
    write_level("@.1", tmp_path / "3.tmx")
    assert main(["solve", str(write_level("@..2", tmp_path / "1.tmx"))]) == 1
    assert "caught or stuck" in capsys.readouterr().err


def test_it_leads_zombies_away_from_the_only_way_out(tmp_path, capsys):
    sketch = """
        ............########
        ............########
        ...#####....########
        @..#####......ZZZZZE
        ...#####....########
        ............########
        ............########
    """
    assert solve_and_replay(write_level(sketch, tmp_path / "1.tmx", lives=1), tmp_path, capsys)["lives"] == 1


def test_it_draws_off_a_listener_that_stands_in_the_only_way(tmp_path, capsys):
    sketch = """
        ............#######
        ............#######
        ....###.....#######
        @...###.......Z...E
        ....###.....#######
        ............#######
        ............#######
    """
    level = write_level(sketch, tmp_path / "1.tmx", lives=1, of={"Z": {"kind": "listener"}})
    assert solve_and_replay(level, tmp_path, capsys)["lives"] == 1


@settings(max_examples=30)
@given(sketches("." * 14 + "####~+$D", "@Ek"))
def test_it_wins_any_level_without_zombies_that_check_passes(tmp_path, capsys, sketch):
    level = write_level(sketch, tmp_path / "1.tmx", of={"E": {"coins": "all"}})
    assume(check_levels([level]).passed)
    assert solve_and_replay(level, tmp_path, capsys)["coins"] == sketch.count("$")


@pytest.mark.parametrize(
    ("sketch", "why"), [("@.#E", "no exit can be reached"), ("$#@E", "asks for coins"), ("@.ZE", "caught or stuck")]
)
def test_it_says_why_it_gave_up(tmp_path, capsys, sketch, why):
    assert main(["solve", str(write_level(sketch, tmp_path / "1.tmx", of={"E": {"coins": "all"}}))]) == 1
    assert why in capsys.readouterr().err


def test_a_recording_never_replaces_another_kind_of_file(tmp_path, capsys):
    level = write_level("@E", tmp_path / "1.tmx")
    before = level.read_bytes()
    assert main(["solve", str(level), "--record", str(level)]) == 1
    assert "not a recording" in capsys.readouterr().err
    assert level.read_bytes() == before
