"""Rewriting the links in a file that is to be stored somewhere else."""

import json
from collections.abc import Mapping
from pathlib import Path

from iso_runner.tiled.document import is_json, parse_xml

LINK_FIELDS = ("source", "template", "image", "value")  # the last is a property's


def relinked(path: Path, content: bytes, changes: Mapping[str, str]) -> bytes:
    """`changes` maps links as they are written to what they become. A file with none stays as it is."""
    changes = {old: new for old, new in changes.items() if old != new}
    if not changes:
        return content
    if is_json(content):

        def relink(fields: dict[str, object]) -> dict[str, object]:
            return {
                name: changes.get(value.strip(), value) if name in LINK_FIELDS and isinstance(value, str) else value
                for name, value in fields.items()
            }

        return json.dumps(json.loads(content, object_hook=relink), indent=1).encode()
    document = parse_xml(path, content)
    for element in document.top.iter():
        for name in LINK_FIELDS:
            if (value := element.get(name, "").strip()) in changes:
                element.set(name, changes[value])
    return document.to_bytes()
