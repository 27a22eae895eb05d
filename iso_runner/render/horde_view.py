"""The quads of the zombies in view, made from the horde's array without a loop over its members."""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from iso_runner.level.model import Level
from iso_runner.level.projection import Projection
from iso_runner.paths.grid import CELL, DX, DY
from iso_runner.render.figures import Action, bearing
from iso_runner.render.marks import Marks, Points
from iso_runner.render.quads import NO_QUADS, TINT, Box, Layers
from iso_runner.render.tiles import cells_under
from iso_runner.render.wardrobe import Wardrobe
from iso_runner.world.world import World
from iso_runner.world.zombies.state import NOWHERE, Mood

_BLOW = 5 / 8  # how far through an attack clip the blow lands
_FLYING_HEIGHT = 150  # pixels of the stock art
_LOOSENESS = 0.22  # cells by which each stands off its cell's centre, so that a crowd forms no rows
_QUIRKS = np.random.default_rng(0).random((256, 4), np.float32)  # each zombie's own timing, shade, and place
_MOOD_ICONS = {"question": (Mood.STARTLED, Mood.SEARCHING, Mood.LURED, Mood.TRACKING), "alert": (Mood.HUNTING,)}
_SHOWN_IN = {icon: np.isin(list(Mood), moods) for icon, moods in _MOOD_ICONS.items()}


@cache
def _facings(projection: Projection) -> NDArray[np.intp]:
    """For each step of the grid, its place among an actor's directions."""
    return np.array([round(bearing(projection, dx, dy)) % 8 for dx, dy in zip(DX, DY, strict=True)])


def horde_quads(
    world: World,
    level: Level,
    wardrobe: Wardrobe,
    marks: Marks,
    view: Box,
    between: float,
    seconds: float,
    fallen: float | None,
    shaded: bool = True,
    fit: float = 0,
) -> Layers:
    """`fallen` is the seconds since the game was won, which lays the zombies to rest.

    `shaded` gives each a shade of its own. `fit` is as for `Figure.quads`.
    """
    horde = world.zombies
    margin = 2 * level.projection.tile_width
    holders = horde.holder[cells_under(level, view.grown(margin))]
    seen = horde.all.take(np.concatenate([holders[holders > 0] - 1, horde.fliers]))
    costumes = np.flatnonzero(np.bincount(seen["costume"]))
    floor, upright, above = [NO_QUADS], [NO_QUADS], [NO_QUADS]
    now = horde.tick + between
    for costume in costumes:
        group = seen if len(costumes) == 1 else seen.compress(seen["costume"] == costume)
        kind = world.cast.traits[group["kind"][0]]
        outfit = wardrobe.outfit(*world.cast.costumes[costume], level.projection)
        figure = outfit.figure
        points, walked = _whereabouts(group, level.cost.shape[1], now)
        quirks = _QUIRKS.take(group["id"] & 255, axis=0)
        offset = quirks[:, 0]
        points += 0.5

        asleep = (group["mood"] == Mood.IDLE) & figure.actor.has("sleep")
        action = np.where(asleep, Action.SLEEP, Action.IDLE)
        phase = _fraction((seconds / figure.seconds % 1).take(action) + offset)
        moving = group["left"] != group["cell"]
        action = np.where(moving, Action.RUN, action)
        if not kind["flies"]:
            strides = walked * level.projection.circle[0] / (figure.actor.stride * outfit.scale)
            phase = np.where(moving, _fraction(strides + offset), phase)
        striking = np.flatnonzero((group["blow"] > 0) & (now < group["blow"] + kind["recover"]))
        since = now - group["blow"][striking]
        swing = _BLOW + np.where(since < 0, _BLOW / kind["wind_up"], (1 - _BLOW) / kind["recover"]) * since
        action[striking], phase[striking] = Action.ATTACK, swing
        if fallen is not None:
            dying = (fallen - offset * 0.6) / figure.seconds[Action.DIE]
            action[dying > 0], phase[dying > 0] = Action.DIE, dying[dying > 0]

        feet = marks.pixels(points + (2 * quirks[:, 2:] - 1) * _LOOSENESS)
        if kind["flies"]:
            height = (1 if fallen is None else max(1 - fallen**2, 0)) * (1 + 0.05 * np.sin(seconds * 3 + offset * 6))
            feet[:, 1] -= _FLYING_HEIGHT * level.projection.stock_scale * height
            floor.append(marks.round("glow", points, 0.9, (0, 0, 0, 0.45)))
        quads = figure.quads(action, _facings(level.projection).take(group["facing"]), phase, feet, outfit.scale, fit)
        if shaded:
            quads[:, 10] = quads[:, 11] = quads[:, 12] = 0.86 + 0.14 * quirks[:, 1]
        (above if kind["flies"] else upright).append(quads)
        if fallen is not None:
            continue

        winding_up = (since < 0) & (group["door"][striking] == NOWHERE) & (not kind["flies"])
        if len(threat := striking[winding_up]):
            quads[threat, TINT] = (1.5, 0.75, 0.65, 1)
            floor.append(marks.round("disc", points[threat], 3 * swing[winding_up] / _BLOW, (1, 0.1, 0.05, 0.22)))
            floor.append(marks.round("ring", points[threat], 3, (1, 0.2, 0.1, 0.9)))
        overhead = (0, outfit.height + 26 * level.projection.stock_scale)
        shown = {"question": group["mood"] == Mood.LURED, "sleep": asleep & ~moving}
        if not kind["always_hunts"]:
            shown |= {icon: moods.take(group["mood"]) for icon, moods in _SHOWN_IN.items()}
        above += [marks.icons(icon, feet[chosen] - overhead, 38) for icon, chosen in shown.items() if chosen.any()]
    return Layers(np.concatenate(floor), np.concatenate(upright), np.concatenate(above))


def _whereabouts(group: NDArray[Any], width: int, now: float) -> tuple[Points, NDArray[np.float32]]:
    """Where each is on the lattice, and how many cells it has walked."""
    end, start, set_out = (np.ascontiguousarray(group[name]) for name in ("cell", "left", "set_out"))
    end_y, start_y, tick = end // width, start // width, int(now)
    elapsed = (tick - set_out).astype(np.float32) + np.float32(now - tick)
    share = np.clip(elapsed / np.maximum(group["due"] - set_out, 1).astype(np.float32), 0, 1)
    dx, dy = (
        ((end - start) - (end_y - start_y) * width).astype(np.float32) * share,
        (end_y - start_y).astype(np.float32) * share,
    )
    points = np.empty((len(group), 2))
    points[:, 0], points[:, 1] = start - start_y * width + dx, start_y + dy
    return points, group["walked"].astype(np.float32) / CELL + np.sqrt(dx * dx + dy * dy)


def _fraction(numbers: NDArray[Any]) -> NDArray[Any]:
    return numbers - np.floor(numbers)  # type: ignore[no-any-return]  # several times faster than % 1
