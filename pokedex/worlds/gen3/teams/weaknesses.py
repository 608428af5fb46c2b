"""How a team stands up to each type of attack."""

from collections.abc import Sequence
from typing import NamedTuple

from pokedex.dex.records import Type
from pokedex.worlds.gen3.records import Gen3Dex
from pokedex.worlds.gen3.teams.drafts import Draft

_BY_ABILITY = {
    ("levitate", "ground"): 0,
    ("flash_fire", "fire"): 0,
    ("water_absorb", "water"): 0,
    ("volt_absorb", "electric"): 0,
    ("thick_fat", "fire"): 0.5,
    ("thick_fat", "ice"): 0.5,
}


class TypeWeakness(NamedTuple):
    type: Type
    weak: int
    resist: int
    """Those that are immune count too."""

    @property
    def is_gap(self) -> bool:
        return self.weak >= self.resist + 2


def exposures(dex: Gen3Dex, team: Sequence[Draft]) -> list[TypeWeakness]:
    known = [draft for draft in team if draft.species in dex.species]
    taken = {slug: [_damage_taken(dex, draft, slug) for draft in known] for slug in dex.types}
    return [
        TypeWeakness(
            dex.types[slug], sum(each > 1 for each in shares), sum(each < 1 for each in shares)
        )
        for slug, shares in taken.items()
    ]


def _damage_taken(dex: Gen3Dex, draft: Draft, attack: str) -> float:
    share = dex.effectiveness(attack, dex.species[draft.species].types)
    ability = dex.abilities.get(draft.ability or "")
    effect = ability.effect if ability else ""
    if effect == "wonder_guard" and share <= 1:
        return 0
    return share * _BY_ABILITY.get((effect, attack), 1)
