"""Loading a level."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self, TypeVar

from iso_runner.errors import InputError
from iso_runner.level.cast import Cast
from iso_runner.level.findings import Finding, Report, Severity
from iso_runner.level.image_layers import lay_image
from iso_runner.level.locate import locate_level, shipped_stand_in
from iso_runner.level.model import Door, Exit, Level, Light, Pickup, Portal, Sign, Thing
from iso_runner.level.object_layers import lay_objects
from iso_runner.level.overlaps import Overlaps
from iso_runner.level.settings import read_settings
from iso_runner.level.stage import Stage
from iso_runner.level.tile_layers import lay_tiles
from iso_runner.level.titles import default_title, read_title
from iso_runner.level.vocabulary import COLLISION_LAYER, closest, fold
from iso_runner.tiled.document import Document
from iso_runner.tiled.layers import Objects, Tiles
from iso_runner.tiled.links import Link, Links
from iso_runner.tiled.maps import TiledMap, read_map
from iso_runner.tiled.tilesets import Box

__all__ = ["Survey", "load_level", "read_title", "survey_level"]

Sort = TypeVar("Sort", bound=Thing)


@dataclass(frozen=True, eq=False)
class Survey:
    """A level, as much of it as could be read, with all that was noticed on the way."""

    level: Level
    stage: Stage
    links: list[Link]

    @property
    def report(self) -> Report:
        return self.stage.report

    @property
    def tiled(self) -> TiledMap:
        return self.stage.tiled

    def loaded(self) -> Self:
        """Raises InputError if some of the level could not be read."""
        if self.report.first_fatal:
            others = sum(finding.severity == Severity.FATAL for finding in self.report.findings) - 1
            more = f" (`iso-runner check` lists {others} more.)" if others else ""
            raise InputError(f"{self.report.first_fatal}{more}")
        return self


def load_level(path: str | Path | Document) -> Level:
    """Takes a .tmx file, a folder with a level.tmx, a pack, `builtin:NAME`, or a map in memory. Raises InputError."""
    return survey_level(path).loaded().level


def survey_level(source: str | Path | Document, extent: Box | None = None) -> Survey:
    """Raises InputError only if the map as a whole is unreadable. `extent` fixes the cells of an infinite map."""
    links = Links(shipped_stand_in)
    named, found = (source.path, source) if isinstance(source, Document) else (source, locate_level(source))
    try:
        tiled = read_map(found, links)
        tiled.frame = extent
        stage = Stage(tiled)
        _lay_layers(stage)
        level = _finish(stage, links, default_title(named))
    except MemoryError:
        raise InputError(f"{named}: does not fit in memory. Use fewer layers or smaller images.") from None
    stage.pictures.close()
    return Survey(level, stage, links.followed)


def _lay_layers(stage: Stage) -> None:
    for fault in stage.tiled.faults:
        stage.report.add(Finding.of(fault, stage.report.file))
    overlaps = Overlaps(sum(len(entry.objects) for entry in stage.tiled.layers if isinstance(entry, Objects)))
    first_objects = next((entry for entry in stage.tiled.layers if isinstance(entry, Objects)), None)
    for entry in stage.tiled.layers:
        if entry is first_objects:
            stage.pictures.close()  # objects seldom come from the ground's large sheets
        spot, name = stage.report.at(entry.layer.node), fold(entry.layer.names[-1])
        read_settings(entry.layer.properties, spot, "layer")
        if name != COLLISION_LAYER and closest(name, (COLLISION_LAYER,)):
            spot.warn(f'this layer is an ordinary one: did you mean to name it "{COLLISION_LAYER}"?')
        if isinstance(entry, Tiles):
            lay_tiles(stage, entry)
        elif isinstance(entry, Objects):
            lay_objects(stage, entry, overlaps)
        else:
            lay_image(stage, entry)


def _finish(stage: Stage, links: Links, untitled: str) -> Level:
    cost, opaque = stage.terrain.finish(stage.report)
    if not cost.any():
        stage.report.at("").refuse(
            "no cell can be walked on. Paint some ground, or set solid to false on a floor tile."
        )
    cost.flags.writeable = opaque.flags.writeable = False
    cast = Cast(stage, links, cost)
    (start, costume), spawns, things = cast.hero(), cast.spawns(), cast.things()

    def every(sort: type[Sort]) -> tuple[Sort, ...]:
        return tuple(thing for thing in things if isinstance(thing, sort))

    stage.include((thing.look, thing.anchor) for thing in things)
    path = stage.report.file
    read = (link.target for link in links.followed if link.kind != "level")
    return Level(
        path=path,
        title=stage.settings["title"] or untitled,
        cost=cost,
        opaque=opaque,
        start=start,
        projection=stage.floor,
        scenery=stage.scenery(),
        lives=stage.settings["lives"],
        darkness=stage.settings["darkness"],
        par=stage.settings["par"],
        decoys=stage.settings["decoys"],
        costume=costume,
        spawns=spawns,
        portals=every(Portal),
        exits=every(Exit),
        pickups=every(Pickup),
        doors=every(Door),
        signs=every(Sign),
        lights=every(Light),
        places=stage.places,
        sources=tuple(dict.fromkeys([path, *read])),
        lattice=stage.lattice,
    )
