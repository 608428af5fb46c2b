"""Supémon: a small economy game."""

from collections.abc import Iterator
from random import Random
from typing import Any

import msgspec

from pokedex.dex import World
from pokedex.dex.records import Item
from pokedex.worlds.small import counted, evolution_faults, other_species, roster_faults
from pokedex.worlds.supemon.raising import new_pokemon
from pokedex.worlds.supemon.records import SupemonDex, SupemonMove, SupemonSpecies
from pokedex.worlds.supemon.sets import SupemonSet


class SupemonWorld(World):
    key = "supemon"
    name = "Supémon"
    tagline = "A small economy game: fight, capture, earn Supcoins and spend them."
    species_record = SupemonSpecies
    move_record = SupemonMove
    stats_follow_level = False

    def faults(self, dex: SupemonDex) -> Iterator[str]:
        yield from roster_faults(dex)
        yield from evolution_faults(dex)
        for move in dex.moves.values():
            if bool(move.stat) != bool(move.change):
                yield f"{move.name}: a stat and its change go together"
            elif bool(move.damage) == bool(move.stat):
                yield f"{move.name}: a move either deals damage or changes a stat"
            elif move.damage and move.target == "self":
                yield f"{move.name}: damage can only be dealt to the foe"
        for item in dex.items.values():
            if not item.heal and not item.levels:
                yield f"{item.name}: an item must restore HP or give levels"

    def counterparts(
        self, dex: SupemonDex, form: dict[str, Any], random: Random
    ) -> Iterator[SupemonSet]:
        own = msgspec.convert(form, SupemonSet)
        for species in other_species(dex.species.values(), own, random):
            yield new_pokemon(species, random, level=own.level)

    def describe_move(self, dex: SupemonDex, move: SupemonMove) -> str:
        if move.stat is None:
            return f"Deals {move.damage} damage at level 1, times Attack over the foe’s Defence."
        verb = "Raises" if move.change > 0 else "Lowers"
        owner = "the user’s" if move.target == "self" else "the foe’s"
        return f"{verb} {owner} {move.stat.title()} by {abs(move.change)} until the battle ends."

    def describe_item(self, dex: SupemonDex, item: Item) -> str:
        sentences = []
        if item.levels:
            sentences.append(f"Raises a Supémon by {counted(item.levels, 'level')}.")
        if item.heal:
            sentences.append(f"Restores {item.heal} HP.")
        return " ".join(sentences)


WORLD = SupemonWorld()
