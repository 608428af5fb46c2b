from typing import cast

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from common.errors import RefusedError
from pokedex.worlds import DEFAULT_WORLD, WORLDS
from trainers.collection.starters import start_trainer, starters_of
from trainers.models import Account
from trainers.names import MAX_NICKNAME
from trainers.views.access import next_url, same_world, trainer_of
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
    if request.method == "POST":
        try:
            start_trainer(
                world=account.world, name=account.username, starters=picked, nickname=nickname
            )
        except RefusedError as refusal:
            messages.error(request, str(refusal))
        else:
            return redirect(destination)
    context = {
        **starter_context(request, account.world),
        "nickname": nickname,
        "max_nickname": MAX_NICKNAME,
        "next": destination,
        "abroad": account.world != DEFAULT_WORLD or account.trainers.exists(),
        "about": WORLDS[account.world],
    }
    return render(request, "trainers/starter.html", context)
