import os
import subprocess
import sys
import threading
from queue import SimpleQueue
from typing import NamedTuple

import numpy as np
import pytest

from iso_runner import MoveTo
from iso_runner.folders import install_folder, resource
from iso_runner.screens.sound.bed import Bed, Faders
from iso_runner.screens.sound.listener import Listener
from iso_runner.screens.sound.music import render_layers
from iso_runner.screens.sound.quiet import opening_audio_quietly
from iso_runner.screens.sound.samples import RATE, read, takes
from iso_runner.world.commands import Retry, Throw
from iso_runner.world.events import Event, Happening
from tests.sketch import world_from, worlds_from
from tools.sound.__main__ import write_sounds


class Heard(NamedTuple):
    name: str
    volume: float
    pan: float
    pitch: float


class Ear:
    """Stands in for the speakers."""

    def __init__(self):
        self.listener, self.heard = Listener(self), []

    def play(self, name, volume=1, pan=0, pitch=1):
        assert name in takes()
        self.heard.append(Heard(name, volume, pan, pitch))

    def follow(self, world, ticks, *commands):
        for tick in range(ticks):
            world.step(*(commands if tick == 0 else ()))
            self.listener.tick(world)
        return self

    def all(self, name):
        return [sound for sound in self.heard if sound.name == name]

    def only(self, *names):
        return [sound.name for sound in self.heard if sound.name in names]


def decibels(sound):
    return 10 * np.log10(np.mean(np.square(sound)))


# What is heard


def test_steps_keep_pace_with_the_way_walked_and_splash_in_mud():
    ear = Ear().follow(world_from("@.....~~~...."), 400, MoveTo((12, 0)))
    assert ear.only("step", "splash") == ["step"] * 4 + ["splash"] * 3 + ["step"] * 3


def test_each_pickup_has_its_sound_and_the_exit_one_fanfare():
    ear = Ear().follow(world_from("@$hkdE"), 200, MoveTo((5, 0)))
    assert [sound.name for sound in ear.heard if sound.name != "step"] == ["coin", "heart", "key", "decoy", "won"]


def test_coins_rise_in_a_streak_and_start_low_after_a_pause():
    ear = Ear().follow(world_from("@$$$.........$"), 220, MoveTo((13, 0)))
    first, second, third, late = (coin.pitch for coin in ear.all("coin"))
    assert late == first < second < third


@pytest.mark.parametrize(("sketch", "side"), [("Z#.@", -1), ("@.#Z", 1), ("Z # . @", 1), ("@ . # Z", -1)])
def test_a_groan_comes_from_its_side_of_the_screen(sketch, side):
    assert Ear().follow(world_from(sketch), 10).all("groan")[0].pan * side > 0.3


def test_groans_fade_with_distance():
    near, far, gone = (Ear().follow(world_from(f"@{'.' * gap}#Z"), 10).all("groan") for gap in (0, 8, 20))
    assert near[0].volume > 3 * far[0].volume > 0
    assert not gone


@pytest.mark.parametrize(("kind", "voice"), [("R", "shriek"), ("S", "stalker"), ("L", "listener"), ("C", "caw")])
def test_each_kind_has_its_voice(kind, voice):
    assert Ear().follow(world_from(f"@....{kind}"), 100).all(voice)[0].pan > 0


def test_a_runner_shrieks_once_and_only_when_it_hunts():
    assert len(Ear().follow(world_from("@.....R"), 200).all("shriek")) == 1
    assert not Ear().follow(world_from("@..#..R"), 200).all("shriek")


def test_a_blow_is_announced_and_a_lost_game_can_be_heard_again():
    world = world_from("@.Z", lives=1)
    ear = Ear().follow(world, 200).follow(world, 400, Retry())
    assert ear.only("wind_up", "hit")[:2] == ["wind_up", "hit"]
    assert ear.only("hit", "lost", "portal") == ["hit", "lost", "portal", "hit", "lost"]
    assert ear.listener.danger == 0


