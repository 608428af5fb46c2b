"""Telling sockets that something changed. A notice holds no game data: each socket reads again."""

from collections.abc import Iterable

from django.dispatch import Signal

from battles.models import Notice, Seat

announced = Signal()
"""Sent with `group` and `version`, inside the transaction. A server's scheduler receives it."""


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
    if not announced.send(None, group=group, version=version):
        # No server runs in this process, so the database carries it to one.
        Notice.objects.create(group=group)


def announce_engagement(world: str, seats: Iterable[Seat]) -> None:
    """For a battle that has just started or ended."""
    for seat in seats:
        if seat.trainer_id:
            announce(trainer_group(seat.trainer_id))
    announce(lobby_group(world))


def collect_stored() -> set[str]:
    """Takes the groups that a console or a command announced through the database."""
    stored = dict(Notice.objects.values_list("pk", "group")[:500])
    if stored:
        Notice.objects.filter(pk__in=stored).delete()
    return set(stored.values())
