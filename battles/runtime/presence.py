"""Who is online, and who is looking at which battle.

Readers write it, so coming and going are optional writes: the next renewal makes up for one.
"""

from datetime import datetime, timedelta
from typing import NamedTuple, Self

from django.db import connection, transaction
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
    lambda key: Presence.objects.filter(key=key).values_list(
        "trainer__world", "battle_id", "until"
    ),
    str,
)
# Every socket that opens or closes runs one of these.
_PUT = f"""
    INSERT INTO {Presence._meta.db_table} (key, trainer_id, battle_id, until)
    VALUES (%s, %s, %s, %s)
    ON CONFLICT (key) DO UPDATE SET battle_id = excluded.battle_id, until = excluded.until
"""
_DELETE = f"DELETE FROM {Presence._meta.db_table} WHERE key = %s"


def arrive(key: str, trainer: Trainer, battle_id: str = "") -> None:
    """Also renews: a page without a socket, or a console, calls it again and again."""
    known = [until for _, place, until in _by_key(key) if place == battle_id]
    if not known or known[0] <= _lapse_time() - FRESH:
        optional_write(lambda: _put(key, Place(trainer.pk, battle_id), is_news=not known))


def connect(key: str, trainer: Trainer, battle_id: str) -> None:
    """A socket, which takes over from the page that opened it."""

    def write() -> None:
        _put(key, Place(trainer.pk, battle_id))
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
                _put(key, places[key])
    for key in Presence.objects.filter(until__lt=timezone.now()).values_list("key", flat=True):
        _remove(key)


def online(world: str) -> QuerySet[Trainer]:
    present = Presence.objects.filter(until__gte=timezone.now()).values("trainer")
    return Trainer.objects.filter(world=world, pk__in=present).order_by("name_key")


def _lapse_time() -> datetime:
    return timezone.now() + timedelta(seconds=LAPSE_SECONDS)


def _put(key: str, place: Place, *, is_news: bool = True) -> None:
    for (world,) in _world_of(place.trainer_id):
        with connection.cursor() as cursor:
            until = connection.ops.adapt_datetimefield_value(_lapse_time())
            cursor.execute(_PUT, [key, *place, until])
        if is_news:
            _announce(world, place.battle_id)


def _remove(key: str) -> None:
    for world, battle_id, _ in _by_key(key):
        with connection.cursor() as cursor:
            cursor.execute(_DELETE, [key])
        _announce(world, battle_id)


def _announce(world: str, battle_id: str) -> None:
    notices.announce(notices.battle_group(battle_id) if battle_id else notices.lobby_group(world))
