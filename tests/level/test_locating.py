"""Finding a level and the files that it names."""

import shutil
import subprocess
import sys
import unicodedata
import zipfile

import pytest

from iso_runner import InputError, load_level
from iso_runner.folders import resource, shipped_levels
from iso_runner.level.load import read_title
from tests.level.making import costs, findings, layer, only, tileset, write_level, write_map, write_tiles


def zipped(path, entries):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as pack:
        for name, content in entries.items():
            pack.writestr(name, content)
    return path


def test_a_shipped_level_by_name():
    assert load_level("builtin:village").path == shipped_levels() / "village.tmx"
    with pytest.raises(InputError, match='Did you mean "village"'):
        load_level("builtin:vilage")


def test_a_folder_stands_for_its_level(tmp_path):
    path = write_level(tmp_path / "Old Mill" / "level.tmx", "..")
    level = load_level(path.parent)
    assert (level.path, level.title, level.sources) == (path, "Old Mill", (path, path.with_name("tiles.png")))


@pytest.mark.parametrize("name", ["gone.tmx", "x" * 5000, "gone.zip", ""])
def test_a_missing_level(tmp_path, name):
    with pytest.raises(InputError, match=r"no such file|cannot be read"):
        load_level(tmp_path / name)


@pytest.mark.parametrize("written", ["ART\\Été.PNG", "nowhere/../art/" + unicodedata.normalize("NFD", "été.png")])
def test_paths_saved_on_another_system(tmp_path, written):
    write_tiles(tmp_path / "art" / "été.png")
    level = load_level(write_map(tmp_path / "map.tmx", layer("."), size=(1, 1), tilesets=tileset(image=written)))
    assert level.sources[1].samefile(tmp_path / "art" / "été.png")


@pytest.mark.parametrize("written", ["../../resources/tilesets/village_ground.tsx", "C:\\Games\\Village_Ground.tsx"])
def test_a_shipped_tileset_is_found_in_the_install(tmp_path, written):
    path = write_map(
        tmp_path / "map.tmx", layer("."), size=(1, 1), tilesets=f'<tileset firstgid="1" source="{written}"/>'
    )
    assert resource("tilesets/village_ground.tsx") in load_level(path).sources
    only(findings(path), "warning", "uses its own copy")


def test_a_shipped_tileset_copied_without_its_image(tmp_path):
    shutil.copy(resource("tilesets/village_ground.tsx"), tmp_path)
    tilesets = '<tileset firstgid="1" source="village_ground.tsx"/>'
    level = load_level(write_map(tmp_path / "map.tmx", layer("."), size=(1, 1), tilesets=tilesets))
    assert resource("tilesets/village_ground.png") in level.sources


def test_a_pack_zipped_by_hand(tmp_path, home):
    path = write_level(tmp_path / "map.tmx", ".#", title="Zipped")
    files = {"mine\\map.tmx": path.read_bytes(), "mine\\tiles.png": path.with_name("tiles.png").read_bytes()}
    pack = zipped(tmp_path / "Mine.ZIP", files | {"__MACOSX/mine/._map.tmx": b""})
    assert read_title(pack) == "Zipped"
    assert not (home / "cache").exists()
    level = load_level(pack)
    assert costs(level) == [".#"]
    assert level.path.is_relative_to(home / "cache")
    assert load_level(pack).path == level.path


@pytest.mark.parametrize("name", ["../out.txt", "a/../../out.txt", "/out.txt", "..\\out.txt", "C:out.txt"])
def test_no_entry_leads_outside_a_pack(tmp_path, home, name):
    with pytest.raises(InputError, match="leads outside"):
        load_level(zipped(tmp_path / "pack.zip", {"level.tmx": "", name: ""}))
    assert not list(home.iterdir())


def test_a_pack_past_the_limit_is_not_unpacked(tmp_path, home):
    with zipfile.ZipFile(tmp_path / "pack.zip", "w") as pack:
        pack.writestr("level.tmx", "")
        pack.getinfo("level.tmx").file_size = 2**30 + 1
    with pytest.raises(InputError, match="limit of 1 GB"):
        load_level(tmp_path / "pack.zip")
    assert not list(home.iterdir())


@pytest.mark.parametrize(
    ("entries", "message"), [({"a.txt": ""}, "no .tmx map"), ({"a.tmx": "", "b.tmx": ""}, "several")]
)
def test_a_pack_needs_a_first_level(tmp_path, entries, message):
    with pytest.raises(InputError, match=message):
        load_level(zipped(tmp_path / "pack.zip", entries))


def test_titles_are_read_from_the_head_of_a_file_and_never_raise(tmp_path):
    head = '<map><properties><property name="Title" value="Ёж &amp; уж"/></properties><layer><data>'
    contents = {"cut.tmx": head, "junk.tmx": "\0junk", "empty.tmx": "", "plain.tmx": "<map/>", "bad.zip": "PK"}
    for name, content in contents.items():
        (tmp_path / name).write_text(content, "utf-8")
    assert [read_title(tmp_path / name) for name in [*contents, "gone.tmx"]] == [
        "Ёж & уж",
        "junk",
        "empty",
        "plain",
        "bad",
        "gone",
    ]
    assert read_title("builtin:village") == load_level("builtin:village").title


def test_loading_imports_neither_the_compiler_nor_the_window():
    script = "import sys, iso_runner as i; i.load_level('builtin:village'); print({'numba', 'arcade'} & {*sys.modules})"
    assert (
        subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout == "set()\n"
    )
