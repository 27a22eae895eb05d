"""One tick of the horde: each zombie whose time has come thinks, then steps, strikes or stands."""

from iso_runner.paths.compiled import inner, kernel
from iso_runner.paths.grid import CELL, LENGTH, UNIT, neighbour, uint
from iso_runner.paths.prefetch import prefetch
from iso_runner.world.zombies.senses import think
from iso_runner.world.zombies.state import NOWHERE, Crowd, Mood, Record, scramble, step_to, step_towards
from iso_runner.world.zombies.steering import choose_step, foresee

# A zombie that stands makes its cell this much dearer, so those behind it look for another way round.
QUEUE_TOLL = 5
_LOOK_AGAIN = 4  # ticks, at least, between the decisions of one that stands
_LONG_AGO = 1000
_FORESIGHT = 4  # turns; in a large horde, a turn would mostly be spent waiting for memory


@inner
def _stand(crowd: Crowd, zombie: Record, ticks: int) -> None:
    zombie.due = crowd.moment[0].tick + ticks
    if not zombie.standing and not crowd.kinds[zombie.kind].flies:
        zombie.standing = True
        crowd.grid.toll[zombie.cell] += QUEUE_TOLL


@inner
def _pace(crowd: Crowd, zombie: Record) -> int:
    """Ticks for a hundred cells of plain ground. Running counts towards getting tired."""
    kind, tick = crowd.kinds[zombie.kind], crowd.moment[0].tick
    pace: int = kind.stroll
    if zombie.mood >= Mood.LURED and tick >= zombie.rested:
        pace = kind.speed
        zombie.dashed += kind.dash > 0
        if 0 < kind.dash <= zombie.dashed:
            zombie.dashed, zombie.rested = 0, tick + kind.rest
    elif zombie.mood < Mood.LURED:
        zombie.dashed = 0
    return pace * (93 + scramble(zombie.id) % 15) // 100  # no two march in step


@inner
def _walk(crowd: Crowd, index: int, step: int) -> None:
    zombie, now, grid = crowd.zombies[index], crowd.moment[0], crowd.grid
    there, cost = neighbour(grid, zombie.cell, step), 1
    if not crowd.kinds[zombie.kind].flies:
        grid.toll[zombie.cell] -= QUEUE_TOLL * zombie.standing
        crowd.holder[zombie.cell], crowd.holder[there], cost = 0, index + 1, grid.cost[there]
    zombie.cell, zombie.facing, zombie.standing, zombie.set_out = there, step, False, now.tick
    zombie.due = now.tick + max((_pace(crowd, zombie) * cost * LENGTH[step] // UNIT + 50) // 100, 1)
    now.digest = scramble(now.digest + there)


@inner
def _wind_up(crowd: Crowd, zombie: Record, step: int, door: int) -> None:
    zombie.blow, zombie.door, zombie.facing = crowd.moment[0].tick + crowd.kinds[zombie.kind].wind_up, door, step


@inner
def _land_blow(crowd: Crowd, zombie: Record) -> None:
    kind, now = crowd.kinds[zombie.kind], crowd.moment[0]
    if kind.flies:
        now.called = max(now.called, kind.call_noise)
    elif zombie.door == NOWHERE:
        if step_to(crowd.grid, zombie.cell, now.hero) != NOWHERE:
            now.hit_by = zombie.cell
    elif crowd.shut[zombie.door]:
        crowd.shut[zombie.door] -= 1
        now.battered += 1


@inner
def _decide(crowd: Crowd, index: int) -> None:
    zombie, now = crowd.zombies[index], crowd.moment[0]
    kind = crowd.kinds[zombie.kind]
    if zombie.left != zombie.cell:
        zombie.walked = (zombie.walked + CELL * LENGTH[zombie.facing] // UNIT) & 0xFFFFFF
        zombie.left = zombie.cell
    think(crowd, zombie)

    since_blow = now.tick - zombie.blow if zombie.blow else _LONG_AGO
    if zombie.mood == Mood.HUNTING and since_blow >= (kind.call_every if kind.flies else kind.recover):
        facing = zombie.facing if kind.flies else step_to(crowd.grid, zombie.cell, now.hero)
        if facing != NOWHERE:
            _wind_up(crowd, zombie, facing, NOWHERE)
            since_blow = -kind.wind_up
    lunging = kind.lunges and since_blow < 0 and zombie.door == NOWHERE
    if since_blow < kind.recover and not lunging and not kind.flies:
        _stand(crowd, zombie, kind.recover - since_blow)
        return

    step = choose_step(crowd, zombie)
    if step == NOWHERE:
        if zombie.mood == Mood.HUNTING or zombie.mood == Mood.STARTLED:
            facing = step_towards(crowd.grid, zombie.cell, now.hero)
            zombie.facing = zombie.facing if facing == NOWHERE else facing
        _stand(crowd, zombie, 1 if lunging else _LOOK_AGAIN + (zombie.id & 3))
    elif crowd.shut[neighbour(crowd.grid, zombie.cell, step)] and not kind.flies:
        _wind_up(crowd, zombie, step, neighbour(crowd.grid, zombie.cell, step))
        _stand(crowd, zombie, kind.wind_up + kind.recover)
    else:
        _walk(crowd, index, step)


@kernel
def act(crowd: Crowd, tick: int, hero: int) -> tuple[int, int, int, int]:
    """Returns the moment's answers: hit_by, battered, called and wanted."""
    now = crowd.moment[0]
    now.tick, now.hero, now.hit_by, now.battered, now.called, now.wanted = tick, hero, NOWHERE, 0, 0, NOWHERE
    count = 0
    for index in range(len(crowd.zombies)):
        crowd.agenda[uint(count)] = index
        count += (crowd.zombies[index].due <= tick) | (crowd.zombies[index].blow == tick)
    for turn in range(count):
        foresee(crowd, crowd.zombies[crowd.agenda[min(turn + _FORESIGHT, count - 1)]].cell)
        prefetch(crowd.zombies, crowd.agenda[min(turn + 2 * _FORESIGHT, count - 1)])
        index = crowd.agenda[turn]
        zombie = crowd.zombies[index]
        if zombie.blow == tick:
            _land_blow(crowd, zombie)
        if zombie.due <= tick:
            _decide(crowd, index)
    return now.hit_by, now.battered, now.called, now.wanted
