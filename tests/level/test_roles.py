"""Objects and tiles with a role."""

from pathlib import Path

import pytest

from iso_runner import InputError, load_level
from iso_runner.folders import shipped_levels
from iso_runner.level.scenery import Depth
from iso_runner.level.vocabulary import ROLES, VOCABULARY
from tests.level.making import (
    GIDS,
    costs,
    drawn,
    findings,
    layer,
    objects,
    only,
    point,
    properties,
    shape,
    tile,
    write_level,
    write_map,
)

FIELD = "\n".join(["....."] * 5)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "map.tmx"


def picture(level, look):
    return level.scenery.looks[look].frames[0].picture.key


@pytest.mark.parametrize(
    "hero",
    [
        shape("<point/>", type=" Hero ", x=112, y=48),
        shape("<point/>", class_="HERO", x=112, y=48),
        shape(name="hero", x=96, y=32, width=32, height=32),
        shape("<ellipse/>", type="hero", x=64, y=0, width=96, height=96),
        shape(type="hero", gid=GIDS["#"], x=128, y=64, width=64, height=96),
        shape(gid=GIDS["*"], x=128, y=64),
        shape(gid=GIDS["*"], x=112, y=48),
    ],
)
def test_every_way_to_place_the_hero(path, hero):
    level = load_level(write_level(path, FIELD, hero, tiles=tile("*", "hero")))
    assert level.start == (3, 1)
    assert len(drawn(level)) == 25
    assert level.cost.all()


def test_without_a_hero_play_starts_in_the_middle_of_the_largest_region(path):
    assert load_level(write_level(path, "..#.....")).start == (5, 0)
    only(findings(path), "warning", "no hero", "cell (5, 0)")


def test_a_hero_in_a_wall_starts_beside_it(path):
    assert load_level(write_level(path, "##..", point("hero", 1, 0))).start == (2, 0)


def test_painted_roles_leave_the_scenery_and_keep_their_own_picture(path):
    tiles = tile("*", "Coin") + tile("#", "zombie", kind="runner") + tile("o", "hero")
    level = load_level(write_level(path, "o*#\n.*#", tiles=tiles))
    assert level.start == (0, 0)
    assert costs(level) == ["...", "..."]
    assert len(drawn(level)) == 6
    assert [coin.cell for coin in level.pickups] == [(1, 0), (1, 1)]
    coin = level.scenery.looks[level.pickups[0].look]
    assert (coin.depth, coin.frames[0].picture.unpack().getpixel((32, 80))) == (Depth.UPRIGHT, (255, 215, 0, 255))
    (spawn,) = level.spawns
    assert (spawn.count, spawn.kind, spawn.area.tolist()) == (2, "runner", [[2, 0], [2, 1]])


def test_map_properties_ignore_case_and_type(path):
    level = load_level(write_level(path, "..", Title=" Тёмный <лес> ", LIVES=" 5 ", darkness="0.5", par=30, decoys=2.0))
    assert (level.title, level.lives, level.darkness, level.par, level.decoys) == ("Тёмный <лес>", 5, 0.5, 30, 2)


@pytest.mark.parametrize("lives", ["many", "0", "2.5", "nan", "1e999"])
def test_a_value_that_cannot_be_used_gives_way_to_the_default(path, lives):
    assert load_level(write_level(path, "..", lives=lives)).lives == 3
    only(findings(path), "error", f'lives is "{lives}"', "whole number from 1")


def test_a_rectangle_spreads_its_zombies(path):
    horde = shape(properties(count="7", kind=" CROW"), type="zombie", x=32, y=64, width=64, height=32)
    (spawn,) = load_level(write_level(path, FIELD, horde)).spawns
    assert (spawn.count, spawn.kind, spawn.area.tolist()) == (7, "crow", [[1, 2], [2, 2]])


def test_an_unknown_kind_is_a_walker(path):
    assert load_level(write_level(path, FIELD, point("zombie", 1, 1, kind="runer"))).spawns[0].kind == "walker"
    only(findings(path), "error", 'Did you mean "runner"?')


def test_too_many_zombies_are_refused(path):
    hordes = point("zombie", 0, 0, count=60_000), point("zombie", 1, 1, count=40_001)
    with pytest.raises(InputError, match="limit of 100,000"):
        load_level(write_level(path, FIELD, *hordes))


@pytest.mark.parametrize("reference", [("object", 9), "9", "The Round"])
@pytest.mark.parametrize(("line", "back"), [("polygon", ()), ("polyline", ((3, 0),))])
def test_a_polygon_patrol_loops_and_a_polyline_comes_back(path, reference, line, back):
    beat = shape(f'<{line} points="0,0 96,0 96,64"/>', id=9, name="the round", x=16, y=16, visible=0)
    level = load_level(write_level(path, FIELD, point("zombie", 0, 0, patrol=reference), beat))
    assert level.spawns[0].patrol == ((0, 0), (3, 0), (3, 2), *back)


