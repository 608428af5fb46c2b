from contextlib import suppress
from typing import Any

from django.http import Http404, QueryDict

from battles.live.battle import LiveBattle
from battles.models import Battle
from battles.runtime import notices
from battles.runtime.sockets import LiveSocket
from battles.session.faults import BattleFaultError, contained
from battles.web.access import open_battle
from battles.web.choices import number_from, submit
from battles.web.screen import Attendance, Screen
from battles.web.views import fault_context
from trainers.locking import mark_opened

LONGEST_CATCH_UP = 200
"""The most decisions whose lines one push carries."""


class BattleSocket(LiveSocket):
    """Takes `{"decision": 3, "choice": "move surf"}`, and pushes the parts that have changed."""

    _version = -1
    _attendance: Attendance | None = None

    def admit(self) -> list[str] | None:
        try:
            battle, self._side = open_battle(self.route["battle_id"], self.account)
        except Http404:
            return None
        self._id, self._seats = battle.pk, battle.seats
        seen = number_from(QueryDict(self.scope["query_string"]).get("seen")) or 0
        self._seen = max(seen, battle.decision - LONGEST_CATCH_UP)
        # The page may have come with a message, which the first push must leave alone.
        self._shown: dict[str, object] = {"refusal": (battle.decision, None)}
        if self.account and (trainer := self.account.trainer_in(battle.world)):
            self.be_present(trainer, battle.pk)
            mark_opened(trainer, battle.pk)
        return [notices.battle_group(battle.pk)]

    def fragments_from_memory(self, version: int | None) -> str | None:
        if version is None:
            # Not the game but the company: someone came, went or spoke.
            self._attendance = None
            return None
        if version <= self._version:
            return ""
        battle = self.runtime.cache.get(self._id)
        if (
            battle
            and self._attendance
            and battle.version >= version
            and battle.has_events_since(self._seen)
        ):
            # Whatever fails here is tried again from the database, and reported from there.
            with suppress(Exception):
                return self._changes(battle)
        return None

    def hear(self, message: Any) -> str:
        fields = message if isinstance(message, dict) else {}
        try:
            refusal = submit(self.runtime, self._id, self._side if self.account else None, fields)
        except BattleFaultError as fault:
            return self._fault(fault)
        if not refusal:
            return ""
        # A refusal can reveal something, and the page has locked its buttons meanwhile.
        self._shown.pop("controls", None)
        return self.fragments(refusal)

    def fragments(self, refusal: str = "") -> str:
        try:
            with contained(self._id):
                battle = Battle.objects.filter(pk=self._id).first()
                if battle is None:
                    return ""
                battle.seats = self._seats
                return self._changes(LiveBattle.of(battle), refusal)
        except BattleFaultError as fault:
            return self._fault(fault)

    def _fault(self, fault: BattleFaultError) -> str:
        self._shown.clear()
        context = fault_context(self._id, self._side, fault)
        return self.render("battles/fault.html", {**context, "oob": True})

    def _changes(self, battle: LiveBattle, refusal: str = "") -> str:
        attendance = self._attendance = self._attendance or Attendance.at(battle.id)
        screen = Screen(battle, self._side, seen=self._seen, attendance=attendance)
        remarked = [seat.remarked for seat in attendance.seats]
        # The controls stay put when only the foe has acted: their owner may have a menu open.
        current: dict[str, object] = {
            "field": battle.decision,
            "controls": (battle.decision, screen.viewer_state.own_choice, screen.aftermath),
            "refusal": (battle.decision, screen.viewer_state.own_choice),
            "status": (battle.version, attendance.present, remarked),
        }
        parts = {part for part, key in current.items() if self._shown.get(part) != key}
        if refusal:
            parts.add("refusal")
        fragments = screen.update(parts, refusal, self.csrf_token) if parts else ""
        self._shown, self._seen, self._version = current, battle.decision, battle.version
        return fragments
