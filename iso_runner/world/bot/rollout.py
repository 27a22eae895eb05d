"""Plays a plan forward in the bot's head, against a rough picture of the zombies that it can see."""

from math import sqrt
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from iso_runner.paths.compiled import inner, kernel
from iso_runner.paths.grid import DX, DY, LENGTH, UNIT, Grid, neighbour
from iso_runner.paths.lines import in_sight
from iso_runner.paths.workspace import ZERO
from iso_runner.world.zombies.state import NOWHERE, Record, squared_distance, step_to

HORIZON = 160  # ticks
NEVER, WHEN_CHASED, ALWAYS = range(3)  # when a plan sprints
KEEP_OFF = 200  # the toll of a portal that the bot does not want
_STRIDE = 2  # ticks
_BEND = np.array([1.0] * 4 + [1.3] * 4)  # nearly a step's length, so that a tie goes to the diagonal

# A score counts cells of progress, and these are prices in the same unit.
_HIT = 50.0
_TEMPTING = 3.0  # a blow is begun; the picture is too rough to be sure that it will miss
_NEAR_MISS = 0.6
_WAKING = 1.5
_SWERVE = 0.5
_NOOK = 14.0
_CROWDED = 1.2  # for each zombie beside a cell

FIGURE = np.dtype(
    [(name, np.int64) for name in ("cell", "kind", "awake", "notice", "blind", "heading", "due", "blow", "dash")]
)
PLAN = np.dtype(
    [
        ("direction", np.int64),  # a step of the grid, held before making for the target and again after it
        ("steps", np.int64),
        ("wait", np.int64),  # ticks
        ("sprint", np.int64),
        # The kernel answers in the rest.
        ("score", np.float64),
        ("first", np.int64),  # cells
        ("second", np.int64),
        ("sprints_now", np.int64),
    ]
)


class Scene(NamedTuple):
    grid: Grid
    opaque: NDArray[np.bool_]
    cramped: NDArray[np.float32]  # 0 in the open, and towards 1 in a nook
    held: NDArray[np.uint8]  # all 0 between plans
    to_hero: NDArray[np.int64]  # distance fields
    to_target: NDArray[np.int64]
    kinds: NDArray[Any]
    x: float
    y: float
    speed: float  # cells a tick
    sprint: float
    breath: int  # ticks of sprint that are left
    breath_price: float
    noise: int
    safe: int
    ends_at_target: bool


@inner
def _left(field: NDArray[np.int64], cell: int) -> float:
    return float(min((field[cell] - ZERO) / UNIT, 99.0))


@inner
def _beside(scene: Scene, cell: int) -> int:
    count = 0
    for step in range(8):
        if scene.grid.moves[cell] >> step & 1:
            count += scene.held[neighbour(scene.grid, cell, step)] > 0
    return count


@inner
def _next_cell(scene: Scene, cell: int, direction: int) -> int:
    """The hero's next cell: along a direction, or with NOWHERE towards the target."""
    grid, best, lowest = scene.grid, cell, 1e9
    for step in range(8):
        there = neighbour(grid, cell, step)
        if not grid.moves[cell] >> step & 1 or scene.held[there] or grid.toll[there] >= KEEP_OFF:
            continue
        length = LENGTH[step] / UNIT
        if direction == NOWHERE:
            price = _left(scene.to_target, there) + 0.9 * length * grid.cost[there]
        else:
            price = grid.cost[there] - 2 * (DX[step] * DX[direction] + DY[step] * DY[direction]) / length
            price += 2 * scene.cramped[there]
        price += _CROWDED * _beside(scene, there)
        if price < lowest:
            best, lowest = there, price
    return best


@inner
def _chase(scene: Scene, figure: Record, hero: int, tick: int) -> None:
    """Straight at its quarry where it can, and otherwise by the way to where the hero really is."""
    grid, kind = scene.grid, scene.kinds[figure.kind]
    quarry = hero if figure.heading == NOWHERE else figure.heading
    dx, dy = quarry % grid.width - figure.cell % grid.width, quarry // grid.width - figure.cell // grid.width
    way, detour = sqrt(dx * dx + dy * dy), _left(scene.to_hero, figure.cell)
    direct = figure.heading != NOWHERE or (way < 8 and in_sight(scene.opaque, grid.width, figure.cell, quarry))
    best, lowest = NOWHERE, 1e9
    for step in range(8):
        there = neighbour(grid, figure.cell, step)
        if grid.moves[figure.cell] >> step & 1 and not scene.held[there] and there != hero:
            gain = (way - sqrt((dx - DX[step]) ** 2 + (dy - DY[step]) ** 2)) / _BEND[step]
            if not direct or (gain <= 0 and figure.heading == NOWHERE):
                gain = min((detour - _left(scene.to_hero, there)) / _BEND[step], 1.4) - 2 * direct
            if gain > -2 * (direct and figure.heading == NOWHERE) and -gain < lowest:
                best, lowest = step, -gain
    figure.due = tick + 6
    if best != NOWHERE:
        scene.held[figure.cell] = 0
        figure.cell = neighbour(grid, figure.cell, best)
        scene.held[figure.cell] = 1
        pace = kind.stroll if kind.dash and figure.dash <= 0 else kind.speed
        figure.dash -= 1
        figure.due = tick + pace * grid.cost[figure.cell] * LENGTH[best] // UNIT // 105


