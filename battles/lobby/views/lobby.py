"""The lobby page, and the ways to a battle that need no particular opponent."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from battles.ai.personas import PERSONAS
from battles.lobby.listings import lobby_of
from battles.lobby.matchmaking import queue
from battles.lobby.models import Format
from battles.lobby.practice import start_practice
from battles.lobby.teams.pasted import BadPasteError
from battles.lobby.views.foes import foe_context, keep_foe
from battles.lobby.views.picks import format_context, posted_format, remembers_picks
from battles.runtime import presence
from trainers.models import Trainer
from trainers.views.access import trainer_action, trainer_page


@remembers_picks
@trainer_page
def index(request: HttpRequest, trainer: Trainer) -> HttpResponse:
    presence.arrive(presence.page_key(trainer), trainer)
    lobby = lobby_of(trainer)
    context = format_context(request, trainer, lobby.queued)
    if isinstance(played := context.get("format"), Format):
        context |= foe_context(request, played.rules, trainer)
    context |= {"lobby": lobby, "personas": PERSONAS.values()}
    return render(request, "lobby/index.html", context)


@require_POST
def reopen(request: HttpRequest, page: str) -> HttpResponse:
    """Shows a page with all that the posted form held, in the format that `switch` names."""
    keep_foe(request)
    entered = {
        name: request.POST.get(name, "")[:100]
        for name in ("format", "team", "to", "listed", "rated", "private", "bag", "bots")
    }
    entered["format"] = request.POST.get("switch", entered["format"])[:100]
    return redirect(reverse(page, query={name: value for name, value in entered.items() if value}))


@remembers_picks
@trainer_action(then="lobby:index")
def join_queue(request: HttpRequest, trainer: Trainer) -> None:
    keep_foe(request)
    played, posted = posted_format(request, trainer), request.POST
    queue.join(trainer, played, team=posted.get("team", ""), meets_bots="bots" in posted)


@trainer_action(then="lobby:index")
def leave_queue(request: HttpRequest, trainer: Trainer) -> None:
    queue.leave(trainer)


@remembers_picks
@trainer_action(then="lobby:index")
def practise(request: HttpRequest, trainer: Trainer) -> HttpResponse:
    keep_foe(request)
    posted = request.POST
    try:
        battle = start_practice(
            trainer,
            posted_format(request, trainer),
            level=posted.get("level", ""),
            team=posted.get("team", ""),
            foe=posted.get("foe", ""),
            paste=posted.get("paste", ""),
        )
    except BadPasteError:
        # The lobby lists its faults, beside the text.
        return redirect(reverse("lobby:index", fragment="practise"))
    return redirect(battle)
