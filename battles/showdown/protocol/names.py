"""How the protocol names players, formats, rooms and Pokémon."""

from functools import lru_cache

from battles.simulation.formats import SHOWDOWN_NAMES
from pokedex.dex.records import Species

_PREFIX = "gen3"
_RENAMED = {slug: name for name, slug in SHOWDOWN_NAMES.items()}


@lru_cache(maxsize=2048)
def id_of(name: str) -> str:
    return "".join(filter(str.isalnum, name)).lower()


def as_field(text: str) -> str:
    """Text of anyone's, which must not end a field or a line."""
    return " ".join(text.replace("|", "¦").split())


def player_name(name: str) -> str:
    """A room's title is split at ` vs. `."""
    return as_field(name).replace(" vs. ", " vs ")


def format_id(slug: str) -> str:
    """Clients read the generation from its first letters."""
    return _RENAMED.get(slug) or _PREFIX + id_of(slug).removeprefix(_PREFIX)


def room_id(format_slug: str, battle_id: str) -> str:
    return f"battle-{format_id(format_slug)}-{battle_id}"


def details_of(species: Species, level: int, gender: str | None, shiny: bool) -> str:
    parts = (species_name(species), level != 100 and f"L{level}", gender, shiny and "shiny")
    return ", ".join(part for part in parts if part)


def species_name(species: Species) -> str:
    return as_field(species.name).replace("♀", "-F").replace("♂", "-M").replace(",", "")


def condition_of(hp: int, most: int, status: str) -> str:
    return f"{hp}/{most} {status}".rstrip() if hp else "0 fnt"
