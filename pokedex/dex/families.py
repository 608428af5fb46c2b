"""Who evolves from whom."""

from functools import lru_cache

from pokedex.dex.frozen import AnyDex


@lru_cache(maxsize=12)
def _parents(dex: AnyDex) -> dict[str, str]:
    return {step.into: each.slug for each in dex.species.values() for step in each.evolutions}


def earlier_forms(dex: AnyDex, slug: str) -> list[str]:
    """The species that this one evolves from, nearest first."""
    parents, line = _parents(dex), [slug]
    while (parent := parents.get(line[-1])) and parent not in line:
        line.append(parent)
    return line[1:]


def later_forms(dex: AnyDex, slug: str) -> set[str]:
    """Every species that this one can become."""
    found: set[str] = set()
    waiting = [slug]
    while waiting:
        new = {step.into for step in dex.species[waiting.pop()].evolutions} - found
        found |= new
        waiting += new
    return found


def form_at(dex: AnyDex, slug: str, level: int) -> str:
    """What this species has become by a level, through levels alone."""
    for step in dex.species[slug].evolutions:
        if step.level and step.level <= level and not (step.item or step.condition):
            return form_at(dex, step.into, level)
    return slug
