"""What a battle page must be sent, given what it shows."""

from collections.abc import Hashable
from typing import NamedTuple

from battles.live.battle import LiveBattle
from battles.runtime.presence import Attendance
from battles.web.screen import Screen

PARTS = ("field", "controls", "refusal", "status")


class Shown(NamedTuple):
    """For each part, what it was made from. None has it sent afresh."""

    seen: int
    """The first decision whose lines the page does not hold yet."""
    field: Hashable = None
    controls: Hashable = None
    refusal: Hashable = None
    status: Hashable = None


class Push(NamedTuple):
    fragments: str
    shown: Shown


def needs_database(battle: LiveBattle, shown: Shown) -> bool:
    return bool(battle.finished) or not battle.has_events_since(shown.seen)


def push_for(
    battle: LiveBattle,
    attendance: Attendance,
    viewer: int | None,
    before: Shown,
    refusal: str = "",
    csrf_token: str = "",
) -> Push:
    screen = Screen(battle, viewer, seen=before.seen, attendance=attendance)
    asked = battle.decision, screen.viewer_state.own_choice
    remarked = tuple(seat.remarked for seat in attendance.seats)
    # The controls stay put when only the foe has acted: their owner may have a menu open.
    shown = Shown(
        seen=battle.decision,
        field=battle.decision,
        controls=(asked, screen.aftermath),
        refusal=asked,
        status=(battle.version, attendance.present, remarked),
    )
    parts = {part for part in PARTS if getattr(before, part) != getattr(shown, part)}
    if refusal:
        # It can reveal something, and the page has locked its buttons meanwhile.
        parts |= {"refusal", "controls"}
    return Push(screen.update(parts, refusal, csrf_token) if parts else "", shown)
