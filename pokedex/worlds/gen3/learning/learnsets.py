"""Which moves a species can know, each taken by itself. `origins` says which go together."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from pokedex.dex.families import earlier_forms
from pokedex.dex.records import BY_LEVEL
from pokedex.worlds.gen3.learning.origins import origins_of, other_forms, with_sketch
from pokedex.worlds.gen3.records import Gen3Dex, Gen3Species


@lru_cache(maxsize=1024)
def learnable_moves(dex: Gen3Dex, slug: str) -> dict[str, int]:
    """Each move with the lowest level at which it can be known. Callers must not change it.

    A species keeps what its earlier forms learned, and the forms of one species share their moves.
    """
    base = dex.species[slug].form_of or slug
    relatives = {base, *earlier_forms(dex, base), *_shed_by(dex, base), *other_forms(dex, base)}
    family = [each for each in dex.species.values() if each.slug in relatives]
    levels: dict[str, int] = {}
    for move, level in _listed(dex, family):
        levels[move] = min(level, levels.get(move, level))
    for origin in origins_of(dex, slug):
        for move in (origin.born_with | origin.shed) & levels.keys():
            levels[move] = min(levels[move], origin.least_level)
    return with_sketch(dex, levels)


def _listed(dex: Gen3Dex, family: Sequence[Gen3Species]) -> Iterator[tuple[str, int]]:
    """More lenient than the games, since teams that were once legal in `open` must stay so."""
    hatches = any(entry.method == "egg" for each in family for entry in each.learnset)
    for species in family:
        hatchling = hatches and not earlier_forms(dex, species.slug)
        levelled = {entry.move for entry in species.learnset if entry.method == "level"}
        for entry in species.learnset:
            waits = entry.method in BY_LEVEL and entry.move in levelled and not hatchling
            yield entry.move, entry.level if waits else 1


def _shed_by(dex: Gen3Dex, slug: str) -> set[str]:
    """Shedinja appears with the moves that Ninjask learns as it evolves."""
    steps = [step for each in earlier_forms(dex, slug)[:1] for step in dex.species[each].evolutions]
    is_shed = any(step.into == slug and step.condition == "shed" for step in steps)
    return {step.into for step in steps if is_shed}
