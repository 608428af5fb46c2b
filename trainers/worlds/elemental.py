from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

import msgspec

from pokedex.dex.growth import Stats
from pokedex.worlds.elemental import raising
from pokedex.worlds.elemental.records import ElementalDex
from pokedex.worlds.elemental.sets import DECK_SIZE, STATS, ElementalSet
from trainers.models import ElementalDetails, Pokemon
from trainers.worlds.base import BattleForm, as_form
from trainers.worlds.facts import Fact, MoveLine, Sheet, StatLine
from trainers.worlds.small import SmallOwnership


class ElementalOwnership(SmallOwnership[ElementalSet]):
    world = "elemental"
    set_class = ElementalSet
    detail_table = ElementalDetails
    details = ("elemental",)
    deck_size = smallest_deck = starter_count = DECK_SIZE
    has_box = True
    hp_label = "life"

    def starter(self, dex: ElementalDex, species: str, random: Random) -> BattleForm:
        return as_form(raising.new_pokemon(dex.species[species], random))

    def newcomer(self, dex: ElementalDex, species: str, level: int, random: Random) -> BattleForm:
        return as_form(raising.new_pokemon(dex.species[species], random, level=level))

    def health(self, dex: ElementalDex, pokemon: ElementalSet) -> tuple[int, int]:
        return pokemon.life, pokemon.life

    def sheet(self, dex: ElementalDex, pokemon: Pokemon) -> Sheet:
        sheet = super().sheet(dex, pokemon)
        if form := raising.next_form(dex, dex.species[pokemon.species.slug]):
            level = max(form.min_level, pokemon.level + 1)
            next_form = Fact("Next form", form.name, f"It evolves by itself at level {level}.")
            return replace(sheet, facts=(next_form,))
        return sheet

    def stat_lines(self, dex: ElementalDex, pokemon: ElementalSet) -> tuple[StatLine, ...]:
        return tuple(StatLine(stat.capitalize(), getattr(pokemon, stat)) for stat in STATS)

    def move_line(self, dex: ElementalDex, slug: str) -> MoveLine:
        return super().move_line(dex, slug)._replace(detail=f"{dex.moves[slug].cost} energy")

    def level_bounds(self, dex: ElementalDex, pokemon: ElementalSet) -> tuple[int, int]:
        return raising.experience_at(pokemon.level), raising.experience_at(pokemon.level + 1)

    def grown(
        self,
        dex: ElementalDex,
        pokemon: ElementalSet,
        experience: int,
        effort: Stats,
        random: Random,
    ) -> ElementalSet:
        return raising.gain_experience(dex, pokemon, experience, random)

    def match_experience(self, level: int, beaten_levels: Sequence[int]) -> int:
        return raising.pvp_experience(level, beaten_levels)

    def faults(self, dex: ElementalDex, form: BattleForm) -> Iterator[str]:
        return raising.set_faults(dex, msgspec.convert(form, ElementalSet))


OWNERSHIP = ElementalOwnership()
