"""The quads of the zombies in view, made from the horde's array without a loop over its members."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from iso_runner.level.model import Level
from iso_runner.paths.grid import CELL, DX, DY
from iso_runner.render.figures import Action, bearing
from iso_runner.render.marks import Marks, Points
from iso_runner.render.quads import NO_QUADS, TINT, Box, Layers
from iso_runner.render.tiles import cells_under
from iso_runner.render.wardrobe import Wardrobe
from iso_runner.world.world import World
from iso_runner.world.zombies.state import KINDS, NOWHERE, Mood

_BLOW = 5 / 8  # how far through an attack clip the blow lands
_FLYING_HEIGHT = 150  # pixels of the stock art
_LOOSENESS = 0.13  # cells by which each stands off its cell's centre, so that a crowd forms no rows
_MOOD_ICONS = {"question": (Mood.STARTLED, Mood.SEARCHING, Mood.TRACKING), "alert": (Mood.HUNTING,)}


def horde_quads(
    world: World,
    level: Level,
    wardrobe: Wardrobe,
    marks: Marks,
    view: Box,
    between: float,
    seconds: float,
    fallen: float | None,
) -> Layers:
    """`fallen` is the seconds since the game was won, which lays the zombies to rest."""
    horde = world.zombies
    margin = 2 * level.projection.tile_width
    holders = horde.holder[cells_under(level, view.grown(margin))]
    seen = horde.all.take(np.concatenate([holders[holders > 0] - 1, horde.fliers]))
    floor, upright, above = [NO_QUADS], [NO_QUADS], [NO_QUADS]
    facings = np.array([round(bearing(level.projection, dx, dy)) % 8 for dx, dy in zip(DX, DY, strict=True)])
    now = horde.tick + between
    for costume in np.flatnonzero(np.bincount(seen["costume"])):
        group = seen.compress(seen["costume"] == costume)
        kind, outfit = KINDS[group["kind"][0]], wardrobe.outfit(*world.cast.costumes[costume], level.projection)
        figure = outfit.figure
        points, walked = _whereabouts(group, level.cost.shape[1], now)
        offset = _quirk(group, 0.754)

        asleep = (group["mood"] == Mood.IDLE) & figure.actor.has("sleep")
        action = np.where(asleep, Action.SLEEP, Action.IDLE)
        phase = (seconds / figure.seconds[action] + offset) % 1
        moving = group["left"] != group["cell"]
        action[moving] = Action.RUN
        if not kind["flies"]:
            strides = walked * level.projection.circle[0] / (figure.actor.stride * outfit.scale)
            phase = np.where(moving, (strides + offset) % 1, phase)
        since = now - group["blow"]
        swing = np.where(
            since < 0, _BLOW * (1 + since / kind["wind_up"]), _BLOW + (1 - _BLOW) * since / kind["recover"]
        )
        striking = (group["blow"] > 0) & (swing < 1)
        action[striking], phase[striking] = Action.ATTACK, swing[striking]
        if fallen is not None:
            dying = (fallen - offset * 0.6) / figure.seconds[Action.DIE]
            action[dying > 0], phase[dying > 0] = Action.DIE, dying[dying > 0]

        feet = marks.pixels(points)
        if kind["flies"]:
            height = (1 if fallen is None else max(1 - fallen**2, 0)) * (1 + 0.05 * np.sin(seconds * 3 + offset * 6))
            feet[:, 1] -= _FLYING_HEIGHT * level.projection.stock_scale * height
            floor.append(marks.round("glow", points, 0.9, (0, 0, 0, 0.45)))
        quads = figure.quads(action, facings[group["facing"]], phase, feet, outfit.scale)
        quads[:, 10:13] *= (0.86 + 0.14 * _quirk(group, 0.31))[:, None]
        (above if kind["flies"] else upright).append(quads)
        if fallen is not None:
            continue

        threat = striking & (since < 0) & (group["door"] == NOWHERE) & (not kind["flies"])
        if threat.any():
            quads[threat, TINT] = (1.5, 0.75, 0.65, 1)
            floor.append(marks.round("disc", points[threat], 3 * swing[threat] / _BLOW, (1, 0.1, 0.05, 0.22)))
            floor.append(marks.round("ring", points[threat], 3, (1, 0.2, 0.1, 0.9)))
        heads = feet - (0, outfit.height + 26 * level.projection.stock_scale)
        shown = {"decoy": group["mood"] == Mood.LURED, "sleep": asleep & ~moving}
        if not kind["always_hunts"]:
            shown |= {icon: np.isin(group["mood"], moods) for icon, moods in _MOOD_ICONS.items()}
        above += [marks.icons(icon, heads[chosen], 38) for icon, chosen in shown.items() if chosen.any()]
    return Layers(np.concatenate(floor), np.concatenate(upright), np.concatenate(above))


def _quirk(group: NDArray[Any], salt: float) -> NDArray[np.float64]:
    """A number from 0 to 1 that is each zombie's own."""
    return (group["id"] * (salt + 0.6180339887)) % 1  # type: ignore[no-any-return]


def _whereabouts(group: NDArray[Any], width: int, now: float) -> tuple[Points, NDArray[np.float64]]:
    """Where each is on the lattice, and how many cells it has walked."""
    end, start = (np.column_stack(np.divmod(group[name], width)[::-1]) for name in ("cell", "left"))
    share = np.clip((now - group["set_out"]) / np.maximum(group["due"] - group["set_out"], 1), 0, 1)
    step = (end - start) * share[:, None]
    looseness = (np.column_stack([_quirk(group, 0.137), _quirk(group, 0.952)]) * 2 - 1) * _LOOSENESS
    return start + step + looseness + 0.5, group["walked"] / CELL + np.hypot(*step.T)
