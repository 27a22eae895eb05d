"""Threads that read ahead wait for the frame in hand, but never for ever."""

from concurrent.futures import ThreadPoolExecutor, wait

import pytest

from iso_runner.turns import TURNS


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


def test_a_frame_that_needs_what_is_being_read_gets_it(reader):
    with TURNS.frame():
        reading = reader.submit(lambda: [TURNS.give_way() for _ in range(10_000)])
        assert wait([reading], 30).done
