"""Finding every problem of some levels, and of those that their portals lead to."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path

from iso_runner.errors import InputError
from iso_runner.folders import shipped_levels
from iso_runner.level.cast import NOWHERE
from iso_runner.level.findings import Finding, Severity, Spot
from iso_runner.level.load import Survey, survey_level
from iso_runner.level.locate import locate_level, suggest_builtin
from iso_runner.level.model import Exit, Level, Pickup, Portal, Thing
from iso_runner.level.reach import Reach
from iso_runner.level.vocabulary import closest
from iso_runner.sprites.actor import load_actor
from iso_runner.tiled.links import Link, is_file

LISTED_IMAGES = 5  # of one tileset; a collection that was copied in part may lack hundreds

Reader = Callable[[str | Path], Survey]  # the editor has its own, for a level that is not on disk yet


@dataclass
class Checkup:
    findings: list[Finding] = field(default_factory=list)
    levels: list[Level] = field(default_factory=list)  # those that load, in the order they were met
    reaches: list[Reach] = field(default_factory=list)  # from the start of each named level

    @property
    def passed(self) -> bool:
        return all(finding.severity == Severity.WARNING for finding in self.findings)


def check_levels(named: Iterable[str | Path], read: Reader = survey_level) -> Checkup:
    """Never raises for bad input. Play may start at any of the named levels."""
    tour = _Tour(read)
    firsts = [survey for name in named if (survey := tour.visit(name))]
    tour.follow_portals()
    surveys = [survey for survey in tour.surveys.values() if survey]
    _check_keys(surveys)
    reaches = _check_reach(surveys, [survey.level for survey in firsts], tour.exits)

    findings = [
        *tour.unreadable,
        *(finding for survey in surveys for finding in survey.report.findings),
    ]
    return Checkup(list(dict.fromkeys(findings)), [survey.level for survey in surveys if _loads(survey)], reaches)


class _Tour:
    """Reads each level once."""

    def __init__(self, read: Reader) -> None:
        self._read = read
        self.surveys: dict[Path, Survey | None] = {}
        self.unreadable: list[Finding] = []
        self.exits: dict[tuple[Path, Portal], Level] = {}
        self._waiting: deque[Survey] = deque()

    def visit(self, name: str | Path) -> Survey | None:
        path = Path(name)
        try:
            path = locate_level(name)
            if path not in self.surveys:
                self.surveys[path] = None
                self.surveys[path] = survey = self._read(name)
                _check_files(survey)
                self._waiting.append(survey)
        except InputError as error:
            self.unreadable.append(Finding.of(error, path))
        return self.surveys.get(path)

    def follow_portals(self) -> None:
        while self._waiting:
            survey = self._waiting.popleft()
            for portal in survey.level.portals:
                self._follow(survey, portal)

    def _follow(self, survey: Survey, portal: Portal) -> None:
        spot = _spot(survey, portal)
        if portal.to not in self.surveys and not is_file(portal.to):
            spot.error(_dead_end(portal.to))
            return
        beyond = self.visit(portal.to)
        if not beyond or not _loads(beyond):
            spot.error(f"this portal leads to {portal.to.name}, which does not load. Mend that level first.")
        if not beyond:
            return
        self.exits[survey.level.path, portal] = beyond.level
        if portal.at and portal.at not in beyond.level.places:
            meant = closest(portal.at, tuple(beyond.level.places))
            remedy = f'Did you mean "{meant}"?' if meant else 'Give an object there that name, or clear "at".'
            spot.error(f'this portal arrives at "{portal.at}", but {portal.to.name} has no such object. {remedy}')


def _loads(survey: Survey) -> bool:
    return survey.report.first_fatal is None


def _spot(survey: Survey, thing: Thing) -> Spot:
    return survey.report.at(thing.place, thing.cell)


def _dead_end(target: Path) -> str:
    if target.name == NOWHERE:
        return 'this portal leads nowhere. Choose a level for it (in Tiled, its property "to").'
    if target.parent == shipped_levels().resolve():
        return f'this portal leads to "{target.stem}", which is not a shipped level. {suggest_builtin(target.stem)}'
    try:
        meant = closest(target.name, tuple(sorted(path.name for path in target.parent.glob("*.tmx"))))
    except (OSError, ValueError):
        meant = None
    remedy = f'Did you mean "{meant}"?' if meant else 'Make that level, or choose another file for "to".'
    return f"this portal leads to {target}, which is missing. {remedy}"


def _check_files(survey: Survey) -> None:
    """What loading passed over: actors, and files that no placed tile needs."""
    report = survey.report
    fatal = set(report.findings)
    for fault in survey.tiled.table.faults:
        if Finding.of(fault, report.file) not in fatal:
            Spot(report, fault.file, fault.place, None).warn(f"{fault.problem} No placed tile uses it.")
    unused: dict[Path, list[Link]] = defaultdict(list)
    for link in survey.links:
        spot = Spot(report, link.owner, link.place, None)
        if link.kind == "actor":
            try:
                load_actor(link.target)
            except InputError as error:
                spot.error(f"its actor does not load: {error}")
        elif link.stood_in and link.kind != "image":
            spot.warn(f'"{link.written}" is not there, so the game uses its own copy. For Tiled, choose {link.target}.')
        elif link.kind == "image" and not link.found and Finding.of(link.missing(), report.file) not in fatal:
            unused[link.owner].append(link)
    for owner, links in unused.items():
        for link in links[:LISTED_IMAGES]:
            Spot(report, owner, link.place, None).warn(f"{link.missing().problem} Nothing that is drawn uses it.")
        if more := len(links[LISTED_IMAGES:]):
            Spot(report, owner, "", None).warn(
                f"{more} more unused images are missing. Restore them or remove their tiles."
            )


def _check_keys(surveys: list[Survey]) -> None:
    keys = [(survey, key) for survey in surveys for key in survey.level.pickups if key.role == "key"]
    colors = tuple(sorted({key.color for _, key in keys}))
    for survey, key in keys:
        if not key.color:
            _spot(survey, key).warn('this key has no color, so it opens nothing. Give it its door\'s "color".')
    for survey in surveys:
        for door in survey.level.doors:
            if door.color and door.color not in colors:
                meant = closest(door.color, colors)
                remedy = f'Did you mean "{meant}"?' if meant else "Add one, or clear the door's color."
                _spot(survey, door).warn(f'no key has this door\'s color, "{door.color}". {remedy}')


def _check_reach(surveys: list[Survey], firsts: list[Level], exits: dict[tuple[Path, Portal], Level]) -> list[Reach]:
    levels = {survey.level.path: survey.level for survey in surveys}
    reaches = [Reach(levels, exits, first) for first in firsts]
    for survey in surveys:  # in the order of the tour, so the way into each is judged before the level is
        level = survey.level
        if not any(reach.has_visited(level) for reach in reaches):
            ways_in = [level.arrival(portal, path) for (path, portal), beyond in exits.items() if beyond is level]
            reaches[0].skip_to(level, ways_in[0] if ways_in else level.start)
    keys = set().union(*(reach.keys for reach in reaches))
    coins = max((reach.coins() for reach in reaches), default=0)
    for survey in surveys:
        level = survey.level
        locked = sorted({door.color for door in level.doors} - keys)
        for thing in (*level.portals, *level.exits, *level.pickups):
            if not any(reach.reaches(level, thing) for reach in reaches):
                _report_unreachable(survey, thing, locked)
            if isinstance(thing, Exit) and thing.coins != "all" and thing.coins > coins:
                _spot(survey, thing).error(
                    f"this exit asks for {thing.coins} coins, but only {coins} can be reached. Ask for fewer."
                )
    return reaches


def _report_unreachable(survey: Survey, thing: Thing, locked: list[str]) -> None:
    role = thing.role if isinstance(thing, Pickup) else type(thing).__name__.lower()
    if not any(survey.level.cost[y, x] for x, y in thing.cells):
        remedy = "It is inside a wall, or has no ground: move it to a free cell."
    elif locked:
        remedy = f"Open a way to it, or put the {' and '.join(locked)} key where the hero can get it."
    else:
        remedy = "Open a way to it, or move it."
    spot = _spot(survey, thing)
    (spot.warn if role in ("heart", "decoy") else spot.error)(f"this {role} is unreachable from the start. {remedy}")
