"""Choosing a species, and editing its set."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from msgspec.structs import replace

from battles.teambuilder import readouts
from battles.teambuilder.cards import member_of
from battles.teambuilder.formats import builder_dex, builder_formats, judge
from battles.teambuilder.forms import SetForm
from battles.teambuilder.search import battle_items, legal_moves, search_species
from battles.teambuilder.views.access import builder_page
from pokedex.dex.growth import STAT_NAMES
from pokedex.worlds.gen3.hidden_power import hidden_power_of
from pokedex.worlds.gen3.records import Gen3Dex
from pokedex.worlds.gen3.teams.drafts import MAX_EVS, TEAM_SIZE, Draft
from pokedex.worlds.gen3.teams.names import read_move
from pokedex.worlds.gen3.typed_ivs import ivs_near
from trainers.models import Account, BuiltTeam
from trainers.teams import services

SPECIES_SHOWN = 30


@builder_page
def pick_species(
    request: HttpRequest, account: Account, team: BuiltTeam, slot: int | None = None
) -> HttpResponse:
    dex = builder_dex()
    if request.method == "POST":
        species, mark = request.POST.get("species", ""), request.POST.get("mark", "")
        if slot is None:
            slot = services.add_pokemon(dex, team, species, mark=mark)
        else:
            services.change_species(dex, team, slot, species, mark=mark)
        return redirect("teams:edit", team.pk, slot)
    query = request.GET.get("q", "")[:200]
    found, formats = search_species(dex, query), builder_formats()
    banned_in = {
        each.slug: [one.name for one in formats if each.slug in one.bans] for each in found
    }
    if not query:
        found.sort(key=lambda each: bool(banned_in[each.slug]))
    context = {
        "world": dex.world,
        "team": team,
        "replacing": slot is not None,
        "mark": services.mark_of(team.drafts if slot is None else _draft_at(team, slot)),
        "query": query,
        "count": len(found),
        "found": [(each, banned_in[each.slug]) for each in found[:SPECIES_SHOWN]],
    }
    return render(request, "teams/species.html", context)


@builder_page
def edit(request: HttpRequest, account: Account, team: BuiltTeam, slot: int) -> HttpResponse:
    """A post without `save` only shows what the set would be."""
    dex, draft = builder_dex(), _draft_at(team, slot)
    form, refusal = SetForm(dex, draft), ""
    mark = request.POST.get("mark", services.mark_of(draft))
    if request.method == "POST":
        form = SetForm(dex, draft, request.POST)
        if form.is_valid():
            shown, asking = form.draft(), form.power_requests()
            power = next(iter(asking.values()), "")
            draft = replace(shown, ivs=ivs_near(power, shown.ivs)) if power else shown
            if "save" in request.POST and draft != shown and "power" not in asking:
                refusal = (
                    f"Hidden Power {power.title()} needs other IVs. Check them, and save again."
                )
            elif "save" in request.POST:
                try:
                    services.put_pokemon(team, slot, draft, mark=mark)
                    return _after_saving(request, team, slot)
                except services.TeamChangedError as error:
                    refusal = f"{error} Save again to overwrite this Pokémon."
                    mark = services.mark_of(_draft_at(team, slot))
            if "HX-Request" not in request.headers:
                form = SetForm(dex, draft)
            elif asking:
                # The type moves into the IVs, which alone decide it from then on.
                form = SetForm(dex, draft)
                form.push([*asking, *(f"iv_{stat}" for stat in STAT_NAMES)])
    context = {"team": team, "slot": slot, "form": form, "mark": mark, "refusal": refusal}
    context["members"] = [member_of(dex, each) for each in team.drafts[:TEAM_SIZE]]
    context |= _readouts(dex, form, draft) | _faults(dex, team, slot, draft)
    return render(request, "teams/editor.html", context)


def _after_saving(request: HttpRequest, team: BuiltTeam, slot: int) -> HttpResponse:
    if request.POST["save"] == "species":
        return redirect("teams:species", team.pk, slot)
    if request.POST["save"] in map(str, range(len(team.pokemon))):
        return redirect("teams:edit", team.pk, request.POST["save"])
    return redirect(team)


def _draft_at(team: BuiltTeam, slot: int) -> Draft:
    if slot >= len(team.pokemon):
        raise Http404
    return team.drafts[slot]


def _readouts(dex: Gen3Dex, form: SetForm, draft: Draft) -> dict[str, Any]:
    typed = [form[name] for name in form.move_fields]
    return {
        "world": dex.world,
        "member": member_of(dex, draft),
        "moves": [
            (field, readouts.move_note(dex, draft, read_move(dex, field.value() or "")[0]))
            for field in typed
        ],
        "stats": [
            (stat, form[f"ev_{stat.key}"], form[f"iv_{stat.key}"])
            for stat in readouts.stat_readouts(dex, draft)
        ],
        "evs_left": MAX_EVS - sum(draft.evs.values()),
        "power": hidden_power_of(draft.ivs),
        "item_note": readouts.item_note(dex, draft.item),
        "ability_note": readouts.ability_note(dex, draft.ability),
        "move_options": [
            (move.name, readouts.move_figures(dex, move, draft))
            for move in legal_moves(dex, draft.species)
        ],
        "item_options": [
            (item.name, readouts.item_note(dex, item.slug)) for item in battle_items(dex)
        ],
    }


def _faults(dex: Gen3Dex, team: BuiltTeam, slot: int, draft: Draft) -> dict[str, Any]:
    drafts = team.drafts
    drafts[slot] = draft
    faults, verdicts = judge(dex, drafts, builder_formats())
    return {
        "faults": [fault.message for fault in faults if fault.slot == slot],
        "format_faults": [
            f"In {rules.name}: {fault.message}"
            for rules, against in verdicts
            for fault in against
            if fault.slot == slot
        ],
    }
