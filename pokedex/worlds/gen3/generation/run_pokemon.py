"""A run's Pokémon. They have no hidden training, and moves that are worth using at any level."""

from functools import lru_cache
from random import Random

from msgspec.structs import replace

from pokedex.dex.families import earlier_forms
from pokedex.dex.growth import Stats
from pokedex.worlds.gen3.generation.random_moves import PoolMove
from pokedex.worlds.gen3.generation.untrained import latest_moves, newborn
from pokedex.worlds.gen3.growth.evolving import SHED
from pokedex.worlds.gen3.growth.raising import MAX_FRIENDSHIP, recallable_moves
from pokedex.worlds.gen3.records import Gen3Dex, Gen3Move, Gen3Species
from pokedex.worlds.gen3.sets import MAX_MOVES, PokemonSet

AVERAGE_IVS = Stats(*[15] * 6)
STONE_LEVEL = 32
"""Where a run has a Pokémon evolve that would need a stone, a trade or friendship."""
_DEPENDABLE = {
    "", "brick_break", "facade", "knock_off", "pursuit", "rampage", "revenge", "thunder",
    "tri_attack",
}  # fmt: skip
_TWO_TURNS = {"bounce", "dig", "dive", "fly"}


def run_pokemon(
    dex: Gen3Dex, slug: str, level: int, random: Random, *, tutored: bool = False
) -> PokemonSet:
    neutral = (each.slug for each in dex.natures.values() if each.raises == each.lowers)
    born = newborn(dex, slug, level, random)
    return replace(
        born,
        nature=next(neutral, born.nature),
        ivs=AVERAGE_IVS,
        happiness=MAX_FRIENDSHIP,
        moves=run_moves(dex, slug, level, tutored),
    )


def grown_form(dex: Gen3Dex, slug: str, level: int, random: Random) -> str:
    steps = [
        step.into
        for step in dex.species[slug].evolutions
        if step.condition != SHED and (step.level or STONE_LEVEL) <= level
    ]
    return grown_form(dex, random.choice(steps), level, random) if steps else slug


def force_of(move: Gen3Move) -> float:
    """An attack's power in an average turn. 0 for one that cannot be relied on."""
    hits = 3 if (move.min_hits, move.max_hits) == (2, 5) else move.min_hits
    pace = 1 if move.special in _DEPENDABLE else 0.6 if move.special in _TWO_TURNS else 0
    weakens_user = any(part.target == "self" and part.stages < 0 for part in move.effects)
    drawback = 0.8 if move.recoil_divisor or weakens_user or move.pp < 10 else 1
    return move.power * hits * (move.accuracy or 100) / 100 * pace * drawback


def punch_of(dex: Gen3Dex, species: Gen3Species, move: Gen3Move) -> float:
    """How hard this species hits with it."""
    physical = PoolMove(move, move.type).is_physical(dex)
    stat = species.stats.atk if physical else species.stats.spa
    return force_of(move) * stat * (1.5 if move.type in species.types else 1)


def support_of(move: Gen3Move) -> int:
    """What a status move is worth beside others. 0 for one that is not worth a turn."""
    if move.category != "status":
        return 0
    conditions = {part.condition for part in move.effects}
    raised = {part.stat: part.stages for part in move.effects if part.target == "self"}
    offence = max(raised.get("atk", 0), raised.get("spa", 0))
    ranked = (
        "slp" in conditions and (move.accuracy or 100) >= 75,
        offence > 0 and sum(raised.values()) > 1,
        move.heal_percent > 0 or move.special == "weather_heal",
        bool(conditions & {"par", "tox", "brn"}) or move.special == "leech_seed",
        bool(conditions & {"slp", "psn"}) or offence > 0 or move.special == "yawn",
    )
    return next((len(ranked) - place for place, fits in enumerate(ranked) if fits), 0)


def strongest_power_at(level: int) -> int:
    return 40 + level * 8 // 5


@lru_cache(maxsize=4096)
def run_moves(dex: Gen3Dex, slug: str, level: int, tutored: bool) -> tuple[str, ...]:
    """Its best attack of three types, and its best status move.

    It picks from what it learns by this level, and from all that it can learn of its own types.
    If `tutored`, or else left with one attack, from all that it can learn.
    """
    species, by_level = dex.species[slug], recallable_moves(dex, slug, level)
    family = (dex.species[form] for form in (slug, *earlier_forms(dex, slug)))
    others = (dex.moves[each.move] for form in family for each in form.learnset)
    pool = [dex.moves[each] for each in by_level]
    pool += [move for move in others if tutored or (move.power and move.type in species.types)]
    best: dict[str | None, str] = {}
    for move in sorted(pool, key=lambda move: -punch_of(dex, species, move)):
        if force_of(move) and move.power <= strongest_power_at(level):
            best.setdefault(move.type, move.slug)
    attacks = list(best.values())
    support = [move.slug for move in sorted(pool, key=support_of)[::-1] if support_of(move)]
    if len(attacks) < 2 and not tutored:
        attacks += [each for each in run_moves(dex, slug, level, True)[:2] if each not in attacks][
            :1
        ]
    moves = [*attacks[:3], *support[:1], *attacks[3:], *latest_moves(species, level)[::-1]]
    return tuple(dict.fromkeys(moves))[:MAX_MOVES]
