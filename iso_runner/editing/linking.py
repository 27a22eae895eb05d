"""Leading a portal to a place on a level, and back."""

from dataclasses import dataclass
from pathlib import Path
from xml.etree.ElementTree import Element

from iso_runner.editing import objects
from iso_runner.editing.area import Area
from iso_runner.editing.items import Item
from iso_runner.editing.session import Session, is_shipped
from iso_runner.errors import InputError
from iso_runner.folders import shipped_levels, user_levels
from iso_runner.level.locate import BUILTIN, builtin_level, level_in, portable_name
from iso_runner.level.model import Cell
from iso_runner.level.vocabulary import fold
from iso_runner.tiled.links import find_file
from iso_runner.tiled.properties import FileName
from iso_runner.tiled.writing import FileLink


def levels_near(session: Session) -> list[Path]:
    """Those beside this one, then the player's others, then the shipped ones."""
    folders = (session.target.parent.glob("*.tmx"), user_levels().rglob("*.tmx"), shipped_levels().rglob("*.tmx"))
    found = dict.fromkeys(path.resolve() for folder in folders for path in sorted(folder))
    return [path for path in found if path != session.target and not path.name.startswith(".")]


def destination(session: Session, portal: Item) -> Path | None:
    to, here = portal.settings["to"], session.bench.chart.document.path
    if to is None:
        return session.target if portal.settings["at"] else None
    owner, written = (to.owner, to.written.strip()) if isinstance(to, FileName) else (here, to)
    return builtin_level(written) if fold(written).startswith(BUILTIN) else level_in(find_file(owner.parent, written))


@dataclass(frozen=True)
class Link:
    """A portal on the open level, and the level that it is to lead to, which may be the same one."""

    here: Session
    portal: Element
    there: Session

    @property
    def is_read_only(self) -> bool:
        """A shipped level is never changed, so it offers only the places that have names already."""
        return self.there is not self.here and is_shipped(self._file)

    def places(self) -> list[Cell]:
        items = self.there.bench.items
        return [item.cell for item in items.all if item.source.name.strip() and items.named(item.source.name) is item]

    def allows(self, cell: Cell) -> bool:
        bench = self.there.bench
        if (item := bench.items.at(cell)) and item.element is self.portal:
            return False
        if self.is_read_only:
            return cell in self.places()
        if item and item.role not in ("", "portal", "hero"):
            return False
        has_floor = bench.contains(cell) and bench.preview.survey.level.cost[cell[1], cell[0]] > 0
        return bool(has_floor and not bench.standing(Area.of([cell])).any())

    def can_lead_back(self, cell: Cell) -> bool:
        """A way back needs a cell of its own, or a portal that is there already."""
        item = self.there.bench.items.at(cell)
        return not self.is_read_only and (not item or item.role in ("", "portal"))

    def make(self, cell: Cell | None, both_ways: bool) -> None:
        """With no cell, it leads to the other level's start. That level is saved if it changes or is new.

        Raises InputError if it cannot be, and then the open level is as it was.
        """
        here, there = self.here, self.there
        try:
            _lead(here, self.portal, self._file, self._prepare_place(cell, both_ways) if cell else "")
            if there is not here and not self.is_read_only and (there.is_dirty or not there.is_on_disk):
                there.save(keep_draft=True)
        except InputError:
            here.bench.history.cancel()
            raise
        here.bench.history.commit()

    @property
    def _file(self) -> Path:
        return self.here.target if self.there is self.here else self.there.bench.chart.document.path

    def _prepare_place(self, cell: Cell, both_ways: bool) -> str:
        """Returns the name of an object on that cell, which is added if need be."""
        here, there = self.here, self.there
        if self.is_read_only:
            return next(
                item.source.name for item in there.bench.items.all if item.cell == cell and item.source.name.strip()
            )
        item = there.bench.items.at(cell)
        if item and item.cell == cell and not item.is_path and (item.role == "portal" or not both_ways):
            place = item.element
        else:
            (place,) = objects.place(there.bench, "portal" if both_ways else "", [cell], {})
        name = objects.name_of(there.bench, place, f"{'to' if both_ways else 'from'} {here.title}")
        if both_ways:
            _lead(there, place, here.target, objects.name_of(here.bench, self.portal, f"to {there.title}"))
        return name


def _lead(session: Session, portal: Element, level: Path, place: str) -> None:
    chart = session.bench.chart
    to = None if level == session.target else FileLink(portable_name(level, chart.document.path.parent))
    chart.set_property(portal, "to", to or objects.unset(portal))
    chart.set_property(portal, "at", place or objects.unset(portal))
