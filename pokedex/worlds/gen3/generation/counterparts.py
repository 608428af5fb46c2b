"""Pokémon that would give a raised one a fair fight."""

from collections.abc import Iterator, Sequence
from random import Random

from msgspec.structs import replace

from pokedex.dex.growth import Stats
from pokedex.worlds.gen3.generation.untrained import latest_moves, newborn
from pokedex.worlds.gen3.records import Gen3Dex
from pokedex.worlds.gen3.sets import PokemonSet

STAT_TOTAL_MARGIN = 40
VARIABLE_POWER = 50


def counterparts_of(dex: Gen3Dex, own: PokemonSet, random: Random) -> Iterator[PokemonSet]:
    """Of other species, close in base stats, effort and the power of their moves."""
    total = sum(dex.species[own.species].stats.values())
    others = [
        each for each in dex.species.values() if each.slug != own.species and not each.form_of
    ]
    others.sort(
        key=lambda each: (
            abs(sum(each.stats.values()) - total) + random.uniform(0, STAT_TOTAL_MARGIN)
        )
    )
    power = _best_power(dex, own.moves)
    effort = Stats(*[sum(own.evs.values()) // 6] * 6)
    for species in others:
        # A format may have set the level far above the one at which `own` learned its moves.
        movesets = (latest_moves(species, level) for level in range(own.level, 0, -1))
        armed = [moves for moves in movesets if any(dex.moves[slug].power for slug in moves)]
        if armed:
            moves = min(armed, key=lambda moves: abs(_best_power(dex, moves) - power))
            counterpart = newborn(dex, species.slug, own.level, random)
            yield replace(counterpart, moves=moves, evs=effort, pp_ups=own.pp_ups)


def _best_power(dex: Gen3Dex, moves: Sequence[str]) -> int:
    attacks = [dex.moves[slug] for slug in moves if dex.moves[slug].category != "status"]
    return max((move.power or VARIABLE_POWER for move in attacks), default=0)
