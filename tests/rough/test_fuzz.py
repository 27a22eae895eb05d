"""Every damaged file either works or is refused by name. ISO_RUNNER_SOAK multiplies the number of cases."""

import argparse
import warnings
import zipfile

import pytest
from PIL import Image

from iso_runner import InputError, MoveTo, World, load_level
from iso_runner.commands import check, replay
from iso_runner.editing import drafts
from iso_runner.editing.session import Session
from iso_runner.level.load import read_title
from iso_runner.sprites.actor import ACTIONS, load_actor
from iso_runner.storage.choices import keep_choices, read_choices
from iso_runner.storage.game import Game
from iso_runner.storage.saves import latest_save
from iso_runner.storage.scores import Entry, enter_score
from iso_runner.storage.settings import Settings, read_settings, write_settings
from iso_runner.storage.shelf import list_levels
from iso_runner.storage.store import Store
from iso_runner.world.modes.classic import Classic
from iso_runner.world.modes.maze import Maze
from iso_runner.world.modes.road import Road
from iso_runner.world.modes.survival import Survival
from iso_runner.world.recording import Recorder
from iso_runner.world.replay import Replay
from tests.rough.mutants import WORDS, fuzz
from tests.rough.specimens import GRIDS, play, write_actor, write_rich_level
from tests.sketch import write_level


def check_and_play(level):
    read_title(level)
    status = check.run(argparse.Namespace(levels=[str(level)]))
    try:
        world = World(load_level(level), seed=1)
    except InputError:
        assert status == 1
        raise
    play(world)


@pytest.mark.parametrize("grid", GRIDS)
def test_levels(tmp_path, grid):
    level = write_rich_level(tmp_path, grid)
    check_and_play(level)
    files = [level] * 9 + [tmp_path / name for name in ("tiles.tsx", "loose.tsj") * 2 + ("prop.tx", "crow.tj")]
    fuzz(files, lambda *_: check_and_play(level), 25, named=[tmp_path])


def test_images(tmp_path):
    picture, files = Image.effect_mandelbrot((64, 32), (-2, -1, 1, 1), 9), []
    kinds = [(suffix, "RGB") for suffix in ("png", "jpg", "bmp", "webp", "tiff", "ppm", "ico", "tga")]
    for suffix, mode in [*kinds, ("png", "RGBA"), ("png", "P"), ("png", "I;16"), ("gif", "P")]:
        files.append(tmp_path / f"{mode[0]}{len(mode)}.{suffix}")
        picture.convert(mode).save(files[-1])
    level, actor = write_level("@.", tmp_path / "1.tmx"), write_actor(tmp_path / "ghoul.json")
    texts = {path: path.read_text().replace('"64" tileheight="64"', '"8" tileheight="8"') for path in (level, actor)}

    def use(file, dice):
        path, old, load = dice.choice([(level, "tiles.png", load_level), (actor, "ghoul.png", load_actor)])
        path.write_text(texts[path].replace(old, file.name))
        load(path)

    fuzz(files, use, 100, named=[tmp_path])


def test_packs(tmp_path):
    level, packs = write_level("@.E", tmp_path / "in" / "1.tmx"), []
    for method in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA):
        packs.append(tmp_path / f"{method}.zip")
        with zipfile.ZipFile(packs[-1], "w", method) as pack:
            for name, file in (("я/1.tmx", level), ("я/tiles.png", level.with_name("tiles.png"))):
                pack.writestr(zipfile.ZipInfo(name), file.read_bytes(), method)
            pack.writestr(zipfile.ZipInfo("start.txt"), "я/1.tmx")
    fuzz(packs, lambda pack, _: check_and_play(pack), 60, named=[tmp_path, "packs"])


def test_names_in_packs(tmp_path):
    level, pack = write_level("@.E", tmp_path / "in" / "1.tmx"), tmp_path / "pack.zip"
    tiles = level.with_name("tiles.png").read_bytes()

    def use(_, dice):
        def odd_name():
            return "/".join(dice.choices(["a", "1.tmx", "start.txt", "tiles.png"] * 5 + WORDS, k=dice.randint(1, 3)))

        entries = [("a/1.tmx", level.read_bytes()), ("a/tiles.png", tiles), ("start.txt", odd_name())]
        entries.insert(dice.randrange(4), (odd_name(), dice.choice(entries)[1]))
        with warnings.catch_warnings(action="ignore"), zipfile.ZipFile(pack, "w") as file:  # of a doubled name
            for name, content in entries:
                file.writestr(zipfile.ZipInfo(name), content)
        check_and_play(pack)

    fuzz([level], use, 20, named=[tmp_path, "packs"])


