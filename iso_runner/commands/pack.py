"""`iso-runner pack`: one zip file with a level and all that it needs."""

import argparse
import io
import os
import zipfile
from pathlib import Path, PurePosixPath

from iso_runner.errors import InputError
from iso_runner.files import write_atomically
from iso_runner.level.archive import FIRST_LEVEL, START_FILE
from iso_runner.level.bundle import Bundle, gather


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("level", metavar="LEVEL", help="a .tmx file, a folder, a pack or builtin:NAME")
    parser.add_argument("-o", "--output", metavar="OUT.zip", type=Path, required=True, help="the pack to write")
    parser.add_argument("--force", action="store_true", help="replace OUT.zip if it exists")


def run(args: argparse.Namespace) -> int:
    output: Path = args.output
    if output.suffix.lower() != ".zip":
        raise InputError(f"{output}: the game knows a pack by its ending. Give it a name that ends in .zip.")
    if os.path.lexists(output) and not args.force:
        raise InputError(f"{output}: already exists. Choose another name, or add --force to replace it.")
    bundle = gather(args.level)
    content = _zipped(bundle)
    write_atomically(output, content)
    print(f"Wrote {output}: {len(bundle.files)} files, {len(content) / 2**20:.1f} MB, starting at {bundle.first}.")
    return 0


def _zipped(bundle: Bundle) -> bytes:
    files = dict(bundle.files)
    if str(bundle.first) != FIRST_LEVEL:
        files[PurePosixPath(START_FILE)] = f"{bundle.first}\n".encode()
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as pack:
        for name, content in sorted(files.items()):
            entry = zipfile.ZipInfo(str(name))  # with no date, so that the same files give the same pack
            entry.external_attr = 0o100644 << 16  # an ordinary file that anyone may read
            pack.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
