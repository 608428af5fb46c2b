"""Where a Pokémon can have come from: it was caught, or hatched, or given at one event."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Literal, NamedTuple

from pokedex.dex.families import earlier_forms
from pokedex.dex.growth import MAX_LEVEL
from pokedex.dex.records import BY_LEVEL
from pokedex.worlds.gen3.records import EventPokemon, Gen3Dex, Gen3Species

HATCH_LEVEL = 5
ALL_FEMALE = 8

Line = Sequence[Gen3Species]
"""Each evolves into the next."""


class Origin(NamedTuple):
    kind: Literal["caught", "egg", "event"]
    species: Gen3Species
    """What it was then. It never had the moves of a still earlier form."""
    least_level: int
    taught: Mapping[str, int]
    """What it can learn since, each from a level."""
    shed: frozenset[str]
    """Shedinja keeps one of these: the move that Ninjask learns as it evolves."""
    born_with: frozenset[str] = frozenset()
    from_father: frozenset[str] = frozenset()
    """Those of `born_with` that one father must know together."""
    event: EventPokemon | None = None

    def untaught(self, moves: Collection[str], level: int = MAX_LEVEL) -> frozenset[str]:
        return frozenset(move for move in moves if self.taught.get(move, MAX_LEVEL + 1) > level)

    def allows(self, moves: Collection[str], level: int = MAX_LEVEL) -> bool:
        missing = self.untaught(moves, level) - self.born_with
        return len(missing) <= 1 and missing <= self.shed


@lru_cache(maxsize=1024)
def origins_of(dex: Gen3Dex, slug: str) -> tuple[Origin, ...]:
    """The least demanding first."""
    base = dex.species[slug].form_of or slug
    line = [dex.species[each] for each in reversed([base, *earlier_forms(dex, base)])]
    shed = _shed_moves(dex, line)
    origins = []
    for stage, species in enumerate(line):
        taught = _taught(dex, line[stage:])
        met = Origin("caught", species, _evolved_by(line), taught, shed)
        if stage == 0 and not (species.event_only and species.events):
            origins.append(met)
        if _egg_moves(species) or (stage == 0 and egg_groups_of(dex, species)):
            origins.append(_hatched(dex, met))
        origins += (
            met._replace(
                kind="event",
                least_level=max(event.level, _evolved_by(line[stage:])),
                born_with=frozenset(event.moves),
                event=event,
            )
            for event in species.events
        )
    return tuple(sorted(origins, key=lambda origin: origin.kind))


def other_forms(dex: Gen3Dex, base: str) -> list[str]:
    return [each.slug for each in _forms(dex) if each.form_of == base]


@lru_cache(maxsize=12)
def _forms(dex: Gen3Dex) -> list[Gen3Species]:
    return [each for each in dex.species.values() if each.form_of]


def egg_groups_of(dex: Gen3Dex, hatchling: Gen3Species) -> tuple[str, ...]:
    """A baby has none of its own, and hatches from the eggs of its next form."""
    parents = [hatchling, *(dex.species[step.into] for step in hatchling.evolutions)]
    return next((each.egg_groups for each in parents if each.egg_groups), ())


def with_sketch(dex: Gen3Dex, levels: dict[str, int]) -> dict[str, int]:
    if not any(dex.moves[move].special == "sketch" for move in levels):
        return levels
    sketched = (move for move in dex.moves.values() if "no_sketch" not in move.flags)
    return levels | {move.slug: 1 for move in sketched if move.special != "struggle"}


def _evolved_by(line: Line) -> int:
    # Feebas's level, beside its friendship, only stands in for the contests of the games.
    levels = (
        step.level or 1
        for earlier, later in pairwise(line)
        for step in earlier.evolutions
        if step.into == later.slug and step.condition != "friendship"
    )
    return max(levels, default=1)


def _taught(dex: Gen3Dex, line: Line) -> dict[str, int]:
    forms = (dex.species[each] for each in other_forms(dex, line[-1].slug))
    given = {move for species in line for event in species.events for move in event.moves}
    levels: dict[str, int] = {}
    for species in (*line, *forms):
        for entry in species.learnset:
            # A host's event move that no event gives has nothing to tie it down.
            if entry.method != "egg" and not (entry.method == "event" and entry.move in given):
                level = entry.level if entry.method in BY_LEVEL else 1
                levels[entry.move] = min(level, levels.get(entry.move, level))
    return with_sketch(dex, levels)


def _hatched(dex: Gen3Dex, met: Origin) -> Origin:
    egg_moves, inherited = _egg_moves(met.species), _inherited(dex, met.species)
    # Where the species has males, one of its own can be the father that knows a level-up move.
    fatherless = met.species.female_eighths == ALL_FEMALE
    return met._replace(
        kind="egg",
        least_level=max(met.least_level, HATCH_LEVEL),
        born_with=egg_moves | inherited,
        from_father=egg_moves | inherited if fatherless else egg_moves - inherited,
    )


def _inherited(dex: Gen3Dex, hatchling: Gen3Species) -> frozenset[str]:
    """Level-up moves, which it has from birth when both parents know them. Ditto knows none."""
    moves = frozenset(_level_moves(hatchling))
    if hatchling.mother:
        return moves & {entry.move for entry in dex.species[hatchling.mother].learnset}
    return moves if hatchling.female_eighths else frozenset()


def _shed_moves(dex: Gen3Dex, line: Line) -> frozenset[str]:
    steps = line[-2].evolutions if len(line) > 1 else ()
    if not any(step.into == line[-1].slug and step.condition == "shed" for step in steps):
        return frozenset()
    siblings = (dex.species[step.into] for step in steps if step.condition != "shed")
    return frozenset(move for sibling in siblings for move in _level_moves(sibling))


def _level_moves(species: Gen3Species) -> Iterator[str]:
    return (entry.move for entry in species.learnset if entry.method in BY_LEVEL)


def _egg_moves(species: Gen3Species) -> frozenset[str]:
    return frozenset(entry.move for entry in species.learnset if entry.method == "egg")
