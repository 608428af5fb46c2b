"""Who waits at a place. Everyone who comes there meets the same."""

from typing import NamedTuple

from msgspec.structs import replace

from battles.runs.rules import pools
from battles.runs.rules.state import (
    DEEPER_THOUGHT,
    FLOORS,
    HIGHER_LEVELS,
    TUTORED_FOES,
    RunState,
)
from pokedex.dex.growth import MAX_LEVEL
from pokedex.worlds.gen3.generation.run_pokemon import run_pokemon
from pokedex.worlds.gen3.records import Gen3Dex
from pokedex.worlds.gen3.sets import PokemonSet

_SIZES = {"trainer": (2, 3, 3), "ace": (3, 4, 4)}
"""By act."""
_FIRST_AND_LAST_LEVELS = ((14, 19), (31, 38), (52, 61))
"""Of an act's trainers."""
_LEVEL_SHARES = {"trainer": 1, "ace": 1.03, "wild": 1.15}


class Foe(NamedTuple):
    name: str
    computer: str
    team: list[PokemonSet]
    portrait: str = ""
    perks: tuple[str, ...] = ()
    greeting: str = ""
    when_beaten: str = ""
    when_winning: str = ""
    doubles: bool = False


def foe_at(dex: Gen3Dex, run: RunState, floor: int, lane: int) -> Foe:
    place, (act, step) = run.route[floor][lane], divmod(floor, FLOORS)
    random = replace(run, path=[lane] * (floor + 1)).random("foe")
    thinks = run.rank >= DEEPER_THOUGHT

    def ranked(level: float) -> int:
        return min(MAX_LEVEL, round(level * (1.08 if run.rank >= HIGHER_LEVELS else 1)))

    if place.kind == "boss":
        boss, team = dex.bosses[place.subject], []
        for each in boss.team:
            born = run_pokemon(dex, each.species, ranked(each.level), random, tutored=True)
            moves, ability = each.moves or born.moves, each.ability or born.ability
            team.append(replace(born, moves=moves, ability=ability, item=each.item))
        lines = boss.greeting, boss.when_beaten, boss.when_winning
        perks = (boss.perk,) if boss.perk else ()
        computer, doubles = "expert" if thinks else "hard", boss.doubles and len(team) > 1
        return Foe(boss.name, computer, team, boss.portrait, perks, *lines, doubles)

    first, last = _FIRST_AND_LAST_LEVELS[act]
    level = ranked(_LEVEL_SHARES[place.kind] * (first + (last - first) * step / (FLOORS - 1)))
    if place.kind == "wild":
        wild = run_pokemon(dex, place.subject, level, random)
        return Foe(f"Wild {dex.species[wild.species].name}", "wild", [wild])

    is_ace, pool = place.kind == "ace", pools.species_of(dex, act)
    kept = [slug for slug in pool if place.subject in dex.species[slug].types]
    size, tutored = _SIZES[place.kind][act], is_ace or run.rank >= TUTORED_FOES
    team = [
        run_pokemon(dex, slug, level, random, tutored=tutored)
        for slug in random.sample(kept, min(size, len(kept)))
    ]
    if is_ace:
        items = pools.held_items(dex)
        team = [
            replace(each, item=random.choices(*zip(*items.items(), strict=True))[0])
            for each in team
        ]
    computer = ("hard" if thinks else "normal") if is_ace else "easy"
    if (person := dex.opponents.get(place.opponent)) is None:
        return Foe("A trainer", computer, team, "youngster")
    lines = person.greeting, person.when_beaten, person.when_winning
    return Foe(person.name, computer, team, person.face, (), *lines)
