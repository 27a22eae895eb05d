"""What is put in the atlas is found there again, however the room is shared."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from iso_runner.folders import resource
from iso_runner.render.atlas import Atlas
from iso_runner.render.figures import Action, Figure
from iso_runner.render.quads import REGION, Box, stamps
from iso_runner.render.textures import new_texture
from iso_runner.sprites.actor import load_actor

SIDES = st.integers(1, 126)


def texels_of(atlas):
    return np.frombuffer(atlas.texture.read(), np.uint8).reshape(-1, atlas.width, 4)[..., [2, 1, 0, 3]]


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
    ctx, colour, ground = unseen_window.ctx, np.array([200, 120, 60]), np.array([10, 60, 110])
    atlas, paper = Atlas(ctx, (128, 128), lane=128), new_texture(ctx, (200, 200))
    region = atlas.region(0, Image.new("RGBA", (100, 100), (*colour, 255)).copy)
    with ctx.framebuffer(color_attachments=[paper]).activate() as framebuffer:
        framebuffer.clear(color=(*ground, 255))
        quads = stamps(region, 100, 100, 150, 150, tint)
        unseen_window.renderer.batch.draw(quads, atlas.texture, Box(0, 0, 200, 200), smooth=is_smooth)
    drawn = np.frombuffer(paper.read(), np.uint8).reshape(200, 200, 4)[30:170, 30:170, 2::-1]
    assert np.abs(drawn - (colour * tint[:3] * tint[3] + ground * (1 - tint[3]))).max() <= 2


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
