"""`iso-runner new`."""

import json

import pytest

from iso_runner import load_level
from iso_runner.cli import main
from iso_runner.level.kinds import KINDS
from iso_runner.level.vocabulary import ROLES
from tests.level.making import costs, findings, objects, shape, write_map


@pytest.fixture(scope="module")
def moved(tmp_path_factory):
    """A new pack that is no longer where it was made."""
    folder = tmp_path_factory.mktemp("new") / "Tom & Ёж's"
    assert main(["new", str(folder)]) == 0
    return folder.rename(tmp_path_factory.mktemp("elsewhere") / "pack")


def test_it_plays_as_it_is_from_its_own_files(moved):
    level = load_level(moved)
    assert findings(moved) == []
    assert (level.title, level.start, level.exits[0].cell) == ("Tom & Ёж's", (4, 15), (15, 4))
    assert (level.cost == 1).all()
    assert all(source.is_relative_to(moved) for source in level.sources)


def test_the_project_offers_every_role_with_the_games_defaults(moved):
    project = json.loads(next(moved.glob("*.tiled-project")).read_text("utf-8"))
    types = {entry["name"]: entry for entry in project["propertyTypes"]}
    members = {role: {member["name"]: member for member in types[role]["members"]} for role in ROLES}
    assert types[members["zombie"]["kind"]["propertyType"]]["values"] == list(KINDS)
    assert members["portal"]["to"]["type"] == "file"

    def level_with(name, written):
        items = (shape(written(role), type=role, x=16, y=16) for role in ROLES)
        level = load_level(write_map(moved / "trial" / name, objects(*items), size=(2, 2)))
        (spawn,) = level.spawns
        return (
            level.costume,
            spawn.count,
            spawn.kind,
            spawn.patrol,
            spawn.costume,
            level.portals,
            level.exits,
            level.pickups,
            level.doors,
            level.lights,
            level.signs,
        )

    def spelt_out(role):
        rows = (
            f'<property name="{name}" type="{has["type"]}" value="{has["value"]}"/>'
            for name, has in members[role].items()
        )
        return f"<properties>{''.join(rows)}</properties>"

    assert level_with("a.tmx", spelt_out) == level_with("b.tmx", lambda role: "")


def test_there_is_a_working_template_for_every_role_and_kind(moved):
    names = sorted(path.name for path in (moved / "templates").iterdir())
    items = objects(*(shape(template=f"templates/{name}", x=128, y=128) for name in names))
    level = load_level(write_map(moved / "trial.tmx", items, size=(3, 3), tilewidth=128, tileheight=64))
    things = [*level.portals, *level.exits, *level.pickups, *level.doors, *level.signs]
    assert {name.removesuffix(".tx").split("-")[0] for name in names} == set(ROLES)
    assert {spawn.kind for spawn in level.spawns} == set(KINDS)
    assert {thing.cell for thing in things} == {level.start} == {(1, 1)}
    assert {door.color for door in level.doors} == {"", "red", "blue", "gold"}
    assert 'propertytype="kind"' in (moved / "templates" / "zombie.tx").read_text("utf-8")
    assert all(thing.look for thing in things)
    assert all(door.open_look not in (0, door.look) for door in level.doors)


def test_a_copy_of_a_shipped_level_leads_to_copies_and_back(tmp_path):
    assert main(["new", str(tmp_path / "copy"), "--from", "village"]) == 0
    level = load_level(tmp_path / "copy" / "level.tmx")
    beyond = load_level(level.portals[0].to)
    assert findings(level.path) == []
    assert costs(level) == costs(load_level("builtin:village"))
    assert beyond.path.parent == level.path.parent
    assert level.path in [portal.to for portal in beyond.portals]


def test_nothing_is_replaced(tmp_path, capsys):
    (tmp_path / "level.tmx").write_text("mine")
    assert main(["new", str(tmp_path)]) == 1
    assert "already exists" in capsys.readouterr().err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_an_unknown_shipped_level(tmp_path, capsys):
    assert main(["new", str(tmp_path / "copy"), "--from", "moon"]) == 1
    assert "village" in capsys.readouterr().err
    assert not (tmp_path / "copy").exists()
