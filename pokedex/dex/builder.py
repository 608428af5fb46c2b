"""The one way from a document, whether of files or of the database, to a Dex."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec

from pokedex.dex.discoveries import Discovery
from pokedex.dex.errors import DexError
from pokedex.dex.frozen import AnyDex, Dex
from pokedex.dex.growth import StatSpecies
from pokedex.dex.records import Ability, Area, Nature, Opponent, Record, Stock, Type
from pokedex.dex.runs.bosses import Boss
from pokedex.dex.runs.events import RunEvent
from pokedex.dex.runs.perks import Perk
from pokedex.dex.sources import in_plain_words
from pokedex.dex.world import Document, World


def sections_of(world: World) -> dict[str, type[Record]]:
    return {
        "types": Type,
        "abilities": Ability,
        "natures": Nature,
        "moves": world.move_record,
        "items": world.item_record,
        "species": world.species_record,
        "areas": Area,
        "opponents": Opponent,
        "stock": Stock,
        "discoveries": Discovery,
        "perks": Perk,
        "events": RunEvent,
        "bosses": Boss,
    }


def build_dex(world: World, document: Document) -> AnyDex:
    sections = sections_of(world)
    faults = [f"{name}: no such section" for name in document if name not in sections]
    tables: dict[str, dict[str, Any]] = {name: {} for name in sections}
    for name, record_class in sections.items():
        for row in document.get(name, ()):
            key = row.get("slug") or row.get("item", "")
            if key in tables[name]:
                faults.append(f"{name} {key}: listed twice")
            try:
                tables[name][key] = msgspec.convert(row, record_class)
            except msgspec.ValidationError as error:
                faults.append(f"{name} {key}: {in_plain_words(error)}")
    dex: AnyDex = Dex(world.key, **tables)
    if (
        faults := faults
        or list(_missing_references(dex))
        or [*_faults(world, dex), *world.faults(dex)]
    ):
        raise DexError(faults)
    return dex


def bundled_dex(world: World, fixtures: Path) -> AnyDex:
    return build_dex(world, world.read_bundled(fixtures / world.key))


def _faults(world: World, dex: AnyDex) -> Iterator[str]:
    """What no world can play with."""
    named = (dex.types, dex.abilities, dex.natures, dex.moves, dex.items, dex.species)
    of_runs = (dex.perks, dex.events, dex.bosses)
    for section in (*named, dex.areas, dex.opponents, dex.discoveries, *of_runs):
        for entry in section.values():
            if re.search(r"[\x00-\x1f\x7f-\x9f]", entry.name):
                yield f"{entry.name!r}: a name cannot hold control characters"
    for species in dex.species.values():
        if len(set(species.types)) < len(species.types):
            yield f"{species.name}: its two types are the same"
        if len(set(species.learnset)) < len(species.learnset):
            yield f"{species.name}: its learnset has the same entry twice"
        if isinstance(species, StatSpecies):
            if not all(1 <= stat <= 255 for stat in species.stats.values()):
                yield f"{species.name}: it needs six base stats from 1 to 255"
            if max(species.effort.values()) > 255:
                yield f"{species.name}: it can give at most 255 effort points in a stat"
    for area in dex.areas.values():
        for encounter in area.encounters:
            if encounter.min_level > encounter.max_level:
                yield f"{area.name}: the levels of “{encounter.species}” are reversed"
    for discovery in dex.discoveries.values():
        yield from (f"{discovery.name}: {fault}" for fault in discovery.faults(dex.opponents))
    for part in (part for section in of_runs for part in section.values()):
        faults = part.faults() if world.has_runs else [f"{world.name} has no runs"]
        yield from (f"{part.name}: {fault}" for fault in faults)


def _missing_references(dex: AnyDex) -> Iterator[str]:
    for owner, section, slug in _references(dex):
        if slug is not None and slug not in getattr(dex, section):
            yield f"{owner}: “{slug}” is not among the {section}"


def _references(dex: AnyDex) -> Iterator[tuple[str, str, str | None]]:
    for type_ in dex.types.values():
        yield from ((type_.name, "types", slug) for slug in type_.against)
    for move in dex.moves.values():
        yield move.name, "types", move.type
    for species in dex.species.values():
        yield from ((species.name, "types", slug) for slug in species.types)
        yield from ((species.name, "moves", learned.move) for learned in species.learnset)
        for evolution in species.evolutions:
            yield species.name, "species", evolution.into
            yield species.name, "items", evolution.item
    for area in dex.areas.values():
        yield from ((area.name, "species", encounter.species) for encounter in area.encounters)
    for opponent in dex.opponents.values():
        yield opponent.name, "items", opponent.reward
        for member in opponent.team:
            yield opponent.name, "species", member.species
            yield opponent.name, "items", member.item
            yield from ((opponent.name, "moves", slug) for slug in member.moves)
    for discovery in dex.discoveries.values():
        for option in discovery.options:
            yield from ((discovery.name, "items", slug) for slug in (option.item, option.cost_item))
            yield discovery.name, "species", option.species
            yield discovery.name, "opponents", option.opponent
    yield from (("The shop", "items", slug) for slug in dex.stock)
    yield from _references_of_runs(dex)


def _references_of_runs(dex: AnyDex) -> Iterator[tuple[str, str, str | None]]:
    for perk in dex.perks.values():
        yield from ((perk.name, "types", effect.type) for effect in perk.effects)
    for event in dex.events.values():
        for option in event.options:
            yield event.name, "items", option.item
            yield event.name, "moves", option.move
            yield event.name, "perks", option.perk
            yield event.name, "species", option.species
    for boss in dex.bosses.values():
        yield boss.name, "perks", boss.perk
        for member in boss.team:
            yield boss.name, "species", member.species
            yield boss.name, "items", member.item
            yield boss.name, "abilities", member.ability
            yield from ((boss.name, "moves", slug) for slug in member.moves)
