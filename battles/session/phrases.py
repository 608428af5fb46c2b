"""The few things that players can say to each other. Nothing typed, so nothing to moderate."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from battles.models import Seat
from battles.runtime import notices
from battles.runtime.presence import Remark
from common.errors import RefusedError

PHRASES = ("Good luck!", "Nice move!", "Ouch!", "One moment…", "Good game!", "Thanks!")
SHOWN_FOR = timedelta(seconds=5)
PAUSE = timedelta(seconds=2)


@transaction.atomic
def say(battle_id: str, *, side: int, phrase: str) -> None:
    if phrase not in PHRASES:
        raise RefusedError("That isn’t one of the phrases.")
    now = timezone.now()
    seat = Seat.objects.filter(battle=battle_id, side=side).exclude(remarked__gt=now - PAUSE)
    if not seat.update(remark=phrase, remarked=now):
        raise RefusedError("Wait a moment before saying more.")
    notices.announce(notices.battle_group(battle_id))


def latest(remark: Remark) -> str:
    return remark.phrase if remark.said and timezone.now() - remark.said < SHOWN_FOR else ""
