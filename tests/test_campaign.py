import json
import math
import tomllib
from collections import deque

import pytest

from iso_runner import World, load_level
from iso_runner.cli import main
from iso_runner.folders import shipped_levels
from iso_runner.level.checks import check_levels
from iso_runner.level.reach import regions_of
from iso_runner.world.bot.naive import NaivePlayer
from iso_runner.world.bot.player import Bot
from iso_runner.world.bot.trial import try_level
from iso_runner.world.library import Library

PLACES = tomllib.loads((shipped_levels() / "campaign.toml").read_text(encoding="utf-8"))["level"]
NAMES = [place["name"] for place in PLACES]


@pytest.fixture(scope="module")
def levels():
    return {name: load_level(f"builtin:{name}") for name in NAMES}


def start(levels, name):
    return World(levels[name], library=Library(levels[name], *levels.values()))


@pytest.mark.parametrize("name", NAMES)
def test_check_is_clean_wherever_play_starts(name):
    assert check_levels([f"builtin:{name}"]).findings == []


def test_levels_of_one_setting_share_their_pictures(levels):
    village, fields = (
        {frame.picture.key: frame.picture for look in levels[name].scenery.looks for frame in look.frames}
        for name in ("village", "fields")
    )
    assert sum(village[key] is fields[key] for key in village.keys() & fields.keys()) > 100


def test_the_bot_wins_from_the_first_level(tmp_path, capsys):
    recording = str(tmp_path / "run.json")
    assert main(["solve", "builtin:village", "--seed", "0", "--record", recording]) == 0, capsys.readouterr().err
    capsys.readouterr()
    assert main(["replay", recording, "--no-window"]) == 0
    summary = json.loads(capsys.readouterr().out)
    assert summary["outcome"] == "won"
    assert summary["level"].endswith(f"{NAMES[-1]}.tmx")


@pytest.mark.parametrize("name", NAMES)
def test_each_level_can_be_finished_alone(levels, name):
    assert any(try_level(Bot(start(levels, name), attempt)) for attempt in range(10))


def test_the_naive_player_wins_the_first_level_and_loses_most_others(levels):
    first, *later = (try_level(NaivePlayer(start(levels, name))) for name in NAMES)
    assert first
    assert later.count(None) > len(later) / 2


def test_the_level_map_matches_the_portals(levels):
    assert sorted(NAMES) == sorted(path.stem for path in shipped_levels().glob("*.tmx"))
    for place in PLACES:
        name, portals = place["name"], levels[place["name"]].portals
        ways_in = {other["name"] for other in PLACES if name in other["leads_to"]}
        assert {portal.to.stem for portal in portals} - ways_in == set(place["leads_to"])
        onward = [way for other in ways_in for way in levels[other].portals if way.to.stem == name]
        assert place.get("secret", False) == (bool(onward) and all(way.name.startswith("secret") for way in onward))


def test_only_the_last_level_has_an_exit_and_a_horde_of_thousands(levels):
    assert [name for name, level in levels.items() if level.exits] == NAMES[-1:]
    assert sum(spawn.count for spawn in levels[NAMES[-1]].spawns) >= 2000


def test_no_way_to_the_exit_skips_more_than_two_levels(levels):
    first = levels[NAMES[0]]
    frontier, seen = deque([(first, first.start, frozenset({""}), frozenset(NAMES[:1]))]), set()
    fewest = math.inf
    while frontier:
        level, cell, keys, passed = frontier.popleft()
        if (state := (level.path, cell, keys, passed)) in seen:
            continue
        seen.add(state)
        labels = regions_of(level, {door.cell for door in level.doors if door.color not in keys})
        here = [
            thing
            for thing in (*level.pickups, *level.portals, *level.exits)
            if labels[thing.cell[::-1]] == labels[cell[::-1]]
        ]
        if found := {key.color for key in here if key in level.pickups and key.role == "key"} - keys:
            frontier.append((level, cell, keys | found, passed))
            continue
        if any(way in here for way in level.exits):
            fewest = min(fewest, len(passed))
        for portal in (way for way in level.portals if way in here):
            beyond = levels[portal.to.stem]
            frontier.append((beyond, beyond.arrival(portal, level.path), keys, passed | {portal.to.stem}))
    assert 9 <= fewest == len(NAMES) - 2  # the secret, and what the shortcut skips


@pytest.mark.parametrize("name", NAMES)
def test_retry_never_starts_beside_a_zombie(levels, name):
    level = levels[name]
    arrivals = [level.start, *(portal.cell for portal in level.portals)]
    for other in levels.values():
        arrivals += [level.arrival(portal, other.path) for portal in other.portals if portal.to == level.path]
    posts = [cell for spawn in level.spawns for cell in (*spawn.area.tolist(), *spawn.patrol)]
    assert min(math.dist(post, cell) for post in posts for cell in arrivals) >= 8
