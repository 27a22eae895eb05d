"""Finds a way down the road from what a player can see, knowing nothing of the line that it was laid round."""

from iso_runner import MoveTo
from iso_runner.level.generate.road import LANES, LEVEL_ROWS
from iso_runner.level.generate.roadside import VERGE
from iso_runner.world.modes.road import difficulty

HUMAN_STEERING = 6000  # thousandths of a lane a second; the car does half as much again


def dangers(course, row):
    """The lanes that the car must keep out of while it is between this row and the next."""
    lanes = set()
    for near in (row, row + 1):
        chunk = course.chunk_at(near)
        lanes |= {lane for lane in range(LANES) if (lane, near) in chunk.obstacles}
        lanes |= {walker.lane + side for walker in chunk.crossings.get(near, ()) for side in (-1, 0, 1)}
    return lanes


def find_way(course, first_row, last_row, lane):
    """For each row, the lane to make for; None if there is no way."""
    blocked = {row: dangers(course, row) for row in range(first_row, last_row + 8)}
    came_from = {first_row: {lane: None}}
    for row in range(first_row, last_row):
        rows_a_lane = -(-difficulty(1 + (row + 8) // LEVEL_ROWS).speed // HUMAN_STEERING)
        for here in came_from.get(row, ()):
            for there, rows in ((here, 1), (here - 1, rows_a_lane), (here + 1, rows_a_lane)):
                if 0 <= there < LANES and not any({here, there} & blocked[row + more] for more in range(rows)):
                    came_from.setdefault(row + rows, {}).setdefault(there, (row, here))
    if last_row not in came_from:
        return None
    way, (row, lane) = {}, (last_row, next(iter(came_from[last_row])))
    while before := came_from[row][lane]:
        way |= dict.fromkeys(range(before[0], row), lane)
        row, lane = before
    return way


def drive(world, last_row, step=None):
    rules = world.rules
    way = find_way(rules.course, rules.row, last_row, rules.car.lane)
    while rules.row < last_row and not world.outcome:
        lane = way[rules.row]
        (step or world.step)(*[MoveTo((VERGE + lane, 0))] * (lane != rules.car.lane))
