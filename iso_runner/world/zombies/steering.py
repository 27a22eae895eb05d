"""Which way a zombie steps. It never searches: it walks down a field that the whole horde shares."""

from iso_runner.paths.compiled import inner
from iso_runner.paths.grid import LENGTH, UNIT, neighbour, uint
from iso_runner.paths.prefetch import prefetch
from iso_runner.paths.workspace import UNREACHED, ZERO
from iso_runner.world.zombies.senses import set_mood
from iso_runner.world.zombies.state import (
    AHEAD,
    ERRANDS,
    FAR,
    FIELDS,
    NEAR,
    NOWHERE,
    Crowd,
    Mood,
    Record,
    chance,
    home_of,
    squared_distance,
    step_to,
    step_towards,
)

_CLOSE = 3 * UNIT


@inner
def _is_open(crowd: Crowd, zombie: Record, step: int) -> bool:
    if not crowd.grid.moves[zombie.cell] >> step & 1:
        return False
    there = neighbour(crowd.grid, zombie.cell, step)
    return not crowd.holder[there] and there != crowd.moment[0].hero


@inner
def _downhill(crowd: Crowd, zombie: Record, row: int) -> int:
    """The best open step that comes nearer to a field's goal.

    A horde spends its time here, waiting for memory. With no branch in the way, all eight cells are fetched at once.
    """
    field, grid, cell = crowd.fields[row], crowd.grid, uint(zombie.cell)
    best, lowest = NOWHERE, UNREACHED
    for turn in range(8):
        step = turn + zombie.id & 7  # each breaks ties its own way, so that a crowd fans out
        there = uint(cell + neighbour(grid, 0, step) * (grid.moves[cell] >> step & 1))
        cost = field[there] + LENGTH[step] * grid.cost[there] + UNIT * grid.toll[there]
        is_open = (crowd.holder[there] == 0) & (there != crowd.moment[0].hero)
        is_best = is_open & (field[there] < field[cell]) & (cost < lowest)
        best, lowest = best + (step - best) * is_best, lowest + (cost - lowest) * is_best
    return best


@inner
def _hunt(crowd: Crowd, zombie: Record) -> int:
    now, cell = crowd.moment[0], zombie.cell
    row = NEAR
    if crowd.fields[row, cell] == UNREACHED:
        row = FAR + now.fresh
    if crowd.fields[row, cell] == UNREACHED:
        row = FAR + 1 - now.fresh
    if crowd.kinds[zombie.kind].cuts_off and now.lead and crowd.fields[AHEAD, cell] != UNREACHED:
        to_hero, to_ambush = crowd.fields[row, cell] - ZERO, crowd.fields[AHEAD, cell] - ZERO
        if to_hero > _CLOSE and to_ambush - UNIT > now.lead - to_hero:  # not yet in the hero's way
            row = AHEAD
    return _downhill(crowd, zombie, row)


@inner
def foresee(crowd: Crowd, cell: int) -> None:
    """Sends for all that a hunter on this cell will read."""
    grid = crowd.grid
    prefetch(grid.moves, cell)
    prefetch(crowd.fields[NEAR], cell)
    for rows in range(-1, 2):
        middle = cell + rows * grid.width
        prefetch(crowd.fields[FAR], middle)
        prefetch(crowd.fields[FAR + 1], middle)
        prefetch(crowd.holder, middle)
        prefetch(grid.cost, middle)
        prefetch(grid.toll, middle)


@inner
def _join_patrol(crowd: Crowd, zombie: Record) -> None:
    """Takes up the patrol at its nearest cell. Where it passes that cell twice, this turns the zombie round."""
    first, length = crowd.posts[zombie.spawn, 0], crowd.posts[zombie.spawn, 1] - crowd.posts[zombie.spawn, 0]
    start, nearest = zombie.leg, 1 << 60
    for ahead in range(1, length + 1):
        leg = (start + ahead) % length
        distance = squared_distance(crowd.grid, zombie.cell, crowd.patrols[first + leg])
        if distance < nearest:
            zombie.leg, nearest = leg, distance


