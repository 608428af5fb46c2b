"""What the lobby and the inbox show."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from django.db.models import Case, Prefetch, Q, QuerySet, When, prefetch_related_objects

from battles.lobby.matchmaking.blocks import avoided_accounts
from battles.lobby.matchmaking.challenges import open_challenges, unread_declines
from battles.lobby.models import Challenge, Format, QueueEntry
from battles.lobby.teams.picks import label_of
from battles.models import Battle, Seat
from battles.runtime import presence
from common.database.prepared import Prepared
from trainers.models import Account, Engagement, Trainer

MOST_LISTED = 60


@dataclass(frozen=True)
class Call:
    """Another feature's word in the inbox: a template, which is given this as `call`."""

    template: str
    subject: object


CALLERS: list[Callable[[Account], Iterable[Call]]] = []


@dataclass(frozen=True)
class Inbox:
    world: str
    """The one that the account is playing in."""
    challenges: list[Challenge]
    declined: list[Challenge]
    battles: list[Battle]
    opened: list[str]
    """The ids of those battles that the player has had on screen."""
    calls: list[Call]


@dataclass(frozen=True)
class Lobby:
    trainer: Trainer
    online: list[Trainer]
    more_online: int
    guests_online: int
    bots_online: bool
    challenges: list[Challenge]
    battles: list[Battle]
    queued: QueueEntry | None
    queued_team: str
    others_queued: int
    queued_elsewhere: list[tuple[Format, int]]
    """Each other format in which people wait, and how many."""


# Every page and every notice reads an inbox, and nearly all are empty but for a battle.
_engagements = Prepared(
    lambda pk: Engagement.objects.filter(trainer__account=pk).values_list("battle_id", "opened"),
    int,
)
_received = Prepared(
    lambda pk: Challenge.objects.filter(target__account=pk, state="open").values_list("pk")[:1], int
)
_declined = Prepared(
    lambda pk: Challenge.objects.filter(challenger__account=pk, unread=True).values_list("pk")[:1],
    int,
)


def inbox_of(account: Account) -> Inbox:
    engaged, challenges, declined = dict(_engagements(account.pk)), [], []
    if _received(account.pk):
        received = open_challenges().filter(target__account=account)
        challenges = list(received.order_by("-taken_up", "created")[:3])
    if _declined(account.pk):
        declined = list(unread_declines().filter(challenger__account=account)[:3])
    return Inbox(
        world=account.world,
        challenges=challenges,
        declined=declined,
        battles=list(filter(None, map(Battle.by_id, engaged))),
        opened=[battle_id for battle_id, opened in engaged.items() if opened],
        calls=[call for caller in CALLERS for call in caller(account)],
    )


def others_online(trainer: Trainer) -> QuerySet[Trainer]:
    """Guests are left out: they come by the dozen, and have no name to know them by."""
    others = presence.online(trainer.world).exclude(pk=trainer.pk)
    return (
        others.exclude(account__in=avoided_accounts(trainer))
        .exclude(account__is_guest=True)
        .order_by("is_bot", "name_key")
    )


def lobby_of(trainer: Trainer) -> Lobby:
    avoided = avoided_accounts(trainer)
    online = presence.online(trainer.world)
    involved = Q(challenger=trainer) | Q(target=trainer)
    challenges = open_challenges().filter(involved | Q(listed=True, challenger__in=online))
    queued = QueueEntry.objects.select_related("format").filter(trainer=trainer).first()
    others = others_online(trainer)
    running = Battle.objects.filter(world=trainer.world, finished=None, watchable=True)
    running = running.exclude(seat__trainer__account__is_guest=True)
    waiting = _waiting_by_format(
        others if queued and queued.meets_bots else others.filter(is_bot=False)
    )
    return Lobby(
        trainer=trainer,
        online=list(others.select_related("engagement")[:MOST_LISTED]),
        more_online=others[MOST_LISTED:].count(),
        guests_online=online.filter(account__is_guest=True).exclude(pk=trainer.pk).count(),
        bots_online=others.filter(is_bot=True).exists(),
        challenges=list(
            challenges.exclude(challenger__account__in=avoided).order_by(
                Case(When(involved, then=0), default=1), "created"
            )[:MOST_LISTED]
        ),
        battles=with_seats(running.order_by("-started").defer("state")[:MOST_LISTED]),
        queued=queued,
        queued_team=label_of(trainer.world, trainer, queued.team) if queued else "",
        others_queued=waiting.pop(queued.format, 0) if queued else 0,
        queued_elsewhere=waiting.most_common(),
    )


def _waiting_by_format(trainers: QuerySet[Trainer]) -> Counter[Format]:
    entries = QueueEntry.objects.filter(trainer__in=trainers.filter(engagement=None), stalled=False)
    return Counter(entry.format for entry in entries.select_related("format"))


def with_seats(battles: Iterable[Battle]) -> list[Battle]:
    listed = list(battles)
    prefetch_related_objects(listed, Prefetch("seat_set", Seat.objects.defer("entrant", "report")))
    return listed
