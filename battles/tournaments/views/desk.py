"""The host's desk, and each act that can be done from it."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from battles.tournaments.models import Tournament
from battles.tournaments.services import desk, entering, hosting, matches
from battles.tournaments.views.regions import DESK
from battles.tournaments.views.shared import (
    confirm,
    live_context,
    tournament_or_404,
)
from common.errors import RefusedError
from trainers.views.access import View, account_of, posted_number, refusal_as_message

_RESULTS = {"0": 0, "1": 1, "draw": None}


def at_desk(view: Callable[..., HttpResponse | None]) -> View:
    """For the host and staff. After a refusal, or no answer, the visitor is back at the desk."""

    @login_required
    @wraps(view)
    def guarded(request: HttpRequest, code: str, **route: Any) -> HttpResponse:
        tournament, response = tournament_or_404(code), None
        if not hosting.may_run(account_of(request), tournament):
            raise PermissionDenied("The desk is for the event’s host.")
        with refusal_as_message(request):
            response = view(request, tournament, **route)
        return response or redirect(_desk_url(tournament))

    return guarded


@at_desk
def show(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    if getattr(request, "htmx", False):
        # Turns and clocks move without the event changing, so the page asks for these.
        context = {"hold_ups": desk.hold_ups(tournament)}
        return render(request, "tournaments/parts/hold_up_news.html", context)
    return render(request, "tournaments/desk.html", live_context(request, tournament, DESK))


@require_POST
@at_desk
def start(request: HttpRequest, tournament: Tournament) -> HttpResponse | None:
    hosting.start(tournament)
    plays = tournament.players.filter(trainer__account=request.user.pk).exists()
    return redirect(tournament) if plays else None


@require_POST
@at_desk
def add_computers(request: HttpRequest, tournament: Tournament) -> None:
    count = posted_number(request, "count")
    entering.add_computers(tournament, level=request.POST.get("level", ""), count=count)


@require_POST
@at_desk
def pause(request: HttpRequest, tournament: Tournament) -> None:
    desk.pause(tournament, by=request.user.get_username())


@require_POST
@at_desk
def resume(request: HttpRequest, tournament: Tournament) -> None:
    desk.resume(tournament, by=request.user.get_username())


@require_POST
@at_desk
def add_time(request: HttpRequest, tournament: Tournament) -> None:
    match_id = posted_number(request, "match") if "match" in request.POST else None
    seconds = posted_number(request, "seconds")
    desk.add_time(tournament, seconds, match_id=match_id, by=request.user.get_username())


@at_desk
def drop(request: HttpRequest, tournament: Tournament, player_id: int) -> HttpResponse | None:
    player = tournament.players.filter(pk=player_id).first()
    if player is None:
        raise RefusedError("That player is no longer in the event.")
    if request.method == "POST":
        entering.drop(player, by=request.user.get_username())
        return None
    return confirm(
        request,
        tournament,
        question=f"Drop {player}?",
        consequence="They forfeit what remains, a battle in progress included. Results stand.",
        action="Drop the player",
        back=_desk_url(tournament),
    )


@at_desk
def correct(request: HttpRequest, tournament: Tournament, match_id: int) -> HttpResponse | None:
    two_players = matches.matches_of(tournament).exclude(first=None).exclude(second=None)
    match = get_object_or_404(two_players, pk=match_id)
    if request.method != "POST":
        desk.refuse_if_final(tournament, match)
        name = tournament.round_name(match.round)
        context = {
            "tournament": tournament,
            "match": match,
            "round_name": name,
            "final_at_once": desk.final_at_once(tournament, match),
        }
        return render(request, "tournaments/correct.html", context)
    if (result := request.POST.get("result", "")) not in _RESULTS:
        raise RefusedError("Pick a result.")
    desk.correct(tournament, match.pk, _RESULTS[result], by=request.user.get_username())
    return None


@at_desk
def cancel(request: HttpRequest, tournament: Tournament) -> HttpResponse | None:
    if request.method == "POST":
        desk.cancel(tournament, by=request.user.get_username())
        return None
    return confirm(
        request,
        tournament,
        question="Cancel the event?",
        consequence="Its battles end without a result, and it can’t be started again.",
        action="Cancel the event",
        back=_desk_url(tournament),
    )


def _desk_url(tournament: Tournament) -> str:
    return reverse("tournaments:desk", args=[tournament.pk])
