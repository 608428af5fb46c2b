"""One viewer's battle screen, in parts. Page, HTMX response and socket push all render these."""

from functools import lru_cache
from typing import Any, NamedTuple

from django.urls import reverse
from django.utils.functional import cached_property

from battles.engine.views import View
from battles.live.battle import LiveBattle
from battles.models import Battle
from battles.runtime.presence import Attendance
from battles.session import phrases
from battles.session.modes import MODES, offers_review
from battles.session.planning import Step, step_of
from battles.session.viewer_state import ViewerState
from battles.web import layout
from battles.web.log import LogEntry, log_entries
from battles.web.rosters import Member, Roster, changed_members, rosters_of


class Player(NamedTuple):
    name: str
    face: str
    place: str
    state: str
    seconds: int | None
    ticking: bool
    remark: str


@lru_cache(maxsize=1024)
def _teams_url(battle_id: str) -> str:
    return reverse("battles:teams", args=[battle_id])


class Screen:
    phrases = phrases.PHRASES

    def __init__(
        self,
        battle: LiveBattle,
        viewer: int | None,
        *,
        seen: int = 0,
        attendance: Attendance | None = None,
        plan: str = "",
    ) -> None:
        """`seen` is the first decision whose lines the page does not hold yet."""
        self._battle, self._plan = battle, plan
        self.seen = seen
        self.viewer_state = ViewerState(battle, viewer)
        self.near = viewer or 0
        self._viewpoint = layout.Viewpoint.of(battle, viewer, self.near)
        self._attendance = attendance or Attendance.at(battle.id)

    @property
    def view(self) -> View:
        return self.viewer_state.view

    @property
    def fighters(self) -> list[layout.Fighter]:
        return layout.fighters(self._viewpoint, self.view)

    @property
    def shows_catch(self) -> bool:
        return self._battle.ending == "captured"

    @property
    def rosters(self) -> list[Roster]:
        return rosters_of(self._viewpoint, self.view, self.teams_url)

    def members_changed_since(self, before: View) -> list[Member]:
        return changed_members(self._viewpoint, self.view, before, self.teams_url)

    @property
    def teams_url(self) -> str:
        return _teams_url(self.viewer_state.id)

    @cached_property
    def log(self) -> list[LogEntry]:
        return log_entries(self._viewpoint, self.viewer_state.lines(self.seen))

    @cached_property
    def step(self) -> Step:
        return step_of(self.view, self._plan)

    @cached_property
    def menu(self) -> layout.Menu:
        battle = self._battle
        return layout.menu(battle.world, self.view, self.step, hints=battle.settings.hints)

    @property
    def has_bag(self) -> bool:
        """Its button keeps its place even while nothing in it would help."""
        battle = self._battle
        # A run's bag holds only balls, which have their own button.
        is_stocked = battle.seats[self.near].has_bag and battle.settings.team_source != "run"
        return bool(self.menu.items or (self.menu.moves and is_stocked))

    @property
    def may_start_clock(self) -> bool:
        viewer_state = self.viewer_state
        untimed = viewer_state.seconds_left is None and not viewer_state.finished
        return untimed and viewer_state.viewer is not None and viewer_state.between_people

    @property
    def trainers(self) -> list[layout.Trainer]:
        return layout.trainers(self.viewer_state, self.near)

    @property
    def foe_name(self) -> str:
        return self.viewer_state.names[1 - self.near]

    @cached_property
    def _row(self) -> Battle:
        """For the battle's mode, which is asked only once the battle is over."""
        if row := Battle.with_seats(self._battle.id):
            return row
        raise Battle.DoesNotExist

    @cached_property
    def players(self) -> tuple[Player, ...]:
        viewer_state, seconds = self.viewer_state, self.viewer_state.seconds_left
        if viewer_state.settings.wild:
            return ()
        return tuple(
            Player(
                name=viewer_state.names[side],
                face=viewer_state.faces[side],
                place=place,
                state=self._state_of(side),
                seconds=None if seconds is None else int(seconds[side]),
                ticking=side in viewer_state.ticking,
                remark=phrases.latest(self._attendance.remarks[side]),
            )
            for place, side in (("near", self.near), ("far", 1 - self.near))
        )

    @cached_property
    def result(self) -> dict[str, Any]:
        battle, viewer = self._row, self.viewer_state.viewer
        mode = MODES[battle.mode]
        if viewer is None:
            context = mode.spectator_context(battle)
            return {"template": mode.result_template, **context} if context else {}
        context = mode.result_context(battle, battle.seats[viewer])
        return {"template": mode.result_template, "reviewable": offers_review(battle), **context}

    @property
    def aftermath(self) -> str:
        battle = self._battle
        return MODES[battle.mode].aftermath(self._row) if battle.finished else ""

    @cached_property
    def sequel(self) -> str | None:
        return MODES[self._battle.mode].sequel(self._row)

    def _state_of(self, side: int) -> str:
        viewer_state, seat = self.viewer_state, self._battle.seats[side]
        if viewer_state.finished or side == viewer_state.viewer:
            return ""
        if viewer_state.deciding[side] and side not in viewer_state.awaited:
            return "has chosen"
        if seat.trainer_id and seat.trainer_id not in self._attendance.present:
            return "is away"
        return "is choosing" if side in viewer_state.awaited else ""
