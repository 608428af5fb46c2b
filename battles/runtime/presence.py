"""Who is online, and who is looking at which battle.

Readers write it, so coming and going are optional writes: the next renewal makes up for one.
"""

from datetime import datetime, timedelta
from typing import NamedTuple, Self

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from battles.models import Presence, Seat
from battles.runtime import notices
from common.database.outages import optional_write
from common.database.prepared import Prepared
from trainers.models import Trainer

RENEW_SECONDS = 10
LAPSE_SECONDS = 30
FRESH = timedelta(seconds=RENEW_SECONDS / 2)


class Place(NamedTuple):
    trainer_id: int
    battle_id: str


class Remark(NamedTuple):
    phrase: str
    said: datetime | None


class Attendance(NamedTuple):
    """Who has a battle open, and what its players last said. It changes apart from the game."""

    present: frozenset[int]
    """The trainers among its players."""
    remarks: tuple[Remark, ...]

    @classmethod
    def at(cls, battle_id: str) -> Self:
        """A bot has all its battles open while it is connected."""
        seats, now = _seats(battle_id), timezone.now()
        present = frozenset(
            trainer
            for trainer, is_bot, *_ in seats
            if trainer and any(is_bot or place == battle_id for (place,) in _places(trainer, now))
        )
        return cls(present, tuple(Remark(*seat[2:]) for seat in seats))


_seats = Prepared(
    lambda pk: Seat.objects.filter(battle=pk).values_list("trainer", "bot", "remark", "remarked"),
    str,
)
_places = Prepared(
    lambda pk, now: Presence.objects.filter(trainer=pk, until__gte=now).values_list("battle_id"),
    int,
    datetime,
)
_world_of = Prepared(lambda pk: Trainer.objects.filter(pk=pk).values_list("world"), int)
_by_key = Prepared(
    lambda key: Presence.objects.filter(key=key).values_list("trainer__world", "battle_id"), str
)


def arrive(key: str, trainer: Trainer, battle_id: str = "") -> None:
    """Also renews: a page without a socket, or a console, calls it again and again."""
    known = Presence.objects.filter(key=key, battle_id=battle_id)
    if not known.filter(until__gt=_lapse_time() - FRESH).exists():
        optional_write(lambda: _renew_or_add(known, key, Place(trainer.pk, battle_id)))


def connect(key: str, trainer: Trainer, battle_id: str) -> None:
    """A socket, which takes over from the page that opened it."""

    def write() -> None:
        _add(key, Place(trainer.pk, battle_id))
        _remove(page_key(trainer))

    optional_write(write)


def page_key(trainer: Trainer) -> str:
    """The presence of someone whose pages have no socket."""
    return f"page.{trainer.pk}"


def leave(key: str) -> None:
    if _by_key(key):
        optional_write(lambda: _remove(key))


@transaction.atomic
def renew(open_sockets: dict[str, Place]) -> None:
    """Also adds a socket whose arrival was never written, or that lapsed in an outage."""
    places = open_sockets.copy()
    known = Presence.objects.filter(key__in=places)
    if known.update(until=_lapse_time()) < len(places):
        for key in places.keys() - set(known.values_list("key", flat=True)):
            if key in open_sockets:
                _add(key, places[key])
    for key in Presence.objects.filter(until__lt=timezone.now()).values_list("key", flat=True):
        _remove(key)


def online(world: str) -> QuerySet[Trainer]:
    present = Presence.objects.filter(until__gte=timezone.now()).values("trainer")
    return Trainer.objects.filter(world=world, pk__in=present).order_by("name_key")


def _lapse_time() -> datetime:
    return timezone.now() + timedelta(seconds=LAPSE_SECONDS)


def _renew_or_add(known: QuerySet[Presence], key: str, place: Place) -> None:
    if not known.update(until=_lapse_time()):
        _add(key, place)


def _add(key: str, place: Place) -> None:
    for (world,) in _world_of(place.trainer_id):
        Presence.objects.bulk_create(
            [Presence(key=key, until=_lapse_time(), **place._asdict())],
            update_conflicts=True,
            unique_fields=["key"],
            update_fields=["battle_id", "until"],
        )
        _announce(world, place.battle_id)


def _remove(key: str) -> None:
    for world, battle_id in _by_key(key):
        Presence.objects.filter(key=key).delete()
        _announce(world, battle_id)


def _announce(world: str, battle_id: str) -> None:
    notices.announce(notices.battle_group(battle_id) if battle_id else notices.lobby_group(world))
