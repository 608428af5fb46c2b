"""The list of teams, and one team's page."""

from collections.abc import Sequence
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from battles.teambuilder.cards import set_cards, team_card
from battles.teambuilder.formats import builder_dex, builder_formats
from battles.teambuilder.views.access import builder_page
from pokedex.worlds.gen3.teams.drafts import TEAM_SIZE, Draft
from pokedex.worlds.gen3.teams.export import export_team
from pokedex.worlds.gen3.teams.rentals import Rental, read_rentals
from pokedex.worlds.gen3.teams.weaknesses import exposures
from trainers.models import Account, BuiltTeam
from trainers.teams import services
from trainers.views.access import posted_number


@builder_page
def index(request: HttpRequest, account: Account) -> HttpResponse:
    dex, formats = builder_dex(), builder_formats()
    own = [
        team_card(dex, team.name, team.get_absolute_url(), team.drafts, formats)
        for team in account.teams.all()
    ]
    rentals = [
        team_card(dex, each.name, reverse("teams:rental", args=[each.slug]), each.drafts, formats)
        for each in read_rentals(dex, settings.FIXTURES_DIR)
    ]
    return render(request, "teams/index.html", {"world": dex.world, "own": own, "rentals": rentals})


@builder_page
def show(request: HttpRequest, account: Account, team: BuiltTeam) -> HttpResponse:
    return _team_page(request, team.name, team.drafts, team=team, pick=f"team:{team.pk}")


@builder_page
def rental(request: HttpRequest, account: Account, slug: str) -> HttpResponse:
    found = _rental(slug)
    return _team_page(request, found.name, found.drafts, rental=found, pick=f"rental:{slug}")


@require_POST
@builder_page
def create(request: HttpRequest, account: Account) -> HttpResponse:
    (team,) = services.add_teams(account, [("", [])])
    return redirect("teams:add", team.pk)


@require_POST
@builder_page
def copy_rental(request: HttpRequest, account: Account, slug: str) -> HttpResponse:
    found = _rental(slug)
    return redirect(services.add_teams(account, [(found.name, found.drafts)])[0])


@require_POST
@builder_page
def copy(request: HttpRequest, account: Account, team: BuiltTeam) -> HttpResponse:
    return redirect(services.add_teams(account, [(f"Copy of {team.name}", team.drafts)])[0])


@require_POST
@builder_page
def rename(request: HttpRequest, account: Account, team: BuiltTeam) -> HttpResponse:
    services.rename(team, request.POST.get("name", ""))
    return redirect(team)


@require_POST
@builder_page
def delete(request: HttpRequest, account: Account, team: BuiltTeam) -> HttpResponse:
    team.delete()
    messages.success(request, f"“{team.name}” was deleted.")
    return redirect("teams:index")


@require_POST
@builder_page
def move_pokemon(
    request: HttpRequest, account: Account, team: BuiltTeam, slot: int
) -> HttpResponse:
    position = posted_number(request, "position")
    services.move_pokemon(team, slot, position, mark=request.POST.get("mark", ""))
    return redirect(f"{team.get_absolute_url()}#set-{position}")


@require_POST
@builder_page
def remove_pokemon(
    request: HttpRequest, account: Account, team: BuiltTeam, slot: int
) -> HttpResponse:
    services.remove_pokemon(team, slot, mark=request.POST.get("mark", ""))
    return redirect(team)


def _rental(slug: str) -> Rental:
    for each in read_rentals(builder_dex(), settings.FIXTURES_DIR):
        if each.slug == slug:
            return each
    raise Http404


def _team_page(
    request: HttpRequest, name: str, drafts: Sequence[Draft], **context: Any
) -> HttpResponse:
    dex = builder_dex()
    card = team_card(dex, name, request.path, drafts, builder_formats())
    context |= {
        "world": dex.world,
        "card": card,
        "sets": set_cards(dex, card),
        "has_room": len(drafts) < TEAM_SIZE,
        "exposures": exposures(dex, drafts),
        "text": export_team(dex, drafts),
    }
    return render(request, "teams/team.html", context)
