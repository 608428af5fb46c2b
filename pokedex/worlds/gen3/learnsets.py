"""Which moves a species can know."""

from functools import lru_cache

from pokedex.dex.families import earlier_forms
from pokedex.worlds.gen3.records import Gen3Dex


@lru_cache(maxsize=1024)
def learnable_moves(dex: Gen3Dex, slug: str) -> dict[str, int]:
    """Each move with the lowest level at which it can be known. Callers must not change it.

    A species keeps what its earlier forms learned, and the forms of one species share their moves.
    """
    base = dex.species[slug].form_of or slug
    relatives = {slug, base, *earlier_forms(dex, base), *_shed_by(dex, base)}
    family = [
        each for each in dex.species.values() if each.slug in relatives or each.form_of == base
    ]
    # Two parents that know a move pass it on, whatever its level.
    hatches = any(entry.method == "egg" for each in family for entry in each.learnset)
    levels: dict[str, int] = {}
    for species in family:
        hatchling = hatches and not earlier_forms(dex, species.slug)
        for entry in species.learnset:
            level = entry.level if entry.method == "level" and not hatchling else 1
            levels[entry.move] = min(level, levels.get(entry.move, level))
    if any(dex.moves[move].special == "sketch" for move in levels):
        sketched = (move for move in dex.moves.values() if "no_sketch" not in move.flags)
        levels |= {move.slug: 1 for move in sketched if move.special != "struggle"}
    return levels


def _shed_by(dex: Gen3Dex, slug: str) -> set[str]:
    """Shedinja appears with the moves that Ninjask learns as it evolves."""
    return {
        step.into
        for species in dex.species.values()
        if any(step.into == slug and step.condition == "shed" for step in species.evolutions)
        for step in species.evolutions
    }
