"""The figures that the pages show for each kind of record."""

from functools import singledispatch
from typing import NamedTuple

from pokedex.dex import AnyDex
from pokedex.dex.growth import STAT_NAMES, StatSpecies
from pokedex.dex.records import Item, Move, Species
from pokedex.models.columns import label_of
from pokedex.worlds.classic import is_special
from pokedex.worlds.classic.records import ClassicMove
from pokedex.worlds.elemental.records import ElementalSpecies, Skill
from pokedex.worlds.gen3.records import Gen3Item, Gen3Move, Gen3Species
from pokedex.worlds.supemon.records import SupemonMove, SupemonSpecies

Facts = dict[str, str | int | None]
"""By label. None is shown as a dash."""


class Stat(NamedTuple):
    value: int
    text: str


@singledispatch
def stats_of(species: Species) -> dict[str, Stat]:
    return {}


@stats_of.register
def _(species: StatSpecies) -> dict[str, Stat]:
    return {
        STAT_NAMES[id_]: Stat(value, str(value)) for id_, value in species.stats.by_id().items()
    }


@stats_of.register
def _(species: ElementalSpecies) -> dict[str, Stat]:
    ranges = {
        "Life": (species.min_life, species.max_life),
        "Energy": (species.min_energy, species.max_energy),
        "Regeneration": (species.min_regeneration, species.max_regeneration),
        "Resistance": (species.min_resistance, species.max_resistance),
    }
    return {label: Stat(high, f"{low}–{high}") for label, (low, high) in ranges.items()}


@stats_of.register
def _(species: SupemonSpecies) -> dict[str, Stat]:
    names = ("hp", "attack", "defence", "evasion", "accuracy", "speed")
    values = {label_of(name): getattr(species, name) for name in names}
    return {label: Stat(value, str(value)) for label, value in values.items()}


@singledispatch
def facts_of(record: Species | Move | Item, dex: AnyDex) -> Facts:
    return {}


@facts_of.register
def _growth_facts(species: StatSpecies, dex: AnyDex) -> Facts:
    effort = [f"{n} {STAT_NAMES[stat]}" for stat, n in species.effort.by_id().items() if n]
    return {
        "Base stat total": sum(species.stats.values()),
        "Growth": label_of(species.growth),
        "Base experience": species.base_experience,
        "Effort points": ", ".join(effort) or None,
    }


@facts_of.register
def _(species: Gen3Species, dex: AnyDex) -> Facts:
    eighths = species.female_eighths
    return _growth_facts(species, dex) | {
        "Catch rate": f"{species.catch_rate} of 255",
        "Gender": "None" if eighths is None else f"{eighths * 12.5:g}% female",
        "Weight": f"{species.weight_hg / 10:g} kg",
        "Egg groups": ", ".join(map(label_of, species.egg_groups)) or None,
        "Tier": species.tier and label_of(species.tier),
    }


@facts_of.register
def _(species: ElementalSpecies, dex: AnyDex) -> Facts:
    return {"Levels": f"{species.min_level}–{species.max_level}"}


@facts_of.register
def _(move: Gen3Move, dex: AnyDex) -> Facts:
    by_type = "special" if move.type and dex.types[move.type].special else "physical"
    return {
        "Category": label_of(move.category or by_type),
        "Power": move.power or None,
        "Accuracy": move.accuracy,
        "PP": move.pp,
    }


@facts_of.register
def _(move: ClassicMove, dex: AnyDex) -> Facts:
    category = "Special" if is_special(dex, move) else "Physical"
    return {"Category": category, "Power": move.power, "Accuracy": move.accuracy}


@facts_of.register
def _(skill: Skill, dex: AnyDex) -> Facts:
    return {
        "Kind": label_of(skill.kind),
        "Power": skill.power or None,
        "Accuracy": skill.accuracy if skill.kind == "attack" else None,
        "Cost": skill.cost,
    }


@facts_of.register
def _(move: SupemonMove, dex: AnyDex) -> Facts:
    return {"Damage": move.damage or None}


@facts_of.register
def _(item: Item, dex: AnyDex) -> Facts:
    return {"Price": item.price or None}


@facts_of.register
def _(item: Gen3Item, dex: AnyDex) -> Facts:
    return {"Pocket": label_of(item.pocket), "Price": item.price or None}
