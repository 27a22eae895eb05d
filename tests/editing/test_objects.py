import pytest

from iso_runner.editing import objects
from iso_runner.editing.hand import Tool
from iso_runner.errors import InputError
from iso_runner.level.checks import check_levels
from tests.editing.author import Author
from tests.sketch import write_level


def test_the_first_cast_is_the_hero_and_the_rest_are_zombies():
    author = Author.new()
    for cell in [(1, 1), (4, 2), (4, 2), (5, 3)]:
        author.hand.cast(cell)
    assert author.level.start == (1, 1)
    assert [spawn.area.tolist() for spawn in author.level.spawns] == [[[4, 2]], [[5, 3]]]


def test_there_is_only_ever_one_hero_and_walls_go_round_him():
    author = Author.new()
    author.put("hero", (1, 1))
    author.put("hero", (3, 2))
    author.put("hedge", (2, 2), (4, 2))
    assert (author.level.start, author.level.cost[2].tolist()) == ((3, 2), [1, 1, 0, 1, 0, 1, 1])
    assert author.tmx.count(b'"hero"') == 1


def test_an_object_is_dragged_changed_and_deleted():
    author = Author.new()
    author.put("walker", (1, 1))
    author.use(Tool.SELECT, (1, 1), (5, 3), (50, 50))
    objects.set_word(author.bench, author.hand.selected, "kind", "Crow")
    objects.set_word(author.bench, author.hand.selected, "count", " 7 ")
    author.bench.history.commit()
    assert [(spawn.area.tolist(), spawn.kind, spawn.count) for spawn in author.level.spawns] == [([[5, 3]], "crow", 7)]
    author.hand.delete()
    assert author.level.spawns == ()


@pytest.mark.parametrize(
    ("name", "typed", "remedy"),
    [("count", "many", "whole number"), ("count", "100001", "at most 100,000"), ("scale", "0", "from 0.05")],
)
def test_a_bad_value_is_refused_with_the_remedy(name, typed, remedy):
    author = Author.new()
    author.put("walker", (1, 1))
    before = author.tmx
    with pytest.raises(InputError, match=remedy):
        objects.set_word(author.bench, author.item((1, 1)), name, typed)
    assert author.tmx == before


def test_a_rectangle_of_zombies_is_one_crowd():
    author = Author.new()
    author.put("runner", (3, 1), (9, 4), tool=Tool.RECTANGLE)
    (crowd,) = author.level.spawns
    assert (crowd.kind, crowd.count, len(crowd.area), crowd.area.min(axis=0).tolist()) == ("runner", 4, 16, [3, 1])


@pytest.mark.parametrize(
    ("last", "walk"),
    [((1, 1), ((1, 1), (5, 1), (5, 3))), ((5, 3), ((1, 1), (5, 1), (5, 3), (5, 1)))],
    ids=["round", "there and back"],
)
def test_a_patrol_is_drawn_and_goes_with_its_zombie(last, walk):
    author = Author.new()
    author.put("walker", (1, 1))
    author.use(Tool.SELECT, (1, 1))
    author.hand.start_patrol()
    for cell in [(5, 1), (5, 3), last]:
        author.drag(cell)
    assert author.level.spawns[0].patrol == walk
    author.hand.delete()
    assert b"<object " not in author.tmx


def test_a_zombie_forgets_a_patrol_that_is_erased():
    author = Author.new()
    author.put("walker", (1, 1))
    objects.set_patrol(author.bench, author.item((1, 1)), [(1, 1), (4, 4)], closed=False)
    author.bench.history.commit()
    author.use(Tool.ERASER, (4, 4))
    assert b"patrol" not in author.tmx and len(author.level.spawns) == 1


def test_words_in_any_script_stay_text():
    words = "<b>Привет</b> & \"世界\" 'مرحبا' ]]> &amp; />\nsecond line"
    author = Author.new(title=words)
    author.put("sign", (1, 1))
    objects.set_word(author.bench, author.hand.selected, "text", words + "\x00\ud800")
    author.bench.history.commit()
    author.session.save()
    level = Author.open(author.session.target).level
    assert (level.title, level.signs[0].text) == (words, words)


def test_an_object_that_has_its_role_from_its_name_keeps_it_when_renamed(tmp_path):
    author = Author.open(write_level("@..", tmp_path / "a.tmx", objects='<object id="1" name="coin" x="48" y="16"/>'))
    objects.rename(author.bench, author.item((1, 0)).element, "treasure")
    assert (len(author.level.pickups), author.level.places) == (1, {"treasure": (1, 0)})


def test_the_findings_are_those_of_check_and_shut_off_ground_is_known():
    author = Author.new()
    author.put("hero", (0, 0))
    author.put("exit", (6, 0))
    author.put("hedge", (4, 0), (4, 4))
    verdict = author.verdict
    assert [(finding.cell, "unreachable" in finding.message) for finding in verdict.findings] == [((6, 0), True)]
    assert verdict.unreachable.tolist() == [[False] * 5 + [True] * 2] * 5
    author.session.save()
    assert check_levels([author.session.target]).findings == verdict.findings
    author.put("red door", (4, 2))
    author.put("red key", (1, 1))
    assert (author.verdict.findings, author.verdict.unreachable.any()) == ([], False)
