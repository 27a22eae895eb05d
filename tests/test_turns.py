"""Threads that read ahead wait for the frame in hand, but never for ever."""

from concurrent.futures import ThreadPoolExecutor, wait

import pytest

from iso_runner import load_level
from iso_runner.folders import resource
from iso_runner.render.troupe import Troupe
from iso_runner.turns import TURNS
from iso_runner.world.library import Library


@pytest.fixture
def reader(monkeypatch):
    monkeypatch.setattr("iso_runner.turns._TURN", 0)
    with TURNS.frame():
        pass
    with ThreadPoolExecutor(1) as threads:
        yield threads


def test_a_reader_goes_on_when_the_frame_is_over(reader, monkeypatch):
    monkeypatch.setattr("iso_runner.turns._PATIENCE", 60)
    with TURNS.frame():
        reading = reader.submit(TURNS.give_way)
        assert wait([reading], 0.05).not_done
    assert wait([reading], 30).done


def test_a_frame_that_never_ends_does_not_starve_a_reader(reader):
    with TURNS.frame():
        reading = reader.submit(lambda: [TURNS.give_way() for _ in range(10_000)])
        assert wait([reading], 30).done


def test_a_frame_that_needs_a_level_or_an_actor_does_not_hold_up_its_reader(reader, monkeypatch, unseen_window):
    monkeypatch.setattr("iso_runner.turns._PATIENCE", 20)
    library, troupe = Library(load_level("builtin:village")), Troupe(unseen_window.renderer.atlas)
    with TURNS.frame():
        library.read_ahead(library.first)
        library.get(library.first.portals[0].to)
        troupe.read_ahead([resource("actors/crow.json")])
        list(troupe.waiting())
        troupe.read_ahead([resource("actors/hero.json")])
        troupe.figure(resource("actors/hero.json"))
        assert wait([reader.submit(TURNS.give_way)], 0.05).not_done  # the frame's patience is not used up
