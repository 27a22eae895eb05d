"""Runs the checks of `iso-runner check` on the open map, on a thread, whenever the author pauses."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np

from iso_runner.editing.session import Session
from iso_runner.errors import InputError
from iso_runner.level.checks import check_levels
from iso_runner.level.findings import Finding, Severity
from iso_runner.level.joining import Flags
from iso_runner.level.load import Survey, survey_level
from iso_runner.level.locate import locate_level
from iso_runner.storage.watcher import Stamp, stamp
from iso_runner.tiled.document import Document
from iso_runner.tiled.tilesets import Box

PAUSE = 0.25  # seconds without a change before the map is checked
DRAFT_PAUSE = 1.0  # and before its draft is written
DRAFT_AT_LATEST = 15.0  # seconds after a change, for an author who never pauses
NO_WAY_OUT = "there is no exit, so this level cannot be won. Place one, or a portal to a level that has one."

_CHECKER = ThreadPoolExecutor(1, "checks")


@dataclass(frozen=True, eq=False)
class Verdict:
    findings: list[Finding] = field(default_factory=list)  # the worst first
    unreachable: Flags = field(default_factory=lambda: np.zeros((0, 0), np.bool_))  # [y, x], free cells
    survey: Survey | None = None


class Review:
    def __init__(self, session: Session) -> None:
        self._session = session
        self.verdict = Verdict()
        self._neighbours: dict[Path, tuple[Stamp, Survey]] = {}
        self._running: Future[Verdict] | None = None
        self._seen: object = self._state
        self._asked: object = None
        self._still_for, self._undrafted_for = PAUSE, 0.0

    @property
    def is_current(self) -> bool:
        return self._asked == self._state and not self._running

    @property
    def _state(self) -> object:
        return self._session.bench.chart.version, self._session.target

    def update(self, seconds: float, busy: bool = False) -> None:
        """Nothing starts while the author is `busy` with a stroke, because a thread takes time from the frames."""
        self._still_for = self._still_for + seconds if self._seen == self._state else 0
        self._seen, self._undrafted_for = self._state, self._undrafted_for + seconds
        if busy:
            return
        if self._running and self._running.done():
            self._take(self._running)
        elif not self._running and self._asked != self._state and self._still_for >= PAUSE:
            self._start()
        elif self._still_for >= DRAFT_PAUSE or self._undrafted_for >= DRAFT_AT_LATEST:
            self._undrafted_for = 0
            self._session.keep_draft()

    def finish(self) -> Verdict:
        """Waits for the verdict on the map as it is now."""
        while not self.is_current:
            self._take(self._running or self._start())
        return self.verdict

    def forget(self) -> None:
        """For when another level has changed."""
        self._asked = None

    def _start(self) -> Future[Verdict]:
        session, self._asked = self._session, self._state
        self._running = _CHECKER.submit(self._judge, session.snapshot(), session.bench.chart.lattice.extent)
        return self._running

    def _take(self, running: Future[Verdict]) -> None:
        verdict, self._running = running.result(), None
        if self._asked == self._state:
            self.verdict = verdict
            if verdict.survey:
                self._session.bench.adopt(verdict.survey)

    def _judge(self, snapshot: Callable[[], Document], extent: Box) -> Verdict:
        document = snapshot()
        try:
            survey = survey_level(document, extent)
        except InputError as error:
            return Verdict([Finding.of(error, document.path)])
        # The shipped tilesets are missing beside the level only until it is saved.
        survey = replace(survey, links=[link for link in survey.links if not link.stood_in])
        checkup = check_levels([document.path], lambda path: survey if path == document.path else self._read(path))
        findings = survey.report.findings
        if not any(level.exits for level in (survey.level, *checkup.levels)):
            findings.append(Finding(Severity.WARNING, document.path, "", NO_WAY_OUT))
        unreachable = (survey.level.cost > 0) & ~checkup.reaches[0].cells(survey.level)
        return Verdict(sorted(findings, key=lambda finding: -finding.severity), unreachable, survey)

    def _read(self, named: str | Path) -> Survey:
        """A level behind a portal is read again only when its file changes."""
        path = locate_level(named)
        if path not in self._neighbours or self._neighbours[path][0] != stamp(path):
            self._neighbours[path] = stamp(path), survey_level(path)
        return self._neighbours[path][1]
