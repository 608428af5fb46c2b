"""Four moves that work together, out of a role's pool."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from pokedex.worlds.gen3.records import Gen3Dex, Gen3Move, Gen3Species
from pokedex.worlds.gen3.sets import MAX_MOVES

# A move is wasted without one of its partners, when the pool offers one.
_PARTNERS = {
    "sleeptalk": {"rest"},
    "rest": {"sleeptalk"},
    "solarbeam": {"sunnyday"},
    "sunnyday": {"solarbeam"},
    "focuspunch": {"substitute", "spore"},
    "reversal": {"substitute", "endure"},
    "flail": {"substitute", "endure"},
    "endure": {"reversal", "flail"},
    "bellydrum": {"substitute", "extremespeed"},
    "leechseed": {"substitute", "protect"},
    "wish": {"protect"},
    "protect": {"wish", "toxic", "leechseed", "perishsong", "batonpass"},
    "perishsong": {"meanlook"},
    "meanlook": {"perishsong", "batonpass"},
    "spiderweb": {"batonpass"},
}
_CLASHES = (
    {"substitute", "endure"},
    {"substitute", "rest"},
    {"substitute", "explosion"},
    {"substitute", "selfdestruct"},
    {"rest", "refresh"},
)
_ALWAYS_WANTED = {"spore", "spikes", "bellydrum"}
_WANTED_IN_DOUBLES = {"spore": 3, "fakeout": 3, "followme": 3, "protect": 2}
_TOO_SLOW_FOR_DOUBLES = {
    *("aromatherapy", "batonpass", "focuspunch", "healbell", "meanlook", "pursuit", "rapidspin"),
    *("refresh", "rest", "roar", "sleeptalk", "spiderweb", "spikes", "toxic", "whirlwind", "wish"),
}


class Role(Struct, frozen=True):
    style: Literal["attacker", "bulky", "setup", "berry"]
    moves: tuple[str, ...]
    """Slugs. Hidden Power's has its type after a colon."""
    abilities: tuple[str, ...]
    coverage: tuple[str, ...] = ()
    """Types of attack that it should not go without."""
    doubles: bool = False


class PoolMove(NamedTuple):
    record: Gen3Move
    type: str | None

    @property
    def attacks(self) -> bool:
        return self.record.category != "status"

    @property
    def is_main_attack(self) -> bool:
        """One that a Pokémon can rely on turn after turn for damage of its type."""
        situational = {"self_destruct", "rapid_spin", "pursuit", "knock_off", "level_damage"}
        return self.attacks and not self.record.priority and self.record.special not in situational

    @property
    def sets_up(self) -> bool:
        raises = any(part.target == "self" and part.stages > 0 for part in self.record.effects)
        specials = {"curse", "belly_drum", "rain_dance", "sunny_day"}
        return not self.attacks and (raises or self.record.special in specials)

    @property
    def heals(self) -> bool:
        return self.record.heal_percent > 0 or self.record.special in {
            "rest",
            "weather_heal",
            "wish",
        }

    @property
    def afflicts(self) -> bool:
        lasting = any(part.condition in {"brn", "par", "tox"} for part in self.record.effects)
        return lasting and not self.attacks

    def is_physical(self, dex: Gen3Dex) -> bool:
        if self.record.category or self.type is None or self.type not in dex.types:
            return self.record.category == "physical"
        return not dex.types[self.type].special and self.record.special != "level_damage"


def roles_in_doubles(roles: Sequence[Role]) -> tuple[Role, ...]:
    """Without Transform: poke-env's strict tracking fails on a partner's Hidden Power, copied."""
    return tuple(
        replace(role, doubles=True, moves=moves)
        for role in roles
        if (moves := tuple(slug for slug in role.moves if slug != "transform"))
    )


def moves_for_doubles(species: Gen3Species, role: Role) -> list[str]:
    """What a role's pool gains, as far as the species can learn it."""
    moves = ["protect", "fakeout", "followme"]
    if role.style == "bulky":
        moves += ["helpinghand", "icywind"]
    if "fire" in species.types:
        moves.append("heatwave")
    if species.stats.atk > species.stats.spa:
        moves.append("rockslide")
    return [slug for slug in moves if slug not in role.moves]


def best_movesets(
    species: Gen3Species, role: Role, pool: Sequence[PoolMove]
) -> list[tuple[PoolMove, ...]]:
    """Those with the fewest flaws."""
    size = min(MAX_MOVES, len({move.record.slug for move in pool}))
    flaws = {
        moves: sum(_flaws(species, role, pool, [pool[index] for index in moves]))
        for moves in combinations(range(len(pool)), size)
        if len({pool[index].record.slug for index in moves}) == size
    }
    fewest = min(flaws.values())
    return [tuple(pool[index] for index in moves) for moves in flaws if flaws[moves] == fewest]


def _flaws(
    species: Gen3Species, role: Role, pool: Sequence[PoolMove], moves: Sequence[PoolMove]
) -> Iterator[int]:
    """The weight of each thing that is wrong with a set."""
    offered, known = ({move.record.slug for move in each} for each in (pool, moves))
    attack_types = [move.type for move in moves if move.is_main_attack]
    yield 8 * (not any(move.attacks for move in moves))
    yield 6 * (not any(kind in attack_types for kind in species.types))
    yield sum(kind not in attack_types for kind in {*species.types, *role.coverage})
    yield 2 * (len(attack_types) - len(set(attack_types)))
    if role.doubles:
        yield sum(weight for slug, weight in _WANTED_IN_DOUBLES.items() if slug not in known)
        yield 3 * len(known & _TOO_SLOW_FOR_DOUBLES)
        yield not any(move.attacks and move.record.spread for move in moves)
        yield 2 * (len(attack_types) < 2)
        yield 4 * ("protect" in known and not known.isdisjoint({"substitute", "endure"}))
        known -= {"protect"}
    else:
        yield 2 * len(_ALWAYS_WANTED - known)
    yield 2 * (sum(move.afflicts for move in moves) > 1)
    yield 2 * (sum(move.heals for move in moves) > 1)
    yield 3 * sum(clash <= known for clash in _CLASHES)
    for slug in known & _PARTNERS.keys():
        yield 3 * bool(_PARTNERS[slug] & offered and not _PARTNERS[slug] & known)
    match role.style:
        case "setup":
            yield 4 * (not any(move.sets_up for move in moves))
        case "bulky":
            yield 2 * (not any(move.heals for move in moves))
        case "berry":
            yield 4 * known.isdisjoint({"substitute", "endure"})
            yield known.isdisjoint({"reversal", "flail"})
            yield not any(move.sets_up for move in moves)
