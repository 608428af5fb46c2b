"""What a battle page must be sent, given what it shows."""

from collections.abc import Hashable
from typing import NamedTuple

from battles.engine.views import View
from battles.live.battle import LiveBattle
from battles.runtime.presence import Attendance
from battles.web.parts import macro, render_part
from battles.web.screen import Screen


class Shown(NamedTuple):
    """For each part, what it was made from. None has it sent afresh."""

    seen: int
    """The first decision whose lines the page does not hold yet."""
    field: Hashable = None
    controls: Hashable = None
    refusal: Hashable = None
    status: Hashable = None
    view: View | None = None

    @property
    def key(self) -> Hashable:
        """Spectators whose keys agree can share a push: the field's decision says which view."""
        return self._replace(view=None)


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
    plan: str | None = None,
) -> Push:
    screen = Screen(battle, viewer, seen=before.seen, attendance=attendance, plan=plan or "")
    asked = battle.decision, screen.viewer_state.own_choice
    view = before.view
    fragments: list[str] = []
    if before.seen < battle.decision:
        fragments.append(macro("log", "new_lines")(screen))
    if before.field != battle.decision:
        fragments.append(render_part("field", screen, oob=True))
        view = screen.view
        if before.view is None:
            fragments.append(render_part("rosters", screen, oob=True))
        else:
            changed = screen.members_changed_since(before.view)
            fragments.append(macro("rosters", "changed_members")(changed))
    # A page runs clocks and hides remarks by itself, so the same words may be news to it.
    status = screen.players, screen.may_start_clock, battle.clock, attendance.remarks
    if before.status != status:
        fragments.append(render_part("status", screen, oob=True))
    if refusal or before.refusal != asked:
        fragments.append(macro("refusal", "refusal")(refusal))
    # The controls stay put when only the foe has acted: their owner may have a menu open. But a
    # refusal can reveal something, and the page has locked its buttons meanwhile.
    controls = asked, screen.aftermath
    if refusal or plan is not None or before.controls != controls:
        fragments.append(render_part("controls", screen, oob=True, csrf_token=csrf_token))
    shown = Shown(battle.decision, battle.decision, controls, asked, status, view)
    return Push("".join(fragments), shown)
