from contextlib import suppress
from typing import Any

from django.http import Http404, QueryDict

from battles import recent
from battles.faults import BattleFaultError, contained
from battles.live import notices, presence
from battles.live.sockets import LiveSocket
from battles.models import Battle
from battles.pages.access import open_battle
from battles.pages.answers import number_from, submit
from battles.pages.screen import Screen
from battles.pages.views import fault_context
from trainers.locking import mark_opened

LONGEST_CATCH_UP = 200
"""The most decisions whose lines one push carries."""


class BattleSocket(LiveSocket):
    """Takes `{"decision": 3, "choice": "move surf"}`, and pushes the parts that have changed."""

    _version = -1
    _present: set[int] | None = None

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
            self._present = None
            return None
        if version <= self._version:
            return ""
        battle = recent.recall(self._id)
        if battle and battle.version >= version and battle.has_events_since(self._seen):
            # Whatever fails here is tried again from the database, and reported from there.
            with suppress(Exception):
                return self._changes(battle)
        return None

    def hear(self, message: Any) -> str:
        fields = message if isinstance(message, dict) else {}
        try:
            refusal = submit(self._id, self._side if self.account else None, fields)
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
                if self._present is None or battle.finished:
                    self._seats, self._present = battle.seats, presence.at_battle(battle.pk)
                battle.seats = self._seats
                return self._changes(battle, refusal)
        except BattleFaultError as fault:
            return self._fault(fault)

    def _fault(self, fault: BattleFaultError) -> str:
        self._shown.clear()
        context = fault_context(self._id, self._side, fault)
        return self.render("battles/fault.html", {**context, "oob": True})

    def _changes(self, battle: Battle, refusal: str = "") -> str:
        screen = Screen(battle, self._side, seen=self._seen)
        screen.present, screen.seats = self._present or set(), self._seats
        # The controls stay put when only the foe has acted: their owner may have a menu open.
        current: dict[str, object] = {
            "field": battle.decision,
            "controls": (battle.decision, screen.scene.own_choice, screen.aftermath),
            "refusal": (battle.decision, screen.scene.own_choice),
            "status": (battle.version, self._present, [seat.remarked for seat in self._seats]),
        }
        parts = {part for part, key in current.items() if self._shown.get(part) != key}
        if refusal:
            parts.add("refusal")
        fragments = screen.update(parts, refusal, self.csrf_token) if parts else ""
        self._shown, self._seen, self._version = current, battle.decision, battle.version
        return fragments
