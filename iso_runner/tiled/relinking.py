"""Rewriting the links in a file that is to be stored somewhere else."""

import json
from collections.abc import Container, Mapping
from pathlib import Path
from typing import Any

from iso_runner.tiled.document import is_json, parse_xml

LINK_FIELDS = ("source", "template", "image")


def relinked(path: Path, content: bytes, changes: Mapping[str, str], properties: Container[str]) -> bytes:
    """`changes` maps links as they are written to what they become. A file with none stays as it is.

    Of custom properties only those named in `properties` are links: any other that spells a file's name is text.
    """
    changes = {old: new for old, new in changes.items() if old and old != new}
    if not changes:
        return content

    def relink(fields: dict[str, Any]) -> dict[str, Any]:
        is_link = str(fields.get("name")).strip().casefold() in properties
        for name, value in fields.items():
            # Before Tiled 1.2 a JSON file kept each property under its own name.
            if isinstance(value, str) and (name in LINK_FIELDS or name in properties or (is_link and name == "value")):
                fields[name] = changes.get(value.strip(), value)
        return fields

    if is_json(content):
        return json.dumps(json.loads(content, object_hook=relink), indent=1).encode()
    document = parse_xml(path, content)
    for element in document.top.iter():
        relink(element.attrib)
    return document.to_bytes()
