"""The format and team that a player picked, which follow them from page to page."""

import re
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse

from battles.lobby.formats.offered import formats_of, offered_format
from battles.lobby.formats.rulebook import rulebook_of
from battles.lobby.matchmaking.ratings import rating_of
from battles.lobby.models import Format, QueueEntry
from battles.lobby.models.format_rules import FormatRules
from battles.lobby.teams.picks import loaned_bag, pick_fault, picks_for
from pokedex.snapshots import current_dex
from trainers.models import Trainer
from trainers.views.access import View

REMEMBERED_SECONDS = 365 * 24 * 60 * 60
FORMATS_SHOWN, SMALLEST_TEAM = 3, 3
_KEY = re.compile(r"[\w:-]{1,60}", re.ASCII)


def remembers_picks(view: View) -> View:
    """Keeps the `format` and `team` that a request names, whether or not it is refused."""

    @wraps(view)
    def remembering(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        response = view(request, *args, **kwargs)
        for name in ("format", "team"):
            if key := _named(request, name):
                response.set_signed_cookie(
                    f"pokebattle_{name}",
                    key,
                    salt=_salt(request),
                    max_age=REMEMBERED_SECONDS,
                    httponly=True,
                    samesite="Lax",
                    secure=request.is_secure(),
                )
        return response

    return remembering


def team_context(
    request: HttpRequest, rules: FormatRules, trainer: Trainer | None, earlier: str = ""
) -> dict[str, object]:
    """For `lobby/team_picker.html`. A pick that cannot play here is never swapped for another."""
    if rules.team_source != "built":
        return {}
    wanted = _picked(request, "team", earlier)
    return {
        "needs_team": True,
        "picks": picks_for(rules, trainer),
        "picked_team": wanted,
        "team_fault": wanted and pick_fault(rules, trainer, wanted),
    }


def format_context(
    request: HttpRequest, trainer: Trainer, queued: QueueEntry | None = None
) -> dict[str, object]:
    """For both pickers."""
    formats = list(formats_of(trainer.world))
    if not formats:
        return {}
    wanted = _picked(request, "format", queued.format.slug if queued else "")
    played = next((one for one in formats if one.slug == wanted), None) or _usual(formats, trainer)
    shown = formats if len(formats) <= FORMATS_SHOWN + 1 else formats[:FORMATS_SHOWN]
    return {
        "formats": shown if played in shown else [*shown, played],
        "more_formats": [one for one in formats[len(shown) :] if one != played],
        "builds_teams": any(one.team_source == "built" for one in formats),
        "format": played,
        "rules": rulebook_of(played.rules),
        "rating": rating_of(trainer, played.slug),
        "lends_bag": bool(loaned_bag(current_dex(trainer.world), played.rules)),
        **team_context(request, played.rules, trainer, queued.team if queued else ""),
    }


def _usual(formats: list[Format], trainer: Trainer) -> Format:
    """The first, unless that would field a deck which is not yet a team."""
    if formats[0].team_source == "deck" and trainer.pokemon.count() < SMALLEST_TEAM:
        return next((one for one in formats if one.team_source == "random"), formats[0])
    return formats[0]


def posted_format(request: HttpRequest, trainer: Trainer) -> Format:
    return offered_format(trainer.world, request.POST.get("format", ""))


def _picked(request: HttpRequest, name: str, earlier: str) -> str:
    remembered = request.get_signed_cookie(f"pokebattle_{name}", "", salt=_salt(request))
    return _named(request, name) or earlier or str(remembered)


def _named(request: HttpRequest, name: str) -> str:
    key = request.POST.get(name) or request.GET.get(name, "")
    return key if _KEY.fullmatch(key) else ""


def _salt(request: HttpRequest) -> str:
    """So that the next player at this browser does not inherit them."""
    return f"picks of {request.user.pk}"
