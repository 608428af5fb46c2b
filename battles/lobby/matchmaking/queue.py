"""The queue of each format, which pairs by rating in a window that widens with the wait."""

from contextlib import suppress

from django.db import transaction
from django.db.models import QuerySet

from battles.lobby.matchmaking.blocks import avoided_accounts
from battles.lobby.matchmaking.matches import start_match
from battles.lobby.matchmaking.ratings import rating_of
from battles.lobby.models import Format, QueueEntry
from battles.lobby.teams.picks import check_pick
from battles.runtime import gametime, jobs, notices, presence
from battles.runtime.context import Runtime
from common.errors import RefusedError
from pokedex.snapshots import current_dex
from trainers.accounts import bots
from trainers.locking import lock, lock_for_battle, lock_for_own_battle
from trainers.models import Trainer

PAIRING_JOB = "pairing"
FIRST_WINDOW = 100
WIDENING_PER_SECOND = 20
PAIRING_SECONDS = 1.0
PATIENCE_SECONDS = 30
"""An entry at least this old is dropped when its trainer is not online."""


@transaction.atomic
def join(trainer: Trainer, played: Format, *, team: str = "", meets_bots: bool = False) -> None:
    lock_for_own_battle(trainer)
    check_pick(current_dex(played.world), played.rules, trainer, team, rated=True)
    # Asking again, as a bot does when it reconnects, must not narrow the window.
    waiting = QueueEntry.objects.filter(trainer=trainer, format=played, stalled=False).first()
    entry = {
        "format": played,
        "team": team,
        "rating": rating_of(trainer, played.slug),
        "since": waiting.since if waiting else gametime.now(),
        "meets_bots": meets_bots or trainer.is_bot,
        "stalled": False,
    }
    QueueEntry.objects.update_or_create(trainer=trainer, defaults=entry)
    jobs.schedule(PAIRING_JOB, played.slug)
    notices.announce(notices.lobby_group(played.world))


@transaction.atomic
def leave(trainer: Trainer) -> None:
    lock(trainer)
    QueueEntry.objects.filter(trainer=trainer).delete()
    notices.announce(notices.lobby_group(trainer.world))


def window(entry: QueueEntry, now: float) -> float:
    return FIRST_WINDOW + WIDENING_PER_SECOND * max(0, now - entry.since)


@jobs.handles(PAIRING_JOB)
def pair(_: Runtime, format_slug: str) -> float | None:
    """Longest wait first, each gets the nearest rating that is inside both windows."""
    entries = QueueEntry.objects.filter(format__slug=format_slug, stalled=False).select_related(
        "trainer", "format"
    )
    now = gametime.now()
    waiting = _ready(list(entries.filter(trainer__engagement=None).order_by("since")), now)
    while len(waiting) > 1:
        first = waiting.pop(0)
        avoided = avoided_accounts(first.trainer) | bots.kin_of(first.trainer)
        suitable = [
            other
            for other in waiting
            if abs(other.rating - first.rating) <= min(window(first, now), window(other, now))
            and other.trainer.account_id not in avoided
            and (first.meets_bots or not other.trainer.is_bot)
            and (other.meets_bots or not first.trainer.is_bot)
        ]
        if suitable:
            second = min(suitable, key=lambda other: abs(other.rating - first.rating))
            waiting.remove(second)
            _start(first, second)
    return PAIRING_SECONDS if entries.exists() else None


def _ready(entries: list[QueueEntry], now: float) -> list[QueueEntry]:
    if not entries:
        return []
    online = set(presence.online(entries[0].format.world).values_list("pk", flat=True))
    for entry in entries:
        if entry.pk not in online and now - entry.since > PATIENCE_SECONDS:
            leave(entry.trainer)
    return [entry for entry in entries if entry.pk in online]


def _start(*pair: QueueEntry) -> None:
    played = pair[0].format
    for entry in pair:
        # A team that has become illegal would otherwise hold up everyone paired with it.
        try:
            check_pick(
                current_dex(played.world), played.rules, entry.trainer, entry.team, rated=True
            )
        except RefusedError:
            _as_read(entry).update(stalled=True)
            notices.announce(notices.lobby_group(played.world))
            return
    with suppress(RefusedError), transaction.atomic():
        lock_for_battle(*(entry.trainer for entry in pair))
        if all(_as_read(entry).exists() for entry in pair):
            start_match(played, [(entry.trainer, entry.team) for entry in pair], rated=True)


def _as_read(entry: QueueEntry) -> QuerySet[QueueEntry]:
    """Empty if its trainer has left since, or picked another format or team."""
    return QueueEntry.objects.filter(pk=entry.pk, format=entry.format, team=entry.team)