def test_a_door_opens_shuts_and_is_battered_down():
    ear = Ear().follow(world_from("Z....@.+....."), 600, MoveTo((12, 0)))
    doors = [sound.name for sound in ear.heard if sound.name.startswith("door")]
    assert doors == ["door_open", "door_shut", *["door_battered"] * 4, "door_broken"]


def test_a_decoy_flies_and_rings_where_it_lands():
    world = world_from("@d.......")
    ear = Ear().follow(world, 30, MoveTo((1, 0))).follow(world, 50, Throw((7, 0))).follow(world, 1, Throw((7, 0)))
    assert ear.only("throw", "ring", "refused") == ["throw", "ring", "refused"]
    assert ear.all("ring")[0].pan > 0.5


def test_a_portal_finishes_the_level(tmp_path):
    ear = Ear().follow(worlds_from(tmp_path, "@.2", "1.@"), 60, MoveTo((2, 0)))
    assert ear.only("finished", "portal") == ["finished", "portal"]


def test_another_world_and_unknown_events_make_no_sound():
    ear, world = Ear().follow(world_from("@......"), 100, MoveTo((6, 0))), world_from("@.")
    ear.heard.clear()
    world.events = [Event(Happening.PICKED_UP, (0, 0), "banana"), Event(Happening.NOISE, (0, 0), "banana")]
    ear.listener.tick(world)
    assert ear.heard == []


def test_danger_grows_with_nearness_numbers_and_the_last_life():
    def danger(sketch, **options):
        return Ear().follow(world_from(sketch, **options), 8).listener.danger

    assert danger("@..#L") == 0
    assert 0 < danger("@.........Z") < danger("@...Z") < danger("@...ZZZ") < danger("@...ZZZ", lives=1) <= 1


def test_a_crowd_is_a_few_voices_and_listening_changes_nothing():
    sketch = " ".join(["@#" + "Z" * 10, "##" + "Z" * 10, *["Z" * 12] * 10])
    heard, unheard = world_from(sketch), world_from(sketch)
    ear = Ear().follow(heard, 300)
    for _ in range(300):
        unheard.step()
    assert 4 <= len(ear.heard) <= 12
    assert heard.checksum() == unheard.checksum()


# The music


@pytest.fixture(scope="module")
def layers():
    return render_layers()


def bed_of(layers, **faders):
    return Bed(layers, read(resource("sounds/loops/engine.wav")), Faders(**faders))


def test_the_music_rises_with_tension_and_leaves_headroom(layers):
    beds = [bed_of(layers, tension=tension) for tension in (0, 0.45, 1)]
    calm, tense, chase = (decibels([bed.next_block(RATE) for _ in range(8)]) for bed in beds)
    assert calm + 4 < tense + 2 < chase
    assert np.abs(layers.sum(axis=0)).max() < 0.6


def test_the_layers_loop_together_without_a_seam(layers):
    bed, whole = bed_of(layers, tension=1), layers.sum(axis=0)
    bed.next_block(len(whole) - 100)
    assert np.allclose(bed.next_block(200), np.concatenate([whole[-100:], whole[:100]]), atol=1e-6)
    assert np.abs(whole[0] - whole[-1]).max() < 0.02


def test_tension_rises_quickly_and_eases_slowly():
    faders = Faders()
    faders.follow(2, danger=1, engine=0)
    assert faders.tension > 0.9
    faders.follow(2, danger=0, engine=0)
    assert 0.5 < faders.tension < 0.9


def test_the_engine_rises_with_speed(layers):
    def pitch(speed):
        bed = bed_of(layers, music=0, engine=speed)
        bed.next_block(100)
        return np.abs(np.fft.rfft(bed.next_block(RATE)[:, 0])).argmax()

    assert pitch(1) > 2 * pitch(0.1) > 0
    assert not bed_of(layers, music=0).next_block(100).any()


