"""Arenas: a walled yard with things to run round."""

from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from iso_runner.errors import InputError
from iso_runner.folders import resource
from iso_runner.level.generate.dice import Dice
from iso_runner.level.generate.draft import Placed, draft
from iso_runner.level.generate.painting import Painter
from iso_runner.level.joining import any_of, corner_masks, edge_masks
from iso_runner.level.joining import dice as luck_of
from iso_runner.paths.regions import label_regions
from iso_runner.tiled.document import Document
from iso_runner.tiled.terrains import FULL

RANDOM, MINE = "random", "mine"  # what can be chosen beside the shipped arenas
RANDOM_ARENA, RANDOM_COURT = "Random arena", "Random court"
SIDE = 130  # room for several thousand zombies

_SHAPES = [
    np.array([[mark == "#" for mark in row] for row in rows.split()])
    for rows in (
        "#",
        "#",
        "#",
        "#",
        "#",
        "##",
        "###",
        "####",
        "## ##",
        "## ##",
        "## #.",
        "### #..",
        "### #.. #..",
        "### .#.",
        "#####",
    )
]
_CELLS_A_TRY = 3
_ROOMY = 24  # a yard with sides this long has lanes two cells wide
_LAMP_EVERY = 13  # cells, along each axis


class Theme(NamedTuple):
    """Tiles of one setting. Each blocks all the cells that it covers."""

    setting: str
    wall: str
    path: str
    props: tuple[int, ...]
    large: tuple[int, ...]  # of two cells by two
    lamp: int
    darkness: float = 0.0
    square: bool = False  # its paths have straight sides


THEMES = (
    Theme(
        "graveyard", "ruined wall", "flagstone path", (0, 1, 2, 3, 5, 6, 8, 12, 13, 15, 21, 22, 31), (5, 7, 8), 34, 0.45
    ),
    Theme("village", "stone wall", "dirt", (0, 2, 3, 4, 6, 12, 14, 16, 26, 28, 29, 33), (8, 12, 13, 13), 32),
    Theme("crypt", "crypt wall", "red carpet", (0, 0, 1, 2, 3, 5, 6, 8, 9, 15, 16), (9, 10, 13), 13, 0.4, square=True),
)
_COURT = Theme("village", "stone wall", "cobbles", (14, 29, 30, 31), (13,), 32)  # nothing in it hides the chaser


def shipped_arenas() -> list[str]:
    return sorted(path.stem for path in resource("modes/arenas").glob("*.tmx"))


def shipped_arena(name: str) -> Path:
    if name not in shipped_arenas():
        raise InputError(f'There is no arena "{name}". Use one of: {", ".join([*shipped_arenas(), RANDOM])}.')
    return resource(f"modes/arenas/{name}.tmx")


def arena_document(seed: int, side: int = SIDE, theme: Theme | None = None, title: str = RANDOM_ARENA) -> Document:
    """Paths cross at the start and ring it farther out. They are kept clear, and tell the hero where they are."""
    y, x = np.abs(np.mgrid[: side + 1, : side + 1] * 2 - side - 1)  # twice the way from the middle of the middle cell
    theme, walls = theme or Dice(seed, "theme").pick(THEMES), scatter_arena(side, side, seed)
    squared = np.maximum(x, y) ** 2 if theme.square else x * x + y * y
    rings = [abs(squared - across * across) < 5 * across for across in (side // 3, side * 3 // 4)]
    paved = np.logical_or.reduce([np.minimum(x, y) < 3, squared < 70, *rings])
    obstacles = label_regions(walls)[1:-1, 1:-1]
    walls[1:-1, 1:-1] &= ~np.isin(obstacles, obstacles[corner_masks(paved)[1:-1, 1:-1] == FULL])
    return _dress(walls, theme, paved, seed, title)


def court_document(side: int, seed: int) -> Document:
    """A small arena that is all paved."""
    paved = np.pad(np.ones((side - 1, side - 1), np.bool_), 1)
    return _dress(scatter_arena(side, side, seed), _COURT, paved, seed, RANDOM_COURT)


def _dress(walls: NDArray[np.bool_], theme: Theme, paved: NDArray[np.bool_], seed: int, title: str) -> Document:
    """An obstacle of one cell becomes a prop, one of two by two a large prop, and any other a wall."""
    (height, width), luck = walls.shape, luck_of(walls.shape, seed + 5)
    lone = walls & (edge_masks(walls) == 0)
    fronts = np.pad(walls[1:, 1:] & walls[:-1, 1:] & walls[1:, :-1] & walls[:-1, :-1], ((1, 0), (1, 0)))
    blocks = np.logical_or.reduce([np.roll(fronts, (-dy, -dx), (0, 1)) for dy in (0, 1) for dx in (0, 1)])
    lamps = {(x // _LAMP_EVERY, y // _LAMP_EVERY): (x, y) for y, x in np.argwhere(lone).tolist()}.values()
    objects = [Placed("hero", (width // 2, height // 2)), Placed("zombie", (1, 1))]
    objects += [Placed("light", cell, {"radius": 5}) for cell in lamps if theme.darkness]
    properties: dict[str, str | float] = {"title": title, "darkness": theme.darkness}
    plan = walls & ~lone & ~blocks
    painter = Painter(
        draft(
            plan,
            setting=theme.setting,
            wall=theme.wall,
            seed=seed,
            properties=properties,
            objects=objects,
            name="arena",
        )
    )
    painter.terrain(theme.setting, theme.path, paved)
    props, large = painter.first_gid(theme.setting, "props"), painter.first_gid(theme.setting, "large")
    gids = (props + any_of(theme.props, luck)) * lone + (large + any_of(theme.large, luck)) * fronts
    for x, y in lamps:
        gids[y, x] = props + theme.lamp
    painter.layer("props", gids, "upright")
    return painter.finish()


def scatter_arena(width: int, height: int, seed: int) -> NDArray[np.bool_]:
    """Walls [y, x]. The middle is clear, and no obstacle touches another or the fence, so all the rest is connected."""
    dice, lane = Dice(seed, "arena"), 1 + (min(width, height) >= _ROOMY)
    walls = np.ones((height, width), np.bool_)
    walls[1:-1, 1:-1] = False
    taken = walls.copy()
    taken[height // 2, width // 2] = True
    for _ in range(width * height // (_CELLS_A_TRY * lane)):
        shape = np.rot90(dice.pick(_SHAPES), dice.below(4))
        left, top = dice.between(lane, width), dice.between(lane, height)
        right, bottom = left + shape.shape[1], top + shape.shape[0]
        if right < width and bottom < height:
            if taken[top - lane : bottom + lane, left - lane : right + lane].any():
                continue
            walls[top:bottom, left:right], taken[top:bottom, left:right] = shape, True
    return walls
