"""What the editor says about a set while it is being changed."""

from typing import NamedTuple

from pokedex.dex.growth import STAT_NAMES
from pokedex.worlds import WORLDS
from pokedex.worlds.gen3.hidden_power import hidden_power_of
from pokedex.worlds.gen3.records import Gen3Dex, Gen3Move
from pokedex.worlds.gen3.sets import PokemonSet, stats_of
from pokedex.worlds.gen3.teams.drafts import Draft
from pokedex.worlds.gen3.typed_ivs import HIDDEN_POWER


class StatReadout(NamedTuple):
    key: str
    name: str
    base: int | None
    value: int | None
    nature: str
    """`+`, `−` or nothing."""


def stat_readouts(dex: Gen3Dex, draft: Draft) -> list[StatReadout]:
    species, nature = dex.species.get(draft.species), dex.natures.get(draft.nature)
    if species is None or nature is None:
        return [StatReadout(key, name, None, None, "") for key, name in STAT_NAMES.items()]
    pokemon = PokemonSet(
        species=species.slug,
        level=draft.level,
        nature=nature.slug,
        moves=(),
        ivs=draft.ivs,
        evs=draft.evs,
    )
    bases, values = species.stats.by_id(), stats_of(dex, pokemon).by_id()
    return [
        StatReadout(
            key,
            name,
            bases[key],
            values[key],
            "+" * (key == nature.raises) + "−" * (key == nature.lowers),
        )
        for key, name in STAT_NAMES.items()
    ]


def move_figures(dex: Gen3Dex, move: Gen3Move, draft: Draft) -> str:
    """Such as `Fire · special · 95 power · 100%`."""
    kind, power = move.type or "", move.power
    if move.slug == HIDDEN_POWER:
        kind, power = hidden_power_of(draft.ivs)
    special = kind in dex.types and dex.types[kind].special
    parts = (
        dex.types[kind].name if kind in dex.types else "",
        move.category or ("special" if special else "physical"),
        power and f"{power} power",
        move.accuracy and f"{move.accuracy}%",
    )
    return " · ".join(part for part in parts if part)


def move_note(dex: Gen3Dex, draft: Draft, slug: str) -> str:
    if (move := dex.moves.get(slug)) is None:
        return ""
    return f"{move_figures(dex, move, draft)}. {WORLDS[dex.world].describe_move(dex, move)}"


def item_note(dex: Gen3Dex, slug: str | None) -> str:
    item = dex.items.get(slug or "")
    return WORLDS[dex.world].describe_item(dex, item) if item else ""


def ability_note(dex: Gen3Dex, slug: str | None) -> str:
    ability = dex.abilities.get(slug or "")
    return WORLDS[dex.world].describe_ability(dex, ability) if ability else ""
