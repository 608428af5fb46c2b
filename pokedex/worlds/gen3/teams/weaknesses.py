"""How a team stands up to each type of attack, and what its own attacks cover."""

from collections.abc import Sequence
from typing import NamedTuple

from pokedex.dex.records import Type
from pokedex.worlds.gen3.records import Gen3Dex, Gen3Species
from pokedex.worlds.gen3.teams.attacks import attacks_of
from pokedex.worlds.gen3.teams.clauses import TeamRules
from pokedex.worlds.gen3.teams.drafts import Draft
from pokedex.worlds.gen3.teams.metagame import common_sets

_BY_ABILITY = {
    ("levitate", "ground"): 0,
    ("flash_fire", "fire"): 0,
    ("water_absorb", "water"): 0,
    ("volt_absorb", "electric"): 0,
    ("thick_fat", "fire"): 0.5,
    ("thick_fat", "ice"): 0.5,
}


class Matchup(NamedTuple):
    type: Type
    taken: list[float]
    """The multiplier of its attacks on each member."""
    hitters: int
    """How many members have an attack that is super-effective against it."""

    @property
    def is_gap(self) -> bool:
        weak, resist = sum(each > 1 for each in self.taken), sum(each < 1 for each in self.taken)
        return weak >= resist + 2


def matchups(dex: Gen3Dex, team: Sequence[Draft]) -> list[Matchup]:
    attacks = [_attack_types(dex, draft) for draft in team]
    return [
        Matchup(
            kind,
            [damage_taken(dex, draft, slug) for draft in team],
            sum(any(dex.effectiveness(each, (slug,)) > 1 for each in own) for own in attacks),
        )
        for slug, kind in dex.types.items()
    ]


def uncovered(dex: Gen3Dex, team: Sequence[Draft], rules: TeamRules) -> list[Gen3Species]:
    """The format's common species against which no attack of the team is super-effective."""
    attacks = {kind for draft in team for kind in _attack_types(dex, draft)}
    safe = (
        usual.draft.species
        for usual in common_sets(dex, rules)
        if all(damage_taken(dex, usual.draft, kind) <= 1 for kind in attacks)
    )
    return [dex.species[slug] for slug in dict.fromkeys(safe)]


def damage_taken(dex: Gen3Dex, draft: Draft, attack: str) -> float:
    if draft.species not in dex.species:
        return 1
    share = dex.effectiveness(attack, dex.species[draft.species].types)
    ability = dex.abilities.get(draft.ability or "")
    effect = ability.effect if ability else ""
    if effect == "wonder_guard" and share <= 1:
        return 0
    return share * _BY_ABILITY.get((effect, attack), 1)


def _attack_types(dex: Gen3Dex, draft: Draft) -> set[str]:
    return {move.type for move in attacks_of(dex, draft) if move.type and move.type in dex.types}
