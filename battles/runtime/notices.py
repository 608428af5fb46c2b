"""Telling sockets that something changed. Between processes a notice holds no game data."""

from collections.abc import Iterable

from django.dispatch import Signal

from battles.live.battle import LiveBattle
from battles.models import Notice, Seat
from common.database.prepared import Prepared

_stored = Prepared(lambda: Notice.objects.values_list("pk", "group")[:500])
announced = Signal()
"""Sent with `group` and `battle`, inside the transaction. A server's scheduler receives it."""


def battle_group(battle_id: str) -> str:
    return f"battle.{battle_id}"


def battle_in(group: str) -> str:
    """Empty for a group of any other kind."""
    kind, _, subject = group.partition(".")
    return subject if kind == "battle" else ""


def trainer_group(trainer_id: int) -> str:
    return f"trainer.{trainer_id}"


def account_group(account_id: int) -> str:
    return f"account.{account_id}"


def lobby_group(world: str) -> str:
    return f"lobby.{world}"


def announce(group: str, *, battle: LiveBattle | None = None) -> None:
    """Reaches the group's sockets in every process, once the transaction has committed."""
    if not announced.send(None, group=group, battle=battle):
        # No server runs in this process, so the database carries it to one.
        Notice.objects.create(group=group)


def announce_version(battle: LiveBattle) -> None:
    """This process's sockets get the very object, and need read nothing."""
    announce(battle_group(battle.id), battle=battle)


def announce_engagement(world: str, seats: Iterable[Seat]) -> None:
    """For a battle that has just started or ended."""
    for seat in seats:
        if seat.trainer_id:
            announce(trainer_group(seat.trainer_id))
    announce(lobby_group(world))


def collect_stored() -> set[str]:
    """Takes the groups that a console or a command announced through the database."""
    stored = dict(_stored())
    if stored:
        Notice.objects.filter(pk__in=stored).delete()
    return set(stored.values())