@inner
def _end_errand(crowd: Crowd, zombie: Record) -> int:
    if zombie.mood == Mood.TRACKING:
        set_mood(crowd, zombie, Mood.SEARCHING, crowd.kinds[zombie.kind].search)
    elif zombie.mood == Mood.RETURNING:
        zombie.mood = Mood.IDLE.value
        _join_patrol(crowd, zombie)
    return NOWHERE


@inner
def _run_errand(crowd: Crowd, zombie: Record) -> int:
    now = crowd.moment[0]
    for row in range(ERRANDS, FIELDS):
        errand = crowd.errands[row]
        if errand.goal != zombie.goal:
            continue
        errand.used = now.tick
        if crowd.fields[row, zombie.cell] != UNREACHED:
            step = _downhill(crowd, zombie, row)
            arrived = step == NOWHERE and crowd.fields[row, zombie.cell] - ZERO < _CLOSE
            return _end_errand(crowd, zombie) if arrived else step
        if errand.finished:
            return _end_errand(crowd, zombie)
        errand.short = True
        return NOWHERE
    now.wanted = zombie.goal
    return NOWHERE


@inner
def _patrol(crowd: Crowd, zombie: Record) -> int:
    if zombie.spawn == NOWHERE or crowd.posts[zombie.spawn, 0] == crowd.posts[zombie.spawn, 1]:
        return NOWHERE
    first, length = crowd.posts[zombie.spawn, 0], crowd.posts[zombie.spawn, 1] - crowd.posts[zombie.spawn, 0]
    following = crowd.patrols[first + (zombie.leg + 1) % length]
    if crowd.kinds[zombie.kind].flies:
        if zombie.cell == following:
            zombie.leg = (zombie.leg + 1) % length
        return step_towards(crowd.grid, zombie.cell, crowd.patrols[first + (zombie.leg + 1) % length])
    if zombie.cell != crowd.patrols[first + zombie.leg]:
        zombie.mood, zombie.goal = Mood.RETURNING.value, home_of(zombie.spawn)
        return NOWHERE
    step = step_to(crowd.grid, zombie.cell, following)
    if step == NOWHERE or not _is_open(crowd, zombie, step) or crowd.shut[following]:
        _join_patrol(crowd, zombie)
        return NOWHERE
    zombie.leg = (zombie.leg + 1) % length
    return step


@inner
def _fly(crowd: Crowd, zombie: Record) -> int:
    goal = crowd.posts[zombie.spawn, 2] if zombie.mood == Mood.RETURNING else zombie.goal
    distance = squared_distance(crowd.grid, zombie.cell, goal)
    if zombie.mood == Mood.HUNTING and distance <= 2:
        return NOWHERE
    if zombie.mood == Mood.SEARCHING:
        goal = _scatter(crowd, zombie, goal)
    elif not distance:
        return _end_errand(crowd, zombie)
    return step_towards(crowd.grid, zombie.cell, goal)


@inner
def _scatter(crowd: Crowd, zombie: Record, cell: int) -> int:
    """Some cell of the map within two of this one."""
    roll, grid = chance(crowd, zombie), crowd.grid
    x = min(max(cell % grid.width + roll % 5 - 2, 0), grid.width - 1)
    y = min(max(cell // grid.width + roll // 5 % 5 - 2, 0), grid.height - 1)
    return y * grid.width + x


@inner
def choose_step(crowd: Crowd, zombie: Record) -> int:
    """A step of the grid, or NOWHERE to stand."""
    if zombie.mood == Mood.STARTLED:
        return NOWHERE
    if zombie.mood == Mood.IDLE:
        return _patrol(crowd, zombie)
    if crowd.kinds[zombie.kind].flies:
        return _fly(crowd, zombie)
    if zombie.mood == Mood.HUNTING:
        return _hunt(crowd, zombie)
    if zombie.mood != Mood.SEARCHING:
        return _run_errand(crowd, zombie)
    step = chance(crowd, zombie) % 24  # mostly it stands and looks about
    if step < 8 and _is_open(crowd, zombie, step) and not crowd.shut[neighbour(crowd.grid, zombie.cell, step)]:
        return step
    return NOWHERE
