"""The picture in the window, judged by its pixels."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageDraw
from pyglet.window import key

from iso_runner import MoveTo, load_level
from iso_runner.render.marks import Marks
from iso_runner.render.renderer import Renderer
from iso_runner.render.wardrobe import Wardrobe
from tests.sketch import GRASS, properties, write_level

FIELD = "\n".join("." * 40 + ".@"[y == 40] + "." * 40 for y in range(81))
MAGENTA = (255, 0, 255)


def zoom(player, notches):
    player.window.on_mouse_scroll(0, 0, 0, notches)
    player.wait(1.5)


@pytest.mark.parametrize("notches", [-9, -3.3, -0.7, 0, 1.4, 4.1, 9])
def test_no_seam_shows_between_tiles_at_any_zoom(player, notches):
    player.play(FIELD)
    zoom(player, notches)
    assert np.abs(player.pixels()[110:620, :500] - GRASS).max() <= 1


@pytest.mark.parametrize("notches", [-5, 0, 2.6])
def test_a_click_picks_the_cell_that_is_drawn_under_it(player, notches):
    player.play(FIELD.replace(".@..", ".@.~"))
    zoom(player, notches)
    mud = np.argwhere((player.pixels() == (90, 70, 40)).all(axis=2))
    assert len(mud) > 0.7 * 32 * 32 * player.view.camera.scale**2
    assert {player.view.camera.pick(x + 0.5, y + 0.5) for y, x in mud[::7].tolist()} == {(42, 40)}


@given(
    st.tuples(st.integers(200, 4000), st.integers(200, 3000)),
    st.floats(0.5, 2.5),
    st.tuples(st.floats(-9e3, 9e3), st.floats(-9e3, 9e3)),
)
def test_the_camera_keeps_to_the_map_and_picks_what_it_shows(unseen_window, size, zoom, focus):
    from iso_runner.render.camera import Camera

    level = load_level(write_level("\n".join(["." * 30] * 29 + ["@" + "." * 29])))
    camera = Camera(level, size, zoom)
    camera.follow(focus, 9)
    left, _, right, bottom = level.scenery.bounds
    if camera.view.width < right - left:
        assert left - 1e-6 <= camera.view.left < camera.view.right <= right + 1e-6
    else:
        assert camera.view.middle[0] == pytest.approx((left + right) / 2)
    assert camera.view.bottom <= bottom + 1e-6 or camera.view.top < 0
    assert camera.pick(*camera.to_window(7.01, 21.99)) == (7, 21)


def with_prop(path, rows, footprint, depth="upright"):
    """A tall magenta block whose front cell is (6, 6)."""
    along_x, along_y = footprint
    image = Image.new("RGBA", (320, 320))
    corners = [(160 - 32 * along_x, 320 - 16 * along_x), (160, 320), (160 + 32 * along_y, 320 - 16 * along_y)]
    ImageDraw.Draw(image).polygon([*corners, (corners[2][0], 0), (corners[0][0], 0)], MAGENTA)
    image.save(path.with_name("prop.png"))
    values = properties({"footprint": f"{along_x}x{along_y}", "solid": depth == "upright"})
    gids = ",".join("9" if cell == 6 * 20 + 6 else "0" for cell in range(400))
    extra = f"""<tileset firstgid="9" name="p" tilewidth="320" tileheight="320" tilecount="1" columns="1">
    <tileoffset x="-128" y="0"/><image source="prop.png"/><tile id="0">{values}</tile></tileset>
    <layer name="big" width="20" height="20">{properties({"depth": depth})}<data encoding="csv">{gids}</data></layer>"""
    path.write_text(write_level(rows, path).read_text().replace("<objectgroup", extra + "<objectgroup"))
    return path


def stand(player, path, hero, zombie, footprint, depth="upright"):
    rows = [["."] * 20 for _ in range(20)]
    rows[hero[1]][hero[0]], rows[zombie[1]][zombie[0]] = "@", "Z"
    player.open(with_prop(path, "\n".join(map("".join, rows)), footprint, depth))
    player.view.lead = (6 - hero[0], 6 - hero[1])
    player.view.camera.follow(player.view.projection.to_pixels(6, 6), 9)
    player.wait(0.3)


def covers_prop(player, path, cell, footprint, depth="upright", hero=(19, 19)):
    stand(player, path, hero, cell, footprint, depth)
    with_zombie = player.pixels()
    player.view.shows_zombies = False
    prop = (player.pixels() == MAGENTA).all(axis=2)
    return bool((with_zombie != MAGENTA).any(axis=2)[prop].any())


@pytest.mark.parametrize("footprint", [(1, 1), (2, 2), (1, 4), (4, 2)])
def test_an_actor_is_in_front_of_a_props_near_sides_and_behind_its_far_ones(player, tmp_path, footprint):
    xs, ys = range(7 - footprint[0], 7), range(7 - footprint[1], 7)
    near = [(7, 7), *((7, y) for y in ys), *((x, 7) for x in xs)]
    far = [(xs[0] - 1, ys[0] - 1), *((xs[0] - 1, y) for y in ys), *((x, ys[0] - 1) for x in xs)]
    assert [cell for cell in near + far if covers_prop(player, tmp_path / "1.tmx", cell, footprint)] == near


def test_a_zombie_hidden_near_the_hero_shows_as_a_silhouette(player, tmp_path):
    assert covers_prop(player, tmp_path / "1.tmx", (4, 4), (2, 2), hero=(8, 8))


@pytest.mark.parametrize("footprint", [(2, 2), (1, 4)])
def test_what_hides_the_hero_fades_as_a_whole(player, tmp_path, footprint):
    for hero, faded in (((7, 7), False), ((4, 4), True)):
        stand(player, tmp_path / "1.tmx", hero, (19, 0), footprint)
        assert (player.pixels()[240:] == MAGENTA).all(axis=2).any() != faded


def test_the_ground_that_has_scrolled_is_the_ground_drawn_afresh(player):
    player.open("builtin:village")
    player.view.shows_zombies = False
    for keys in ([key.RIGHT], [key.DOWN, key.LEFT], [key.UP]):
        player.down(*keys)
        for _ in range(12):
            player.wait(0.05)
        player.up(*keys)
    player.wait(0.5)
    scrolled = player.pixels()
    player.window.renderer.draw_scenery(load_level(write_level("@.")), player.view.camera.view)
    assert np.abs(player.pixels() - scrolled).max() <= 2


def test_the_plan_is_played_from_above(player):
    player.play(FIELD)
    player.tap(key.TAB)
    player.wait(0.1)
    x, y = player.spot((40, 40))
    player.click(x + 3 * (player.spot((41, 40))[0] - x), y)
    player.wait(1)
    player.down(key.UP)
    player.wait(0.45)
    assert player.world.hero.cell == (43, 38)


def test_a_click_on_the_minimap_travels_there(player):
    player.play(FIELD)
    player.click(1147, 200)
    player.wait(0.1)
    x, y = player.world.hero.goal
    assert x == pytest.approx(y, abs=1)
    assert x > 58


def test_a_hunter_off_screen_is_pointed_at(player):
    for kind, pointed_at in (("Z", True), ("L", False)):
        player.play(FIELD[: 49 * 82 + 31] + kind + FIELD[49 * 82 + 32 :])
        red, green, _ = player.pixels()[300:420, :60].reshape(-1, 3).T
        assert (red > green + 40).any() == pointed_at


def test_an_overhead_layer_lies_above_actors(player, tmp_path):
    assert covers_prop(player, tmp_path / "1.tmx", (7, 7), (2, 2))
    assert not covers_prop(player, tmp_path / "1.tmx", (7, 7), (2, 2), "overhead")


def test_the_cell_under_the_pointer_and_the_route_are_shown(player):
    player.play(FIELD)

    def marked(cell):
        x, y = map(round, player.spot(cell))
        return (np.abs(player.pixels()[y - 20 : y + 20, x - 40 : x + 40] - GRASS).sum(axis=2) > 150).any()

    assert not marked((46, 40))
    player.point(*player.spot((46, 40)))
    player.wait(0.05)
    assert marked((46, 40))
    assert not marked((43, 40))
    player.click(*player.spot((46, 40)))
    player.wait(0.05)
    assert marked((43, 40))


def test_a_key_shades_the_blocked_cells(player):
    player.play("@..w...")
    before = player.pixels()
    player.tap(key.B)
    changed = np.argwhere((player.pixels() != before).any(axis=2))
    assert player.view.camera.pick(*changed.mean(axis=0)[::-1]) == (3, 0)


def test_f3_shows_figures_and_the_hordes_field(player):
    player.play("Z...#...@\n.........")
    player.tap(key.UP)
    player.wait(0.2)
    before = player.pixels()
    player.tap(key.F3)
    changed = (player.pixels() != before).any(axis=2)
    x, y = map(round, player.spot((5, 1)))
    assert changed[300:400, 20:300].mean() > 0.1
    assert changed[y - 5 : y + 5, x - 5 : x + 5].all()


def test_a_door_moves_through_pictures_of_its_own_as_it_opens_and_shakes_under_blows(player):
    player.play("......@\n##+####\n.......")
    x, y = map(round, player.spot((2, 1)))

    def pictures(frames):
        seen = []
        for _ in range(frames):
            player.window.update(1 / 60)
            seen.append(player.pixels()[y - 90 : y + 30, x - 50 : x + 50].tobytes())
        return len(set(seen)), seen[-1]

    assert (shut := pictures(3))[0] == 1
    player.world.stage.doors.blows_left[2, 1] -= 1
    shaking = pictures(22)
    assert (shaking[0] > 5, shaking[1]) == (True, shut[1])
    player.world.stage.doors.open.append((2, 1))
    opening = pictures(14)
    assert opening[0] > 5
    assert pictures(2) == (1, opening[1]) != shut


def test_night_is_dark_but_for_the_lantern(player):
    player.play(FIELD, darkness=1)
    green = player.pixels()[..., 1]
    assert green[380, 700] > 0.8 * GRASS[1] > 0.5 * GRASS[1] > green[600, 30] > 0.2 * GRASS[1]


def test_levels_take_turns_in_an_atlas_that_does_not_grow(player):
    def still(name):
        player.open(f"builtin:{name}")
        player.view.seconds = 9
        return player.pixels()

    first, atlas = still("village"), player.window.renderer.atlas
    size = atlas.texture.size
    for name in ("causeway", "rookery", "fen"):
        still(name)
    assert (still("village") != first).mean() < 0.02  # its zombies are scattered anew
    assert atlas.texture.size == size


def test_a_level_with_no_room_beside_the_last_is_finished_in_the_dark_and_looks_the_same(player, monkeypatch):
    window = player.window
    monkeypatch.setattr("iso_runner.render.renderer._SOFTWARE_ATLAS", (4096, 4352))
    monkeypatch.setattr(window, "renderer", Renderer(window.ctx))
    window.wardrobe = Wardrobe(window.renderer)
    player.open("builtin:cloister")
    world, size = player.world, window.renderer.atlas.texture.size
    onward = next(portal for portal in world.level.portals if portal.to.stem == "rookery")
    world.hero.safe, (x, y) = 10**6, onward.cell
    world.hero.place((x * 256 + 384, y * 256 + 384))
    world.library.get(onward.to)
    player.tap(key.UP)
    monkeypatch.setattr("iso_runner.render.rehearsal._SHARE", 5)
    for _ in range(20):
        window.frame(1 / 60)
    window.shown.game.step(MoveTo(onward.cell))
    monkeypatch.setattr("iso_runner.render.rehearsal._SHARE", 0)
    assert any(window.update(1 / 60) or world.level.path == onward.to for _ in range(300))
    arrived = world.tick
    window.frame(1 / 60)
    assert world.tick == arrived  # nobody strikes unseen
    assert np.ptp(player.pixels()[300:420, 500:780], axis=(0, 1)).max() == 0
    assert any(window.update(1 / 60) or world.tick > arrived + 60 for _ in range(3000))
    for _ in range(3):
        window.paint()
    crossed = player.pixels()
    assert window.renderer.atlas.texture.size == size

    monkeypatch.setattr(window, "renderer", Renderer(window.ctx))
    player.view.renderer, player.view.wardrobe = window.renderer, Wardrobe(window.renderer)
    player.view.marks = Marks(window.renderer.atlas, player.view.projection)
    assert (np.abs(player.pixels() - crossed).max(axis=2) > 40)[280:, :1000].mean() < 0.002


def test_a_hit_flashes_red_most_at_the_edges_and_fades(player):
    player.play(FIELD)

    def reds(since):
        player.view.hit_at = player.view.seconds - since
        return player.pixels()[[700, 440], [20, 500], 0] - GRASS[0]

    (corner, middle), later = reds(0.01), reds(0.3)
    assert corner > 2 * middle > 20
    assert 0.3 * corner < later[0] < 0.6 * corner
    assert not reds(0.6).any()
