from functools import partial

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRefresh

from battles.lobby.formats import in_words
from battles.lobby.matchmaking import challenges
from battles.lobby.models import Challenge
from battles.lobby.teams import picks_for
from battles.lobby.views.lobby import format_context, posted_format
from battles.runtime import presence
from battles.web.access import open_battle
from common.errors import RefusedError
from common.throttles import Throttle
from trainers.collection.starters import find_trainer
from trainers.models import Trainer
from trainers.views.access import (
    account_of,
    next_url,
    refusal_as_message,
    trainer_action,
    trainer_page,
)
from trainers.views.invitations import Invitee
from trainers.views.links import invitation_context

CHALLENGES = Throttle("challenges", 120, "You are sending challenges too quickly.")
OPTIONS = ("listed", "rated", "private", "bag")


@trainer_page
def compose(request: HttpRequest, trainer: Trainer) -> HttpResponse:
    name = request.GET.get("to", "")
    context = {
        "to": name,
        "target": find_trainer(trainer.world, name),
        **format_context(request, trainer),
    }
    return render(request, "lobby/compose.html", context)


@trainer_action(then="lobby:compose")
def send(request: HttpRequest, trainer: Trainer) -> HttpResponse:
    with refusal_as_message(request):
        return redirect(_send(request, trainer))
    entered = {
        name: request.POST.get(name, "")[:100] for name in ("format", "team", "to", *OPTIONS)
    }
    return redirect(reverse("lobby:compose", query={k: v for k, v in entered.items() if v}))


def _send(request: HttpRequest, trainer: Trainer) -> Challenge:
    CHALLENGES.spend(trainer.account_id)
    posted, target = request.POST, None
    if name := posted.get("to", "").strip():
        target = find_trainer(trainer.world, name)
        if target is None:
            raise RefusedError(f"There is no trainer called {name[:40]}.")
    return challenges.send(
        trainer,
        posted_format(request, trainer),
        target=target,
        team=posted.get("team", ""),
        **{option: option in posted for option in OPTIONS},
    )


def show(request: HttpRequest, code: str) -> HttpResponse:
    """The challenge's own page. One POST here signs a newcomer up, starter and all, and accepts."""
    challenge = _challenge(code)
    invitee = Invitee(request, challenge.format.world)
    trainer = invitee.trainer
    is_open = challenges.open_challenges().filter(pk=code).exists()
    if getattr(request, "htmx", False):
        # The sender's page asks after each word from the inbox whether it is still waiting.
        waiting = is_open or challenge.battle_id
        return HttpResponse(status=204) if waiting else HttpResponseClientRefresh()
    if trainer and trainer.seats.filter(battle=challenge.battle_id).exists():
        return redirect("battles:battle", challenge.battle_id)
    if is_open and trainer == challenge.challenger:
        presence.arrive(presence.page_key(challenge.challenger), challenge.challenger)
    team = request.POST.get("team", "")
    if battle := invitee.take_in(partial(challenges.accept, challenge, team=team)):
        return redirect(battle)
    context = {
        "challenge": challenge,
        "is_open": is_open,
        "mine": trainer == challenge.challenger,
        "for_me": challenge.target in (None, trainer),
        **invitation_context(request, challenge.get_absolute_url()),
        "rules": in_words(challenge.format.rules),
        "picks": picks_for(challenge.format.rules, trainer),
        **invitee.context,
    }
    return render(request, "lobby/challenge.html", context)


@require_POST
def turn_down(request: HttpRequest, code: str) -> HttpResponse:
    challenge, account = _challenge(code), account_of(request)
    trainer = account.trainer_in(challenge.format.world) if account else None
    if not trainer:
        raise Http404
    with refusal_as_message(request):
        challenges.turn_down(challenge, trainer)
    return redirect(next_url(request, "lobby:index"))


@require_POST
def rematch(request: HttpRequest, battle_id: str) -> HttpResponse:
    battle, side = open_battle(battle_id, account_of(request))
    if side is None:
        raise Http404
    with refusal_as_message(request):
        CHALLENGES.spend(request.user.pk)
        return redirect(challenges.rematch(battle, side))
    return redirect("lobby:index")


def _challenge(code: str) -> Challenge:
    return get_object_or_404(
        Challenge.objects.select_related("challenger", "target", "format"), pk=code
    )
