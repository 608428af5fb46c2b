import asyncio
from contextlib import suppress

from django.http import Http404, QueryDict

from battles.live.battle import LiveBattle
from battles.runtime.sockets import PageSocket, decode_message
from battles.runtime.threads import in_thread
from battles.session.faults import BattleFaultError, contained
from battles.session.planning import plan_in
from battles.web.access import open_battle
from battles.web.choices import asubmit, number_from
from battles.web.pushes import Push, Shown, needs_database, push_for
from battles.web.views import fault_context
from trainers.locking import mark_opened

LONGEST_CATCH_UP = 200
"""The most decisions whose lines one push carries."""


class BattleSocket(PageSocket):
    """Takes `{"decision": 3, "choice": "move surf"}`, and pushes the parts that have changed."""

    _trouble: str | BattleFaultError = ""
    """What went wrong with the last choice, for the next push to tell."""
    _plan: str | None = None
    """Likewise, how far a double battle's choice has got."""

    def admit(self) -> list[str] | None:
        try:
            row, self._side = open_battle(self.route["battle_id"], self.account)
        except Http404:
            return None
        self._opening = LiveBattle.of(row)
        seen = number_from(QueryDict(self.scope["query_string"]).get("seen")) or 0
        seen = min(row.decision, max(seen, row.decision - LONGEST_CATCH_UP))
        # The page may have come with a message, which the first push must leave alone.
        self._shown = Shown(seen, refusal=(row.decision, None))
        trainer = None if self._side is None else row.seats[self._side].trainer
        # A bot's owner may read its side, but does not sit there.
        if trainer and not trainer.is_bot:
            self.be_present(trainer, row.pk)
            mark_opened(trainer, row.pk)
        return []

    async def refresh(self) -> None:
        self._follower = self.follow(self._opening, playing=self._side is not None)
        del self._opening
        self.beside(self._keep_pushing())

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        message = decode_message(text_data or "")
        fields, side = (
            message if isinstance(message, dict) else {},
            self._side if self.account else None,
        )
        if side is not None and (plan := plan_in(fields.get("choice"))) is not None:
            self._plan = plan
            self._follower.wake()
            return
        trouble: str | BattleFaultError
        try:
            trouble = await asubmit(self.runtime, self._follower.feed, side, fields)
        except BattleFaultError as fault:
            trouble = fault
        if trouble:
            self._trouble = trouble
            self._follower.wake()

    async def _keep_pushing(self) -> None:
        while True:
            await self._show(await self._follower.next())

    async def _show(self, battle: LiveBattle) -> None:
        trouble, self._trouble = self._trouble, ""
        try:
            if isinstance(trouble, BattleFaultError):
                raise trouble
            fragments, self._shown = await self._push(battle, trouble)
        except BattleFaultError as fault:
            self._shown = Shown(self._shown.seen)
            context = fault_context(battle.id, self._side, fault)
            fragments = self.render("battles/fault.html", {**context, "oob": True})
        if fragments:
            await self.send(fragments)

    async def _push(self, battle: LiveBattle, refusal: str) -> Push:
        shown, shared = self._shown, self._follower.feed.shared
        # One who has just come must be sent the clocks as they stand now.
        if self._side is not None or refusal or shown.status is None:
            return await self._render(battle, shown, refusal)
        if (key := shown.key) not in shared:
            shared[key] = asyncio.create_task(self._render(battle, shown, ""))
        rendering: asyncio.Task[Push] = shared[key]
        return await asyncio.shield(rendering)

    async def _render(self, battle: LiveBattle, shown: Shown, refusal: str) -> Push:
        attendance = self._follower.feed.attendance
        assert attendance
        token = "" if self._side is None else self.csrf_token
        plan, self._plan = self._plan, None

        def render() -> Push:
            return push_for(battle, attendance, self._side, shown, refusal, token, plan)

        if not needs_database(battle, shown):
            # Whatever fails here is tried again where it can be read and reported.
            with suppress(Exception):
                return render()
        return await in_thread(contained(battle.id)(render))
