"""The public pokédex. Each page reads the frozen Dex, at one query."""

from collections import defaultdict
from typing import Any

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers

from pokedex.catalogue import (
    PAGE_OF_SECTION,
    Card,
    cards_of,
    family_of,
    matchups,
    search,
    stat_bars,
)
from pokedex.dex import AnyDex
from pokedex.dex.records import BY_LEVEL
from pokedex.snapshots import current_dex
from pokedex.worlds import DEFAULT_WORLD, WORLDS

PAGE_SIZE = 48
METHOD_HEADINGS = {
    "level": "By level",
    "machine": "By machine",
    "tutor": "From a tutor",
    "other_game": "By level in another game",
    "egg": "From an egg",
    "event": "From an event",
}


@require_safe
@vary_on_headers("HX-Request")
def index(request: HttpRequest, world: str = "", section: str = "species") -> HttpResponse:
    """Without a world, that in which the visitor is playing."""
    dex = _dex(world or str(getattr(request.user, "world", DEFAULT_WORLD)))
    if section not in PAGE_OF_SECTION:
        raise Http404
    cards = cards_of(dex, section)
    orders = ["Name", *dict.fromkeys(label for card in cards for label in card.figures)]
    text, type_, order = (request.GET.get(name, "").strip() for name in ("q", "type", "sort"))
    order = order if order in orders else ""
    found = search(cards, text=text[:60], type_=type_, order=order)
    page = Paginator(found, PAGE_SIZE).get_page(request.GET.get("page"))
    context = {
        "page": page,
        "extra_forms": section == "species" and len(found) - len(set(map(_base, found))),
        "rows": [(card, card.figures.get(order)) for card in page],
        "chosen": {"text": text, "type": type_, "order": order},
        "orders": orders,
        "has_types": any(card.types for card in cards),
        "live": "HX-Request" in request.headers,
    }
    return _render(request, "results" if context["live"] else "index", dex, section, context)


@require_safe
def type_chart(request: HttpRequest, world: str) -> HttpResponse:
    dex = _dex(world)
    rows = [
        (attacker, [dex.effectiveness(attacker.slug, [defender]) for defender in dex.types])
        for attacker in dex.types.values()
    ]
    return _render(request, "chart", dex, "types", {"rows": rows})


@require_safe
def species(request: HttpRequest, world: str, slug: str) -> HttpResponse:
    card = _card(world, "species", slug)
    dex, record = card.dex, card.record
    moves = defaultdict(list)
    for learned in record.learnset:
        moves[learned.method].append((Card(dex, "moves", learned.move), learned.level))
    everyone = cards_of(dex, "species")
    place = everyone.index(card)
    context = {
        "card": card,
        "previous": everyone[place - 1] if place else None,
        "next": next(iter(everyone[place + 1 :]), None),
        "bars": stat_bars(card),
        "abilities": [Card(dex, "abilities", each) for each in getattr(record, "abilities", ())],
        "matchups": matchups(dex, record),
        "family": family_of(dex, slug),
        "forms": [each for each in everyone if each != card and _base(each) == _base(card)],
        "places": [
            (area, encounter, 100 * encounter.weight / sum(e.weight for e in area.encounters))
            for area in sorted(dex.areas.values(), key=lambda area: area.order)
            for encounter in area.encounters
            if encounter.species == slug
        ],
        "learnset": [
            (method, heading, method in BY_LEVEL, moves[method])
            for method, heading in METHOD_HEADINGS.items()
            if moves[method]
        ],
    }
    return _render(request, "species", dex, "species", context)


@require_safe
def move(request: HttpRequest, world: str, slug: str) -> HttpResponse:
    card = _card(world, "moves", slug)
    learners: dict[str, dict[Card, str]] = {heading: {} for heading in METHOD_HEADINGS.values()}
    for each in cards_of(card.dex, "species"):
        for learned in each.record.learnset:
            if learned.move == slug:
                note = f"Level {learned.level}" if learned.method in BY_LEVEL else ""
                learners[METHOD_HEADINGS[learned.method]].setdefault(each, note)
    return _entry_page(request, card, {f"Learned {h.lower()}": learners[h] for h in learners})


@require_safe
def ability(request: HttpRequest, world: str, slug: str) -> HttpResponse:
    card = _card(world, "abilities", slug)
    everyone = cards_of(card.dex, "species")
    holders = {each: "" for each in everyone if slug in getattr(each.record, "abilities", ())}
    return _entry_page(request, card, {"Species with this ability": holders})


@require_safe
def item(request: HttpRequest, world: str, slug: str) -> HttpResponse:
    card = _card(world, "items", slug)
    dex = card.dex
    evolved = {
        Card(dex, "species", evolution.into): f"From {each.name}"
        for each in dex.species.values()
        for evolution in each.evolutions
        if slug in (evolution.item, evolution.condition.partition(":")[2])
    }
    taught = getattr(card.record, "teaches", None)
    return _entry_page(
        request,
        card,
        {"Evolutions": evolved},
        stock=dex.stock.get(slug),
        teaches=taught and Card(dex, "moves", taught),
    )


def _base(card: Card) -> str:
    return getattr(card.record, "form_of", None) or card.slug


def _dex(world: str) -> AnyDex:
    if world not in WORLDS:
        raise Http404
    return current_dex(world)


def _card(world: str, section: str, slug: str) -> Card:
    dex = _dex(world)
    if slug not in getattr(dex, section):
        raise Http404
    return Card(dex, section, slug)


def _entry_page(
    request: HttpRequest, card: Card, groups: dict[str, dict[Card, str]], **more: Any
) -> HttpResponse:
    shown = [(heading, list(cards.items())) for heading, cards in groups.items() if cards]
    return _render(request, "entry", card.dex, card.section, {"card": card, "groups": shown} | more)


def _render(
    request: HttpRequest, template: str, dex: AnyDex, section: str, context: dict[str, Any]
) -> HttpResponse:
    world = WORLDS[dex.world]
    titles = {each: each.title() for each in (*PAGE_OF_SECTION, "types") if getattr(dex, each)}
    titles["moves"] = f"{world.move_noun.title()}s"
    frame = {
        "dex": dex,
        "world": world,
        "worlds": WORLDS.values(),
        "section": section,
        "section_title": titles.get(section, section.title()),
        "sections": list(titles.items()),
    }
    return render(request, f"pokedex/{template}.html", frame | context)
