"""Today's run, its board, and the way into a free run."""

from datetime import date, datetime, time, timedelta
from typing import Any

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache

from battles.runs import records, services
from battles.runs.models import WORLD, Day
from battles.runs.rules.state import RANKS
from trainers.accounts import guests
from trainers.collection.starters import starters_of
from trainers.models import Trainer
from trainers.views.access import account_of, posted_number, refusal_as_message, trainer_action

LEADERS_SHOWN, BOARD_PAGE, HISTORY_SHOWN, PARTNERS_SHOWN = 5, 50, 10, 3


@never_cache
def index(request: HttpRequest) -> HttpResponse:
    account, today = account_of(request), timezone.localdate()
    runner = records.trainer_for_runs(account)
    midnight = datetime.combine(today + timedelta(days=1), time(), timezone.get_current_timezone())
    context: dict[str, Any] = {
        "today": today,
        "midnight": midnight,
        "players": records.board_of(today).count(),
        "ranks": list(enumerate(RANKS, 1)),
        "seed": request.GET.get("seed", "")[: services.LONGEST_SEED],
        "rank": request.GET.get("rank", "1"),
        "is_invited": bool(request.GET.get("seed")),
        "longest_seed": services.LONGEST_SEED,
        "last_day": Day.objects.filter(date__lt=today).order_by("date").last(),
    }
    if account is None and guests.are_welcome():
        context["partners"] = starters_of(WORLD)[:PARTNERS_SHOWN]
    if runner:
        own = runner.runs.order_by("-started")
        context |= {
            "runner": runner,
            "record": records.record_of(runner),
            "daily": own.filter(day=today).first(),
            "free": own.filter(day=None, finished=None).first(),
            "unfinished": own.filter(day__lt=today, finished=None)[:3],
            "history": own[:HISTORY_SHOWN],
        }
    if records.may_see_day(runner, today):
        context["leaders"] = records.board_of(today)[:LEADERS_SHOWN]
    return render(request, "runs/index.html", context)


@never_cache
def board(request: HttpRequest) -> HttpResponse:
    today = timezone.localdate()
    try:
        day = date.fromisoformat(request.GET.get("day") or str(today))
    except ValueError:
        raise Http404 from None
    runner, is_past = records.trainer_for_runs(account_of(request)), day < today
    days = Day.objects.order_by("date")
    context: dict[str, Any] = {
        "day": day,
        "runner": runner,
        "players": records.board_of(day).count(),
        "ended": days.filter(date=day).first() if is_past else None,
        "earlier": days.filter(date__lt=day).last(),
        "later": (days.filter(date__gt=day).first() or today) if is_past else None,
    }
    if records.may_see_day(runner, day):
        pages = Paginator(records.board_of(day), BOARD_PAGE)
        context["page"] = pages.get_page(request.GET.get("page"))
    return render(request, "runs/board.html", context)


@trainer_action(then="runs:index")
def start_daily(request: HttpRequest, trainer: Trainer) -> HttpResponse:
    return redirect(services.start_daily(trainer))


@trainer_action(then="runs:index")
def start_free(request: HttpRequest, trainer: Trainer) -> HttpResponse:
    typed = {name: request.POST.get(name, "")[:200] for name in ("seed", "rank")}
    with refusal_as_message(request):
        rank = posted_number(request, "rank")
        return redirect(services.start_free(trainer, seed=typed["seed"], rank=rank))
    return redirect(reverse("runs:index", query=typed))
