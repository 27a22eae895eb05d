"""An actor walks round every large prop and through every arch that the game ships, judged by the pixels."""

from xml.etree import ElementTree

import numpy as np
import pytest

from iso_runner import load_level
from iso_runner.folders import resource
from iso_runner.level.scenery import Depth

SIDE, FRONT = 16, 9  # the map, and both coordinates of the prop's front cell


def level_with(path, tileset, tile):
    gids = ",".join(str(tile + 1) if cell == FRONT * SIDE + FRONT else "0" for cell in range(SIDE * SIDE))
    path.write_text(f"""<map orientation="isometric" width="{SIDE}" height="{SIDE}" tilewidth="128" tileheight="64">
    <tileset firstgid="1" source="{tileset.as_posix()}"/>
    <layer name="walls" width="{SIDE}" height="{SIDE}"><data encoding="csv">{gids}</data></layer></map>""")
    return load_level(path)


class Studio:
    def __init__(self, window):
        from iso_runner.render.quads import Box

        self.renderer, ctx = window.renderer, window.ctx
        self.hero = self.renderer.troupe.figure(resource("actors/hero.json"))
        self.framebuffer, self.box = ctx.framebuffer(color_attachments=[ctx.texture((64, 64))]), Box

    def is_in_front(self, level, point):
        """None where the actor and the prop do not overlap."""
        from iso_runner.render.quads import back_to_front

        x, y = level.projection.to_pixels(*point)
        view, tiles = self.box(x - 64, y - 118, x + 64, y + 10), self.renderer.scene(level).tiles
        prop, actor = tiles.quads(tiles.scenery(Depth.UPRIGHT, view)), self.hero.quads(0, 4, 0, np.array([[x, y]]), 1)
        alone, bare, both = (
            self.shot(quads, view) for quads in (actor, prop, back_to_front(np.concatenate([prop, actor])))
        )
        overlap = (alone >> 24 == 255) & (bare >> 24 == 255) & (alone != bare)
        return bool((both == alone)[overlap].mean() > 0.5) if overlap.sum() > 20 else None

    def shot(self, quads, view):
        with self.framebuffer.activate():
            self.framebuffer.clear()
            self.renderer.batch.draw(quads, self.renderer.atlas.texture, view, smooth=False)
        return np.frombuffer(self.framebuffer.read(components=4), "<u4")


@pytest.mark.parametrize("setting", ["village", "graveyard", "crypt"])
def test_an_actor_is_in_front_on_the_near_sides_and_behind_on_the_far_ones(unseen_window, tmp_path, setting):
    studio, judged = Studio(unseen_window), 0
    for part in ("large", "props"):
        tileset = resource(f"tilesets/{setting}_{part}.tsx")
        tiles = ElementTree.parse(tileset).getroot()
        later = {frame.get("tileid") for tile in tiles.iter("tile") for frame in list(tile.iter("frame"))[1:]}
        for tile in (tile.get("id") for tile in tiles.iter("tile") if tile.get("id") not in later):
            level = level_with(tmp_path / "1.tmx", tileset, int(tile))
            along_x, along_y = level.scenery.looks[-1].footprint
            # Half steps, so also between cells. For the span of an arch, these are the two ways through it.
            xs, ys = (np.arange(FRONT + 1.5 - along, FRONT + 0.6, 0.5).tolist() for along in (along_x, along_y))
            near = [*((FRONT + 1.5, y) for y in ys), *((x, FRONT + 1.5) for x in xs)]
            far = [*((xs[0] - 1, y) for y in ys), *((x, ys[0] - 1) for x in xs), (xs[0] - 1, ys[0] - 1)]
            for point in near + far:
                in_front = studio.is_in_front(level, point)
                assert in_front in (None, point in near), (part, tile, point)
                judged += in_front is not None
    assert judged > 100
