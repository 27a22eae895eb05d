"""Any edits, on a map of every kind."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from iso_runner.editing import objects
from iso_runner.editing.hand import Tool
from iso_runner.editing.resizing import resize
from iso_runner.level.load import survey_level
from iso_runner.level.scenery import TileLayer
from iso_runner.tiled.document import parse_xml
from tests.editing.author import Author
from tests.sketch import write_level

CELLS = st.tuples(st.integers(-1, 7), st.integers(-1, 7))
STROKES = st.tuples(
    st.just("stroke"),
    st.sampled_from(Tool),
    st.integers(0, 10_000),
    st.integers(0, 2),
    st.lists(CELLS, min_size=1, max_size=3),
)
EDITS = st.one_of(
    STROKES,
    STROKES,
    st.tuples(st.sampled_from(["wall", "patrol"]), CELLS, CELLS),
    st.tuples(st.just("cast"), CELLS),
    st.tuples(st.just("resize"), st.integers(1, 9), st.integers(1, 9)),
    st.tuples(st.just("title"), st.text(max_size=8)),
    st.tuples(st.sampled_from(["delete", "undo", "redo"])),
)
SKETCH = "@..#..\n.~.#$.\n..Z+..\n...#.E"
FORMS = {
    "isometric": {},
    "top-down": {'"isometric"': '"orthogonal"'},
    "staggered": {'"isometric"': '"staggered" staggeraxis="y" staggerindex="odd"'},
    "infinite": {
        "<map ": '<map infinite="1" ',
        '"csv">': '"csv"><chunk x="-2" y="0" width="6" height="4">',
        "</data>": "</chunk></data>",
    },
}


def start(form, folder):
    if form == "shipped tiles":
        return Author.new(7, 7, folder / "new.tmx", layout="random")
    path = write_level(SKETCH, folder / "own.tmx")
    text = path.read_text()
    for old, new in FORMS[form].items():
        text = text.replace(old, new)
    path.write_text(text)
    return Author.open(path)


def perform(author, paints, edit):
    hand, bench = author.hand, author.bench
    match edit:
        case ("stroke", tool, paint, wider, cells):
            hand.dip(paints[paint % len(paints)])
            hand.side = 1 + wider
            author.use(tool, *cells)
        case ("wall", one, other):
            hand.mark_wall(one)
            hand.mark_wall(other)
        case ("patrol", *corners):
            for zombie in bench.items.with_role("zombie")[:1]:
                objects.set_patrol(bench, zombie, corners, closed=False)
        case ("cast", cell):
            hand.cast(cell)
        case ("resize", width, height):
            resize(bench, width, height)
        case ("title", text):
            objects.set_word(bench, None, "title", text)
        case ("delete",):
            hand.select(next(iter(bench.items.all), None))
            hand.delete()
        case (name,):
            getattr(hand, name)()
    bench.history.commit()


def pictures(level):
    """Where each picture is drawn, lowest layer first."""
    found = []
    for layer in level.scenery.layers:
        for (y, x), look in np.ndenumerate(layer.looks) if isinstance(layer, TileLayer) else ():
            for frame in level.scenery.looks[look].frames[:1]:
                at = level.projection.to_pixels(x + layer.shift[0], y + layer.shift[1])
                found.append((frame.picture.key, round(at[0] + frame.corner[0]), round(at[1] + frame.corner[1])))
    return found


@pytest.mark.parametrize("form", ["shipped tiles", *FORMS])
@settings(max_examples=20)
@given(edits=st.lists(EDITS, min_size=4, max_size=12))
def test_any_edits_are_undone_and_redone_to_the_byte(tmp_path_factory, form, edits):
    author = start(form, tmp_path_factory.mktemp("level"))
    paints = [entry.paint for entry in author.entries() if "detail" not in entry.name][:60]
    original = author.tmx
    for edit in edits:
        perform(author, paints, edit)
    edited, mark = author.tmx, author.bench.history.mark

    # What the editor shows, cell by cell, is what the game makes of the saved bytes.
    chart = author.bench.chart
    saved = survey_level(parse_xml(chart.document.path, edited), chart.lattice.extent)
    assert pictures(author.bench.preview.take_level()[1]) == pictures(saved.level)

    for _ in edits:
        author.hand.undo()
    assert (author.tmx, author.session.is_dirty) == (original, False)
    while author.bench.history.mark is not mark:
        assert author.bench.history.can_redo
        author.hand.redo()
    assert author.tmx == edited


def test_a_thousand_steps_are_all_kept():
    author = Author.new()
    original = author.tmx
    for step in range(1000):
        author.drag((step % 7, step % 3))
    for _ in range(999):
        author.hand.undo()
    author.sees("#......\n" + ".......\n" * 4)
    author.hand.undo()
    assert author.tmx == original
