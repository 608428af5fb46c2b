from typing import Any

from django.http import Http404, QueryDict

from battles.faults import BattleFaultError, contained
from battles.live import notices, presence
from battles.live.sockets import LiveSocket
from battles.models import Battle
from battles.pages.access import open_battle
from battles.pages.answers import submit
from battles.pages.screen import Screen
from battles.pages.views import fault_context, number_from

LONGEST_CATCH_UP = 200
"""The most decisions whose lines one push carries."""


class BattleSocket(LiveSocket):
    """Takes `{"answer": "DECISION:CHOICE"}`, and pushes only the parts that have changed."""

    _version = -1
    _present: set[int] | None = None

    def admit(self) -> list[str] | None:
        try:
            battle, self._side = open_battle(self.route["battle_id"], self.account)
        except Http404:
            return None
        self._id, self._seats = battle.pk, battle.seats
        seen = number_from(QueryDict(self.scope["query_string"]).get("seen", ""))
        self._seen = max(seen, battle.decision - LONGEST_CATCH_UP)
        self._shown: dict[str, object] = {}
        if self.account and (trainer := self.account.trainer_in(battle.world)):
            self.be_present(trainer, battle.pk)
        return [notices.battle_group(battle.pk)]

    def concerns(self, version: int | None) -> bool:
        if version is None:
            # Not the game but the company: someone came, went or spoke.
            self._present = None
        return version is None or version > self._version

    def hear(self, message: Any) -> str:
        answer = message.get("answer") if isinstance(message, dict) else None
        try:
            refusal = submit(self._id, self._side if self.account else None, answer)
        except BattleFaultError as fault:
            return self._fault(fault)
        # A refusal can reveal something, and the page has locked its buttons meanwhile.
        self._shown.pop("controls", None)
        return self.fragments(refusal)

    def fragments(self, refusal: str = "") -> str:
        try:
            with contained(self._id):
                return self._changes(refusal)
        except BattleFaultError as fault:
            return self._fault(fault)

    def _fault(self, fault: BattleFaultError) -> str:
        self._shown.clear()
        context = fault_context(self._id, self._side, fault)
        return self.render("battles/fault.html", {**context, "oob": True})

    def _changes(self, refusal: str) -> str:
        battle = Battle.objects.filter(pk=self._id).first()
        if battle is None:
            return ""
        if self._present is None or battle.finished:
            self._seats, self._present = battle.seats, presence.at_battle(battle.pk)
        battle.seats = self._seats
        screen = Screen(battle, self._side, seen=self._seen)
        screen.present = self._present
        # The controls stay put when only the foe has acted: their owner may have a menu open.
        current = {
            "field": battle.decision,
            "log": battle.decision,
            "controls": (battle.decision, screen.scene.own_choice),
            "refusal": (battle.decision, screen.scene.own_choice),
            "status": (battle.version, self._present, [seat.remarked for seat in self._seats]),
        }
        parts = {part for part, key in current.items() if self._shown.get(part, self) != key}
        if refusal:
            parts.add("refusal")
        self._shown, self._seen, self._version = dict(current), battle.decision, battle.version
        if not parts:
            return ""
        return self.render(
            "battles/update.html", {"screen": screen, "parts": parts, "refusal": refusal}
        )
