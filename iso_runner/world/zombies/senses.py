"""What a zombie notices, and the mood that it is in."""

import numpy as np
from numpy.typing import NDArray

from iso_runner.paths.compiled import inner, kernel
from iso_runner.paths.grid import UNIT
from iso_runner.paths.lines import in_sight
from iso_runner.paths.workspace import ZERO
from iso_runner.world.tuning import TICKS_A_SECOND
from iso_runner.world.zombies.state import NOWHERE, Crowd, Mood, Record, home_of, squared_distance, step_to

_PATIENCE = 12 * TICKS_A_SECOND  # with a trail that leads nowhere


@inner
def _notices_hero(crowd: Crowd, zombie: Record) -> bool:
    kind, hero = crowd.kinds[zombie.kind], crowd.moment[0].hero
    sight = kind.sight * 3 // 2 if zombie.mood == Mood.HUNTING else kind.sight
    if squared_distance(crowd.grid, zombie.cell, hero) <= sight * sight and (
        kind.flies or in_sight(crowd.opaque, crowd.grid.width, zombie.cell, hero)
    ):
        return True
    return step_to(crowd.grid, zombie.cell, hero) != NOWHERE  # even the blind feel who brushes past


@inner
def set_mood(crowd: Crowd, zombie: Record, mood: Mood, ticks: int) -> None:
    zombie.mood, zombie.until = mood.value, crowd.moment[0].tick + ticks


@inner
def think(crowd: Crowd, zombie: Record) -> None:
    kind, now = crowd.kinds[zombie.kind], crowd.moment[0]
    over = now.tick >= zombie.until
    if zombie.mood == Mood.LURED and not over:
        return
    if kind.always_hunts:
        zombie.mood = Mood.HUNTING.value
    elif _notices_hero(crowd, zombie):
        zombie.goal = now.hero
        if kind.notice and (zombie.mood == Mood.IDLE or zombie.mood == Mood.RETURNING):
            set_mood(crowd, zombie, Mood.STARTLED, kind.notice)
        elif zombie.mood != Mood.STARTLED or over:
            zombie.mood = Mood.HUNTING.value
    elif zombie.mood == Mood.HUNTING or (zombie.mood == Mood.STARTLED and over):
        set_mood(crowd, zombie, Mood.TRACKING, _PATIENCE)
    elif over and (zombie.mood == Mood.TRACKING or zombie.mood == Mood.LURED):
        set_mood(crowd, zombie, Mood.SEARCHING, kind.search)
    elif over and zombie.mood == Mood.SEARCHING:
        zombie.mood = Mood.IDLE.value if zombie.spawn == NOWHERE else Mood.RETURNING.value
        zombie.goal = home_of(zombie.spawn)


@kernel
def hear(crowd: Crowd, row: int, cells: NDArray[np.int32], loudness: int, lure: int) -> None:
    """Sends those on `cells` who hear the noise at a field's goal there. A lure holds them for that many ticks."""
    for cell in cells:
        if not crowd.holder[cell]:
            continue
        zombie = crowd.zombies[crowd.holder[cell] - 1]
        hearing = max(crowd.kinds[zombie.kind].hearing, 100 if lure else 0)
        if crowd.fields[row, cell] - ZERO > loudness * hearing * UNIT // 100:
            continue
        if lure:
            set_mood(crowd, zombie, Mood.LURED, lure)
        elif zombie.mood != Mood.HUNTING and zombie.mood != Mood.LURED:
            set_mood(crowd, zombie, Mood.TRACKING, _PATIENCE)
        else:
            continue
        zombie.goal = crowd.errands[row].goal
