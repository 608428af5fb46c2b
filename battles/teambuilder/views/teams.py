"""The list of teams, and one team's page."""

from typing import Any

from django.conf import settings
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from battles.teambuilder.advice import advise
from battles.teambuilder.cards import set_cards, team_card
from battles.teambuilder.formats import builder_dex, builder_formats, format_of, offered_slug
from battles.teambuilder.views.access import builder_page
from pokedex.worlds.gen3.teams.drafts import TEAM_SIZE, NamedTeam
from pokedex.worlds.gen3.teams.export import export_team
from pokedex.worlds.gen3.teams.rentals import Rental, all_rentals
from trainers.models import Account, BuiltTeam
from trainers.teams import services
from trainers.views.access import posted_number

PRACTICE_LEVELS = ("easy", "normal", "hard", "expert")


@builder_page
def index(request: HttpRequest, account: Account) -> HttpResponse:
    dex, formats = builder_dex(), builder_formats()
    own = [team_card(dex, team, team.get_absolute_url(), formats) for team in account.teams.all()]
    rentals = [
        team_card(dex, _as_team(each), reverse("teams:rental", args=[each.slug]), formats)
        for each in all_rentals(dex, settings.FIXTURES_DIR)
    ]
    return render(request, "teams/index.html", {"world": dex.world, "own": own, "rentals": rentals})


@builder_page
def show(request: HttpRequest, account: Account, team: BuiltTeam) -> HttpResponse:
    return _team_page(request, team, team=team, pick=f"team:{team.pk}")


@builder_page
def rental(request: HttpRequest, account: Account, slug: str) -> HttpResponse:
    found = _rental(slug)
    return _team_page(request, _as_team(found), rental=found, pick=f"rental:{slug}")


@require_POST
@builder_page
def create(request: HttpRequest, account: Account) -> HttpResponse:
    first = next((rules.slug for rules in builder_formats()), "")
    (team,) = services.add_teams(account, [NamedTeam("", [], first)])
    return redirect("teams:add", team.pk)


@require_POST
@builder_page
def copy_rental(request: HttpRequest, account: Account, slug: str) -> HttpResponse:
    found = _as_team(_rental(slug))
    rules = format_of(builder_dex(), found, builder_formats())
    return redirect(services.add_teams(account, [found._replace(format=rules.slug)])[0])


@require_POST
@builder_page
def copy(request: HttpRequest, account: Account, team: BuiltTeam) -> HttpResponse:
    twin = NamedTeam(f"Copy of {team.name}", team.drafts, team.format)
    return redirect(services.add_teams(account, [twin])[0])


@require_POST
@builder_page
def choose_format(request: HttpRequest, account: Account, team: BuiltTeam) -> HttpResponse:
    services.set_format(team, offered_slug(request.POST.get("format", "")))
    return redirect("teams:add" if "adding" in request.POST else "teams:team", team.pk)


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
    for each in all_rentals(builder_dex(), settings.FIXTURES_DIR):
        if each.slug == slug:
            return each
    raise Http404


def _as_team(rental: Rental) -> NamedTeam:
    return NamedTeam(rental.name, rental.drafts, "gen3doublesou" if rental.doubles else "")


def _team_page(request: HttpRequest, shown: BuiltTeam | NamedTeam, **context: Any) -> HttpResponse:
    dex, formats, drafts = builder_dex(), builder_formats(), shown.drafts
    card = team_card(dex, shown, request.path, formats)
    rules, faults = card.judgement.own
    context |= {
        "world": dex.world,
        "card": card,
        "rules": rules,
        "formats": formats,
        "team_faults": [fault.message for fault in faults if fault.slot is None],
        "levels": PRACTICE_LEVELS,
        "sets": set_cards(dex, card),
        "has_room": len(drafts) < TEAM_SIZE,
        "mark": services.mark_of(drafts),
        "advice": advise(dex, drafts[:TEAM_SIZE], rules),
        "text": export_team(dex, drafts),
    }
    return render(request, "teams/team.html", context)
