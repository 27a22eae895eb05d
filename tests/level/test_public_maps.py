"""Other people's maps, and one tiny map for each feature of the format."""

import pytest

from iso_runner import InputError, load_level
from iso_runner.level.checks import check_levels
from iso_runner.level.findings import Severity
from tests.level.making import drawn


def find(public_data, name):
    return next((public_data / "tiled-maps").rglob(name))


def test_every_map_but_the_hexagonal_one_loads_and_can_be_walked(public_data):
    paths = [path for path in public_data.glob("tiled-*/**/*.tmx") if "hexagonal" not in path.name]
    checkup = check_levels(paths)
    assert [finding for finding in checkup.findings if finding.severity == Severity.FATAL] == []
    assert len(checkup.levels) == len(paths) > 70
    assert all(level.cost[level.start[1], level.start[0]] for level in checkup.levels)


def test_the_hexagonal_map_is_refused_by_name(public_data):
    with pytest.raises(InputError, match=r"hexagonal maps .* set Orientation"):
        load_level(find(public_data, "hexagonal-mini.tmx"))


@pytest.mark.parametrize(
    "name",
    [
        "base64",
        "zlib",
        "gzip",
        "zstd",
        "xml_tiles",
        "bom",
        "crlf",
        "external",
        "tsj_tileset",
        "header_1_0",
        "image_no_size",
    ],
)
def test_each_form_of_one_map_gives_the_same_picture(public_data, name):
    def picture(name):
        level = load_level(public_data / "tiled-features" / f"{name}.tmx")
        return [(look.frames[0].picture.key, corner) for look, corner in drawn(level)]

    assert picture(name) == picture("csv")


@pytest.mark.parametrize(
    ("name", "height"), [("isometric_grass_and_water.tmx", 0), ("isometric.tmx", 0), ("iso_map.tmx", 32)]
)
def test_the_floor_is_measured(public_data, name, height):
    assert load_level(find(public_data, name)).projection.origin[1] == -height
