import os
import shutil
import subprocess
import sys
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

from iso_runner import load_level
from tests.sketch import GRASS, WALL, write_level

NO_DISPLAY = {"DISPLAY": "", "WAYLAND_DISPLAY": ""}
# What tmxrasterizer 1.8 cannot draw, or we refuse.
NO_REFERENCE = {"hexagonal-mini", "forest", "infinite_diamond"}


def render(*words):
    command = [sys.executable, "-m", "iso_runner", "render", *map(str, words)]
    return subprocess.run(command, env=os.environ | NO_DISPLAY, capture_output=True, text=True)


def test_it_draws_the_whole_map_without_actors_or_a_display(tmp_path):
    assert render(write_level("#@\n.Z"), "-o", tmp_path / "out.png", "--scale", 2).returncode == 0
    with Image.open(tmp_path / "out.png") as picture:
        assert picture.size == (256, 192)  # the wall rises half its height above the map
        assert {colour for _, colour in picture.getcolors()} == {(0, 0, 0, 0), (*GRASS, 255), (*WALL, 255)}


@pytest.mark.parametrize("scale", [1, 0.4])
def test_a_picture_of_many_bands_is_written_whole(unseen_window, tmp_path, scale):
    from iso_runner.render.poster import poster, whole_map

    path = write_level("\n".join(["@.#", *["#~.", "..#", "~#."] * 20]))
    assert render(path, "-o", tmp_path / "out.png", "--scale", scale).returncode == 0
    level = load_level(path)
    with Image.open(tmp_path / "out.png") as picture:
        assert picture.height > 1024 * scale
        assert np.array_equal(picture, poster(unseen_window.renderer, level, whole_map(level), scale))


def test_drawing_a_map_loads_none_of_the_rules():
    code = "import sys, iso_runner.render.graphics as graphics; graphics.prefer_no_display(); "
    code += "import iso_runner.render.poster; print(*sys.modules)"
    assert not {"numba", "pydantic"} & set(subprocess.check_output([sys.executable, "-c", code], text=True).split())


def test_a_picture_past_the_limit_is_refused_with_a_scale_that_fits(tmp_path):
    result = render(write_level("@" + "." * 600), "-o", tmp_path / "out.png")
    assert result.returncode == 1
    assert "--scale 0.8504" in result.stderr


def test_it_never_writes_over_the_levels_own_images(tmp_path):
    result = render(write_level("@.", tmp_path / "1.tmx"), "-o", tmp_path / "tiles.png")
    assert (result.returncode, "part of the level" in result.stderr) == (1, True)


def without_shapes_and_templates(path):
    """The reference draws shapes, and does not draw a template's tile."""
    tree = ElementTree.parse(path)
    for group in tree.iter("objectgroup"):
        group[:] = [each for each in group if each.tag != "object" or (each.get("gid") and not each.get("template"))]
    tree.write(path)


def agreement(ours, reference):
    covered = (ours[..., 3] > 0) | (reference[..., 3] > 0)
    return (np.abs(ours.astype(int) - reference).max(axis=2) <= 8)[covered].mean() if covered.any() else 1.0


def test_public_maps_match_tileds_own_picture(unseen_window, public_data, tmp_path):
    from iso_runner.render.poster import poster, whole_map

    if not shutil.which("tmxrasterizer"):
        pytest.skip("install Tiled, for tmxrasterizer")
    maps = shutil.copytree(public_data / "tiled-maps", tmp_path / "maps", copy_function=shutil.copyfile)
    for folder in (maps, *filter(os.path.isdir, maps.rglob("*"))):
        folder.chmod(0o755)
    shares = {}
    for path in (path for path in sorted(maps.rglob("*.tmx")) if path.stem not in NO_REFERENCE):
        without_shapes_and_templates(path)
        subprocess.run(
            ["tmxrasterizer", path, tmp_path / "reference.png"],
            env=os.environ | {"QT_QPA_PLATFORM": "offscreen"},
            check=True,
        )
        level = load_level(path)
        box = whole_map(level)
        with Image.open(tmp_path / "reference.png") as image:
            reference = image.convert("RGBA").convert("RGBa")
        # The reference clips to the map's own rectangle, widened by its layers' offsets.
        offsets = [
            [float(layer.get(name, 0)) for layer in ElementTree.parse(path).iter()] for name in ("offsetx", "offsety")
        ]
        left, top = (round(level.scenery.canvas[axis] + np.floor(min(offsets[axis])) - box[axis]) for axis in (0, 1))
        ours = Image.fromarray(poster(unseen_window.renderer, level, box, 1.0)).crop(
            (left, top, left + reference.width, top + reference.height)
        )
        shares[str(path.relative_to(maps))] = agreement(np.asarray(ours.convert("RGBa")), np.asarray(reference))
    assert len(shares) == 16
    assert {name: share for name, share in shares.items() if share < 0.98} == {}
