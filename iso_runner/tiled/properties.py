"""Custom properties of every type, and how one set inherits from another."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias

from iso_runner.tiled.document import Node
from iso_runner.tiled.limits import MAX_NESTING


@dataclass(frozen=True)
class FileName:
    written: str
    owner: Path  # it is relative to this file, which may be a template or a tileset


@dataclass(frozen=True)
class ObjectId:
    id: int  # 0 is none


# A colour or an enum's value is the text that Tiled wrote.
Value: TypeAlias = "str | int | float | bool | FileName | ObjectId | list[Value] | Properties"
Properties: TypeAlias = Mapping[str, Value]


def read_properties(owner: Node, nesting: int = 0) -> Properties:
    return {
        node.text("name"): _value(node, nesting)
        for group in owner.children("properties")
        for node in group.children("property")
    }


def inherit(*generations: Properties) -> Properties:
    """Later ones override earlier ones, and come after them; a class is overridden member by member."""
    merged: dict[str, Value] = {}
    for generation in generations:
        for name, value in generation.items():
            old = merged.pop(name, None)
            merged[name] = inherit(old, value) if isinstance(old, Mapping) and isinstance(value, Mapping) else value
    return merged


def _value(node: Node, nesting: int) -> Value:
    if nesting > MAX_NESTING:
        raise node.error(f"properties are nested past the limit of {MAX_NESTING}. Flatten them.")
    written = node.text("value", node.content)  # text of several lines is the element's content
    try:
        match node.text("type"):
            case "int":
                return int(written)
            case "float":
                return float(written)
            case "bool":
                return {"true": True, "1": True, "false": False, "0": False}[written.strip().lower()]
            case "file":
                return FileName(written, node.file)
            case "object":
                return ObjectId(int(written or 0))
            case "class":
                return read_properties(node, nesting + 1)
            case "list":
                return [_value(item, nesting + 1) for item in node.children("item")]
    except (KeyError, ValueError):
        pass  # Tiled opens such a file too. Whoever needs the value can say what is wrong with it
    return written
