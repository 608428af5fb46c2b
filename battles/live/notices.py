"""Telling sockets that something changed. A notice holds no game data: each socket reads again."""

import asyncio
from dataclasses import dataclass
from typing import TYPE_CHECKING, cast

from channels.layers import get_channel_layer
from django.db import transaction

from battles.live.layers import LocalLayer
from battles.models import Battle, Notice

if TYPE_CHECKING:
    from battles.live.relay import Relay


@dataclass(frozen=True)
class Server:
    """How other threads reach this process's event loop."""

    loop: asyncio.AbstractEventLoop
    work_is_due: asyncio.Event
    relay: "Relay | None"


server: Server | None = None


def battle_group(battle_id: str) -> str:
    return f"battle.{battle_id}"


def trainer_group(trainer_id: int) -> str:
    return f"trainer.{trainer_id}"


def account_group(account_id: int) -> str:
    return f"account.{account_id}"


def lobby_group(world: str) -> str:
    return f"lobby.{world}"


def announce(group: str, *, version: int | None = None) -> None:
    """Reaches the group's sockets in every process, once the transaction has committed."""
    if running := server:
        # Sent on the event loop: from a plain thread the in-memory layer delivers late.
        transaction.on_commit(
            lambda: asyncio.run_coroutine_threadsafe(send(group, version), running.loop)
        )
    else:
        Notice.objects.create(group=group)


def announce_engagement(battle: Battle) -> None:
    """For a battle that has just started or ended."""
    for seat in battle.seats:
        if seat.trainer_id:
            announce(trainer_group(seat.trainer_id))
    announce(lobby_group(battle.world))


async def send(group: str, version: int | None = None) -> None:
    if server and server.relay:
        server.relay.pass_on(group, version)
    await deliver(group, version)


async def deliver(group: str, version: int | None) -> None:
    """To this process's own sockets."""
    await _layer().group_send(group, {"type": "changed", "group": group, "version": version})


async def deliver_to_all() -> None:
    for group in list(_layer().groups):
        await deliver(group, None)


def collect_stored() -> set[str]:
    """Takes the groups that a console or a command announced through the database."""
    stored = dict(Notice.objects.values_list("pk", "group")[:500])
    if stored:
        Notice.objects.filter(pk__in=stored).delete()
    return set(stored.values())


def wake_scheduler() -> None:
    if server:
        server.loop.call_soon_threadsafe(server.work_is_due.set)


def _layer() -> LocalLayer:
    return cast(LocalLayer, get_channel_layer())
