"""What the editor says about a set while it is being changed."""

from typing import NamedTuple

from battles.teambuilder.move_table import category_of
from pokedex.dex.growth import STAT_NAMES
from pokedex.worlds import WORLDS
from pokedex.worlds.gen3.hidden_power import hidden_power_of
from pokedex.worlds.gen3.hidden_power_ivs import HIDDEN_POWER
from pokedex.worlds.gen3.learning.learnsets import learnable_moves
from pokedex.worlds.gen3.records import Gen3Dex, Gen3Move
from pokedex.worlds.gen3.teams.drafts import Draft, draft_stats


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
    bases, values = species.stats.by_id(), draft_stats(dex, draft).by_id()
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
    parts = (
        dex.types[kind].name if kind in dex.types else "",
        category_of(dex, move, kind),
        power and f"{power} power",
        move.accuracy and f"{move.accuracy}%",
    )
    return " · ".join(part for part in parts if part)


def move_note(dex: Gen3Dex, draft: Draft, slug: str) -> str:
    return move_figures(dex, dex.moves[slug], draft) if slug in dex.moves else ""


def move_options(dex: Gen3Dex, draft: Draft) -> list[str]:
    slugs = learnable_moves(dex, draft.species) if draft.species in dex.species else dex.moves
    return sorted(dex.moves[slug].name for slug in slugs)


def is_set(draft: Draft, named: Draft) -> bool:
    def in_battle(one: Draft) -> tuple[object, ...]:
        return set(one.moves), one.item, one.ability, one.nature, one.evs, one.ivs

    return in_battle(draft) == in_battle(named)


def item_note(dex: Gen3Dex, slug: str | None) -> str:
    item = dex.items.get(slug or "")
    return WORLDS[dex.world].describe_item(dex, item) if item else ""


def ability_note(dex: Gen3Dex, slug: str | None) -> str:
    ability = dex.abilities.get(slug or "")
    return WORLDS[dex.world].describe_ability(dex, ability) if ability else ""
