"""Editing one Pokémon's set."""

from collections import defaultdict
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from battles.teambuilder import readouts
from battles.teambuilder.cards import member_of, offer_of
from battles.teambuilder.changes import NoRoomError, after_press
from battles.teambuilder.formats import builder_dex, builder_formats, format_of
from battles.teambuilder.forms import MoveFilterForm, SetForm
from battles.teambuilder.move_table import move_rows
from battles.teambuilder.search import battle_items
from battles.teambuilder.speeds import ladders
from battles.teambuilder.views.access import builder_page, draft_at
from common.errors import RefusedError
from pokedex.worlds.gen3.hidden_power import hidden_power_of
from pokedex.worlds.gen3.records import Gen3Dex
from pokedex.worlds.gen3.teams.clauses import TeamRules
from pokedex.worlds.gen3.teams.drafts import MAX_EVS, TEAM_SIZE, Draft
from pokedex.worlds.gen3.teams.export import move_names, spread_text
from pokedex.worlds.gen3.teams.legality import team_faults
from pokedex.worlds.gen3.teams.named_sets import usual_sets
from pokedex.worlds.gen3.teams.names import read_move
from pokedex.worlds.gen3.teams.speed_tiers import speed_tiers
from pokedex.worlds.gen3.teams.training import suggest_spread
from trainers.models import Account, BuiltTeam
from trainers.teams import services

PANES = {"moves": "Moves", "stats": "Stats", "details": "Item and more"}


@builder_page
def edit(request: HttpRequest, account: Account, team: BuiltTeam, slot: int) -> HttpResponse:
    """A post without `save` only shows what the set would be."""
    dex, draft, posted = builder_dex(), draft_at(team, slot), request.POST
    form, refusal, incoming = SetForm(dex, draft), "", ""
    mark = posted.get("mark", services.mark_of(draft))
    if request.method == "POST" and (form := SetForm(dex, draft, posted)).is_valid():
        draft = typed = form.draft()
        try:
            if "save" in posted:
                form.check_power()
                services.put_pokemon(team, slot, draft, mark=mark)
                return _after_saving(request, team, slot)
            draft = after_press(dex, typed, posted)
        except services.TeamChangedError as error:
            refusal = f"{error} Save again to overwrite this Pokémon."
            mark = services.mark_of(draft_at(team, slot))
        except NoRoomError:
            incoming = posted["learn"]
        except RefusedError as error:
            refusal = str(error)
        # A type of Hidden Power moves into the IVs, which alone decide it from then on.
        if draft != typed or form.asked_power():
            form = form.showing(draft)
    rules = format_of(dex, team, builder_formats())
    context = {
        "team": team,
        "slot": slot,
        "rules": rules,
        "form": form,
        "mark": mark,
        "refusal": refusal,
        "incoming": incoming,
        "panes": PANES,
        "pane": posted.get("pane") if posted.get("pane") in PANES else "moves",
        "members": [member_of(dex, each) for each in team.drafts[:TEAM_SIZE]],
        **_readouts(dex, form, draft),
        **_choices(request, dex, rules, draft),
        **_faults(dex, rules, team, slot, form, draft),
    }
    return render(request, "teams/editor.html", context)


def _after_saving(request: HttpRequest, team: BuiltTeam, slot: int) -> HttpResponse:
    if request.POST["save"] == "species":
        return redirect("teams:species", team.pk, slot)
    if request.POST["save"] in map(str, range(len(team.pokemon))):
        return redirect("teams:edit", team.pk, request.POST["save"])
    return redirect(team)


def _readouts(dex: Gen3Dex, form: SetForm, draft: Draft) -> dict[str, Any]:
    typed = [form[name] for name in form.move_fields]
    return {
        "world": dex.world,
        "member": member_of(dex, draft),
        "move_names": move_names(dex, draft),
        "moves": [
            (field, readouts.move_note(dex, draft, read_move(dex, field.value() or "")[0]))
            for field in typed
        ],
        "stats": [
            (stat, form[f"ev_{stat.key}"], form[f"iv_{stat.key}"])
            for stat in readouts.stat_readouts(dex, draft)
        ],
        "most_evs": MAX_EVS,
        "evs_left": MAX_EVS - sum(draft.evs.values()),
        "power": hidden_power_of(draft.ivs),
        "item_note": readouts.item_note(dex, draft.item),
        "ability_note": readouts.ability_note(dex, draft.ability),
    }


def _choices(request: HttpRequest, dex: Gen3Dex, rules: TeamRules, draft: Draft) -> dict[str, Any]:
    sets = usual_sets(dex, draft.species, rules) if draft.species in dex.species else ()
    filters = MoveFilterForm(dex, request.POST or request.GET)
    suggestion = suggest_spread(dex, draft)
    return {
        "sets": [(offer_of(dex, usual), readouts.is_set(draft, usual.draft)) for usual in sets],
        "filters": filters,
        "rows": move_rows(dex, draft, rules, filters.wanted()),
        "suggestion": suggestion,
        "suggested_evs": spread_text(suggestion.evs, 0) if suggestion else "",
        "ladders": ladders(dex, draft, rules),
        "speed_tiers": speed_tiers(dex, rules),
        "move_options": readouts.move_options(dex, draft),
        "item_options": [
            (item.name, readouts.item_note(dex, item.slug)) for item in battle_items(dex)
        ],
    }


def _faults(
    dex: Gen3Dex, rules: TeamRules, team: BuiltTeam, slot: int, form: SetForm, draft: Draft
) -> dict[str, Any]:
    """All of the Pokémon's, and the same by the field that shows them."""
    drafts = team.drafts
    drafts[slot] = draft
    found = [
        (form.place_of(name), f"{form.fields[name].label}: {error}")
        for name, errors in form.errors.items()
        for error in errors
    ] + [
        (form.place_of(form.box_of(fault.field)), fault.message)
        for fault in team_faults(dex, drafts, rules)
        if fault.slot == slot
    ]
    by_field = defaultdict(list)
    for name, message in found:
        by_field[name].append(message)
    return {"faults": [message for _, message in found], "faults_of": dict(by_field)}
