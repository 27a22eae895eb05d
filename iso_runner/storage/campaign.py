"""The shipped levels as a map, and how far the player has come on it."""

import tomllib
from dataclasses import dataclass

from pydantic import BaseModel

from iso_runner.folders import shipped_levels
from iso_runner.storage.bests import Best, read_best
from iso_runner.storage.store import Store


class Place(BaseModel, frozen=True):
    name: str
    at: tuple[float, float]  # shares of the map's width and height
    leads_to: tuple[str, ...] = ()
    secret: bool = False

    @property
    def level(self) -> str:
        return f"builtin:{self.name}"


@dataclass(frozen=True)
class Standing:
    place: Place
    best: Best | None
    is_open: bool


def read_places() -> list[Place]:
    """In playing order."""
    tables = tomllib.loads((shipped_levels() / "campaign.toml").read_text(encoding="utf-8-sig"))
    return [Place.model_validate(table) for table in tables["level"]]


def standings(store: Store) -> list[Standing]:
    """A level opens once one that leads to it is finished. A secret one is not there at all until it is finished."""
    places = read_places()
    bests = {place.name: read_best(store, place.level) for place in places}
    opened = {
        places[0].name,
        *(name for place in places if bests[place.name] for name in (place.name, *place.leads_to)),
    }
    return [
        Standing(place, bests[place.name], place.name in opened)
        for place in places
        if bests[place.name] or not place.secret
    ]
