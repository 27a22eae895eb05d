"""What the player has chosen."""

from typing import Annotated, Literal

from pydantic import Field

from iso_runner.documents import Document, FileName
from iso_runner.storage.store import Store
from iso_runner.world.tuning import Difficulty

_RECENT = 8

Volume = Annotated[int, Field(ge=0, le=100)]


class Settings(Document):
    """Volumes, sizes and speeds are in percent."""

    format: Literal["iso-runner settings file"] = "iso-runner settings file"
    version: int = 1
    effects: Volume = 80
    music: Volume = 60
    fullscreen: bool = False
    interface: Annotated[int, Field(ge=50, le=200)] = 100
    speed: Annotated[int, Field(ge=25, le=200)] = 100
    difficulty: Difficulty = "normal"
    calm: bool = False  # no flashing
    arrows: Literal["screen", "grid"] = "screen"
    follow: Literal["hold", "toggle"] = "hold"
    ghost: bool = True
    # pyglet's symbols, for the actions that were changed
    keys: dict[str, tuple[int, int]] = Field(default_factory=dict)
    recent: tuple[FileName, ...] = ()  # levels, the latest first


def read_settings(store: Store) -> Settings:
    return store.read(Settings, store.folder / "settings.json") or Settings()


def write_settings(store: Store, settings: Settings) -> None:
    store.write(settings, store.folder / "settings.json")


def with_recent(settings: Settings, level: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys([level, *settings.recent]))[:_RECENT]
