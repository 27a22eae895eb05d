"""Reading an author's properties by the vocabulary: forgiving about case and type, and reporting the rest."""

import re
from collections.abc import Mapping
from functools import cache
from typing import Any

from PIL import ImageColor

from iso_runner.level.findings import Spot
from iso_runner.level.vocabulary import MAX_FOOTPRINT, VOCABULARY, Word, closest, fold
from iso_runner.tiled.document import parse_color
from iso_runner.tiled.properties import FileName, ObjectId, Properties, Value

Settings = Mapping[str, Any]  # every word of its owners, of the type that the vocabulary gives

BOOLEANS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}


def read_settings(properties: Properties, spot: Spot | None, *owners: str) -> Settings:
    """A value that cannot be used is reported at `spot`, and the default takes its place."""
    words, defaults = _words_of(owners)
    settings = dict(defaults)
    for written, value in properties.items():
        name = fold(written)
        if name not in words:
            if spot and (meant := closest(name, tuple(words))):
                spot.warn(f'the property "{written}" means nothing to the game: did you mean "{meant}"?')
            continue
        word = words[name]
        if not _text(value).strip():  # Tiled's way to leave a value unset, also over an inherited one
            settings[name] = defaults[name]
            continue
        try:
            settings[name] = parse_value(word, value)
        except ValueError as error:
            if spot:
                spot.error(f'{name} is "{_text(value)[:40]}", which is ignored. {error}')
    return settings


def parse_rgb(text: str) -> tuple[int, int, int] | None:
    """From Tiled's #AARRGGBB, from #RRGGBB, or from a CSS colour name."""
    try:
        red, green, blue, *_ = parse_color(text) or ImageColor.getrgb(text)
    except ValueError:
        return None
    return min(red, 255), min(green, 255), min(blue, 255)


@cache
def _words_of(owners: tuple[str, ...]) -> tuple[dict[str, Word], Settings]:
    """Their words, and the default of each."""
    words = {name: word for owner in owners for name, word in VOCABULARY[owner].items()}
    return words, {
        name: None if word.default is None else parse_value(word, word.default) for name, word in words.items()
    }


def _text(value: Value) -> str:
    match value:
        case FileName():
            return value.written
        case ObjectId():
            return str(value.id or "")
        case bool():
            return str(value).lower()
    return str(value)


def parse_value(word: Word, value: Value) -> object:
    """Raises ValueError with the remedy."""
    text = fold(_text(value))
    match word.type:
        case "text":
            return _text(value).strip()
        case "name":
            return text
        case "file":
            return value if isinstance(value, FileName) else _text(value).strip()
        case "object":
            return value if isinstance(value, ObjectId) else text
        case "keyword":
            if text not in word.keywords:
                meant = closest(text, word.keywords)
                raise ValueError(f'Did you mean "{meant}"?' if meant else f"Use one of: {', '.join(word.keywords)}.")
            return text
        case "bool":
            if text not in BOOLEANS:
                raise ValueError("Use true or false.")
            return BOOLEANS[text]
        case "color":
            if not (color := parse_rgb(text)):
                raise ValueError('Use a colour such as "#ffc882" or "orange".')
            return color
        case "footprint":
            size = re.fullmatch(r"(\d{1,4})\s*[x×]\s*(\d{1,4})", text)
            if not size or not all(1 <= int(side) <= MAX_FOOTPRINT for side in size.groups()):
                raise ValueError(f'Write the cells along x and y as "2x3", at most {MAX_FOOTPRINT} each.')
            return int(size[1]), int(size[2])
        case "coins" if text == "all":
            return text
    return _number(word, text)


def _number(word: Word, text: str) -> float:
    whole = word.type != "float"
    try:
        number = float(text)
    except ValueError:
        number = float("nan")
    if word.low <= number <= word.high and (number.is_integer() or not whole):
        return int(number) if whole else number
    span = f"from {word.low:,g} " + ("up" if word.high >= 1_000_000 else f"to {word.high:,g}")
    raise ValueError(f"Use a {'whole ' * whole}number {span}" + (', or "all".' if word.type == "coins" else "."))
