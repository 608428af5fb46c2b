from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from battles.adventure.region.goals import standing_of
from battles.runtime import presence
from battles.runtime.context import runtime_of
from pokedex.worlds import DEFAULT_WORLD
from trainers.accounts.forms import SignUpForm
from trainers.collection.starters import starters_of
from trainers.models import Trainer
from trainers.views.access import trainer_page

ONLINE_SHOWN = 8


def home(request: HttpRequest) -> HttpResponse:
    if request.user.is_authenticated:
        return _trainer_home(request)
    context = {
        "form": SignUpForm(),
        "world": DEFAULT_WORLD,
        "starters": starters_of(DEFAULT_WORLD)[-3:],
    }
    return render(request, "welcome.html", context)


@trainer_page
def _trainer_home(request: HttpRequest, trainer: Trainer) -> HttpResponse:
    presence.arrive(presence.page_key(trainer), trainer)
    context = {
        **standing_of(trainer),
        "online": presence.online(trainer.world)
        .exclude(pk=trainer.pk)
        .select_related("engagement")[:ONLINE_SHOWN],
    }
    return render(request, "home.html", context)


@never_cache
def health(request: HttpRequest) -> HttpResponse:
    fault = runtime_of(request).health.fault
    return HttpResponse(fault or "ok", "text/plain; charset=utf-8", status=503 if fault else 200)
