"""Choosing a species, with one of its named sets or with none."""

from itertools import islice

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from battles.teambuilder.cards import member_of
from battles.teambuilder.changes import named_set
from battles.teambuilder.formats import builder_dex, builder_formats, format_of
from battles.teambuilder.search import listings
from battles.teambuilder.views.access import builder_page, draft_at, leave_for
from pokedex.worlds.gen3.records import Gen3Dex
from pokedex.worlds.gen3.teams.drafts import TEAM_SIZE, Draft
from pokedex.worlds.gen3.teams.needs import all_needs, lacking
from trainers.models import Account, BuiltTeam
from trainers.teams import services

SPECIES_SHOWN = 32


@builder_page
def pick_species(
    request: HttpRequest, account: Account, team: BuiltTeam, slot: int | None = None
) -> HttpResponse:
    dex = builder_dex()
    if request.method == "POST":
        return _add(request, dex, team) if slot is None else _replace(request, dex, team, slot)
    formats, drafts = builder_formats(), team.drafts
    rules, query = format_of(dex, team, formats), request.GET.get("q", "")[:200]
    need = all_needs(dex).get(request.GET.get("need", ""))
    others = [draft for place, draft in enumerate(drafts) if place != slot]
    first = _first_shown(request)
    found = list(
        islice(listings(dex, rules, query, need, others), first, first + SPECIES_SHOWN + 1)
    )
    lacks = lacking(dex, others)
    context = {
        "world": dex.world,
        "team": team,
        "rules": rules,
        "formats": formats,
        "members": [member_of(dex, each) for each in drafts],
        "vacancies": range(TEAM_SIZE - len(drafts)),
        "replacing": None if slot is None else member_of(dex, draft_at(team, slot)),
        "mark": services.mark_of(drafts if slot is None else drafts[slot]),
        "query": query,
        "need": need,
        "lacks": [need, *lacks] if need and need.key not in {one.key for one in lacks} else lacks,
        "found": found[:SPECIES_SHOWN],
        "more": first + SPECIES_SHOWN if len(found) > SPECIES_SHOWN else None,
    }
    return render(request, "teams/species.html", context)


def _first_shown(request: HttpRequest) -> int:
    given = request.GET.get("from", "")
    return int(given) if given.isascii() and given.isdigit() and len(given) < 5 else 0


def _add(request: HttpRequest, dex: Gen3Dex, team: BuiltTeam) -> HttpResponse:
    """A set leads back to the list until the team is full, and a bare species to the editor."""
    key, species = request.POST.get("set"), request.POST.get("species", "")
    draft = named_set(dex, key) if key else Draft(species=species)
    slot = services.add_pokemon(dex, team, draft, mark=request.POST.get("mark", ""))
    if not key:
        return leave_for(request, reverse("teams:edit", args=[team.pk, slot]))
    if slot + 1 == TEAM_SIZE or "stay" not in request.POST:
        return leave_for(request, team.get_absolute_url())
    # Only the plain list keeps its place: a search or a need has been answered.
    if request.GET.get("q") or request.GET.get("need"):
        return leave_for(request, request.path)
    return redirect(f"{request.get_full_path()}#{draft.species}-sets")


def _replace(request: HttpRequest, dex: Gen3Dex, team: BuiltTeam, slot: int) -> HttpResponse:
    mark = request.POST.get("mark", "")
    if key := request.POST.get("set"):
        services.put_pokemon(team, slot, named_set(dex, key), mark=mark)
        return leave_for(request, f"{team.get_absolute_url()}#set-{slot}")
    services.change_species(dex, team, slot, request.POST.get("species", ""), mark=mark)
    return leave_for(request, reverse("teams:edit", args=[team.pk, slot]))
