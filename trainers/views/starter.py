from typing import cast

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from common.errors import RefusedError
from pokedex.dex.art import PLAYER_PORTRAITS, player_portrait_for
from pokedex.worlds import DEFAULT_WORLD, WORLDS
from trainers.collection.starters import change_portrait, start_trainer, starters_of
from trainers.models import Account, Trainer
from trainers.names import MAX_NICKNAME
from trainers.views.access import next_url, same_world, trainer_action, trainer_of
from trainers.worlds import OWNERSHIP_RULES


def starter_context(request: HttpRequest, world: str) -> dict[str, object]:
    return {
        "world": world,
        "noun": OWNERSHIP_RULES[world].noun,
        "starters": starters_of(world),
        "count": OWNERSHIP_RULES[world].starter_count,
        "picked": request.POST.getlist("starter"),
    }


@login_required
@same_world
def pick_starter(request: HttpRequest) -> HttpResponse:
    account = cast(Account, request.user)
    destination = next_url(request, "home")
    if trainer_of(request):
        return redirect(destination)
    picked, nickname = request.POST.getlist("starter"), request.POST.get("nickname", "").strip()
    portrait, elsewhere = request.POST.get("portrait", ""), account.trainers.first()
    if request.method == "POST":
        try:
            start_trainer(
                world=account.world,
                name=account.username,
                starters=picked,
                nickname=nickname,
                portrait=portrait,
            )
        except RefusedError as refusal:
            messages.error(request, str(refusal))
        else:
            return redirect(destination)
    usual = elsewhere.face if elsewhere else player_portrait_for(account.username)
    context = {
        **starter_context(request, account.world),
        "nickname": nickname,
        "max_nickname": MAX_NICKNAME,
        "portraits": PLAYER_PORTRAITS,
        "picked_portrait": portrait or usual,
        "next": destination,
        "abroad": account.world != DEFAULT_WORLD or elsewhere is not None,
        "about": WORLDS[account.world],
    }
    return render(request, "trainers/starter.html", context)


@trainer_action(then="accounts:account")
def pick_portrait(request: HttpRequest, trainer: Trainer) -> None:
    change_portrait(trainer, request.POST.get("portrait", ""))
    messages.success(request, "Your portrait is saved.")
