from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Count, F, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from battles.lobby.listings import with_seats
from battles.lobby.matchmaking import blocks
from battles.lobby.models import Block, Format, Rating
from battles.models import Battle
from battles.models.battle import ABANDONED
from battles.web.charts import line_chart
from trainers.models import Trainer
from trainers.views.access import trainer_action, trainer_of

CHARTED_GAMES = 100


def profile(request: HttpRequest, trainer_id: int) -> HttpResponse:
    subject, visitor = get_object_or_404(Trainer, pk=trainer_id), trainer_of(request)
    own = visitor is not None and visitor.account_id == subject.account_id
    battles = Battle.objects.filter(seat__trainer=subject, finished__isnull=False)
    shown = battles if own else battles.filter(watchable=True)
    page = Paginator(shown.order_by("-finished").defer("state"), 20).get_page(
        request.GET.get("page")
    )
    against_people = subject.seats.filter(
        battle__mode__in=("match", "tournament"), battle__finished__isnull=False
    )
    record = against_people.exclude(battle__ending=ABANDONED).aggregate(
        wins=Count("pk", filter=Q(battle__winner=F("side"))),
        losses=Count("pk", filter=Q(battle__winner=1 - F("side"))),
        draws=Count("pk", filter=Q(battle__winner=None)),
    )
    ratings = list(subject.ratings.select_related("format").order_by("format__order"))
    charted = next((one for one in ratings if one.format.slug == request.GET.get("format")), None)
    charted = charted or max(ratings, key=lambda one: one.wins + one.losses, default=None)
    context = {
        "subject": subject,
        "own": own,
        "record": record,
        "ratings": ratings,
        "charted": charted,
        "chart": charted and line_chart(_history(charted)),
        "page": page,
        "history": [_as_played_by(subject, battle) for battle in with_seats(page)],
        "blocked": visitor
        and Block.objects.filter(by=visitor.account_id, blocked=subject.account_id).exists(),
    }
    return render(request, "lobby/profile.html", context)


def leaderboard(request: HttpRequest, slug: str) -> HttpResponse:
    played = get_object_or_404(Format, slug=slug)
    ratings = played.ratings.exclude(trainer__account__is_active=False).select_related("trainer")
    context = {
        "format": played,
        "formats": Format.objects.filter(world=played.world, offered=True),
        "page": Paginator(ratings.order_by("-elo", "pk"), 50).get_page(request.GET.get("page")),
    }
    return render(request, "lobby/leaderboard.html", context)


@trainer_action(then="lobby:index")
def block(request: HttpRequest, trainer: Trainer, trainer_id: int) -> None:
    other = get_object_or_404(Trainer, pk=trainer_id)
    if "undo" in request.POST:
        blocks.unblock(trainer, other)
    else:
        blocks.block(trainer, other)
        messages.success(request, f"You and {other.name} will no longer be matched or challenged.")


def _history(rating: Rating) -> list[int]:
    changes = list(rating.changes.order_by("-pk").values_list("before", "after")[:CHARTED_GAMES])[
        ::-1
    ]
    return [changes[0][0], *(after for _, after in changes)] if changes else [rating.elo]


def _as_played_by(trainer: Trainer, battle: Battle) -> dict[str, object]:
    side = next(seat.side for seat in battle.seats if seat.trainer_id == trainer.pk)
    result = (
        "Won" if battle.winner == side else "Lost" if battle.winner == 1 - side else "No winner"
    )
    return {"battle": battle, "foe": battle.seats[1 - side], "result": result}
