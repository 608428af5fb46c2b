"""Telling sockets that something changed. A notice holds no game data: each socket reads again."""

import asyncio
import logging
from dataclasses import dataclass

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.conf import settings
from django.db import transaction

from battles.models import Battle, Notice

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Server:
    """How other threads reach this process's event loop."""

    loop: asyncio.AbstractEventLoop
    work_is_due: asyncio.Event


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
    elif settings.REDIS_URL:
        transaction.on_commit(lambda: async_to_sync(send)(group, version))
    else:
        Notice.objects.create(group=group)


def announce_engagement(battle: Battle) -> None:
    """For a battle that has just started or ended."""
    for seat in battle.seats:
        if seat.trainer_id:
            announce(trainer_group(seat.trainer_id))
    announce(lobby_group(battle.world))


async def send(group: str, version: int | None = None) -> None:
    layer = get_channel_layer()
    assert layer is not None
    try:
        await layer.group_send(group, {"type": "changed", "group": group, "version": version})
    except Exception as error:
        # The change itself is committed, and a socket sees it when it next reads.
        logger.warning("A notice for %s was not sent: %s", group, error)


def collect_stored() -> set[str]:
    """Takes the groups that other processes announced through the database."""
    stored = dict(Notice.objects.values_list("pk", "group")[:500])
    if stored:
        Notice.objects.filter(pk__in=stored).delete()
    return set(stored.values())


def wake_scheduler() -> None:
    if server:
        server.loop.call_soon_threadsafe(server.work_is_due.set)
