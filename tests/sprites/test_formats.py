"""Image formats and JSON descriptions."""

import json
import struct
import zlib

import numpy as np
import pytest
from PIL import Image

from iso_runner.sprites.images import read_pixels
from tests.sprites.sheets import coats, figure, figures, lay_out, noise, read, same, save, write_atlas


def png_bytes(width, height, depth, colour_type, rows):
    header = struct.pack(">IIBBBBB", width, height, depth, colour_type, 0, 0, 0)
    chunks = [b"IHDR" + header, b"IDAT" + zlib.compress(rows), b"IEND"]
    framed = (struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)


@pytest.mark.parametrize(
    ("name", "mode"),
    [
        *[("a.png", mode) for mode in ("1", "L", "LA", "P", "RGB", "RGBA")],
        *[("a.bmp", "P"), ("A.BMP", "RGB"), ("a.gif", "P"), ("a.webp", "RGBA"), ("a.tga", "RGBA")],
        *[("a.jpg", "RGB"), ("a.JPEG", "L"), ("a.jpg", "CMYK")],
    ],
)
def test_pixels_come_out_as_they_went_in(slicer, tmp_path, name, mode):
    Image.fromarray(noise(32, 16)).convert(mode).save(tmp_path / name)
    assert same(slicer(tmp_path / name, "--cell", 16).frames, np.hsplit(read(tmp_path / name), 2))


def test_colour_under_clear_pixels_is_kept(slicer):
    sheet = noise(16, 8)
    sheet[::2, :, 3] = 0
    assert same(slicer(sheet, "--cell", 8).frames, np.hsplit(sheet, 2))


@pytest.mark.parametrize(
    ("colour_type", "channels"), [(0, [0, 0, 0]), (4, [0, 0, 0, 1]), (2, [0, 1, 2]), (6, [0, 1, 2, 3])]
)
def test_all_16_bits_are_kept(slicer, tmp_path, colour_type, channels):
    samples = np.random.default_rng(1).integers(1, 65536, (8, 16, max(channels) + 1)).astype(">u2")
    path = tmp_path / "deep.png"
    path.write_bytes(png_bytes(16, 8, 16, colour_type, b"".join(b"\0" + row.tobytes() for row in samples)))
    result = slicer(path, "--cell", 8)
    sheet = np.hstack([read_pixels(result.folder / "frames" / name) for name in result.names])
    assert np.array_equal(sheet[..., : len(channels)], samples[..., channels])