@inner
def _act(scene: Scene, figure: Record, hero: int, tick: int, noisy: bool) -> float:
    """One zombie's turn. Returns what it costs the plan."""
    kind, apart, price = scene.kinds[figure.kind], squared_distance(scene.grid, figure.cell, hero), 0.0
    in_reach = apart <= 2 and step_to(scene.grid, figure.cell, hero) != NOWHERE
    if tick - _STRIDE < figure.blow <= tick and tick >= scene.safe:
        price = _HIT * (1 - 0.7 * tick / HORIZON) if in_reach else _TEMPTING * (apart <= 5)
    if figure.due > tick:
        return price
    if not figure.awake:
        sees = apart <= kind.sight**2 and in_sight(scene.opaque, scene.grid.width, figure.cell, hero)
        hears = noisy and apart * 100**2 <= (scene.noise * kind.hearing) ** 2
        if tick >= figure.blind and (sees or in_reach or hears):
            figure.awake, figure.heading, figure.due = True, NOWHERE, tick + figure.notice
            return price + _WAKING
        if figure.heading == NOWHERE:
            figure.due = tick + (6 if apart < 100 else 24)
            return price
    if in_reach and figure.awake and tick >= figure.blow + kind.recover:
        figure.blow = tick + kind.wind_up
        price += _TEMPTING * (1 + 3 * kind.lunges)
    elif apart <= 5 and figure.awake:
        price += _NEAR_MISS * (1 + 2 * kind.lunges)
    if tick < figure.blow + kind.recover and not (kind.lunges and tick < figure.blow):
        figure.due = figure.blow + kind.recover
    else:
        _chase(scene, figure, hero, tick)
    return price


@inner
def _play(scene: Scene, plan: Record, figures: NDArray[Any], to_beat: float) -> None:
    """A score only falls, so a plan is dropped as soon as it cannot be the best."""
    width, x, y, breath = scene.grid.width, scene.x, scene.y, scene.breath
    cell = aim = int(y) * width + int(x)
    plan.first = plan.second = cell
    score, steps, arrived, chased_until = -_SWERVE * (plan.steps > 0), 0, False, 0
    for tick in range(0, HORIZON, _STRIDE):
        if tick >= plan.wait and (cell == aim or scene.held[aim]):
            steps += 1
            aim = _next_cell(scene, cell, plan.direction if arrived or steps <= plan.steps else NOWHERE)
            if steps <= 2 and not plan.wait:
                plan.first, plan.second = aim if steps == 1 else plan.first, aim
        wants = plan.sprint == ALWAYS or (plan.sprint == WHEN_CHASED and tick < chased_until)
        sprints = wants and breath > 0 and aim != cell
        if tick <= _STRIDE:
            plan.sprints_now = sprints
        if aim != cell:
            dx, dy = aim % width + 0.5 - x, aim // width + 0.5 - y
            share = (
                _STRIDE * (scene.sprint if sprints else scene.speed) / scene.grid.cost[cell] / sqrt(dx * dx + dy * dy)
            )
            x, y = x + dx * share, y + dy * share
            entered = int(y) * width + int(x)
            cell = entered if scene.grid.cost[entered] and not scene.held[entered] else cell
        breath -= _STRIDE * sprints
        score -= _STRIDE * (scene.breath_price * sprints + scene.speed * (not arrived))
        arrived = arrived or scene.to_target[cell] == ZERO
        at_best = score - (0.0 if arrived else 0.7 * _left(scene.to_target, cell))
        if arrived and scene.ends_at_target:
            break
        if at_best < to_beat:
            plan.score = at_best
            return
        worst = 0.0
        for index in range(len(figures)):
            figure = figures[index]
            if figure.due <= tick or tick - _STRIDE < figure.blow <= tick:
                worst = max(worst, _act(scene, figure, cell, tick, sprints))
            if (figure.due <= tick + 8 or not tick) and figure.awake:
                chased_until = tick + 20 if squared_distance(scene.grid, figure.cell, cell) <= 10 else chased_until
        score -= worst
    if not (arrived and scene.ends_at_target):
        score -= 2 * _CROWDED * _beside(scene, cell) + _NOOK * scene.cramped[cell] * (chased_until > 0)
    plan.score = score - (0.0 if arrived else _left(scene.to_target, cell))


@kernel
def weigh(scene: Scene, plans: NDArray[Any], figures: NDArray[Any]) -> None:
    """Scores each plan. `figures` holds a copy of the zombies for each, and is used up."""
    best = -1e9
    for index in range(len(plans)):
        cast = figures[index]
        for number in range(len(cast)):
            scene.held[cast[number].cell] = 1
        _play(scene, plans[index], cast, best)
        best = max(best, plans[index].score)
        for number in range(len(cast)):
            scene.held[cast[number].cell] = 0
