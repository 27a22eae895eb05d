"""Choosing among the ways to cut one axis of a sheet into equal parts."""

from iso_runner.sprites.profile import ALIKE, CLEAN_DAMAGE, MOST_CROWDING, MOST_WANDER, SMALLEST_PITCH, Fit

# Levels of the measures of `Fit`.
LIGHT_DAMAGE = 0.2
PLAUSIBLE_DAMAGE = 0.45
HEAVY_DAMAGE = 0.7
CLEAR_SEAM = 0.7
FAINT_SEAM = 0.95
ROOMY = 0.15


def choose_even(fits: list[Fit]) -> tuple[Fit, str | None]:
    """The finest cuts that part whole figures, and any reason to doubt them. `fits` runs from fine to uncut."""
    several = [fit for fit in fits if fit.figures > 1]
    orderly = [fit for fit in several if fit.orderly]
    # Where clean cuts leave one figure to a cell, with room round it, finer cuts could only pass through figures.
    roomy = [fit for fit in several if _is_roomy(fit)]
    orderly = [fit for fit in orderly if not roomy or fit.damage <= CLEAN_DAMAGE or fit.pitch >= roomy[0].pitch]
    best = next((fit for fit in orderly if _parts_figures(fit)), fits[-1])
    if best.crowding > MOST_CROWDING:
        # Many cells are empty, or figures roam within theirs: take the cuts that part them all most evenly.
        sparse = [fit for fit in several if fit.damage <= CLEAN_DAMAGE and fit.crowding == 0]
        steadiest = min(reversed(sparse), key=lambda fit: fit.wander, default=None)
        if steadiest and steadiest.wander <= MOST_WANDER:
            best = steadiest
        elif best.seamlessness > CLEAR_SEAM:
            guess = min(orderly, key=lambda fit: fit.damage + fit.crowding, default=best)
            return guess, "the figures are not evenly spaced"
    if finer := [fit for fit in orderly if _may_be_frames(fit, best)]:
        guess = best if _has_clear_gaps(best) else min(finer, key=lambda fit: fit.seamlessness)
        return guess, "frames seem to touch, with no clear seam between them"
    if best.worst_damage > HEAVY_DAMAGE and best.pitch < 2 * SMALLEST_PITCH and _is_roomy(fits[-1]):
        return fits[-1], "what look like narrow frames may be the stripes of one"
    if coarser := next((fit for fit in orderly if _may_be_whole(fit, best)), None):
        return coarser, "each figure may be in several parts"
    return best, None


def _may_be_frames(finer: Fit, best: Fit) -> bool:
    if finer.pitch >= best.pitch or (best.figures > 1 and best.pitch % finer.pitch):
        return False
    if finer.unlikeness > max(ALIKE, best.unlikeness):
        return False
    seam = CLEAR_SEAM if _has_clear_gaps(best) else FAINT_SEAM
    return finer.damage <= PLAUSIBLE_DAMAGE or finer.seamlessness <= seam


def _has_clear_gaps(fit: Fit) -> bool:
    return fit.figures > 1 and fit.damage <= CLEAN_DAMAGE


def _may_be_whole(coarser: Fit, best: Fit) -> bool:
    """Whether cells taken two or three at a time are much more alike than singly, and better parted."""
    if coarser.pitch not in (2 * best.pitch, 3 * best.pitch) or coarser.figures < 2:
        return False
    if best.damage <= CLEAN_DAMAGE:
        parted = coarser.figures > 2 and coarser.damage <= CLEAN_DAMAGE
        return parted and best.unlikeness > max(ALIKE, 5 * coarser.unlikeness)
    return coarser.damage < best.damage / 2 and coarser.unlikeness < 0.7 * best.unlikeness


def _is_roomy(fit: Fit) -> bool:
    parted = fit.damage <= CLEAN_DAMAGE and fit.crowding <= MOST_CROWDING
    return parted and fit.clearance >= ROOMY and fit.wander <= MOST_WANDER


def _parts_figures(fit: Fit) -> bool:
    if fit.damage <= CLEAN_DAMAGE:
        return True
    if fit.figures == 2 and fit.unlikeness > ALIKE:
        return False  # One figure has a waist, or one strong line, as often as not.
    hand_in_hand = fit.worst_damage <= HEAVY_DAMAGE and fit.at_narrowest and fit.unlikeness <= ALIKE
    return fit.damage <= LIGHT_DAMAGE or fit.seamlessness <= CLEAR_SEAM or hand_in_hand
