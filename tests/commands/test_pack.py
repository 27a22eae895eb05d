"""`iso-runner pack`."""

import json
import shutil
import zipfile

import pytest

from iso_runner import load_level
from iso_runner.cli import main
from iso_runner.folders import resource
from iso_runner.sprites.actor import load_actor
from tests.level.making import (
    costs,
    findings,
    layer,
    objects,
    point,
    properties,
    shape,
    tileset,
    write_level,
    write_map,
    write_tiles,
)

HERO = point("hero", 0, 0)


def pack(level, output, *options):
    return main(["pack", str(level), "-o", str(output), *options])


def names_in(path):
    with zipfile.ZipFile(path) as archive:
        return archive.namelist()


def test_a_pack_needs_nothing_from_where_it_was_made(tmp_path):
    work, output = tmp_path / "work", tmp_path / "out.zip"
    write_tiles(work / "art" / "sheet.png")
    sheet = {"name": "far", "tilewidth": 64, "tileheight": 96, "image": "../ART/Sheet.png"}
    (work / "sets").mkdir()
    (work / "sets" / "far.tsj").write_text(json.dumps(sheet))
    way = shape(properties(to=("file", "../other/первый.tmx")) + "<point/>", type="portal")
    (work / "sets" / "way.tx").write_text(f"<template>{way}</template>", "utf-8")
    for suffix in ("json", "png"):
        shutil.copy(resource(f"actors/walker.{suffix}"), work / "art")
    items = point("hero", 0, 0, actor="..\\art\\walker.json"), shape(template="../sets/way.tx", x=48, y=16)
    tilesets = (
        f'<tileset firstgid="1" source="{work}/sets/far.tsj"/><tileset firstgid="9" source="gone/village_walls.tsx"/>'
    )
    first = write_map(
        work / "mine" / "первый.tmx", "<!-- mine -->", layer(".._"), objects(*items), size=(3, 1), tilesets=tilesets
    )
    back = point("portal", 1, 0, to="../mine/первый.tmx"), point("sign", 0, 0, text="../mine/первый.tmx")
    write_level(work / "other" / "первый.tmx", "..#.", HERO, *back)

    assert pack(first, output) == 0
    shutil.rmtree(work)
    assert findings(output) == []
    level = load_level(output)
    beyond = load_level(level.portals[0].to)
    assert (costs(level), costs(beyond), beyond.portals[0].to) == (["..#"], ["..#."], level.path)
    assert beyond.signs[0].text == "../mine/первый.tmx"
    assert load_actor(level.costume.actor).has("run")
    assert "<!-- mine -->" in level.path.read_text("utf-8")
    assert {"первый.tmx", "tilesets/village_walls.tsx", "tilesets/village_walls.png"} <= set(names_in(output))


def test_a_shipped_level_is_packed_with_those_it_leads_to_and_always_alike(tmp_path):
    assert pack("builtin:village", tmp_path / "a.zip") == pack(tmp_path / "a.zip", tmp_path / "b.zip") == 0
    assert (tmp_path / "a.zip").read_bytes() == (tmp_path / "b.zip").read_bytes()
    assert findings(tmp_path / "a.zip") == []
    assert costs(load_level(tmp_path / "a.zip")) == costs(load_level("builtin:village"))


def test_only_what_the_game_reads_is_packed(tmp_path):
    (tmp_path / "diary.txt").write_text("private")
    unused = tileset(firstgid=7, image="diary.txt") + '<tileset firstgid="20" source="diary.txt"/>'
    items = objects(HERO, point("portal", 1, 0, to="builtin:village", notes=("file", "diary.txt")))
    level = write_map(tmp_path / "level.tmx", layer(".."), items, size=(2, 1), tilesets=tileset() + unused)
    assert pack(level, tmp_path / "out.zip") == 0
    assert names_in(tmp_path / "out.zip") == ["level.tmx", "tiles.png"]


@pytest.mark.parametrize("item", [point("portal", 1, 0, to="gone.tmx"), point("zombie", 1, 0, actor="gone.json")])
def test_a_dead_link_stops_it(tmp_path, capsys, item):
    assert pack(write_level(tmp_path / "map.tmx", "..", item), tmp_path / "out.zip") == 1
    assert "gone." in capsys.readouterr().err
    assert not (tmp_path / "out.zip").exists()


def test_a_file_is_replaced_only_when_asked(tmp_path, capsys):
    level, output = write_level(tmp_path / "map.tmx", ".."), tmp_path / "out.zip"
    output.write_text("mine")
    assert pack(level, output) == pack(level, level, "--force") == 1
    assert "--force" in capsys.readouterr().err
    assert output.read_text() == "mine"
    assert pack(level, output, "--force") == 0
    assert costs(load_level(output)) == [".."]
