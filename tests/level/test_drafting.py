import numpy as np
import pytest

from iso_runner import InputError, load_level
from iso_runner.level.checks import check_levels
from iso_runner.level.generate.draft import Placed, draft, save, wall_names
from iso_runner.level.stock import settings

WALLS = np.array([[mark == "#" for mark in row] for row in ["..#....", "..#.##.", ".......", "###...#"]])
CAST = [
    Placed("hero", (0, 0)),
    Placed("exit", (6, 0), {"coins": "all"}),
    Placed("zombie", (3, 2), {"count": 4}, (3, 2)),
]


@pytest.mark.parametrize("setting", settings())
def test_only_the_walls_block_and_nothing_slows(setting):
    for wall in wall_names(setting):
        level = load_level(draft(WALLS, setting=setting, wall=wall, objects=CAST))
        assert level.cost.tolist() == (~WALLS).astype(int).tolist()
    assert (level.start, level.exits[0].cell, level.exits[0].coins) == ((0, 0), (6, 0), "all")
    assert (level.spawns[0].count, len(level.spawns[0].area)) == (4, 6)


def test_a_seed_gives_the_same_bytes_and_another_seed_others():
    first, again, other = (draft(np.tile(WALLS, (40, 40)), seed=seed).to_bytes() for seed in (1, 1, 2))
    assert first == again != other


def test_a_saved_draft_passes_check_and_replaces_nothing(tmp_path):
    save(draft(WALLS, objects=CAST), path := tmp_path / "a.tmx")
    assert check_levels([path]).findings == []
    with pytest.raises(InputError, match="already exists"):
        save(draft(WALLS[:2]), path)
    save(draft(WALLS[:2]), path, overwrite=True)
    assert load_level(path).cost.shape == (2, 7)


@pytest.mark.parametrize(("options", "remedy"), [({"setting": "moon"}, "village"), ({"wall": "glass"}, "hedge")])
def test_an_unknown_name_lists_the_known_ones(options, remedy):
    with pytest.raises(InputError, match=remedy):
        draft(WALLS, **options)


def test_a_portal_of_a_drafted_level_leads_from_where_it_is_saved(tmp_path):
    save(draft(np.zeros((3, 3), bool), objects=[Placed("portal", (0, 0), {"to": "b.tmx"})]), tmp_path / "a.tmx")
    assert load_level(tmp_path / "a.tmx").portals[0].to == tmp_path.resolve() / "b.tmx"
