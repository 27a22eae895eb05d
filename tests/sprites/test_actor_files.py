"""The actor format: `write_actor` and `load_actor`."""

import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from iso_runner.errors import InputError
from iso_runner.sprites.actor import ACTIONS, DIRECTIONS, load_actor
from iso_runner.sprites.pack import write_actor
from tests.sprites.sheets import coats, figure, noise, write_atlas

CLIPS = st.tuples(st.sampled_from(ACTIONS), st.sampled_from(DIRECTIONS))
BLOTS = st.tuples(st.integers(0, 10), st.integers(0, 10), st.integers(1, 14), st.integers(1, 14))


def blot(x, y, width, height):
    frame = Image.new("RGBA", (24, 24))
    frame.paste(Image.fromarray(noise(width, height, x + y)), (x, y))
    return frame


def drawn(actor, pose, feet):
    picture = actor.image.crop((pose.x, pose.y, pose.x + pose.width, pose.y + pose.height))
    frame = Image.new("RGBA", (24, 24))
    corner = (int(feet[0] + pose.left), int(feet[1] + pose.top))
    frame.paste(picture.transpose(Image.Transpose.FLIP_LEFT_RIGHT) if pose.mirrored else picture, corner)
    return frame


@pytest.fixture
def actor_file(tmp_path):
    path = tmp_path / "зомби.json"
    write_actor(path, {("run", "E"): [(Image.fromarray(figure(number)), 80) for number in (0, 1, 0)]}, stride=40)
    return path


@given(st.dictionaries(CLIPS, st.lists(BLOTS, min_size=1, max_size=4), min_size=1, max_size=5))
def test_frames_survive_packing_with_clear_pixels_round_them(tmp_path, blots):
    clips = {clip: [(blot(*shape), 10 + n) for n, shape in enumerate(shapes)] for clip, shapes in blots.items()}
    write_actor(tmp_path / "a.json", clips, feet=(12, 24))
    actor = load_actor(tmp_path / "a.json")
    alpha = np.asarray(actor.image)[..., 3]
    for clip, frames in clips.items():
        assert [(drawn(actor, pose, (12, 24)), pose.milliseconds) for pose in actor.clip(*clip)] == frames
        for pose in actor.clip(*clip):
            padded = alpha[pose.y - 2 : pose.y + pose.height + 2, pose.x - 2 : pose.x + pose.width + 2]
            assert np.array_equal(padded, np.pad(padded[2:-2, 2:-2], 2))
            assert padded.shape == (pose.height + 4, pose.width + 4)
    assert all(actor.clip(action, direction) for action in ACTIONS for direction in DIRECTIONS)


def test_a_mirrored_pose_turns_about_the_feet(tmp_path):
    write_actor(tmp_path / "a.json", {("idle", "E"): [(blot(2, 3, 7, 9), 50)]}, feet=(12, 20))
    actor = load_actor(tmp_path / "a.json")
    assert drawn(actor, actor.clip("idle", "W")[0], (12, 20)) == blot(2, 3, 7, 9).transpose(Image.FLIP_LEFT_RIGHT)


def test_equal_frames_are_stored_once(actor_file):
    actor = load_actor(actor_file)
    first, second, third = actor.clip("run", "E")
    assert first == third != second
    assert actor.sources == (actor_file, actor_file.with_suffix(".png"))
    assert (actor.stride, actor.sprint_stride, actor.pixel_art) == (40, 40, True)


def test_an_export_from_aseprite_loads_as_it_is(tmp_path):
    feet = {"name": "Feet", "keys": [{"frame": 0, "bounds": {"x": 14, "y": 40, "w": 4, "h": 4}}]}
    meta = {"frameTags": [{"name": "walk_down", "from": 0, "to": 1}], "slices": [feet]}
    actor = load_actor(write_atlas(tmp_path, {"a": figure(4), "b": figure(5)}, meta=meta))
    assert (coats(actor, "run", "S"), actor.height) == ([4, 5], 42 - 6)
    assert actor.height < actor.stride < 3 * actor.height


def test_a_newer_format_is_refused(actor_file):
    actor_file.write_text(actor_file.read_text().replace('"version": 1', '"version": 2'))
    with pytest.raises(InputError, match="newer"):
        load_actor(actor_file)


@pytest.mark.parametrize("content", [b"", b"[]", b"{}", b"\x89PNG", b"[" * 100_000], ids=lambda text: repr(text[:4]))
def test_what_is_no_actor_is_an_input_error(actor_file, content):
    actor_file.write_bytes(content)
    with pytest.raises(InputError, match="зомби"):
        load_actor(actor_file)


def test_any_one_value_spoilt_gives_an_input_error_or_a_usable_actor(actor_file):
    document = json.loads(actor_file.read_bytes())

    def places(node):
        for key in list(node) if isinstance(node, dict) else range(min(1, len(node))):
            yield node, key
            if isinstance(node[key], dict | list):
                yield from places(node[key])

    refused = 0
    for node, key in list(places(document)):
        good = node[key]
        for node[key] in (None, -1, 0, 2.5, 10**400, float("nan"), "", "a\0/", "\ud800", [], [[]], {}, True):
            actor_file.write_text(json.dumps(document))
            try:
                actor = load_actor(actor_file)
            except InputError:
                refused += 1
            else:
                assert min(actor.height, actor.stride, actor.clip("die", "N")[0].milliseconds) > 0
        node[key] = good
    assert refused > 200
