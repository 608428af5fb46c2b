"""The lobby page, and the ways to a battle that need no particular opponent."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from battles.ai.players import LEVELS
from battles.lobby.formats import formats_of, in_words, offered_format
from battles.lobby.listings import lobby_of
from battles.lobby.matchmaking import queue
from battles.lobby.matchmaking.ratings import rating_of
from battles.lobby.models import Format
from battles.lobby.practice import start_practice
from battles.lobby.teams import loaned_bag, picks_for
from battles.runtime import presence
from pokedex.snapshots import current_dex
from trainers.models import Trainer
from trainers.views.access import trainer_action, trainer_page

FORMAT_COOKIE = "pokebattle_format"


def format_context(request: HttpRequest, trainer: Trainer) -> dict[str, object]:
    """For the format picker: the one asked for, else the last one used, else the first."""
    formats = list(formats_of(trainer.world))
    wanted = request.GET.get("format") or request.COOKIES.get(FORMAT_COOKIE)
    played = next((one for one in formats if one.slug == wanted), formats[0] if formats else None)
    if played is None:
        return {}
    return {
        "formats": formats,
        "builds_teams": any(one.team_source == "built" for one in formats),
        "format": played,
        "rules": in_words(played.rules),
        "picks": picks_for(played.rules, trainer),
        "rating": rating_of(trainer, played.slug),
        "lends_bag": bool(loaned_bag(current_dex(trainer.world), played.rules)),
    }


def posted_format(request: HttpRequest, trainer: Trainer) -> Format:
    return offered_format(trainer.world, request.POST.get("format", ""))


@trainer_page
def index(request: HttpRequest, trainer: Trainer) -> HttpResponse:
    presence.arrive(presence.page_key(trainer), trainer)
    lobby, context = lobby_of(trainer), format_context(request, trainer)
    response = render(request, "lobby/index.html", {"lobby": lobby, "levels": LEVELS, **context})
    if isinstance(played := context.get("format"), Format):
        response.set_cookie(
            FORMAT_COOKIE, played.slug, httponly=True, samesite="Lax", secure=request.is_secure()
        )
    return response


@trainer_action(then="lobby:index")
def join_queue(request: HttpRequest, trainer: Trainer) -> None:
    queue.join(trainer, posted_format(request, trainer), team=request.POST.get("team", ""))


@trainer_action(then="lobby:index")
def leave_queue(request: HttpRequest, trainer: Trainer) -> None:
    queue.leave(trainer)


@trainer_action(then="lobby:index")
def practise(request: HttpRequest, trainer: Trainer) -> HttpResponse:
    level, team = request.POST.get("level", ""), request.POST.get("team", "")
    return redirect(
        start_practice(trainer, posted_format(request, trainer), level=level, team=team)
    )
