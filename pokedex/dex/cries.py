"""What a species' cry is made from. `static/js/sound/cries.js` sounds it."""

from functools import lru_cache

from pokedex.dex.families import earlier_forms
from pokedex.dex.frozen import AnyDex


@lru_cache(maxsize=1024)
def cry_of(dex: AnyDex, slug: str) -> str:
    """Its number, its weight in hectograms and its first type."""
    if (species := dex.species.get(slug)) is None:
        return "1 100"
    # Only Gen 3 records a weight; elsewhere each evolution is heavier.
    weight = getattr(species, "weight_hg", 0) or 60 * 4 ** len(list(earlier_forms(dex, slug)))
    return " ".join((str(species.number), str(weight), *species.types[:1]))
