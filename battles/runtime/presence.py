"""Who is online, and who is looking at which battle."""

from collections.abc import Collection
from datetime import datetime, timedelta

from django.db.models import QuerySet
from django.utils import timezone

from battles.models import Presence
from battles.runtime import notices
from trainers.models import Trainer

RENEW_SECONDS = 10
LAPSE_SECONDS = 30


def arrive(key: str, trainer: Trainer, battle_id: str = "") -> None:
    """Also renews: a page without a socket, or a console, calls it again and again."""
    if not Presence.objects.filter(key=key, battle_id=battle_id).update(until=_lapse_time()):
        Presence.objects.bulk_create(
            [Presence(key=key, trainer=trainer, battle_id=battle_id, until=_lapse_time())],
            update_conflicts=True,
            unique_fields=["key"],
            update_fields=["battle_id", "until"],
        )
        _announce(trainer.world, battle_id)


def page_key(trainer: Trainer) -> str:
    """The presence of someone whose pages have no socket."""
    return f"page.{trainer.pk}"


def leave(key: str) -> None:
    _remove(Presence.objects.filter(key=key))


def renew(keys: Collection[str]) -> None:
    Presence.objects.filter(key__in=keys).update(until=_lapse_time())
    _remove(Presence.objects.filter(until__lt=timezone.now()))


def online(world: str) -> QuerySet[Trainer]:
    present = Presence.objects.filter(until__gte=timezone.now()).values("trainer")
    return Trainer.objects.filter(world=world, pk__in=present).order_by("name_key")


def at_battle(battle_id: str) -> set[int]:
    """The ids of the trainers, players or spectators, who have it open."""
    present = Presence.objects.filter(battle_id=battle_id, until__gte=timezone.now())
    return set(present.values_list("trainer_id", flat=True))


def _lapse_time() -> datetime:
    return timezone.now() + timedelta(seconds=LAPSE_SECONDS)


def _remove(presences: QuerySet[Presence]) -> None:
    if places := set(presences.values_list("trainer__world", "battle_id")):
        presences.delete()
        for world, battle_id in places:
            _announce(world, battle_id)


def _announce(world: str, battle_id: str) -> None:
    notices.announce(notices.battle_group(battle_id) if battle_id else notices.lobby_group(world))
