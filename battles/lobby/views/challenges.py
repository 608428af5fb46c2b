from functools import partial

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRefresh

from battles.lobby import practice
from battles.lobby.formats.rulebook import rulebook_of
from battles.lobby.matchmaking import challenges
from battles.lobby.models import Challenge
from battles.lobby.teams.picks import label_of
from battles.lobby.views.lobby import reopen
from battles.lobby.views.picks import format_context, posted_format, remembers_picks, team_context
from battles.runtime import presence
from battles.web.access import open_battle
from common.errors import RefusedError
from trainers.collection.starters import find_trainer
from trainers.locking import battle_of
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


@remembers_picks
@trainer_page
def compose(request: HttpRequest, trainer: Trainer) -> HttpResponse:
    name = request.GET.get("to", "")
    context = {
        "to": name,
        "target": find_trainer(trainer.world, name),
        **format_context(request, trainer),
    }
    return render(request, "lobby/compose.html", context)


@remembers_picks
@trainer_action(then="lobby:compose")
def send(request: HttpRequest, trainer: Trainer) -> HttpResponse:
    with refusal_as_message(request):
        return redirect(_send(request, trainer))
    return reopen(request, "lobby:compose")


def _send(request: HttpRequest, trainer: Trainer) -> Challenge:
    challenges.CHALLENGES.spend(trainer.account_id)
    posted, target = request.POST, None
    if name := posted.get("to", "").strip():
        target = find_trainer(trainer.world, name)
        if target is None:
            raise RefusedError(f"There is no trainer called {name[:40]}.")
    replaces = challenges.replaced_by(trainer, target, "listed" in posted).exists()
    sent = challenges.send(
        trainer,
        posted_format(request, trainer),
        target=target,
        team=posted.get("team", ""),
        listed="listed" in posted,
        rated="rated" in posted,
        private="private" in posted,
        bag="bag" in posted,
    )
    if replaces:
        messages.info(request, f"This replaces your last challenge to {target or 'the lobby'}.")
    return sent


@remembers_picks
def show(request: HttpRequest, code: str) -> HttpResponse:
    """The challenge's own page. One POST here signs a newcomer up, starter and all, and accepts."""
    challenge = _challenge(code)
    is_casual = not (challenge.rated or challenge.format.team_source == "deck")
    invitee = Invitee(request, challenge.format.world, takes_guests=is_casual)
    trainer = invitee.trainer
    is_open = challenges.open_challenges().filter(pk=code).exists()
    if getattr(request, "htmx", False):
        # The sender's page asks after each word from the inbox whether it is still waiting.
        waiting = is_open or challenge.battle_id
        return HttpResponse(status=204) if waiting else HttpResponseClientRefresh()
    if trainer and trainer.seats.filter(battle=challenge.battle_id).exists():
        return redirect("battles:battle", challenge.battle_id)
    mine, for_me = trainer == challenge.challenger, challenge.target in (None, trainer)
    if is_open and mine:
        presence.arrive(presence.page_key(challenge.challenger), challenge.challenger)
    accept = practice.leave_for if "leave_practice" in request.POST else challenges.accept
    team, rules = request.POST.get("team", ""), challenge.format.rules
    if not mine and (accepted := invitee.take_in(partial(accept, challenge, team=team))):
        return redirect(accepted)
    context = {
        "challenge": challenge,
        "is_open": is_open and (mine or for_me or not challenge.taken_up),
        "mine": mine,
        "for_me": for_me,
        "own_team": mine and label_of(rules.world, trainer, challenge.team),
        "sender_is_busy": battle_of(challenge.challenger),
        "practising": trainer and practice.running_practice(trainer).exists(),
        "rules": rulebook_of(rules),
        **invitation_context(request, challenge.get_absolute_url()),
        **team_context(request, rules, trainer, challenge.target_team if for_me else ""),
        **invitee.context,
    }
    return render(request, "lobby/challenge.html", context)


@require_POST
def turn_down(request: HttpRequest, code: str) -> HttpResponse:
    challenge = _challenge(code)
    with refusal_as_message(request):
        challenges.turn_down(challenge, _visitor(request, challenge))
    return redirect(next_url(request, "lobby:index"))


@require_POST
def dismiss(request: HttpRequest, code: str) -> HttpResponse:
    challenge = _challenge(code)
    challenges.dismiss(challenge, _visitor(request, challenge))
    return redirect(next_url(request, "lobby:index"))


@require_POST
def rematch(request: HttpRequest, battle_id: str) -> HttpResponse:
    battle, side = open_battle(battle_id, account_of(request))
    if side is None:
        raise Http404
    with refusal_as_message(request):
        challenges.CHALLENGES.spend(request.user.pk)
        return redirect(challenges.rematch(battle, side))
    return redirect("lobby:index")


def _visitor(request: HttpRequest, challenge: Challenge) -> Trainer:
    account = account_of(request)
    if trainer := account and account.trainer_in(challenge.format.world):
        return trainer
    raise Http404


def _challenge(code: str) -> Challenge:
    return get_object_or_404(
        Challenge.objects.select_related("challenger", "target", "format"), pk=code
    )
