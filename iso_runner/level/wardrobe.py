"""The look of each thing with a role: the author's own tile, or else the stock one."""

from dataclasses import replace
from functools import cached_property

from iso_runner.folders import resource
from iso_runner.level.pictures import bleached
from iso_runner.level.placement import Frames, moved, painted
from iso_runner.level.projection import Projection
from iso_runner.level.scenery import Depth, Look
from iso_runner.level.settings import Settings, parse_rgb, read_settings
from iso_runner.level.stage import Dress, Marker, Stage
from iso_runner.level.vocabulary import fold
from iso_runner.tiled.document import parse_xml, read_bytes
from iso_runner.tiled.links import Links
from iso_runner.tiled.properties import inherit
from iso_runner.tiled.tilesets import Stamp, Tile, Tileset, read_tileset

STOCK_GRID = Projection(128, 64, isometric=True)
STOCK_THINGS = "tilesets/things.tsx"
NAMED_COLORS = {(255, 0, 0): "red", (0, 0, 255): "blue", (255, 215, 0): "gold"}


def read_stock_tileset() -> Tileset:
    path = resource(STOCK_THINGS)
    return read_tileset(parse_xml(path, read_bytes(path)).root, Links())


def color_name(written: str) -> str:
    """One spelling for each colour of key, whether it was typed or picked."""
    if written == "none":
        return ""
    rgb = parse_rgb(written) if written.startswith("#") else None
    return NAMED_COLORS.get(rgb, f"#{bytes(rgb).hex()}") if rgb else written


class Wardrobe:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._chosen: dict[object, int] = {}
        self._racks: dict[tuple[Tileset, str], dict[Tile, Settings]] = {}

    def look(self, role: str, dress: Dress | None, color: str = "", axis: str = "", is_open: bool | None = None) -> int:
        """`is_open` asks for one of the two pictures of a door or an exit."""
        key = role, dress, color, axis, is_open
        if key not in self._chosen:
            self._chosen[key] = self._choose(*key)
        return self._chosen[key]

    def at_rest(self, marker: Marker, axis: str) -> int:
        """As an author sees it: a door is shut, and an exit open. `axis` is that of the wall beside it."""
        role = marker.role
        color = color_name(marker.settings["color"]) if role in ("key", "door") else ""
        return self.look(role, marker.dress, color, axis * (role == "door"), {"door": False, "exit": True}.get(role))

    @cached_property
    def _stock(self) -> Tileset:
        return read_stock_tileset()

    def _choose(self, role: str, dress: Dress | None, color: str, axis: str, is_open: bool | None) -> int:
        own = dress.stamp.tile if dress else None
        rack = self._rack(own.tileset if own else self._stock, role)
        if own and (own not in rack or (rack[own]["open"] is None and not rack[own].get("color"))):
            # A tile that does not say what it shows has no other forms, unless it is a door with an open twin.
            twins = [tile for tile, has in rack.items() if has["open"]] if own in rack else []
            rack = {tile: self._settings(tile, role) for tile in (own, *twins)}
        axis = (rack[own]["axis"] or "") if own else axis

        def misfit(tile: Tile) -> tuple[bool, ...]:
            has = rack[tile]
            shade = color_name(has.get("color") or "") if role in ("key", "door") else ""
            wrong_state = is_open is not None and bool(has["open"]) != is_open
            return wrong_state, (has["axis"] or "") != axis, shade != color, bool(color) != bool(shade), tile is not own

        tile = min(rack, key=misfit)
        wrong_state, _, wrong_color, uncolored, _ = misfit(tile)
        if wrong_state and role == "door" and is_open:
            return 0  # with no picture of it open, it vanishes
        frames = dress.frames_of(Stamp(tile, dress.stamp.flips)) if dress else self._stock_frames(tile)
        look = Look(frames, Depth.UPRIGHT, dress.tint if dress else (1, 1, 1, 1), shadow=rack[tile]["shadow"])
        if wrong_color and not uncolored:
            rgb = parse_rgb(color) or (255, 255, 255)  # a name such as "cellar" stays silver
            frames = tuple(replace(frame, picture=bleached(frame.picture)) for frame in frames)
            look = replace(look, frames=frames, tint=(rgb[0] / 255, rgb[1] / 255, rgb[2] / 255, look.tint[3]))
        return self._stage.look(look)

    def _rack(self, tileset: Tileset, role: str) -> dict[Tile, Settings]:
        if (tileset, role) not in self._racks:
            tiles = [tile for tile in tileset.tiles.values() if fold(tile.class_name) == role]
            self._racks[tileset, role] = {tile: self._settings(tile, role) for tile in tiles}
        return self._racks[tileset, role]

    def _settings(self, tile: Tile, role: str) -> Settings:
        return read_settings(inherit(tile.tileset.properties, tile.properties), None, "tile", role)

    def _stock_frames(self, tile: Tile) -> Frames:
        return moved(painted(Stamp(tile), self._stage.pictures, STOCK_GRID), scale=self._stage.floor.stock_scale)