def test_actors(tmp_path):
    def use(file, _):
        actor = load_actor(file)
        assert all(actor.clip(action, "NW") for action in ACTIONS)

    fuzz([write_actor(tmp_path / "ghoul.json")], use, 150, named=[tmp_path, "no such file", "cannot be read"])


@pytest.fixture
def first(tmp_path):
    write_level("@1$.+..E ......Z.", tmp_path / "2.tmx")
    return write_level("@$kd.2", tmp_path / "1.tmx")


def go(game, cell, ticks=90):
    for tick in range(ticks):
        game.step(*[MoveTo(cell)] * (tick == 0))


def test_recordings(tmp_path, first):
    crossed = World(load_level(first), 1)
    go(crossed, (5, 0))
    worlds = [World(load_level(first), 1, checkpoint=crossed.checkpoint, resume=crossed.snapshot()) for _ in range(2)]
    worlds += [World.of_mode(mode(), 1, load_level(first.with_name("2.tmx"))) for mode in (Survival, Classic, Road)]
    worlds.append(World.of_mode(Maze(width=13, height=13, zombies=1), 1))
    files = [tmp_path / f"run{number}.json" for number in range(len(worlds))]
    for world, file in zip(worlds, files, strict=True):
        play(recorder := Recorder(world), 2)
        recorder.save(file)

    def use(file, dice):
        if dice.random() < 0.5:
            replay.run(argparse.Namespace(file=file, level=None, no_window=True))
        else:  # as in a window, which goes on along the track after the game has parted from it
            shown = Replay(file)
            while not shown.over:
                shown.step()

    fuzz(files, use, 60, named=files)


def test_saves_and_best_runs(home, first):
    go(Game.start(Store(), first, load_level(first), seed=1), (5, 0))
    files = sorted(home.glob("saves/*")) * 2 + sorted(home.glob("best/*"))
    kept = {file: file.read_bytes() for file in files}

    def use(file, _):
        try:
            store = Store()
            if "best" in file.parts:
                go(Game.start(store, first, load_level(first), seed=1), (5, 0))
            elif save := latest_save(store):
                game = Game.resume(store, save)
                go(game, (7, 0))
                play(game)
            assert all(str(file) in notice for notice in store.notices)
        finally:
            for path in [*home.glob("saves/*"), *home.glob("best/*")]:
                path.write_bytes(kept[path]) if path in kept else path.unlink()

    fuzz(files, use, 50, named=[first.parent, home, "Check the name", "Check its name"])


def test_settings_choices_and_scores(home, first):
    write_settings(Store(), Settings(keys={"Sprint": (97, 98)}, recent=(str(first), "builtin:fen", str(first))))
    keep_choices(Store(), arena="vault")
    enter_score(Store(), "Road", Entry(score=5, ticks=6, seed=7))

    def use(file, _):
        store = Store()
        settings = read_settings(store)
        if file.name == "settings.json":
            list_levels(settings.recent)
        write_settings(store, settings)
        keep_choices(store, classic=not read_choices(store).classic)
        enter_score(store, "Road", Entry(score=5, ticks=6, seed=7))
        assert len(store.notices) <= 1
        assert all(str(file) in notice for notice in store.notices)
        for aside in home.rglob("*.damaged-*"):
            aside.unlink()

    fuzz(sorted(home.rglob("*.json")), use, 60, named=[])


def test_drafts_and_levels_in_the_editor(tmp_path, home):
    level = write_rich_level(tmp_path)
    draft = drafts.Draft(title="Rich", opened=level.as_uri(), target=level.as_uri(), digest="", tmx=level.read_text())
    Store().write(draft, drafts.draft_file(Store(), level))

    def use(file, _):
        store = Store()
        opened = [Session.open(store, level)] if file == level else []
        for session in opened or [Session.recover(store, each) for each in drafts.all_drafts(store)]:
            assert session.title
            assert session.snapshot()().to_bytes()
            drafts.draft_file(store, session.target)
        for aside in home.rglob("*.damaged-*"):
            aside.unlink()

    fuzz([level, drafts.draft_file(Store(), level)], use, 30, named=[tmp_path, home])
