"""The first page, and its way into a battle with one tap."""

from functools import partial

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from battles.adventure import fights
from battles.adventure.region.region_map import RegionMap
from battles.ai.personas import PERSONAS
from battles.models import Battle
from battles.runs.models import Run
from battles.runs.services import start_daily, start_free
from pokedex.dex.art import PLAYER_PORTRAITS
from pokedex.snapshots import current_dex
from pokedex.worlds import DEFAULT_WORLD
from trainers.accounts import guests
from trainers.accounts.forms import SignUpForm
from trainers.collection.deck import deck_of
from trainers.collection.starters import starters_of
from trainers.models import Trainer
from trainers.views.invitations import enter_as_guest

PARTNERS_SHOWN = 3


def first_page(request: HttpRequest) -> HttpResponse:
    opponents = current_dex(DEFAULT_WORLD).opponents.values()
    context = {
        "form": SignUpForm(),
        "world": DEFAULT_WORLD,
        "partners": starters_of(DEFAULT_WORLD)[:PARTNERS_SHOWN] if guests.are_welcome() else [],
        "leaders": sorted((each for each in opponents if each.badge), key=lambda each: each.order),
        "players": PLAYER_PORTRAITS,
        "personas": PERSONAS.values(),
    }
    return render(request, "welcome.html", context)


@require_POST
def play_as_guest(request: HttpRequest) -> HttpResponse:
    back = "runs:index" if request.POST.get("run") else "home"
    if request.user.is_authenticated:
        return redirect(back)
    starters, opening = [request.POST.get("starter", "")], partial(_opening, request=request)
    return redirect(enter_as_guest(request, DEFAULT_WORLD, starters, opening) or back)


def _opening(trainer: Trainer, request: HttpRequest) -> Battle | Run | str:
    wishes = request.POST
    if wishes.get("lobby"):
        messages.info(request, f"{deck_of(trainer)[0].name} waits for you in the adventure.")
        return reverse("lobby:index")
    if wishes.get("run") == "free":
        return start_free(trainer, seed=wishes.get("seed", ""))
    if wishes.get("run"):
        return start_daily(trainer)
    return fights.fight_rival(trainer) if RegionMap(trainer).rival else fights.fight_wild(trainer)