def test_hidden_objects_are_not_in_the_game(path):
    level = load_level(write_map(path, layer(".."), objects(point("coin", 0, 0), visible=0), size=(2, 1)))
    assert level.pickups == ()
    only(findings(path), "warning", "coin is hidden")


def test_portals_find_their_level_and_their_place(tmp_path):
    ways = (
        point("portal", 0, 0, to=("file", "CAVES\\Deep.TMX"), at=" Well"),
        point("portal", 1, 0, to="Builtin:Village"),
    )
    back, well = point("portal", 4, 0, to="../top.tmx"), point("", 2, 0, name="WELL")
    deep = load_level(write_level(tmp_path / "caves" / "deep.tmx", ".##..", back, well))
    top = load_level(write_level(tmp_path / "top.tmx", FIELD, *ways))
    assert [portal.to for portal in top.portals] == [deep.path, shipped_levels() / "village.tmx"]
    assert deep.arrival(top.portals[0], top.path) == (3, 0)
    assert top.arrival(deep.portals[0], deep.path) == (0, 0)


def test_a_portal_that_leads_nowhere_stays(path):
    level = load_level(write_level(path, FIELD, point("portal", 0, 0), point("portal", 1, 0, to="gone.tmx")))
    assert [portal.to.exists() for portal in level.portals] == [False, False]


def test_things_read_their_properties(path):
    things = (
        shape(properties(coins="ALL"), type="exit", x=0, y=0, width=96, height=32),
        point("sign", 1, 1, text="Осторожно"),
        point("light", 2, 2, color=("color", "#ff102030"), radius=6),
        point("light", 2, 3, color=("color", "")),
        point("key", 3, 3, color=("color", "#ffff0000")),
    )
    level = load_level(write_level(path, FIELD, *things))
    (way_out,), (sign,), (key,) = level.exits, level.signs, level.pickups
    assert (way_out.coins, way_out.cell, way_out.cells) == ("all", (1, 0), {(0, 0), (1, 0), (2, 0)})
    assert (sign.text, key.color) == ("Осторожно", "red")
    assert [(light.color, light.radius, light.look) for light in level.lights] == [
        ((16, 32, 48), 6, 0),
        ((255, 200, 130), 4, 0),
    ]


def test_a_wide_door_is_several(path):
    level = load_level(
        write_level(path, "#..#", shape(properties(color="Red"), type="door", x=32, y=0, width=64, height=32))
    )
    assert [(door.cell, door.color) for door in level.doors] == [((1, 0), "red"), ((2, 0), "red")]
    assert costs(level) == ["#..#"]


def test_the_authors_door_opens_into_its_twin_or_vanishes(path):
    twins = tile("#", "door") + tile("o", "door", open=True)
    level = load_level(write_level(path, ".#", tiles=twins))
    assert len({picture(level, level.doors[0].look), picture(level, level.doors[0].open_look)}) == 2
    assert load_level(write_level(path, ".#", tiles=tile("#", "door"))).doors[0].open_look == 0


def test_points_get_the_stock_look_at_their_cells_centre(path):
    roles = [role for role in ROLES if role not in ("hero", "zombie", "light")]
    level = load_level(write_level(path, FIELD, *(shape("<point/>", type=role, x=40, y=70) for role in roles)))
    things = [*level.portals, *level.exits, *level.pickups, *level.doors, *level.signs]
    assert len({picture(level, thing.look) for thing in things}) == len(roles)
    assert {thing.anchor for thing in things} == {(1.5, 2.5)}
    frame = level.scenery.looks[things[0].look].frames[0]
    assert frame.across == (frame.picture.unpack().width / 2, 0)
    assert picture(level, level.exits[0].look) != picture(level, level.exits[0].shut_look)


def test_stock_doors_follow_their_wall_colour_and_state(path):
    doors = (
        point("door", 1, 0),
        point("door", 4, 1),
        point("door", 1, 2, color="red"),
        point("door", 1, 3, color="blue"),
    )
    level = load_level(write_level(path, "#.#.#\n.....\n#.#.#\n#.#..", *doors))
    assert len({picture(level, look) for door in level.doors for look in (door.look, door.open_look)}) == 8


def test_a_key_of_another_colour_is_tinted(path):
    level = load_level(write_level(path, FIELD, point("key", 0, 0, color="lime"), point("key", 1, 0, color="red")))
    assert [level.scenery.looks[key.look].tint for key in level.pickups] == [(0, 1, 0, 1), (1, 1, 1, 1)]


def test_the_guide_lists_the_whole_vocabulary():
    guide = (Path(__file__).parents[2] / "docs" / "levels.md").read_text("utf-8")
    words = [word for owner in VOCABULARY.values() for name, entry in owner.items() for word in (name, *entry.keywords)]
    assert [word for word in [*ROLES, *words] if f"`{word}`" not in guide] == []


def test_an_actor_is_relative_to_the_level(path):
    level = load_level(write_level(path, FIELD, point("hero", 0, 0, actor="cast/me.json", scale=1.5)))
    assert (level.costume.actor, level.costume.scale) == (path.parent / "cast" / "me.json", 1.5)
