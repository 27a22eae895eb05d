"""Tables of best scores: one for each mode, and for each choice that makes scores hard to compare."""

from typing import Literal

from pydantic import BaseModel

from iso_runner.documents import Amount, Document
from iso_runner.files import writing_turn
from iso_runner.storage.store import Store
from iso_runner.world.modes.mode import Mode
from iso_runner.world.tuning import Difficulty

_PLACES = 10


class Entry(BaseModel, frozen=True):
    score: Amount
    ticks: Amount
    seed: int


class Board(Document):
    format: Literal["iso-runner table of scores"] = "iso-runner table of scores"
    version: int = 1
    name: str
    entries: list[Entry]  # the best first


def board_of(mode: Mode, title: str, difficulty: Difficulty, level: str = "") -> str:
    """`level` names one that the player chose, since two may share a title."""
    remarks = [level, difficulty * (mode.heeds_difficulty and difficulty != "normal")]
    return mode.board(title) + "".join(f" ({remark})" for remark in remarks if remark)


def read_scores(store: Store, board: str) -> list[Entry]:
    kept = store.read(Board, store.file_for("scores", board))
    return kept.entries if kept else []


def enter_score(store: Store, board: str, entry: Entry) -> int:
    """Returns its place, from 1. Of equal scores the quicker is better, and then the earlier."""
    file = store.file_for("scores", board)
    with writing_turn():
        entries = read_scores(store, board)
        ahead = sum((-other.score, other.ticks) <= (-entry.score, entry.ticks) for other in entries)
        entries.insert(ahead, entry)
        store.write(Board(name=board, entries=entries[:_PLACES]), file)
    return ahead + 1
