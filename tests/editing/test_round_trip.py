"""A map from Tiled keeps all that the editor does not understand."""

import os
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from xml.etree import ElementTree

import numpy as np
import pytest

from iso_runner.editing.area import Area
from iso_runner.editing.hand import Tool
from iso_runner.editing.paints import Single
from iso_runner.level.load import survey_level
from iso_runner.tiled.layers import Tiles
from iso_runner.tiled.tilesets import FLIP_HORIZONTAL
from tests.editing.author import Author
from tests.sketch import draw_tiles

needs_tiled = pytest.mark.skipif(not shutil.which("tiled"), reason="needs Tiled")

ODD_MAP = """<?xml version="1.0" encoding="UTF-8"?>
<!-- Made by hand -->
<map orientation="isometric" width="3" height="2" tilewidth="64" tileheight="32" nextobjectid="90" a="b">
 <editorsettings>
  <export target="out.json" format="json"/>
 </editorsettings>
 <properties>
  <property name="Title" value="A &lt;b&gt; &amp; &quot;c&quot;"/>
  <property name="weather" type="class" propertytype="Sky">
   <properties>
    <property name="rain" type="float" value="0.50"/>
   </properties>
  </property>
 </properties>
 <tileset firstgid="5" name="t" tilewidth="64" tileheight="64" tilecount="4" columns="4">
  <image source="./tiles.png" width="256" height="64"/>
 </tileset>
 <group id="7" name="land" locked="1">
  <layer id="3" name="ground" width="3" height="2" parallaxx="0.5">
   <data encoding="csv">
5,5,2147483653,
5,5,5
</data>
  </layer>
  <!-- Keep this one hidden -->
  <layer id="4" name="notes" width="3" height="2" visible="0">
   <data encoding="base64" compression="zlib">eJxjY8AOAACoAAc=</data>
  </layer>
 </group>
 <objectgroup id="9" name="things">
  <object id="41" class="hero" x="16.25" y="16" rotation="15">
   <point/>
   <plugin name="unknown">text</plugin>
  </object>
 </objectgroup>
 <future><nested a="1"/></future>
</map>
"""


def test_a_painted_cell_and_a_moved_object_are_all_that_change(tmp_path):
    draw_tiles(tmp_path / "tiles.png")
    (path := tmp_path / "odd.tmx").write_text(ODD_MAP)
    author = Author.open(path)
    author.hand.sheet = author.bench.sheets[0]
    author.put("t 3", (1, 1))
    author.use(Tool.SELECT, (0, 0), (1, 0))
    author.session.save()
    assert path.read_text() == ODD_MAP.replace("\n5,5,5\n", "\n5,7,5\n").replace('x="16.25"', 'x="48.25"')
    author.hand.cast((2, 1))
    assert b'<object id="90" type="zombie"' in author.tmx and b'nextobjectid="91"' in author.tmx


def export(path):
    """Tiled's own reading of a map, with the tiles of each layer by cell. None if this Tiled cannot read it."""
    plain = path.with_suffix(".exported")
    environment = os.environ | {
        "QT_QPA_PLATFORM": "offscreen",
        "HOME": str(path.parent),
        "XDG_CONFIG_HOME": str(path.parent),
    }
    if subprocess.run(["tiled", "--export-map", "tmx", path, plain], env=environment, capture_output=True).returncode:
        return None
    return read(plain)


def read(path):
    """The XML without its tiles, and the tiles."""
    tiles = {}
    for number, entry in enumerate(survey_level(path).tiled.layers):
        if isinstance(entry, Tiles) and (cells := entry.cells):
            for y, x in np.argwhere(cells.index).tolist():
                tiles[number, x + cells.corner[0], y + cells.corner[1]] = cells.gids[cells.index[y, x]]
    root = ElementTree.parse(path).getroot()
    for data in root.iterfind(".//layer/data"):
        data.text, data[:] = None, []
    return ElementTree.canonicalize(ElementTree.tostring(root), strip_text=True), tiles


def paint_one_cell(path):
    """Returns the cell in Tiled's coordinates, or None for a map that has no tile layer to paint on."""
    author = Author.open(path)
    bench, tilesets = author.bench, author.bench.chart.table.first_gids.items()
    gids = [first + tile for tileset, first in tilesets for tile in bench.preview.stage.pictures.tile_ids(tileset)[:2]]
    cell = None
    if bench.sheets and gids:
        author.hand.sheet, cell = bench.sheets[0], bench.preview.survey.level.start
        there = bench.read(author.hand.sheet, Area.of([cell]))[0, 0]
        others = [gid for gid in [*sorted(author.hand.sheet.used), *gids, gids[0] | FLIP_HORIZONTAL] if gid != there]
        author.hand.dip(Single(bench.chart.table.stamp(others[0])))
        author.drag(cell)
        shift = bench.preview.laying(author.hand.sheet).shift
        cell = bench.chart.lattice.to_tiled((cell[0] - shift[0], cell[1] - shift[1]))
    author.session.save()
    return cell


def differences(before, after):
    assert before[0] == after[0]
    return [key[1:] for key in before[1].keys() | after[1].keys() if before[1].get(key) != after[1].get(key)]


@needs_tiled
def test_every_public_map_survives_with_one_cell_as_the_only_difference(public_data, tmp_path):
    for folder in ("tiled-maps", "tiled-features"):
        shutil.copytree(public_data / folder, tmp_path / folder, copy_function=shutil.copyfile)
    paths = [path for path in sorted(tmp_path.rglob("*.tmx")) if "hexagonal" not in path.name]
    with ThreadPoolExecutor(2) as pool:
        ours, tileds = list(map(read, paths)), list(pool.map(export, paths))
        cells = list(map(paint_one_cell, paths))
        exported = list(pool.map(export, paths))
    for path, cell, our, before, after in zip(paths, cells, ours, tileds, exported, strict=True):
        assert differences(our, read(path)) == ([cell] if cell else []), path
        assert not before or differences(before, after) == ([cell] if cell else []), path
    assert sum(bool(cell and before) for cell, before in zip(cells, tileds, strict=True)) > 70


@needs_tiled
def test_tiled_reads_a_level_made_here_as_the_game_does(tmp_path):
    author = Author.new(9, 9, tmp_path / "a.tmx", layout="random", title='Привет <"&">')
    author.put("deep water", (2, 2), (4, 2))
    author.put("oak", (6, 6))
    author.put("runner", (5, 5), (7, 7), tool=Tool.RECTANGLE)
    author.session.save()
    assert export(tmp_path / "a.tmx")
    again, level = survey_level(tmp_path / "a.exported").loaded().level, author.level
    assert (again.title, again.start, again.cost.tolist()) == (level.title, level.start, level.cost.tolist())
    assert [spawn.area.tolist() for spawn in again.spawns] == [spawn.area.tolist() for spawn in level.spawns]
