import pytest

from iso_runner.editing.hand import Tool
from iso_runner.editing.resizing import resize
from iso_runner.errors import InputError
from iso_runner.level.stock import settings
from tests.editing.author import Author
from tests.sketch import write_level

UP, RIGHT, DOWN, LEFT = 1, 2, 4, 8  # a wall's arms


def test_a_click_sets_a_wall_and_another_clears_it():
    author = Author.new()
    author.drag((1, 1))
    author.drag((3, 1), (5, 1))
    author.drag((4, 1))
    author.sees("""
        .......
        .#.#.#.
        .......
        .......
        .......
    """)


def test_two_marks_draw_a_wall_with_no_diagonal_gap():
    author = Author.new()
    author.hand.mark_wall((1, 1))
    assert not author.session.is_dirty
    author.hand.mark_wall((5, 3))
    author.sees("""
        .......
        .##....
        ..###..
        ....##.
        .......
    """)


def test_walls_join_each_other_and_a_door_and_part_again():
    author = Author.new()
    author.put("hedge", (1, 1), (4, 1), (4, 2))
    assert author.masks("hedge") == {
        (1, 1): RIGHT,
        (2, 1): LEFT | RIGHT,
        (3, 1): LEFT | RIGHT,
        (4, 1): LEFT | DOWN,
        (4, 2): UP,
    }
    author.put("red door", (2, 1))
    assert author.masks("hedge") == {(1, 1): RIGHT, (3, 1): LEFT | RIGHT, (4, 1): LEFT | DOWN, (4, 2): UP}
    assert [(door.cell, door.color) for door in author.level.doors] == [((2, 1), "red")]
    author.use(Tool.ERASER, (2, 1))
    assert author.masks("hedge") == {(1, 1): 0, (3, 1): RIGHT, (4, 1): LEFT | DOWN, (4, 2): UP}


def test_a_rectangle_follows_the_pointer_and_a_fill_stays_inside_it():
    author = Author.new()
    author.put("fence", (0, 0), (6, 4), (3, 3), tool=Tool.RECTANGLE)
    author.put("door", (3, 1))
    author.put("wheat", (1, 1), tool=Tool.FILL)
    author.sees("""
        ####...
        #22....
        #22#...
        ####...
        .......
    """)


def test_ground_gets_a_rim():
    author = Author.new()
    author.put("dirt", (2, 2))
    assert author.masks("dirt") == {
        (1, 1): 0b0100, (2, 1): 0b1100, (3, 1): 0b1000,
        (1, 2): 0b0110, (2, 2): 0b1111, (3, 2): 0b1001,
        (1, 3): 0b0010, (2, 3): 0b0011, (3, 3): 0b0001,
    }  # fmt: skip


def test_deep_water_has_a_bank_and_a_path_painted_over_it_can_be_walked():
    author = Author.new()
    author.put("deep water", (3, 0), (3, 4))
    author.sees("..2#2..\n" * 5)
    author.put("dirt", (3, 2))
    assert author.level.cost[2].tolist() == [1] * 7


def test_the_eraser_takes_the_ground_only_once_nothing_is_on_it():
    author = Author.new()
    author.put("mud", (2, 2))
    author.put("oak", (2, 2))
    author.use(Tool.ERASER, (2, 2))
    assert author.level.cost[2, 2] == 3
    author.use(Tool.ERASER, (2, 2))
    author.sees(".......\n" * 5)


def test_houses_keep_apart_and_a_click_anywhere_on_one_removes_it():
    author = Author.new()
    author.put("cottage red", (0, 1), (6, 1))
    author.sees("######.\n" * 3 + ".......\n" * 2)
    author.use(Tool.QUICK, (0, 0))
    author.sees("...###.\n" * 3 + ".......\n" * 2)


@pytest.mark.parametrize("name", ["hedge", "cobbles", "oak", "well", "runner", "blue key", "door"])
def test_the_picker_takes_up_what_was_painted(name):
    author = Author.new()
    author.put(name, (2, 2))
    author.hand.dip(author.paint("coin"))
    author.use(Tool.PICKER, (2, 2))
    assert (author.hand.tool, author.hand.paint) == (Tool.BRUSH, author.paint(name))


@pytest.mark.parametrize("setting", settings())
def test_all_that_the_palette_offers_can_be_painted(setting):
    author = Author.new(12, 12)
    for entry in author.entries(setting):
        before = author.bench.history.mark
        author.hand.dip(entry.paint)
        author.drag((6, 6))
        is_there_already = entry.name in ("plain ground", "lush grass", "dry grass")
        assert is_there_already or author.bench.history.mark is not before, entry.name
        author.hand.undo()


def test_a_stroke_off_the_map_changes_nothing():
    author = Author.new()
    for name in ("hedge", "dirt", "plain ground", "oak", "inn", "coin"):
        author.put(name, (-9, -9), (-1, 40))
    author.use(Tool.FILL, (-1, 0))
    assert not author.session.is_dirty


def test_another_tilesets_map_is_built_with_its_own_wall(tmp_path):
    author = Author.open(write_level("@..\n..#", tmp_path / "own.tmx"))
    author.drag((1, 0))
    author.drag((2, 1))
    author.sees(".#.\n...")
    assert author.tmx.count(b"<layer") == 2


def test_a_map_with_no_wall_tile_gets_a_collision_layer(tmp_path):
    author = Author.open(write_level("@..\n...", tmp_path / "own.tmx"))
    author.drag((1, 0), (1, 1))
    author.drag((1, 1))
    author.sees(".#.\n...")


def test_resizing_keeps_the_cells_and_drops_what_falls_off():
    author = Author.new()
    author.put("hero", (0, 0))
    author.put("coin", (6, 0))
    author.put("hedge", (2, 1), (6, 1))
    assert resize(author.bench, 4, 7) == 1
    author.sees("....\n..##\n" + "....\n" * 5)
    assert (author.level.start, author.level.pickups) == ((0, 0), ())
    assert author.masks("hedge") == {(2, 1): RIGHT, (3, 1): LEFT}
    plinth = next(sheet.gids for sheet in author.bench.sheets if sheet.name == "plinth")
    assert plinth[-1].all() and plinth[:, -1].all() and not plinth[:-1, :-1].any()
    with pytest.raises(InputError, match="from 1 to 2,048"):
        resize(author.bench, 4, 2049)
