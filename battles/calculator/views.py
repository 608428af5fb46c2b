from collections.abc import Iterator, Sequence
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.cache import patch_vary_headers
from django.utils.http import urlencode
from django.views.decorators.http import require_safe
from django_htmx.http import replace_url

from battles.calculator.forms import MOVE_FIELDS, FieldForm, SideForm, Values, values_of
from battles.calculator.results import chances_by_turn, line_of, results_of
from battles.calculator.sides import PREFIXES, Side, read_side, sets_for
from battles.engine.gen3.estimates.calculator.matchup import Matchup
from battles.engine.gen3.weather import WEATHER_WORDS
from pokedex.dex.growth import STAT_NAMES
from pokedex.snapshots import current_dex
from pokedex.worlds.gen3 import Gen3World
from pokedex.worlds.gen3.records import Gen3Dex
from pokedex.worlds.gen3.sets import stats_of
from pokedex.worlds.gen3.teams.drafts import Draft
from pokedex.worlds.gen3.teams.export import STAT_ABBREVIATIONS
from pokedex.worlds.gen3.teams.named_sets import by_tier_and_use
from pokedex.worlds.gen3.teams.names import name_of
from trainers.views.access import account_of

_SWITCHES = (
    "critical",
    "reflect",
    "light_screen",
    "seeded",
    "switching_out",
    "flash_fire",
    "helped",
)


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    dex, query = current_dex(Gen3World.key), request.GET.dict()
    live = bool(getattr(request, "htmx", False))
    if "team" in query:
        query["a-own"] = f"{query['team']}.{query.get('slot', 0)}"
    account = account_of(request)
    teams = list(account.teams.all()) if account else []
    own = {team: {f"{team.pk}.{n}": each for n, each in enumerate(team.drafts)} for team in teams}
    by_key = {key: draft for drafts in own.values() for key, draft in drafts.items()}
    sides = [read_side(dex, query, prefix, by_key) for prefix in PREFIXES]
    if "a-shown" in query and any(side.replaced for side in sides):
        query.pop("pick", None)
    field = FieldForm(query)
    faults = list(_faults(sides, field))

    shortest = sides[0].form.query() | sides[1].form.query()
    shortest |= {name: query[name] for name in ("weather", "doubles", "pick") if query.get(name)}
    link = f"{request.path}?{urlencode(shortest)}"
    # A form sent without JavaScript, or a pick of the visitor's own, is no address to share.
    is_unfit = "a-shown" in query or "a-own" in query
    if is_unfit and not (live or faults or any(side.others for side in sides)):
        return redirect(link)

    context = {
        "world": dex.world,
        "sides": [_side_context(dex, side, shortest) for side in sides],
        "field": field,
        "faults": faults,
        "link": link,
        "teams": [
            (team.name, [(key, name_of(dex.species, each.species)) for key, each in drafts.items()])
            for team, drafts in own.items()
        ],
    }
    if not faults:
        context |= _figures(dex, sides, field, query.get("pick", ""))
    if live:
        response = replace_url(render(request, "calculator/update.html", context), link)
    else:
        page = context | _names(dex)
        response = render(request, "calculator/index.html", page, status=400 if faults else 200)
    patch_vary_headers(response, ["HX-Request"])
    return response


def _faults(sides: Sequence[Side], field: FieldForm) -> Iterator[str]:
    for side, which in zip(sides, ("First", "Second"), strict=True):
        if side.refusal:
            yield f"{which} Pokémon: {side.refusal}"
        for name, errors in side.form.errors.items():
            # Without a species, the rest of its set was never filled in.
            if name == "species":
                yield f"{which} Pokémon: {errors[0]}"
            elif side.form.record and not side.refusal:
                yield f"{side.form.record.name}, {side.form[name].label}: {errors[0]}"
    yield from (f"Weather: {errors[0]}" for errors in field.errors.values())


def _side_context(dex: Gen3Dex, side: Side, query: Values) -> dict[str, Any]:
    form = side.form
    totals = stats_of(dex, form.combatant().pokemon).by_id() if form.is_valid() else {}
    return {
        **side._asdict(),
        "species": form.record,
        "sets": [
            (each.name, _holds(dex, form, each.draft))
            for each in (sets_for(dex, form.record.slug) if form.record else ())
        ],
        "others": [
            (name_of(dex.species, each.species), _query_with(dex, query, form, each))
            for each in side.others
        ],
        "moves": [form[name] for name in MOVE_FIELDS],
        "switches": [form[name] for name in _SWITCHES],
        "stats": [
            {
                "key": stat,
                "name": STAT_ABBREVIATIONS[stat],
                "fields": [form[n] for n in _fields_of(stat) if n in form.fields],
                "total": totals.get(stat),
            }
            for stat in STAT_NAMES
        ],
    }


def _fields_of(stat: str) -> list[str]:
    return [f"{kind}_{stat}" for kind in ("ev", "iv", "stage")]


def _holds(dex: Gen3Dex, form: SideForm, draft: Draft) -> bool:
    return all(form.values.get(name, "") == value for name, value in values_of(dex, draft).items())


def _query_with(dex: Gen3Dex, query: Values, form: SideForm, draft: Draft) -> str:
    return urlencode(query | {form.add_prefix(k): v for k, v in values_of(dex, draft).items()})


def _figures(dex: Gen3Dex, sides: Sequence[Side], field: FieldForm, pick: str) -> dict[str, Any]:
    first, second = (side.form.combatant() for side in sides)
    matchup = Matchup(dex, first, second, field.given_weather(), field.cleaned_data["doubles"])
    names = [dex.species[each.pokemon.species].name for each in matchup.combatants]
    results = [results_of(dex, matchup, side, prefix) for side, prefix in enumerate(PREFIXES)]
    strongest = max(results[0], key=lambda each: each.attack.damage.high)
    by_key = {each.key: (side, each) for side in (0, 1) for each in results[side]}
    side, picked = by_key.get(pick, (0, strongest))
    return {
        "directions": [
            {
                "user": names[each],
                "target": names[1 - each],
                "speed": matchup.speed(each),
                "lead": matchup.speed(each) - matchup.speed(1 - each),
                "results": results[each],
            }
            for each in (0, 1)
        ],
        "weather": WEATHER_WORDS.get(matchup.weather),
        "picked": picked,
        "chances": chances_by_turn(picked.attack.knockouts),
        "line": line_of(dex, matchup, side, picked),
    }


def _names(dex: Gen3Dex) -> dict[str, list[str]]:
    """What the search boxes offer."""
    held = (item for item in dex.items.values() if item.held_effect)
    return {
        "species_names": [each.name for each in sorted(dex.species.values(), key=by_tier_and_use)],
        "move_names": sorted(move.name for move in dex.moves.values()),
        "item_names": sorted(item.name for item in held),
    }
