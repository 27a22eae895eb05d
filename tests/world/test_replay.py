import json
import shutil

import pytest

from iso_runner import MoveTo, Sprint
from iso_runner.cli import main
from iso_runner.world.recording import Recorder
from iso_runner.world.replay import Replay
from tests.sketch import worlds_from, write_level


@pytest.fixture
def recording(tmp_path):
    recorder = Recorder(worlds_from(tmp_path / "игра 1", "Z.......@$2", "@1...E"))
    for command in (MoveTo((10, 0)), Sprint(), MoveTo((5, 0))):
        recorder.step(command)
        for _ in range(39):
            recorder.step()
    recorder.save(tmp_path / "игра 1" / "run.json")
    return tmp_path / "игра 1" / "run.json"


def edit(path, change):
    content = json.loads(path.read_text(encoding="utf-8"))
    change(content)
    path.write_text(json.dumps(content))


def refusal(path, capsys):
    assert main(["replay", str(path), "--no-window"]) == 1
    printed = capsys.readouterr()
    assert not printed.out
    assert path.name in printed.err
    return printed.err


def test_a_replay_prints_how_the_game_ended(recording, capsys):
    assert main(["replay", str(recording), "--no-window"]) == 0
    summary = json.loads(capsys.readouterr().out)
    assert isinstance(summary.pop("checksum"), int)
    level = str(recording.with_name("2.tmx"))
    assert summary == {"ticks": 120, "outcome": "won", "level": level, "hero": [5, 0], "lives": 3, "coins": 1}


def test_it_replays_where_its_folder_has_moved(recording, tmp_path):
    moved = shutil.move(recording.parent, tmp_path / "elsewhere")
    assert Replay(moved / "run.json").run().outcome == "won"


def test_it_replays_when_it_has_moved_alone(recording, tmp_path):
    assert Replay(recording.rename(tmp_path / "run.json")).run().outcome == "won"


def test_a_missing_level_can_be_pointed_to(recording, tmp_path, capsys):
    alone = recording.rename(tmp_path / "run.json")
    moved = shutil.move(recording.parent, tmp_path / "elsewhere")
    assert "--level" in refusal(alone, capsys)
    assert main(["replay", str(alone), "--no-window", "--level", str(moved / "1.tmx")]) == 0


def test_it_names_the_level_that_changed(recording, capsys):
    write_level("@1.#.E", recording.with_name("2.tmx"))
    assert "2.tmx has changed" in refusal(recording, capsys)


def test_a_change_that_is_only_seen_does_not_matter(recording):
    write_level("@1...E", recording.with_name("2.tmx"), title="New name", darkness=0.5)
    assert Replay(recording).run().outcome == "won"


def test_it_names_the_tuning_that_changed(recording, capsys):
    edit(recording, lambda content: content["tuning"].update({"zombie.runner": 1}))
    assert "[zombie.runner]" in refusal(recording, capsys)


def test_it_names_the_tick_at_which_it_parted(recording, capsys):
    edit(recording, lambda content: content["commands"].append([7, "Steer", {"direction": [0, 0]}]))
    assert "at tick 7." in refusal(recording, capsys)


def test_under_other_rules_it_says_so_and_follows_the_track(recording, capsys):
    edit(recording, lambda content: content.update(rules=0, commands=[[1, "Gone", {}]]))
    assert "version 0 of the rules" in refusal(recording, capsys)
    replay = Replay(recording)
    while not replay.over:
        replay.step()
    assert (replay.world.level.path.name, replay.world.hero.cell) == ("2.tmx", (5, 0))


def test_one_that_was_saved_again_on_windows_replays(recording):
    text = json.dumps(json.loads(recording.read_bytes()), indent=2, ensure_ascii=False)
    recording.write_text(text, encoding="utf-8-sig", newline="\r\n")
    assert Replay(recording).run().outcome == "won"


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda content: content.update(version=2), "newer"),
        (lambda content: content.update(track="AAAA"), "track"),
        (lambda content: content["end"].update(ticks=10**12), "end.ticks"),
        (lambda content: content.update(commands=[[1, "eval", {}]]), "'eval' is not a command"),
        (lambda content: content.update(commands=[[1, "MoveTo", {"cell": "x"}]]), "cell"),
        (lambda content: content["checkpoint"].update(position=[10**30, 0]), "position"),
        (lambda content: content.clear(), "format"),
    ],
)
def test_a_bad_recording_gets_a_message(recording, capsys, change, cause):
    edit(recording, change)
    assert cause in refusal(recording, capsys)


@pytest.mark.parametrize("content", [b"", b"\xff\xfe\x00", b'{"format": "iso', b"[" * 100_000, b"[]"])
def test_what_is_no_recording_gets_a_message(tmp_path, capsys, content):
    (tmp_path / "run.json").write_bytes(content)
    assert "not an iso-runner recording" in refusal(tmp_path / "run.json", capsys)
