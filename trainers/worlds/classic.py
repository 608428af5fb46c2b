from collections.abc import Iterator
from dataclasses import replace
from random import Random

import msgspec

from pokedex.dex.growth import MAX_LEVEL, STAT_NAMES, Stats, experience_for
from pokedex.worlds.classic import raising
from pokedex.worlds.classic.records import ClassicDex
from pokedex.worlds.classic.sets import ClassicSet, stats_of
from trainers.models import ClassicDetails, Pokemon
from trainers.worlds.base import BattleForm, as_form
from trainers.worlds.facts import MoveLine, Sheet, StatLine
from trainers.worlds.small import SmallOwnership


class ClassicOwnership(SmallOwnership[ClassicSet]):
    world = "classic"
    set_class = ClassicSet
    detail_table = ClassicDetails
    details = ("classic",)
    deck_size = 1

    def starter(self, dex: ClassicDex, species: str, random: Random) -> BattleForm:
        return self.newcomer(dex, species, 1, random)

    def newcomer(self, dex: ClassicDex, species: str, level: int, random: Random) -> BattleForm:
        return as_form(raising.new_pokemon(dex.species[species], random, level=level))

    def health(self, dex: ClassicDex, pokemon: ClassicSet) -> tuple[int, int]:
        hp = stats_of(dex, pokemon).hp
        return hp, hp

    def sheet(self, dex: ClassicDex, pokemon: Pokemon) -> Sheet:
        return replace(super().sheet(dex, pokemon), stat_columns=("IV", "EV"))

    def stat_lines(self, dex: ClassicDex, pokemon: ClassicSet) -> tuple[StatLine, ...]:
        ivs, evs = pokemon.ivs.by_id(), pokemon.evs.by_id()
        return tuple(
            StatLine(STAT_NAMES[stat], value, (ivs[stat], evs[stat]))
            for stat, value in stats_of(dex, pokemon).by_id().items()
        )

    def move_line(self, dex: ClassicDex, slug: str) -> MoveLine:
        move = dex.moves[slug]
        return (
            super().move_line(dex, slug)._replace(detail=f"Power {move.power} · {move.accuracy}%")
        )

    def level_bounds(self, dex: ClassicDex, pokemon: ClassicSet) -> tuple[int, int]:
        curve, following = dex.species[pokemon.species].growth, min(pokemon.level + 1, MAX_LEVEL)
        return experience_for(curve, pokemon.level), experience_for(curve, following)

    def grown(
        self, dex: ClassicDex, pokemon: ClassicSet, experience: int, effort: Stats, random: Random
    ) -> ClassicSet:
        return raising.gain_experience(dex, raising.gain_effort(pokemon, effort), experience)

    def faults(self, dex: ClassicDex, form: BattleForm) -> Iterator[str]:
        return raising.set_faults(msgspec.convert(form, ClassicSet))


OWNERSHIP = ClassicOwnership()
