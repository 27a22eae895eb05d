"""What blocks, what is slow and what stands up."""

import pytest

from iso_runner import InputError, load_level
from iso_runner.level.scenery import Depth
from tests.level.making import (
    GIDS,
    SHAPE,
    costs,
    drawn,
    findings,
    layer,
    objects,
    only,
    properties,
    shape,
    tile,
    tileset,
    write_level,
    write_map,
)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "map.tmx"


def depths(level):
    return [look.depth for look, _ in drawn(level)]


def test_with_no_properties_holes_and_tall_tiles_block_and_low_ones_are_decals(path):
    level = load_level(write_level(path, ".#o_"))
    assert costs(level) == [".#.#"]
    assert level.opaque.tolist() == [[False, True, False, False]]
    assert depths(level)[3:] == [Depth.UPRIGHT, Depth.GROUND]


def test_every_cell_has_ground_under_a_lowest_layer_named_walls(path):
    assert costs(load_level(write_map(path, layer("_#_", " Walls"), size=(3, 1)))) == [".#."]


def test_every_cell_has_ground_without_a_tile_layer(path):
    assert costs(load_level(write_map(path, objects(), size=(3, 2)))) == ["...", "..."]


def test_hidden_and_empty_layers_are_not_the_ground(path):
    level = load_level(write_map(path, layer("...", visible=0), layer("___"), layer("._."), size=(3, 1)))
    assert costs(level) == [".#."]
    assert len(drawn(level)) == 2


def test_collision_shapes_block_on_the_ground_unless_nothing_would_be_left(path):
    shaped = tileset(tile("~", inner=SHAPE))
    assert costs(load_level(write_map(path, layer(".~."), size=(3, 1), tilesets=shaped))) == [".#."]
    assert costs(load_level(write_map(path, layer("~~~"), size=(3, 1), tilesets=shaped))) == ["..."]


def test_a_flat_tile_with_a_shape_stands_up_above_the_ground(path):
    level = load_level(write_level(path, ".~", tiles=tile("~", inner=SHAPE)))
    assert costs(level) == [".#"]
    assert depths(level)[-1] == Depth.UPRIGHT


def test_solid_overrides_the_guess_both_ways(path):
    level = load_level(write_level(path, ".#~", tiles=tile("#", solid=False) + tile("~", SOLID=" True ")))
    assert costs(level) == ["..#"]
    assert depths(level)[3:] == [Depth.UPRIGHT, Depth.GROUND]
    assert not level.opaque.any()


def test_a_solid_tile_that_stands_up_is_upright_on_the_ground_layer(path):
    level = load_level(write_map(path, layer("..#"), size=(3, 1), tilesets=tileset(tile("#", solid=True))))
    assert costs(level) == ["..#"]
    assert depths(level) == [Depth.GROUND, Depth.GROUND, Depth.UPRIGHT]


def test_a_low_fence_blocks_feet_but_not_sight(path):
    level = load_level(write_level(path, ".#", tiles=tile("#", opaque=False)))
    assert costs(level) == [".#"]
    assert not level.opaque.any()


def test_the_highest_cost_of_any_layer_counts(path):
    tiles = tileset(tile("~", cost=3) + tile("o", cost="5") + tile("*", cost=2))
    level = load_level(write_map(path, layer(".~~~"), layer("*_o*"), size=(4, 1), tilesets=tiles))
    assert costs(level) == ["2353"]


def test_only_a_bridge_opens_what_lies_below_it(path):
    tiles = tileset(tile("~", solid=True, cost=4) + tile("o", solid=False) + tile("*", bridge=True))
    parts = layer(".~~_~"), layer("_o***"), layer("____.", "collision")
    assert costs(load_level(write_map(path, *parts, size=(5, 1), tilesets=tiles))) == [".#..#"]


def test_a_footprint_reaches_back_from_the_painted_cell(path):
    level = load_level(write_level(path, "....\n....\n....\n..#.", tiles=tile("#", footprint="2 X 3")))
    assert costs(level) == ["....", ".##.", ".##.", ".##."]
    assert drawn(level)[-1][0].footprint == (2, 3)


def test_a_tilesets_properties_are_defaults_for_its_tiles(path):
    tiles = properties(cost=2, shadow=True) + tile("~", COST=4)
    level = load_level(write_level(path, ".~", tiles=tiles))
    assert costs(level) == ["24"]
    assert all(look.shadow for look, _ in drawn(level))


def test_the_collision_layer_blocks_even_when_hidden_and_is_never_drawn(path):
    wall = shape(x=64, y=0, width=64, height=32)
    parts = layer("....."), layer("~____", "Collision", visible=0), objects(wall, name="collision")
    level = load_level(write_map(path, *parts, size=(5, 1)))
    assert costs(level) == ["#.##."]
    assert len(drawn(level)) == 5


def test_a_layers_depth_comes_from_its_group_and_a_tiles_own_wins(path):
    roof = f"<group>{properties(depth='Overhead')}{layer('#~')}</group>"
    level = load_level(write_map(path, layer(".."), roof, size=(2, 1), tilesets=tileset(tile("~", depth="ground"))))
    assert costs(level) == [".."]
    assert depths(level)[2:] == [Depth.OVERHEAD, Depth.GROUND]


def test_a_decal_painted_over_a_wall_stays_in_front_of_it(path):
    level = load_level(write_map(path, layer(".."), layer("#_"), layer("~~"), size=(2, 1)))
    assert depths(level)[2:] == [Depth.UPRIGHT, Depth.UPRIGHT, Depth.GROUND]
    assert costs(level) == ["#."]


def test_a_tile_object_blocks_the_cell_it_appears_on_unless_told_otherwise(path):
    wall = {"gid": GIDS["#"], "width": 64, "height": 96, "y": 32}
    level = load_level(write_level(path, "....", shape(x=64, **wall), shape(properties(solid=False), x=128, **wall)))
    assert costs(level) == [".#.."]


@pytest.mark.parametrize(("offset", "expected"), [(0, ["...", "...", "..#"]), (-32, ["...", ".#.", "..."])])
def test_on_a_floor_of_blocks_a_higher_layer_belongs_where_it_appears(path, offset, expected):
    parts = layer("BBB\nBBB\nBBB"), layer("___\n_#_\n___", "upper", offsety=offset)
    level = load_level(write_map(path, *parts, size=(3, 3)))
    assert level.projection.origin == (96, -32)
    assert costs(level) == expected
    assert drawn(level)[-1][1] == (64, -32 + offset)


def test_floor_height_overrides_the_measure_and_moves_objects(path):
    hero = objects(shape("<point/>", type="hero", x=16, y=16))
    level = load_level(write_map(path, properties(floor_height=32), layer("..\n.."), hero, size=(2, 2)))
    assert level.projection.origin == (64, -32)
    assert level.start == (1, 1)


def test_a_second_storey_does_not_block_the_floor_behind_the_wall(path):
    wall = "___\n_B_\n___"
    parts = layer("...\n...\n..."), layer(wall, "first"), layer(wall, "second", offsety=-32)
    assert costs(load_level(write_map(path, *parts, size=(3, 3)))) == ["...", ".#.", "..."]


def test_a_map_covered_in_tall_tiles_can_still_be_walked(path):
    assert costs(load_level(write_level(path, "##"))) == [".."]
    only(findings(path), "warning", "every cell")


def test_a_map_that_is_solid_all_over_is_refused(path):
    with pytest.raises(InputError, match="no cell can be walked on"):
        load_level(write_level(path, "~~", tiles=tile("~", solid=True)))
