"""Which results of a roll the arena could not be sure of, and why."""

from __future__ import annotations

from micropython import const

from hallboard.rules.call import CAUGHT, ESCAPED, FLINCHED, SLAM_FACES
from hallboard.zones import INNER, OUT

if False:  # for mypy
    from hallboard.games.scurry.referee import Evidence

    Doubt = tuple[str, str | None]  # the reason, and the likeliest result

_LID_OR_PIECE = "was that the lid, or a loose piece?"
_WHOSE_PIECE = "is that its piece, or a loose one?"
_LOOSE_MS = const(150)  # a piece is on the loose for up to this long before it counts as lost
_CLEAR_MS = const(100)  # a piece that hops out of the outer zone is beyond the rim by then


def doubt_about(seen: Evidence, seat: int) -> Doubt | None:
    if seat == seen.roll.catcher:
        return _doubt_about_catcher(seen)
    call = seen.roll.call
    result, lost, broken = call.results.get(seat), seen.lost.get(seat), seen.broken.get(seat)
    if lost and _left_under_lid(seen, seat):
        return lost, CAUGHT
    if broken:
        return broken, result if result == ESCAPED else None  # a broken part penalises nobody
    if lost:
        return lost, result
    if result == CAUGHT and (seen.lost or seen.hopped):
        if not seen.is_lid_sure:
            return _LID_OR_PIECE, None
        if seen.moved_ms[seat] or not seen.arena.feels_hover:  # a reed shows no swap of pieces
            return _WHOSE_PIECE, result
    if _may_be_mixed_up(seen, seat):
        return _WHOSE_PIECE, result
    if seen.may_have_slipped_out(seat):
        return "did it slip out unseen?", result
    could_be_caught = call.face in SLAM_FACES and seen.roll.catcher not in call.results
    if could_be_caught and result in (ESCAPED, None):
        return _doubt_about_hop(seen, seat) or _doubt_about_lid(seen, seat)
    return None


def _doubt_about_catcher(seen: Evidence) -> Doubt | None:
    call, is_any_loose = seen.roll.call, seen.lost or seen.hopped
    if seen.roll.catcher in call.results:
        return (_LID_OR_PIECE, None) if is_any_loose and not seen.is_lid_sure else None
    could_foul = call.face and call.face not in SLAM_FACES
    if could_foul and seen.may_have_missed_lid and (is_any_loose or seen.held_ms):
        return "did the lid land on a piece?", None
    return None


def _may_be_mixed_up(seen: Evidence, seat: int) -> bool:
    """A loose piece works the reeds of any lane that it crosses, or lands beside."""
    roll = seen.roll
    if not (seen.lost or seen.hopped):
        return False
    if seat in seen.lingered and seat not in seen.hopped:
        return True
    if seen.arena.has_stirred(seat - 1):
        return roll.call.results.get(seat) != FLINCHED
    if seen.arena.zones[seat - 1] == OUT or seat not in roll.call.reactions_ms:
        return False
    out_ms = roll.revealed_ms + roll.call.reactions_ms[seat]  # and yet something is there now
    return any(0 <= seen.moved_ms[other] - out_ms <= _LOOSE_MS for other in seen.lost)


def _doubt_about_hop(seen: Evidence, seat: int) -> Doubt | None:
    """No sensor follows a piece over its lane's wall."""
    if seat not in seen.hopped:
        return None
    if seen.roll.catcher in seen.roll.call.reactions_ms:
        may_be_under_lid = seen.hopped[seat] == INNER or _left_under_lid(seen, seat, _CLEAR_MS)
    else:
        may_be_under_lid = seen.may_have_missed_lid
    if may_be_under_lid:
        likeliest = CAUGHT if _left_under_lid(seen, seat) else ESCAPED
        return "it left its lane. Was it caught?", likeliest
    return None


def _doubt_about_lid(seen: Evidence, seat: int) -> Doubt | None:
    """A lid that rests on pieces may never be felt."""
    if not seen.may_have_missed_lid:
        return None
    call, why = seen.roll.call, "I felt no slam. Was it caught?"
    result, out_ms = call.results.get(seat), call.reactions_ms.get(seat, 0)
    if seen.held_ms is not None and (not result or seen.roll.revealed_ms + out_ms >= seen.held_ms):
        return why, CAUGHT
    is_unfelt = not result or seen.roll.catcher not in call.reactions_ms
    return (why, result) if is_unfelt and seen.is_late(seat) else None


def _left_under_lid(seen: Evidence, seat: int, allowance_ms: int = 0) -> bool:
    call, catcher = seen.roll.call, seen.roll.catcher
    times_ms = call.reactions_ms
    if call.face not in SLAM_FACES or seat not in times_ms or catcher not in times_ms:
        return False
    return times_ms[seat] + allowance_ms > times_ms[catcher]
