"""Generated teams, in which weaker species make up for it with a higher level."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from functools import cache, lru_cache
from pathlib import Path
from random import Random

import msgspec
from msgspec.structs import replace

from pokedex.dex.growth import Stats
from pokedex.worlds.gen3.generation.random_moves import (
    PoolMove,
    Role,
    best_movesets,
    moves_for_doubles,
    roles_in_doubles,
)
from pokedex.worlds.gen3.generation.untrained import newborn
from pokedex.worlds.gen3.hidden_power_ivs import HIDDEN_POWER, ivs_for
from pokedex.worlds.gen3.learning.learnsets import learnable_moves
from pokedex.worlds.gen3.records import Gen3Dex, Gen3Species
from pokedex.worlds.gen3.sets import PERFECT_IVS, PokemonSet, stats_of

MOST_OF_A_TYPE = 2
MOST_WEAK_TO_A_TYPE = 3
STAND_IN_LEVEL = 85
# The levels are balanced for this spread and a neutral nature.
EVEN_EVS = Stats(85, 85, 85, 85, 85, 85)

_OWN_ITEMS = {
    "clamperl": "deepseatooth",
    "ditto": "metalpowder",
    "farfetchd": "stick",
    "latias": "souldew",
    "latios": "souldew",
    "marowak": "thickclub",
    "pikachu": "lightball",
    "shedinja": "lumberry",
}


class SpeciesSets(msgspec.Struct, frozen=True):
    species: str
    level: int
    roles: tuple[Role, ...]


RandomSets = Sequence[SpeciesSets]


@cache
def read_random_sets(fixtures: Path, doubles: bool = False) -> RandomSets:
    data = (fixtures / "teams" / "random_sets.json").read_bytes()
    entries = msgspec.json.decode(data, type=tuple[SpeciesSets, ...])
    if not doubles:
        return entries
    return tuple(replace(e, roles=roles) for e in entries if (roles := roles_in_doubles(e.roles)))


def random_team(
    dex: Gen3Dex, sets: RandomSets, random: Random, size: int = 6, banned: Collection[str] = ()
) -> list[PokemonSet]:
    """Different species, with nothing that is banned. Short only if the Dex has too few."""
    team: list[PokemonSet] = []
    unbalanced = []
    for pokemon in _candidates(dex, sets, random, banned):
        if _is_balanced(dex, [*team, pokemon]):
            team.append(pokemon)
            if len(team) == size:
                return team
        else:
            unbalanced.append(pokemon)
    return [*team, *unbalanced][:size]


def _candidates(
    dex: Gen3Dex, sets: RandomSets, random: Random, banned: Collection[str]
) -> Iterator[PokemonSet]:
    """One of each species, in a random order; last, those that have no usable role."""
    by_number: dict[int, list[SpeciesSets]] = {}
    for entry in sets:
        if entry.species in dex.species and entry.species not in banned:
            by_number.setdefault(dex.species[entry.species].number, []).append(entry)
    seen = set()
    for number in random.sample(list(by_number), len(by_number)):
        if pokemon := _build(dex, random.choice(by_number[number]), random, banned):
            seen.add(number)
            yield pokemon
    for species in random.sample(list(dex.species.values()), len(dex.species)):
        if species.number not in seen and not species.form_of:
            pokemon = newborn(dex, species.slug, STAND_IN_LEVEL, random)
            if not any(slug in banned for slug in (species.slug, pokemon.ability, *pokemon.moves)):
                seen.add(species.number)
                yield pokemon


def _is_balanced(dex: Gen3Dex, team: Sequence[PokemonSet]) -> bool:
    typings = [dex.species[pokemon.species].types for pokemon in team]
    of_type = Counter(kind for types in typings for kind in types)
    if any(count > MOST_OF_A_TYPE for count in of_type.values()):
        return False
    for taken in zip(*(_multipliers_against(dex, types) for types in typings), strict=True):
        if sum(each > 1 for each in taken) > MOST_WEAK_TO_A_TYPE or taken.count(4) > 1:
            return False
    return True


@lru_cache(maxsize=512)
def _multipliers_against(dex: Gen3Dex, types: tuple[str, ...]) -> tuple[float, ...]:
    return tuple(dex.effectiveness(attack, types) for attack in dex.types)


def possible_sets(
    dex: Gen3Dex, entry: SpeciesSets, banned: Collection[str] = ()
) -> Iterator[tuple[Role, float, PokemonSet]]:
    """Every set that a species can be dealt, with its role and its chance."""
    bare = PokemonSet(species=entry.species, level=entry.level, moves=())
    for role in entry.roles:
        movesets, abilities = _choices(dex, entry.species, role, frozenset(banned))
        ways = [(moves, each) for moves in movesets for each in abilities or (None,)]
        for moves, ability in ways:
            chance = 1 / (len(entry.roles) * len(ways))
            yield role, chance, _equipped(dex, bare, role, moves, ability, banned)


def _build(
    dex: Gen3Dex, entry: SpeciesSets, random: Random, banned: Collection[str]
) -> PokemonSet | None:
    species, role = dex.species[entry.species], random.choice(entry.roles)
    movesets, abilities = _choices(dex, entry.species, role, frozenset(banned))
    if not movesets:
        return None
    moves = random.choice(movesets)
    ability = random.choice(abilities) if abilities else None
    born = newborn(dex, species.slug, entry.level, random)
    return _equipped(dex, born, role, moves, ability, banned)


@lru_cache(maxsize=2048)
def _choices(
    dex: Gen3Dex, species_slug: str, role: Role, banned: frozenset[str]
) -> tuple[list[tuple[PoolMove, ...]], list[str]]:
    """The movesets and the abilities to draw from. There are none if the role is unusable."""
    species = dex.species[species_slug]
    learnable = learnable_moves(dex, species.slug)
    pool = [
        PoolMove(dex.moves[slug], power_type or dex.moves[slug].type)
        for slug, _, power_type in (move.partition(":") for move in role.moves)
        if slug in learnable and slug not in banned
    ]
    allowed = [ability for ability in species.abilities if ability not in banned]
    if len(pool) < min(len(role.moves), 3) or (species.abilities and not allowed):
        return [], []
    if role.doubles:
        added = (dex.moves[s] for s in moves_for_doubles(species, role) if s in learnable)
        pool += [PoolMove(move, move.type) for move in added if move.slug not in banned]
    fitting = [ability for ability in allowed if ability in role.abilities] or allowed
    return best_movesets(species, role, pool), fitting


def _equipped(
    dex: Gen3Dex,
    born: PokemonSet,
    role: Role,
    moves: Sequence[PoolMove],
    ability: str | None,
    banned: Collection[str],
) -> PokemonSet:
    items = (*_wanted_items(dex, dex.species[born.species], role, moves, ability), "leftovers")
    power_type = next((move.type for move in moves if move.record.slug == HIDDEN_POWER), None)
    pokemon = replace(
        born,
        nature="hardy",
        ability=ability,
        item=next((item for item in items if item in dex.items and item not in banned), None),
        happiness=255,
        moves=tuple(move.record.slug for move in moves),
        ivs=(power_type and ivs_for(power_type, {})) or PERFECT_IVS,
        evs=EVEN_EVS,
        pp_ups=3,
    )
    return _tuned(dex, pokemon, moves)


def _wanted_items(
    dex: Gen3Dex, species: Gen3Species, role: Role, moves: Sequence[PoolMove], ability: str | None
) -> Iterator[str]:
    """The best first."""
    known = {move.record.slug for move in moves}
    physical = sum(move.is_physical(dex) for move in moves)
    if species.slug in _OWN_ITEMS:
        yield _OWN_ITEMS[species.slug]
    if role.style == "berry":
        if species.stats.spe < 100 or "bellydrum" in known:
            yield "salacberry"
        yield "liechiberry" if physical > 1 else "petayaberry"
    only_attacks = all(move.attacks or move.record.slug == "batonpass" for move in moves)
    if "trick" in known or (
        only_attacks and "fakeout" not in known and physical >= min(3, len(moves))
    ):
        yield "choiceband"
    wakes_itself = "sleeptalk" in known or ability in {"naturalcure", "shedskin", "earlybird"}
    if "rest" in known and not wakes_itself and role.style != "bulky":
        yield "chestoberry"
    if "psychoboost" in known:
        yield "whiteherb"


def _tuned(dex: Gen3Dex, pokemon: PokemonSet, moves: Sequence[PoolMove]) -> PokemonSet:
    """Gives up the points that would do harm."""
    if not any(move.is_physical(dex) or move.record.special == "transform" for move in moves):
        # Less damage from confusion. The two lowest bits keep Hidden Power as it is.
        ivs = replace(pokemon.ivs, atk=pokemon.ivs.atk % 4)
        pokemon = replace(pokemon, ivs=ivs, evs=replace(pokemon.evs, atk=0))
    if "substitute" in pokemon.moves and (pokemon.item or "").endswith("berry"):
        # Four Substitutes leave 1 HP for Reversal; otherwise the third sets off the berry.
        remainder = 1 if {"reversal", "flail"} & set(pokemon.moves) else 0
        for points in range(pokemon.evs.hp, 0, -4):
            trimmed = replace(pokemon, evs=replace(pokemon.evs, hp=points))
            if stats_of(dex, trimmed).hp % 4 == remainder:
                return trimmed
    return pokemon
