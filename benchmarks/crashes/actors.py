"""Clients that play on through every crash, and note what the server acknowledged.

They change the game only through its pages and sockets. They read the database just to learn
where a page would have sent them.
"""

import asyncio
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from http.client import HTTPException
from random import Random

from django.urls import reverse
from websockets.exceptions import WebSocketException

from battles.adventure.models import Finding
from battles.lobby.models import QueueEntry
from battles.runs.rules.prompts import prompt_of
from battles.tournaments.models import Match
from benchmarks.clients import BattlePage, Player
from benchmarks.servers import Server
from trainers.inventory.shop import MAX_QUANTITY
from trainers.locking import battle_of

PAUSE = 0.15


@dataclass
class Ledger:
    choices: list[tuple[str, int, int, str]] = field(default_factory=list)
    """The battle, decision, side and choice of each acknowledgement."""
    bots_choices: int = 0
    purchases: Counter[int] = field(default_factory=Counter)
    """By trainer."""
    steps: dict[tuple[str, int], str] = field(default_factory=dict)
    """By run and step, the last choice that was sent."""
    acknowledged_steps: Counter[tuple[str, int]] = field(default_factory=Counter)
    closing: bool = False
    """Set when the crashes are over: finish what has begun, and start nothing."""
    launched: asyncio.Event = field(default_factory=asyncio.Event)
    """Clear while the server is down. Clients knock again from the moment that it is launched."""


class Actor:
    def __init__(self, player: Player, server: Server, ledger: Ledger) -> None:
        self.browser, self.trainer, self.ledger = player.at(server.url), player.trainer, ledger
        self.random = Random(player.trainer.name)

    async def live(self) -> None:
        while True:
            with suppress(OSError, HTTPException, WebSocketException):
                if battle_id := battle_of(self.trainer):
                    await self._fight(battle_id)
                else:
                    await self.act()
            await asyncio.sleep(PAUSE)
            await self.ledger.launched.wait()

    async def act(self) -> None:
        """One step outside battle."""
        raise NotImplementedError

    async def _fight(self, battle_id: str) -> None:
        side, page = self.trainer.seats.get(battle=battle_id).side, BattlePage()
        unacknowledged: tuple[int, str] | None = None
        async with self.browser.socket(f"/ws/battle/{battle_id}/") as socket:
            async for push in socket:
                if not page.show(str(push)):
                    continue
                if unacknowledged and not page.refusal:
                    decision, choice = unacknowledged
                    if not page.chosen and page.decision == decision:
                        continue
                    self.ledger.choices.append((battle_id, decision, side, choice))
                unacknowledged = None
                if page.finished:
                    return
                if page.offered:
                    await asyncio.sleep(self.random.uniform(0, PAUSE))
                    moves = [choice for choice in page.offered if not choice.startswith("switch")]
                    unacknowledged = page.decision, self.random.choice(moves * 3 + page.offered)
                    await socket.send(page.answer(unacknowledged[1]))


class Laddering(Actor):
    async def act(self) -> None:
        if QueueEntry.objects.filter(trainer=self.trainer).exists():
            await self.browser.get(reverse("lobby:index"))
            await asyncio.sleep(1)
        elif not self.ledger.closing:
            await self.browser.get(reverse("lobby:index"))
            await self.browser.post(reverse("lobby:join_queue"), format="random")


class Roaming(Actor):
    async def act(self) -> None:
        if not self.ledger.closing:
            await self.browser.post(reverse("trainers:heal"))
            await self.browser.post(reverse("adventure:fight_wild"))
            if found := Finding.objects.filter(exploration=self.trainer.pk, outcome=None).first():
                await self.browser.post(reverse("adventure:answer_finding"), finding=found.pk)


class Shopping(Actor):
    """Sends each purchase again and again, as the same form, until the server answers."""

    revision: int | None = None

    async def act(self) -> None:
        if self.revision is None:
            if self.ledger.closing or self.ledger.purchases[self.trainer.pk] == MAX_QUANTITY:
                return
            self.trainer.refresh_from_db()
            self.revision = self.trainer.revision
        await self.browser.post(
            reverse("trainers:buy", args=["potion"]), quantity=1, revision=self.revision
        )
        self.ledger.purchases[self.trainer.pk] += 1
        self.revision = None


class Running(Actor):
    """Plays free runs, with any choice."""

    async def act(self) -> None:
        run = self.trainer.runs.filter(finished=None).first()
        if self.ledger.closing:
            return
        if run is None:
            await self.browser.post(reverse("runs:start_free"), rank=1)
            return
        options = [each for each in prompt_of(run.dex, run.state).options if not each.blocked]
        choice = self.random.choice(options).key
        self.ledger.steps[run.pk, run.step] = choice
        await self.browser.post(reverse("runs:step", args=[run.pk]), step=run.step, choice=choice)
        self.ledger.acknowledged_steps[run.pk, run.step] += 1


class Competing(Actor):
    async def act(self) -> None:
        waiting = Match.objects.filter(state=Match.State.WAITING)
        for side, seat in enumerate(("first__trainer", "second__trainer")):
            for match in waiting.filter(**{seat: self.trainer}):
                if not match.ready[side]:
                    await self.browser.post(
                        reverse("tournaments:ready", args=[match.tournament_id]), match=match.pk
                    )
