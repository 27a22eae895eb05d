import pytest

from iso_runner import load_level
from iso_runner.editing.linking import Link
from iso_runner.editing.starting import LAYOUTS
from iso_runner.editing.trial import Trial
from iso_runner.errors import InputError
from iso_runner.level.checks import check_levels
from iso_runner.level.stock import settings
from tests.editing.author import Author
from tests.sketch import write_level


def link_from(author, other):
    author.put("portal", (2, 0))
    return Link(author.session, author.item((2, 0)).element, other.session)


def arrivals(origin, target):
    return [target.arrival(portal, origin.path) for portal in origin.portals]


def verdict_on(level):
    trial = Trial(level)
    while not (verdict := trial.advance(1)):
        pass
    return verdict, trial.trail


@pytest.fixture
def pair(tmp_path):
    return Author.open(write_level("@...", tmp_path / "a.tmx")), Author.open(
        write_level("@...E", tmp_path / "far" / "b.tmx")
    )


def test_both_ways_each_portal_leads_to_the_other(pair):
    one, other = pair
    link_from(one, other).make((3, 0), both_ways=True)
    one.session.save()
    a, b = load_level(one.session.target), load_level(other.session.target)
    assert (arrivals(a, b), arrivals(b, a), b.portals[0].to) == ([(3, 0)], [(2, 0)], a.path)
    assert check_levels([a.path]).findings == []


def test_one_way_adds_only_a_named_place(pair):
    one, other = pair
    link_from(one, other).make((3, 0), both_ways=False)
    b = load_level(other.session.target)
    assert (arrivals(one.level, b), b.portals) == ([(3, 0)], ())


def test_a_link_within_one_level_is_one_step_and_saves_nothing(tmp_path):
    author = Author.new(path=tmp_path / "a.tmx")
    link = link_from(author, author)
    before = author.tmx
    assert not link.allows((2, 0)) and not link.allows((9, 9))
    link.make((5, 4), both_ways=True)
    assert arrivals(level := author.level, level) == [(5, 4), (2, 0)]
    author.hand.undo()
    assert author.tmx == before and not author.session.target.exists()


def test_a_shipped_level_offers_its_named_places_and_is_not_copied(pair, home):
    link = link_from(pair[0], Author.open("builtin:village"))
    place = link.places()[0]
    assert link.allows(place) and not link.allows((place[0] + 1, place[1])) and not link.can_lead_back(place)
    link.make(place, both_ways=False)
    assert arrivals(pair[0].level, load_level("builtin:village")) == [place]
    assert b'"builtin:village"' in pair[0].tmx and not (home / "levels").exists()


def test_if_the_other_level_cannot_be_saved_this_one_stays_as_it_was(pair):
    one, other = pair
    link = link_from(one, other)
    before = one.tmx
    write_level("@.$.E", other.session.target)
    with pytest.raises(InputError, match="changed by another program"):
        link.make((3, 0), both_ways=True)
    assert one.tmx == before


@pytest.mark.parametrize("setting", settings())
@pytest.mark.parametrize("layout", LAYOUTS[1:])
def test_a_new_arena_or_maze_has_no_findings_and_can_be_won(layout, setting):
    author = Author.new(15, 11, layout=layout, setting=setting, seed=3)
    verdict, trail = verdict_on(level := author.level)
    assert (author.verdict.findings, verdict.gave_up, trail[0]) == ([], "", level.start)


def test_the_bot_says_why_it_gave_up(tmp_path):
    assert verdict_on(load_level(write_level("@#E", tmp_path / "a.tmx")))[0].gave_up
