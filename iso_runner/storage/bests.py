"""The best time, stars and score on each level, and the run to race against."""

from array import array
from typing import Annotated, Literal, Self

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, Field, model_validator

from iso_runner.documents import Amount, Document
from iso_runner.files import writing_turn
from iso_runner.storage.store import Store
from iso_runner.world import track
from iso_runner.world.results import Result


class Ghost(BaseModel):
    ticks: Annotated[int, Field(ge=1, le=track.MOST_TICKS)]
    track: str

    @model_validator(mode="after")
    def _check(self) -> Self:
        self.positions()
        return self

    def positions(self) -> NDArray[np.int32]:
        return track.unpack(self.track, self.ticks, 2)


class Best(Document):
    format: Literal["iso-runner best run"] = "iso-runner best run"
    version: int = 1
    level: str
    identity: str  # of the level as it was; only the stars carry over to another version
    ticks: Amount
    stars: Annotated[int, Field(ge=0, le=3)]
    score: Amount
    ghost: Ghost | None = None


def read_best(store: Store, level: str) -> Best | None:
    return store.read(Best, store.file_for("best", level))


def enter_result(store: Store, level: str, identity: str, result: Result, run: "array[int]") -> bool:
    """Keeps the better of each figure. Returns whether the time beats an earlier one. `run` may be empty."""
    best = Best(level=level, identity=identity, ticks=result.ticks, stars=result.stars, score=result.score)
    if run:
        best.ghost = Ghost(ticks=len(run) // 2, track=track.pack(run, 2))
    file = store.file_for("best", level)
    with writing_turn():
        old = read_best(store, level)
        best.stars = max(best.stars, old.stars if old else 0)
        old = old if old and old.identity == identity else None
        if old:
            best.ticks, best.score = min(best.ticks, old.ticks), max(best.score, old.score)
            if not best.ghost or (old.ghost and old.ghost.ticks <= best.ghost.ticks):
                best.ghost = old.ghost
        store.write(best, file)
    return old is not None and result.ticks < old.ticks
