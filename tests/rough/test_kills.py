"""A kill in the middle of any save leaves the old file or the new. ISO_RUNNER_SOAK multiplies the number of kills."""

import os
import random
import signal
import time
from array import array
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import pytest

from iso_runner import World, load_level
from iso_runner.editing import drafts, session
from iso_runner.editing.objects import set_word
from iso_runner.editing.session import Session
from iso_runner.storage.bests import enter_result, read_best
from iso_runner.storage.campaign import standings
from iso_runner.storage.saves import Save, latest_save, read_saves, write_save
from iso_runner.storage.scores import Entry, enter_score, read_scores
from iso_runner.storage.settings import Settings, read_settings, write_settings
from iso_runner.storage.shelf import list_levels
from iso_runner.storage.store import Store
from iso_runner.world.checkpoint import Checkpoint, Progress, Visit
from iso_runner.world.recording import Recorder
from iso_runner.world.replay import Replay
from iso_runner.world.results import Result
from tests.editing.author import Author
from tests.rough.children import fork, needs_fork
from tests.sketch import write_level
from tests.soak import SOAK

pytestmark = needs_fork

# Each kind gives two functions: one saves the version with a number, and one opens the file and returns its number.


def settings(store):
    def read():
        kept = read_settings(store)
        assert kept.recent == (kept.recent[0],) * 2000
        return int(kept.recent[0])

    return lambda number: write_settings(store, Settings(recent=(str(number),) * 2000)), read


def game_save(store):
    """The first comes farthest, so the others also write the copy that keeps it."""

    def save(number):
        visits = {str(level): Visit() for level in range(1 if number else 2)}
        checkpoint = Checkpoint("builtin:village", (0, 0), 3, Progress(coins=number, visits=visits))
        write_save(store, Save(game="builtin:village", title="", written=number, seed=1, checkpoint=checkpoint))

    def read():
        assert read_saves(store, "builtin:village")[-1].written == 0
        return latest_save(store).checkpoint.progress.coins

    return save, read


def campaign_progress(store):
    def read():
        assert sum(standing.is_open for standing in standings(store)) > 1
        return read_best(store, "builtin:village").score

    run = array("i", range(1200))
    return lambda number: enter_result(store, "builtin:village", "", Result(600, True, True, number), run), read


def best_scores(store):
    def read():
        return read_scores(store, "Road")[0].score

    return lambda number: enter_score(store, "Road", Entry(score=number, ticks=1, seed=1)), read


def recording(store):
    recorder = Recorder(World(load_level(write_level("@..", store.folder / "levels" / "1.tmx"))))
    file = store.folder / "levels" / "run.json"

    def save(number):
        while recorder.world.tick < number:
            recorder.step()
        recorder.save(file)

    return save, lambda: Replay(file).run().ticks


def _editor(store):
    author = Author.open(write_level("@..", store.folder / "levels" / "1.tmx"))

    def change(number):
        set_word(author.bench, None, "title", str(number))
        author.bench.history.commit()
        return author.session

    return change


def editor_draft(store):
    change = _editor(store)

    def save(number):
        changed = change(number)
        changed.keep_draft()
        changed.wait()

    def read():
        (draft,) = drafts.all_drafts(store)
        return int(Session.recover(store, draft).title)

    return save, read


def editor_level(store):
    change = _editor(store)
    return lambda n: change(n).save(overwrite=True), lambda: int(load_level(store.folder / "levels" / "1.tmx").title)


def save_for_ever(pipe, save, first, at_worst):
    session._WRITER = ThreadPoolExecutor(1)  # the parent's thread is not in the child
    if at_worst:
        os.fsync = lambda _: os.kill(os.getpid(), signal.SIGKILL)
    for number in count(first):
        pipe.send(number)
        save(number)


def started(pipe):
    try:
        while True:
            yield pipe.recv()
    except EOFError:
        return


def files_in(folder):
    return {path for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    "kind", [settings, game_save, campaign_progress, best_scores, recording, editor_draft, editor_level]
)
def test_a_kill_leaves_a_whole_file_and_no_litter(home, kind):
    store, dice = Store(), random.Random(kind.__name__)
    save, read = kind(store)
    save(0)
    save(kept := 1)
    files, levels = files_in(home), list_levels(())
    for kill in range(2 + 3 * SOAK):
        at_worst = kill < 2  # with the new file written, and not yet in place
        child, pipe = fork(save_for_ever, save, kept + 1, at_worst)
        numbers = [pipe.recv()]
        if not at_worst:
            numbers.append(pipe.recv())  # a child's first save is slow, and would draw every kill
            time.sleep(dice.uniform(0, 0.01))
            child.kill()
        last = [*numbers, *started(pipe)][-1]
        child.join()
        assert child.exitcode == -signal.SIGKILL

        kept = read()
        assert kept in (last - 1, last)
        assert len(files_in(home) - files) <= 1
        assert all(path.name.startswith(".") for path in files_in(home) - files)
        assert (list_levels(()), store.notices) == (levels, [])
    save(kept + 1)
    assert (read(), files_in(home)) == (kept + 1, files)
