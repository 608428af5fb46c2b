from collections.abc import Iterator
from random import Random

import msgspec

from pokedex.dex.growth import Stats
from pokedex.dex.records import Item
from pokedex.worlds.supemon import raising
from pokedex.worlds.supemon.records import SupemonDex
from pokedex.worlds.supemon.sets import STATS, SupemonSet
from trainers.models import Pokemon, SupemonDetails
from trainers.worlds.base import BattleForm, as_form
from trainers.worlds.facts import ItemUse, StatLine
from trainers.worlds.small import SmallOwnership


class SupemonOwnership(SmallOwnership[SupemonSet]):
    """The selected Supémon is the first of the deck that can fight."""

    world = "supemon"
    noun = "Supémon"
    set_class = SupemonSet
    detail_table = SupemonDetails
    details = ("supemon",)
    deck_size = None
    has_centre = True
    money_format = "{:,} Supcoins"

    def starter(self, dex: SupemonDex, species: str, random: Random) -> BattleForm:
        return self.newcomer(dex, species, 1, random)

    def newcomer(self, dex: SupemonDex, species: str, level: int, random: Random) -> BattleForm:
        return as_form(raising.new_pokemon(dex.species[species], random, level=level))

    def health(self, dex: SupemonDex, pokemon: SupemonSet) -> tuple[int, int]:
        return pokemon.current_hp, pokemon.max_hp

    def stat_lines(self, dex: SupemonDex, pokemon: SupemonSet) -> tuple[StatLine, ...]:
        return tuple(StatLine(name, getattr(pokemon, stat)) for stat, name in STATS.items())

    def level_bounds(self, dex: SupemonDex, pokemon: SupemonSet) -> tuple[int, int]:
        return 0, raising.experience_to_leave(pokemon.level)

    def grown(
        self, dex: SupemonDex, pokemon: SupemonSet, experience: int, effort: Stats, random: Random
    ) -> SupemonSet:
        return raising.gain_experience(pokemon, experience, random)

    def faults(self, dex: SupemonDex, form: BattleForm) -> Iterator[str]:
        return raising.set_faults(dex, msgspec.convert(form, SupemonSet))

    def is_usable(self, item: Item) -> bool:
        return True

    def item_use(self, dex: SupemonDex, pokemon: Pokemon, item: Item) -> ItemUse:
        obstacle = raising.item_obstacle(self.set_of(pokemon), item)
        return ItemUse(obstacle and f"{obstacle}.")

    def use_item(
        self, dex: SupemonDex, pokemon: Pokemon, item: Item, move: str, random: Random
    ) -> list[str]:
        before = self.set_of(pokemon)
        after = raising.use_item(before, item, raising.coin_of(random))
        growth = self.change(dex, pokemon, after)
        restored = after.current_hp - before.current_hp
        return growth.lines or [f"{pokemon.name} recovered {restored:,} HP."]


OWNERSHIP = SupemonOwnership()
