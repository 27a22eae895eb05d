"""From cast frames to an actor's files, with the pictures that show whether it came out right."""

from pathlib import Path

from PIL import Image

from iso_runner.errors import InputError
from iso_runner.sprites.actor import FORMAT_KEY, Actor, load_actor, stand_in
from iso_runner.sprites.atlas import Atlas
from iso_runner.sprites.backdrop import key_out
from iso_runner.sprites.casting import Cast
from iso_runner.sprites.decoding import MAX_SIDE
from iso_runner.sprites.frames import Frame
from iso_runner.sprites.images import to_image
from iso_runner.sprites.names import ACTIONS, DIRECTIONS
from iso_runner.sprites.options import Job
from iso_runner.sprites.pack import write_actor
from iso_runner.sprites.preview import write_contact_sheet, write_preview
from iso_runner.sprites.scaling import rescale

ACTOR, CONTACT, PREVIEW = "actor.json", "contact.png", "preview.gif"


def build_actor(draft: Path, clips: Cast, job: Job, atlas: Atlas | None) -> Actor:
    """`atlas` is the source's JSON, whose feet and strides stand unless the job gives others."""

    def picture(frame: Frame) -> Image.Image:
        pixels = key_out(frame.pixels, *frame.backdrop) if frame.backdrop else frame.pixels
        return to_image(rescale(pixels, job.scale, bool(job.smooth)))

    def stride(key: str) -> float | None:
        ours = atlas.meta.child(FORMAT_KEY) if atlas else None
        return ours.number(key, 0.01, MAX_SIDE) * job.scale if ours and key in ours else None

    feet = job.casting.feet or (atlas.feet if atlas else None)
    write_actor(
        draft / ACTOR,
        {clip: [(picture(frame), frame.milliseconds or 0) for frame in frames] for clip, frames in clips.items()},
        feet=(feet[0] * job.scale, feet[1] * job.scale) if feet else None,
        stride=job.casting.stride * job.scale if job.casting.stride else stride("stride"),
        sprint_stride=stride("sprintStride"),
        pixel_art=None if job.smooth is None else not job.smooth,
    )
    try:
        actor = load_actor(draft / ACTOR)  # The pictures show what the game will load.
    except InputError as error:
        raise InputError(str(error).replace(str(draft / ACTOR), str(job.sources[0].path))) from error
    write_contact_sheet(draft / CONTACT, actor)
    write_preview(draft / PREVIEW, actor)
    return actor


def describe(actor: Actor, folder: Path) -> list[str]:
    lines = [f"Wrote {folder / ACTOR}"]
    for action in ACTIONS:
        facings = [facing for facing in DIRECTIONS if (action, facing) in actor.drawn]
        if facings:
            count = max(len(actor.drawn[action, facing]) for facing in facings)
            where = "all 8 directions" if len(facings) == len(DIRECTIONS) else " ".join(facings)
            lines.append(f"  {action:<7}{count} frame{'s' * (count > 1)}, {where}")
        elif action not in ("sprint", "sleep"):
            lines.append(f"  {action:<7}none, so {stand_in(actor.drawn, action)} is shown")
    lines.append(f"Check it in {folder / CONTACT} and {folder / PREVIEW}")
    lines.append(f'Try it with: iso-runner play builtin:village --zombie "{folder / ACTOR}"')
    return lines