# The speakers


class Card:
    """Stands in for an audio device."""

    def __init__(self):
        self.feeds, self.live, self.most = SimpleQueue(), 0, 0

    def start(self, feed):
        self.live += 1
        self.most = max(self.most, self.live)
        self.feeds.put(feed)
        return self

    def delete(self):
        self.live -= 1

    def next_second(self):
        return self.feeds.get(timeout=30)(RATE)


@pytest.fixture
def speakers_on(layers, monkeypatch, unseen_window):
    """The window comes first, since pyglet settles on a display when it is first imported."""
    from iso_runner.screens.sound import playback
    from iso_runner.screens.sound.speakers import Speakers

    monkeypatch.setattr(playback, "render_layers", lambda: layers)
    monkeypatch.setattr(playback, "_STALE", 60)

    def switch_on(device):
        speakers = Speakers(device)
        speakers.update(0, danger=0)
        return speakers

    return switch_on


def test_effects_reach_the_device_placed_and_at_the_chosen_volume(speakers_on):
    speakers = speakers_on(card := Card())
    speakers.play("coin", pan=-0.8)
    speakers.set_volumes(effects=0.5, music=0)
    speakers.play("coin", pan=0.8)
    speakers.close()
    music, left, right = card.next_second(), card.next_second(), card.next_second()
    assert not music.any()
    assert decibels(left[:, 0]) > decibels(left[:, 1]) + 12
    assert np.allclose(right, left[:, ::-1] / 4, atol=1e-6)


def test_voices_are_bounded_and_all_given_back(speakers_on):
    speakers = speakers_on(card := Card())
    for _ in range(60):
        speakers.play("groan", volume=0.3)
    speakers.play("hit", pan=1)
    speakers.close()
    *_, last = (card.next_second() for _ in range(card.feeds.qsize()))
    assert decibels(last[:, 1]) > -30
    assert card.most <= 15
    assert card.live == 0


def test_a_device_that_fails_ends_only_the_sound(speakers_on, capfd):
    class Unplugged:
        def start(self, feed):
            raise OSError("no such device")

    speakers = speakers_on(Unplugged())
    speakers.play("click")
    speakers.close()
    assert "sound" not in [thread.name for thread in threading.enumerate()]
    assert capfd.readouterr().err == ""


def test_without_a_device_nothing_is_started_or_said():
    script = """
import threading, pyglet
pyglet.options.audio, pyglet.options.shadow_window = ("silent",), False
from iso_runner.screens.sound.speakers import Speakers
speakers = Speakers()
speakers.update(0.1, danger=1, engine=1)
speakers.play("hit")
print("sound" in [thread.name for thread in threading.enumerate()])
"""
    run = subprocess.run([sys.executable, "-c", script], cwd=install_folder(), capture_output=True, text=True)
    assert (run.returncode, run.stdout, run.stderr) == (0, "False\n", "")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux's audio libraries complain")
def test_only_what_libraries_print_while_audio_opens_is_lost(capfd):
    with opening_audio_quietly():
        os.write(2, b"ALSA lib")
    os.write(2, b"ours")
    assert capfd.readouterr().err == "ours"


# The files


def test_effects_begin_and_end_at_rest_and_fit_the_budget():
    for path in (path for paths in takes().values() for path in paths):
        sound = read(path)
        assert 0.1 < np.abs(sound).max() < 0.71, path
        assert sound[0] == sound[-1] == 0, path
    assert sum(path.stat().st_size for path in resource("sounds").rglob("*.wav")) < 2_600_000


def test_the_tool_makes_the_shipped_files(tmp_path):
    made = sorted(path.relative_to(tmp_path) for path in write_sounds(tmp_path))
    assert made == sorted(path.relative_to(resource("sounds")) for path in resource("sounds").rglob("*.wav"))
    for name in made:
        assert np.allclose(read(tmp_path / name), read(resource("sounds") / name), atol=2 / 32768), name
