"""What the player has chosen."""

from typing import Literal

from iso_runner.documents import Document
from iso_runner.storage.store import Store

_RECENT = 8


class Settings(Document):
    format: Literal["iso-runner settings file"] = "iso-runner settings file"
    version: int = 1
    arrows: Literal["screen", "grid"] = "screen"
    ghost: bool = True
    recent: tuple[str, ...] = ()  # levels, the latest first


def read_settings(store: Store) -> Settings:
    return store.read(Settings, store.folder / "settings.json") or Settings()


def write_settings(store: Store, settings: Settings) -> None:
    store.write(settings, store.folder / "settings.json")


def with_recent(settings: Settings, level: str) -> Settings:
    return settings.model_copy(update={"recent": tuple(dict.fromkeys([level, *settings.recent]))[:_RECENT]})
