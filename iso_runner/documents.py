"""Our own JSON files. Each names its format and version, and is checked in full as it is read."""

import json
from pathlib import Path
from typing import Annotated, Self

from pydantic import AfterValidator, BaseModel, Field, ValidationError

from iso_runner.errors import InputError

MAX_BYTES = 2**30  # room for a draft of the largest level


def _as_file_name(name: str) -> str:
    if b"\0" in name.encode(errors="surrogateescape"):
        raise ValueError("no file has such a name")
    return name


FileName = Annotated[str, AfterValidator(_as_file_name)]
Amount = Annotated[int, Field(ge=0, lt=2**63)]


class DamagedError(InputError):
    """The file was read, but is not what it should be."""


class Document(BaseModel, defer_build=True):
    format: str
    version: int

    def as_bytes(self, indent: int | None = None) -> bytes:
        """Escapes keep even a file name that is not valid Unicode."""
        return json.dumps(self.model_dump(), indent=indent).encode()

    @classmethod
    def read(cls, path: Path) -> Self:
        name, known = cls.model_fields["format"].default, cls.model_fields["version"].default
        try:
            if path.stat().st_size > MAX_BYTES:
                raise ValueError(f"it is past the limit of {MAX_BYTES >> 30} GB")
            if not path.is_file():  # a device or a pipe would be read for ever
                raise ValueError("it is not a plain file")
            content = json.loads(path.read_bytes())
            header = Document.model_validate(content)
            if header.format == name and header.version > known:
                raise InputError(f"{path}: comes from a newer Iso Runner. Update the game to open it.")
            return cls.model_validate(content)
        except OSError as error:
            raise InputError(f"{path}: cannot be read ({error.strerror}). Check the name and its folder.") from error
        except ValidationError as error:
            first = error.errors()[0]
            fault = f"{'.'.join(map(str, first['loc']))}: {first['msg']}".lstrip(": ")
        except (ValueError, RecursionError) as error:
            fault = str(error)
        raise DamagedError(f"{path}: is damaged, or is not an {name} ({fault}).")