def test_a_photo_is_cut_the_way_up_that_it_is_shown(slicer, tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6
    assert "1x2 cells" in slicer(save(tmp_path / "a.jpg", noise(16, 8)[..., :3], exif=exif), "--cell", 8).said


@pytest.mark.parametrize("suffix", ["gif", "webp", "png"])
def test_an_animation_gives_its_frames_and_their_times(slicer, tmp_path, suffix):
    first, *rest = map(Image.fromarray, figures(3))
    options = {"gif": {"disposal": 2}, "webp": {"lossless": True}, "png": {}}[suffix]
    first.save(tmp_path / f"walk.{suffix}", save_all=True, append_images=rest, duration=[50, 120, 70], **options)
    actor = slicer(tmp_path / f"walk.{suffix}").actor
    assert coats(actor, "run", "E") == [0, 1, 2]
    assert [pose.milliseconds for pose in actor.clip("run", "E")] == [50, 120, 70]


@pytest.mark.parametrize(
    ("content", "advice"),
    [
        (b"<html>Not found</html>", "is not an image"),
        (b"", "is not an image"),
        (png_bytes(64, 64, 8, 6, noise(64, 64).tobytes())[:200], "cannot be read"),
        (png_bytes(16_385, 1, 8, 6, b""), "limit of 16,384"),
        (png_bytes(900_000, 900_000, 8, 6, b""), "limit of 16,384"),
    ],
    ids=["text", "empty", "cut short", "too wide", "vast"],
)
def test_what_is_no_usable_image_gets_a_clear_error(slicer, tmp_path, content, advice):
    (tmp_path / "bad.png").write_bytes(content)
    result = slicer(tmp_path / "bad.png")
    assert (result.status, "bad.png" in result.error, advice in result.error) == (1, True, True), result.error


@pytest.mark.parametrize("form", ["hash", "array"])
@pytest.mark.parametrize("rotate", [False, True])
def test_trimmed_and_rotated_frames_are_restored(slicer, tmp_path, form, rotate):
    result = slicer(write_atlas(tmp_path, {"b.png": figure(0), "a.png": figure(1)}, form=form, rotate=rotate))
    assert result.names == ["000_b.png", "001_a.png"]
    assert same(result.frames, figures(2))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_json_as_windows_saves_it(slicer, tmp_path, encoding):
    path = write_atlas(tmp_path, {"ゾンビ 1": figure(0)}, meta={"image": "C:\\Users\\Åsa\\packed.png"})
    text = json.dumps(json.loads(path.read_bytes()), indent=1, ensure_ascii=False)
    path.write_text(text, encoding=encoding, newline="\r\n")
    result = slicer(path)
    assert result.names == ["000_ゾンビ_1.png"]
    assert same(result.frames, figures(1))


def test_aseprite_tags_make_an_actor(slicer, tmp_path):
    tags = [
        {"name": "Idle", "from": 0, "to": 0},
        {"name": "Walk Left", "from": 1, "to": 3, "direction": "pingpong"},
        {"name": "death", "from": 4, "to": 5, "direction": "reverse"},
        {"name": "juggle", "from": 0, "to": 5},
    ]
    frames = {f"hero {number}.aseprite": figure(number) for number in range(6)}
    result = slicer(write_atlas(tmp_path, frames, meta={"frameTags": tags}, duration=70))
    assert (coats(result.actor, "run", "W"), coats(result.actor, "die", "E")) == ([1, 2, 3, 2], [5, 4])
    assert result.actor.clip("run", "W")[0].milliseconds == 70
    assert "Not used for an action: juggle" in result.said


def test_texturepacker_names_make_an_actor(slicer, tmp_path):
    frames = {"run/up/10.png": figure(0), "run/up/9.png": figure(1), "zombieAttack01.png": figure(2)}
    actor = slicer(write_atlas(tmp_path, frames, rotate=True)).actor
    assert (coats(actor, "run", "N"), coats(actor, "attack", "E")) == ([1, 0], [2])


def test_frame_names_cannot_lead_outside(slicer, tmp_path):
    names = ["../../up", str(tmp_path / "root"), "..\\..\\up", "C:\\up", "nul", "..", "", "a\0\n", "𠮷" * 300, "A", "a"]
    path = write_atlas(tmp_path, {name: figure(number) for number, name in enumerate(names)})
    result = slicer(path, folder=tmp_path / "a" / "out")
    assert same(result.frames, figures(len(names)))
    assert {file.parent for file in tmp_path.rglob("*.png")} == {tmp_path, result.folder / "frames"}
    assert sorted(file.name for file in tmp_path.iterdir()) == ["a", "packed.json", "packed.png"]


def test_a_frame_off_the_sheet_is_named(slicer, tmp_path):
    path = write_atlas(tmp_path, {"first": figure(0), "second": figure(1)})
    save(tmp_path / "packed.png", lay_out([noise(14, 64)], 1))
    result = slicer(path)
    assert result.status == 1
    assert "'second' lies outside" in result.error


def test_tags_survive_an_editor_that_sorts_keys(slicer, tmp_path):
    frames = {f"hero {number}.aseprite": figure(number) for number in range(12)}
    path = write_atlas(tmp_path, frames, meta={"frameTags": [{"name": "run", "from": 1, "to": 3}]})
    path.write_text(json.dumps(json.loads(path.read_bytes()), sort_keys=True))
    assert coats(slicer(path).actor, "run", "E") == [1, 2, 3]
