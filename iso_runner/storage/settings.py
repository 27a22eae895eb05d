"""What the player has chosen."""

from typing import Annotated, Literal

from pydantic import Field

from iso_runner.documents import Document
from iso_runner.storage.store import Store

_RECENT = 8
LOUDEST = 10

Volume = Annotated[int, Field(ge=0, le=LOUDEST)]


class Settings(Document):
    format: Literal["iso-runner settings file"] = "iso-runner settings file"
    version: int = 1
    arrows: Literal["screen", "grid"] = "screen"
    ghost: bool = True
    effects: Volume = 8
    music: Volume = 6
    recent: tuple[str, ...] = ()  # levels, the latest first


def read_settings(store: Store) -> Settings:
    return store.read(Settings, store.folder / "settings.json") or Settings()


def write_settings(store: Store, settings: Settings) -> None:
    store.write(settings, store.folder / "settings.json")


def with_recent(settings: Settings, level: str) -> Settings:
    return settings.model_copy(update={"recent": tuple(dict.fromkeys([level, *settings.recent]))[:_RECENT]})
