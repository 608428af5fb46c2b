"""Classic: a short duel campaign."""

from collections.abc import Iterator
from random import Random
from typing import Any

import msgspec

from pokedex.dex import World
from pokedex.dex.growth import StatSpecies
from pokedex.worlds.classic.raising import new_pokemon
from pokedex.worlds.classic.records import ClassicDex, ClassicMove
from pokedex.worlds.classic.sets import ClassicSet
from pokedex.worlds.small import evolution_faults, item_faults, other_species, roster_faults


class ClassicWorld(World):
    key = "classic"
    name = "Classic"
    tagline = "A short duel campaign: train one Pokémon until it can beat Brock."
    species_record = StatSpecies
    move_record = ClassicMove
    team_size_varies = False

    def faults(self, dex: ClassicDex) -> Iterator[str]:
        yield from roster_faults(dex)
        yield from evolution_faults(dex)
        yield from item_faults(dex)
        for opponent in dex.opponents.values():
            # A roaming trainer's Pokémon is drawn when it is met.
            if opponent.rank == "roaming" and opponent.team:
                yield f"{opponent.name}: a roaming trainer has no team of its own in this world"
            if opponent.rank != "roaming" and len(opponent.team) != 1:
                yield f"{opponent.name}: a team is exactly one Pokémon"
            if any(member.moves for member in opponent.team):
                yield f"{opponent.name}: a Pokémon knows its species’ moves in this world"
        ranks = {opponent.rank for opponent in dex.opponents.values()}
        for rank in sorted({"roaming", "leader"} - ranks):
            yield f"No opponent has the rank “{rank}”"

    def counterparts(
        self, dex: ClassicDex, form: dict[str, Any], random: Random
    ) -> Iterator[ClassicSet]:
        own = msgspec.convert(form, ClassicSet)
        for species in other_species(dex.species.values(), own, random):
            counterpart = new_pokemon(species, random, level=own.level)
            yield msgspec.structs.replace(counterpart, evs=own.evs)

    def describe_move(self, dex: ClassicDex, move: ClassicMove) -> str:
        kind = "special" if is_special(dex, move) else "physical"
        sentences = [f"A {kind} attack of power {move.power}."]
        if move.accuracy < 100:
            sentences.append(f"Hits {move.accuracy}% of the time.")
        if move.priority:
            sentences.append(f"Goes {'before' if move.priority > 0 else 'after'} ordinary moves.")
        return " ".join(sentences)


def is_special(dex: ClassicDex, move: ClassicMove) -> bool:
    return move.type is not None and dex.types[move.type].special


WORLD = ClassicWorld()
