"""A generated picture for any species, in its types' colours."""

from pokedex.dex import AnyDex


def emblem_svg(dex: AnyDex, slug: str, *, back: bool = False, shiny: bool = False) -> str:
    species = dex.species.get(slug)
    colour = dex.types[species.types[0]].colour if species and species.types else "#66709b"
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" width="72" height="72" viewBox="0 0 72 72">'
        f'<circle cx="36" cy="42" r="28" fill="{colour}"/></svg>'
    )
