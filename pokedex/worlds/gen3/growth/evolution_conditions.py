"""What an evolution's `condition` may say in Gen 3."""

from collections.abc import Iterator

from pokedex.dex.families import later_forms
from pokedex.worlds.gen3.records import Gen3Dex

HOLDING = "holding:"
"""Followed by the slug of an item that the Pokémon must hold."""

CONDITIONS = {
    "friendship": "with high friendship",
    "friendship:day": "with high friendship, by day",
    "friendship:night": "with high friendship, by night",
    "attack:higher": "with Attack above Defence",
    "attack:lower": "with Attack below Defence",
    "attack:equal": "with Attack equal to Defence",
    "personality:even": "if born with an even personality",
    "personality:odd": "if born with an odd personality",
    "shed": "left behind when it evolves",
}


def evolution_conditions(dex: Gen3Dex) -> dict[str, str]:
    holding = {HOLDING + slug: f"while holding {item.name}" for slug, item in dex.items.items()}
    return CONDITIONS | holding


def evolution_faults(dex: Gen3Dex) -> Iterator[str]:
    conditions = evolution_conditions(dex)
    for species in dex.species.values():
        for evolution in species.evolutions:
            if evolution.condition and evolution.condition not in conditions:
                yield f"{species.name}: “{evolution.condition}” is no condition of evolution"
            if not (evolution.level or evolution.item or evolution.condition):
                yield f"{species.name}: an evolution needs a level, an item or a condition"
        if species.evolutions and species.slug in later_forms(dex, species.slug):
            yield f"{species.name}: its evolutions form a loop"
