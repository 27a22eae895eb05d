"""What the commands of the modes share: playing one, and writing its level."""

import argparse
import os
from pathlib import Path
from typing import TYPE_CHECKING

from iso_runner.commands.options import make_room_for_recording
from iso_runner.errors import InputError
from iso_runner.screens.launch import compile_now, open_window_while

if TYPE_CHECKING:
    from iso_runner.world.modes.mode import Mode


def seed_of(args: argparse.Namespace) -> int:
    from iso_runner.storage.contest import fresh_seed

    return fresh_seed() if args.seed is None else int(args.seed)


def play(args: argparse.Namespace, mode: "Mode", seed: int, named: str | Path | None = None) -> int:
    from iso_runner.level.load import load_level
    from iso_runner.storage.contest import Contest
    from iso_runner.world.world import World

    level = load_level(named) if named else None
    make_room_for_recording(args.record)
    compile_now()
    window, world = open_window_while(lambda: World.of_mode(mode, seed, level), args.size)

    from iso_runner.screens.play import PlayScreen

    window.show(PlayScreen(window, Contest(window.store, world, named, args.record)))
    window.run_until_closed()
    return 0


def export(args: argparse.Namespace, mode: "Mode", seed: int) -> int:
    from iso_runner.level.portable import save

    if args.export.suffix.lower() != ".tmx":
        raise InputError(f"{args.export}: a level's name must end in .tmx.")
    if os.path.lexists(args.export) and not args.force:
        raise InputError(f"{args.export}: already exists, so nothing was written. Choose another name, or add --force.")
    document = mode.document(seed)
    if document is None:
        raise InputError("Only a random arena can be exported. Use --arena random, or copy a level with `new`.")
    save(document, args.export, overwrite=args.force)
    print(f"Wrote {args.export} from seed {seed}.")
    return 0
