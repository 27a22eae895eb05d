"""What players stored with a release opens whole in every later one.

Each folder in released/ was written by the release that it is named after. Never make one again: add another.
"""

import json
import shutil
from pathlib import Path

import pytest

from iso_runner import load_level
from iso_runner.editing.drafts import all_drafts, draft_of
from iso_runner.editing.session import Session
from iso_runner.sprites.actor import Pose, load_actor
from iso_runner.storage.bests import read_best
from iso_runner.storage.campaign import standings
from iso_runner.storage.choices import read_choices
from iso_runner.storage.game import Game
from iso_runner.storage.saves import latest_save, read_saves
from iso_runner.storage.scores import Entry, read_scores
from iso_runner.storage.settings import read_settings
from iso_runner.storage.store import Store
from iso_runner.world.recording import RULES_VERSION
from iso_runner.world.replay import Replay

RELEASE = Path(__file__).parent / "released" / "0.1.0"


@pytest.fixture
def store(home):
    shutil.copytree(RELEASE / "home", home, dirs_exist_ok=True)
    store = Store()
    yield store
    assert store.notices == []


def holds(now, then):
    """Whether every stored value came through. A later release may add others."""
    if isinstance(then, dict):
        return all(name in now and holds(now[name], value) for name, value in then.items() if name != "version")
    return now == then


def test_every_stored_value_is_read(store):
    documents = {
        "settings.json": read_settings(store),
        "modes.json": read_choices(store),
        "saves/*": read_saves(store, "builtin:village")[0],
        "best/*": read_best(store, "builtin:village"),
        "drafts/*": all_drafts(store)[0],
    }
    for pattern, document in documents.items():
        (file,) = (RELEASE / "home").glob(pattern)
        assert holds(json.loads(document.as_bytes()), json.loads(file.read_bytes())), pattern
    assert read_scores(store, "Road") == [Entry(score=462, ticks=600, seed=11)]


def test_a_save_continues(store):
    game = Game.resume(store, latest_save(store))
    game.step()
    world = game.world
    assert (world.level.path.stem, world.hero.lives, world.coins, world.progress.score) == ("fields", 3, 23, 3900)
    assert world.progress.visits["builtin:village"].finished


def test_the_campaign_keeps_its_stars_and_its_open_levels(store):
    opened = {standing.place.name: standing.best for standing in standings(store) if standing.is_open}
    assert list(opened) == ["village", "fields"]
    assert (opened["village"].stars, opened["village"].ghost.positions().shape) == (3, (1179, 2))


def test_a_draft_comes_back_and_can_be_saved(store, tmp_path):
    (draft,) = all_drafts(store)
    session = Session.recover(store, draft)
    assert session.target.name == "Мой лес.tmx"
    assert draft_of(store, session.target) == draft
    session.save(tmp_path / "kept.tmx")
    level = load_level(tmp_path / "kept.tmx")
    assert (level.title, level.cost.tolist()) == ("Мой лес", [[1] * 6] * 5)
    assert [(pickup.role, pickup.cell) for pickup in level.pickups] == [("coin", (3, 1))]


@pytest.mark.parametrize(
    ("name", "ticks", "checksum"),
    [
        ("level", 899, 4014043637),
        ("survival", 600, 1525659977),
        ("classic", 492, 591887975),
        ("maze", 600, 3277128718),
        ("road", 600, 316629378),
    ],
)
def test_a_recording_plays_again_or_under_other_rules_shows_its_track(name, ticks, checksum):
    replay = Replay(RELEASE / "recordings" / f"{name}.json")
    while not replay.over:
        replay.step()
    assert (replay.world.tick, replay.world.hero.cell) == (ticks, replay.recording.end.hero)
    if replay.recording.rules == RULES_VERSION:
        assert (replay.fault, replay.world.checksum()) == ("", checksum)


def test_the_difficulty_of_the_second_release_is_kept(home):
    release = RELEASE.with_name("0.2.0")
    shutil.copytree(release / "home", home, dirs_exist_ok=True)
    assert read_settings(Store()).difficulty == "hard"
    replay = Replay(release / "recordings" / "hard.json")
    assert replay.run().ticks == 600
    if replay.recording.rules == RULES_VERSION:
        assert (replay.fault, replay.world.difficulty, replay.world.checksum()) == ("", "hard", 3385402666)


def test_the_finale_of_the_third_release_is_won_again():
    replay = Replay(RELEASE.with_name("0.2.1") / "recordings" / "finale.json")
    assert replay.run().ticks == 1838
    if replay.recording.rules == RULES_VERSION:
        assert (replay.fault, replay.world.outcome, replay.world.checksum()) == ("", "won", 880284262)


def test_an_actor_keeps_its_clips():
    actor = load_actor(RELEASE / "actor" / "actor.json")
    lengths = {clip: len(poses) for clip, poses in actor.drawn.items()}
    assert lengths == {("idle", "E"): 1, ("idle", "S"): 1, ("run", "E"): 3, ("run", "S"): 3}
    assert (actor.height, actor.pixel_art) == (19, True)
    assert actor.clip("run", "E")[0] == Pose(26, 2, 10, 19, left=-5, top=-18, mirrored=False, milliseconds=100)
