"""What is put in the atlas is found there again and drawn as it is, however the room is shared."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from iso_runner.folders import resource
from iso_runner.render.atlas import Atlas
from iso_runner.render.figures import Action, Figure
from iso_runner.render.quads import REGION, TINT, Box, parted_by_tint, stamps
from iso_runner.render.textures import new_texture
from iso_runner.sprites.actor import load_actor

SIDES = st.integers(1, 126)


def texels_of(atlas):
    return np.frombuffer(atlas.texture.read(), np.uint8).reshape(-1, atlas.width, 4)[..., [2, 1, 0, 3]]


def drawn(window, quads, texture, view, side=128, ground=(0, 0, 0, 0), smooth=True):
    """[y, x, BGRA], from the bottom."""
    paper = new_texture(window.ctx, (side, side))
    with window.ctx.framebuffer(color_attachments=[paper]).activate() as framebuffer:
        framebuffer.clear(color=ground)
        window.renderer.batch.draw(quads, texture, view, smooth=smooth)
    return np.frombuffer(paper.read(), np.uint8).reshape(side, side, 4).astype(int)


def test_an_atlas_gives_a_released_owners_room_to_the_next_and_keeps_what_is_shared(unseen_window):
    def put(key, owner):
        return atlas.region(key, lambda: Image.new("RGBA", (60, 60), (key, 0, 0, 255)), owner)

    atlas = Atlas(unseen_window.ctx, (128, 64), lane=64)
    shared, own = put(1, "a"), put(2, "a")
    assert put(1, "b") == shared
    atlas.release("a")
    assert (1 in atlas, 2 in atlas, put(3, "c"), atlas.texture.size) == (True, False, own, (128, 64))
    regions = {1: shared, 3: own, 4: put(4, "c")}
    texels = texels_of(atlas)
    assert {key: texels[y + 30, x + 30, 0] for key, (x, y, _, _) in regions.items()} == {1: 1, 3: 3, 4: 4}


@given(st.lists(st.tuples(st.sampled_from("abc"), st.none() | st.tuples(SIDES, SIDES)), min_size=20, max_size=60))
def test_no_picture_is_written_over_while_its_owner_stays(unseen_window, steps):
    atlas, held = Atlas(unseen_window.ctx, (256, 128), lane=128), {}
    for key, (owner, size) in enumerate(steps):
        if size:
            held[key] = owner, atlas.region(key, Image.new("RGBA", size, (key, 9, 200, 255)).copy, owner)
            assert held[key][1][2:] == size
        else:
            atlas.release(owner)
            held = {key: each for key, each in held.items() if each[0] != owner}
    texels = texels_of(atlas)
    for key, (_, (x, y, width, height)) in held.items():
        assert (texels[y - 1 : y + height + 1, x - 1 : x + width + 1] == (key, 9, 200, 255)).all()


def test_small_pictures_fill_the_room_beside_a_tall_one(unseen_window):
    atlas = Atlas(unseen_window.ctx, (128, 128), lane=128)
    for key, size in enumerate([(30, 126), *[(30, 30)] * 12]):
        atlas.region(key, Image.new("RGBA", size).copy)
    assert atlas.texture.size == (128, 128)


@pytest.mark.parametrize("is_smooth", [False, True])
@pytest.mark.parametrize("tint", [(1, 1, 1, 1), (1, 0.5, 0.2, 1), (0.2, 1, 0.6, 0.5), (0.7, 1.3, 2, 0.45)])
def test_a_picture_is_drawn_in_its_own_colours_times_the_tint(unseen_window, tint, is_smooth):
    """Mesa has a fast path for such draws, which has been seen to mix up its inputs."""
    colour, ground = np.array([200, 120, 60]), np.array([10, 60, 110])
    atlas = Atlas(unseen_window.ctx, (128, 128), lane=128)
    region = atlas.region(0, Image.new("RGBA", (100, 100), (*colour, 255)).copy)
    quads, view = stamps(region, 100, 100, 150, 150, tint), Box(0, 0, 200, 200)
    middle = drawn(unseen_window, quads, atlas.texture, view, 200, (*ground, 255), is_smooth)[30:170, 30:170, 2::-1]
    assert np.abs(middle - (colour * tint[:3] * tint[3] + ground * (1 - tint[3]))).max() <= 2


@pytest.mark.parametrize("gave_up_room", [False, True])
def test_a_pose_that_was_kept_packed_is_drawn_when_its_time_comes(unseen_window, gave_up_room):
    actor, atlas = load_actor(resource("actors/crow.json")), Atlas(unseen_window.ctx, (1024, 512), lane=512)
    figure = Figure(actor, atlas)
    if gave_up_room:
        figure.quads(Action.ATTACK, 0, 0.0, np.zeros((1, 2)), 1)
        figure.give_up_room()
        atlas.texture.write(bytes(4 * atlas.width * atlas.texture.height))
    first = actor.clip("attack", "N")[0]
    x, y, width, height = figure.quads(Action.ATTACK, 0, 0.0, np.zeros((1, 2)), 1)[0, REGION].astype(int)
    stored = texels_of(atlas)[y + 1 : y + height - 1, x + 1 : x + width - 1]
    expected = actor.image.crop((first.x, first.y, first.x + first.width, first.y + first.height))
    assert np.array_equal(stored, np.asarray(expected.convert("RGBa")))


@given(st.integers(-60, 190), st.integers(-60, 190), st.sampled_from([150, -150, 40]), st.sampled_from([150, -90]))
def test_a_picture_over_the_edge_shows_the_right_part(unseen_window, x, y, width, height):
    atlas = Atlas(unseen_window.ctx, (256, 256), lane=256)
    ramp = Image.linear_gradient("L").resize((100, 100))
    region = atlas.region(0, Image.merge("RGB", (ramp, ramp.rotate(90), ramp)).convert("RGBA").copy)
    quads = stamps(region, x, y, width, height)
    whole = drawn(unseen_window, quads, atlas.texture, Box(-192, -192, 320, 320), 512)
    part = drawn(unseen_window, quads, atlas.texture, Box(0, 0, 128, 128))
    assert np.abs(part - whole[192:320, 192:320]).max() <= 3


@given(st.lists(st.booleans(), max_size=30))
def test_parting_by_tint_keeps_the_order_and_frees_each_long_plain_stretch(are_tinted):
    quads = stamps((0, 0, 1, 1), np.arange(len(are_tinted)), 0, 10, 10)
    quads[np.flatnonzero(are_tinted), 12] = 0.5
    parts = parted_by_tint(quads, 250)
    assert np.array_equal(np.concatenate(parts), quads)
    stretches = "".join(".x"[is_tinted] for is_tinted in are_tinted).split("x")
    plain = [len(part) for part in parts if (part[:, TINT] == 1).all()]
    assert [count for count in plain if count > 2] == [len(each) for each in stretches if len(each) > 2]


@pytest.mark.parametrize("fit", [0.45, 0.72, 0.9, 1.3])
@pytest.mark.parametrize("facing", [2, 6])
def test_a_pose_that_is_fitted_to_the_window_looks_as_it_would_otherwise(unseen_window, fit, facing):
    atlas = Atlas(unseen_window.ctx, (1024, 512), lane=512)
    figure, view = Figure(load_actor(resource("actors/walker.json")), atlas), Box(0, 0, 192 / fit, 192 / fit)
    fitted, usual = (figure.quads(Action.RUN, facing, 0.3, np.array([[96, 165]]) / fit, 1, given) for given in (fit, 0))
    assert np.abs(fitted - usual)[0, :6].max() * fit < 1.5
    if fit < 1:
        assert np.allclose(np.abs(fitted[0, [2, 5]]) * fit, fitted[0, 8:10])
    first, second = (drawn(unseen_window, quads, atlas.texture, view, 192) for quads in (fitted, usual))
    assert np.abs(first - second)[second[..., 3] > 0].mean() < 22


def test_zooming_to_and_fro_does_not_fill_the_atlas_with_fitted_poses(unseen_window):
    atlas = Atlas(unseen_window.ctx, (1024, 1024), lane=512)
    figure = Figure(load_actor(resource("actors/walker.json")), atlas)
    for fit in np.linspace(0.4, 0.95, 30):
        figure.quads(Action.RUN, np.arange(8), np.zeros(8), np.zeros((8, 2)), 1, fit)
    assert atlas.texture.size == (1024, 1024)


def test_one_actor_in_many_sizes_keeps_them_all_in_the_atlas(unseen_window):
    atlas = Atlas(unseen_window.ctx, (1024, 512), lane=512)
    figure = Figure(load_actor(resource("actors/walker.json")), atlas)
    places = [figure.quads(Action.RUN, 0, 0.0, np.zeros((1, 2)), scale, 0.7)[0, 6:8] for scale in np.arange(5, 13) / 10]
    assert len(np.unique(places, axis=0)) == 8
