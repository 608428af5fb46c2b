from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from pokedex.snapshots import current_dex
from pokedex.worlds import DEFAULT_WORLD


def index(request: HttpRequest) -> HttpResponse:
    return render(request, "pokedex/index.html", {"dex": current_dex(DEFAULT_WORLD)})
