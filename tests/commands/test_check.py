"""`iso-runner check`."""

import pytest

from iso_runner.cli import main
from iso_runner.folders import resource, shipped_levels
from iso_runner.level.checks import check_levels
from tests.level.making import findings, layer, objects, only, point, shape, tile, tileset, write_level, write_map

HERO = point("hero", 0, 0)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "map.tmx"


def test_the_shipped_levels_have_no_problems():
    assert findings(*sorted(shipped_levels().glob("*.tmx"))) == []


def test_a_sound_level_gets_its_blocked_share_and_regions(path, capsys):
    assert main(["check", str(write_level(path, "..#.", HERO, point("exit", 1, 0)))]) == 0
    out, err = capsys.readouterr()
    assert "4 cells, 25% blocked, 2 regions" in out
    assert '"solid"' in out
    assert err == ""


def test_warnings_alone_pass(path, capsys):
    assert main(["check", str(write_level(path, ".."))]) == 0
    assert capsys.readouterr().err.startswith("warning: ")


def test_every_problem_is_reported_at_once(path, capsys):
    items = (
        point("hero", 2, 0, name="me"),
        point("portal", 0, 0, to="mpa.tmx"),
        point("zombi", 1, 0),
        point("zombie", 1, 0, knid="runner", patrol="beat", actor="gone.json"),
        point("exit", 4, 0),
        point("coin", 2, 0),
        point("heart", 40, 0),
    )
    assert main(["check", str(write_level(path, "..##.", *items, tiles=tile("#", soild=True), lifes=2))]) == 1
    lines = capsys.readouterr().err.splitlines()
    assert all(str(path) in line for line in lines)
    only(lines, "error", 'layer "things", object "me", cell (2, 0)', "inside a wall", "moved to cell (1, 0)")
    only(lines, "error", "cell (0, 0)", "mpa.tmx", 'Did you mean "map.tmx"?')
    only(lines, "warning", "cell (1, 0)", 'did you mean "zombie"?')
    only(lines, "warning", 'did you mean "kind"?')
    only(lines, "warning", 'tileset "tiles", tile 1', 'did you mean "solid"?')
    only(lines, "warning", 'did you mean "lives"?')
    only(lines, "error", 'patrol, "beat"')
    only(lines, "error", "actor", "gone.json")
    only(lines, "error", "cell (4, 0)", "exit is unreachable")
    only(lines, "error", "cell (2, 0)", "coin is unreachable", "inside a wall")
    only(lines, "error", "heart is outside the map")
    assert len(lines) == 11


def test_problems_that_stop_a_level_loading_do_not_hide_the_others(path):
    tilesets = tileset() + tileset(firstgid=7, image="gone.png", name="lost")
    broken = "".join(f'<layer><data encoding="csv">{data}</data></layer>' for data in ("1", "0,7,0,0"))
    items = objects(HERO, point("portal", 1, 0), point("coin", 3, 0), shape(template="gone.tx"))
    lines = findings(write_map(path, layer(".._."), broken, items, size=(4, 1), tilesets=tilesets))
    only(lines, "fatal", "wrong data length")
    only(lines, "fatal", "gone.png")
    only(lines, "fatal", "gone.tx")
    only(lines, "error", "leads nowhere")
    only(lines, "error", "coin is unreachable")


def test_missing_files_that_nothing_uses_are_warnings(path):
    tilesets = tileset() + tileset(firstgid=7, image="gone.png") + '<tileset firstgid="50" source="gone.tsx"/>'
    lines = findings(write_map(path, layer(".."), objects(HERO), size=(2, 1), tilesets=tilesets))
    assert [only(lines, "warning", "gone.tsx"), only(lines, "warning", "gone.png")] == lines


def test_one_unreadable_level_does_not_stop_the_rest(tmp_path):
    (tmp_path / "cut.tmx").write_text("<map")
    good = write_level(tmp_path / "good.tmx", "..", HERO, point("portal", 1, 0, to="cut.tmx"))
    lines = findings(tmp_path / "gone.tmx", good)
    only(lines, "fatal", "gone.tmx")
    only(lines, "fatal", "cut.tmx: line 1")
    only(lines, "error", "good.tmx", "does not load")


def test_a_key_before_its_door_opens_the_way(path):
    items = point("key", 1, 0, color="Red"), point("door", 2, 0, color="red"), point("door", 3, 0), point("exit", 4, 0)
    assert findings(write_level(path, ".....", HERO, *items)) == []


def test_a_key_behind_its_own_door_does_not(path):
    items = point("door", 1, 0, color="red"), point("key", 2, 0, color="red"), point("exit", 3, 0)
    lines = findings(write_level(path, "....", HERO, *items))
    assert [only(lines, "exit is unreachable", "red key"), only(lines, "key is unreachable")] == lines


def test_a_door_whose_key_is_misspelt(path):
    lines = findings(
        write_level(path, "...", HERO, point("key", 1, 0, color="blue"), point("door", 2, 0, color="bleu"))
    )
    only(lines, "no key has", 'Did you mean "blue"?')


def test_keys_and_ways_round_are_found_through_portals(tmp_path):
    here = point("portal", 1, 0, to="cellar.tmx"), point("", 3, 0, name="yard"), point("door", 4, 0, color="gold")
    top = write_level(tmp_path / "top.tmx", "..#...", HERO, *here, point("exit", 5, 0, coins=1))
    below = point("key", 1, 0, color="gold"), point("coin", 2, 0), point("portal", 3, 0, to="top.tmx", at="Yard")
    write_level(tmp_path / "cellar.tmx", "....", HERO, *below)
    assert findings(top) == []


def test_a_level_is_judged_from_where_its_portal_arrives(tmp_path):
    top = write_level(tmp_path / "top.tmx", "..", HERO, point("portal", 1, 0, to="cellar.tmx", at="stiars"))
    write_level(
        tmp_path / "cellar.tmx", "..#..", HERO, point("coin", 1, 0), point("portal", 4, 0, "stairs", to="top.tmx")
    )
    lines = findings(top)
    assert [only(lines, "top.tmx", 'Did you mean "stairs"?'), only(lines, "cellar.tmx", "coin is unreachable")] == lines


def test_an_unreachable_portal_is_not_blamed_for_all_beyond_it(tmp_path):
    top = write_level(tmp_path / "top.tmx", ".#.", HERO, point("portal", 2, 0, to="cellar.tmx"))
    write_level(tmp_path / "cellar.tmx", "..", HERO, point("exit", 1, 0))
    lines = findings(top)
    assert [only(lines, "portal is unreachable")] == lines


def test_an_exit_that_asks_for_more_coins_than_there_are(path):
    only(findings(write_level(path, "...", HERO, point("coin", 1, 0), point("exit", 2, 0, coins=2))), "only 1 can be")


def test_a_good_actor_passes(path):
    assert findings(write_level(path, ".", point("hero", 0, 0, actor=str(resource("actors/walker.json"))))) == []


def test_findings_carry_the_lattice_cell_and_name_tileds(path):
    ground = '<layer><data encoding="csv"><chunk x="-5" y="-7" width="3" height="1">1,0,1</chunk></data></layer>'
    write_map(path, ground, objects(point("hero", -5, -7), point("coin", -3, -7)), size=(3, 1), infinite=1)
    (finding,) = check_levels([path]).findings
    assert (finding.file, finding.cell) == (path, (2, 0))
    assert finding.place.endswith("cell (-3, -7)")
