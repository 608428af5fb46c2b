import sys

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.views import defaults
from django.views.decorators.cache import never_cache

from battles.adventure.region.goals import standing_of
from battles.lobby.listings import others_online
from battles.runtime import presence
from battles.runtime.context import runtime_of
from common.database.outages import outage_of
from pokebattle.web.welcome import first_page
from trainers.models import Trainer
from trainers.views.access import trainer_page


def home(request: HttpRequest) -> HttpResponse:
    return _trainer_home(request) if request.user.is_authenticated else first_page(request)


@trainer_page
def _trainer_home(request: HttpRequest, trainer: Trainer) -> HttpResponse:
    presence.arrive(presence.page_key(trainer), trainer)
    standing = standing_of(trainer)
    place, boss = standing["goal"].place, standing["goal"].boss
    context = {
        **standing,
        "scenery": place.area.terrain if place else boss.opponent.scenery if boss else "grass",
        "online": others_online(trainer).count(),
    }
    return render(request, "home.html", context)


@never_cache
def health(request: HttpRequest) -> HttpResponse:
    fault = runtime_of(request).health.fault
    return HttpResponse(fault or "ok", "text/plain; charset=utf-8", status=503 if fault else 200)


def server_error(request: HttpRequest) -> HttpResponse:
    """Here and not in a middleware, which would not hear of an error in another middleware."""
    if not (outage := outage_of(sys.exception())):
        return defaults.server_error(request)
    # Without the request, whose account would have to be read.
    page = render_to_string("503.html", {"outage": outage})
    return HttpResponse(page, status=503, headers={"Retry-After": "5"})
