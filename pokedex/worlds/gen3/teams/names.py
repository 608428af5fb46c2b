"""From what a player typed to what the Dex holds."""

import re
import string
import unicodedata
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from functools import lru_cache

from pokedex.dex import slug_of
from pokedex.dex.records import Entry
from pokedex.worlds.gen3.hidden_power import HIDDEN_POWER_TYPES
from pokedex.worlds.gen3.hidden_power_ivs import HIDDEN_POWER
from pokedex.worlds.gen3.pokeapi_json import OLD_SPELLINGS
from pokedex.worlds.gen3.records import Gen3Dex

LONGEST_NAME = 60
_UNOWNS = {
    slug_of(f"Unown-{letter}"): f"Unown-{letter}"
    for letter in (*string.ascii_uppercase, "Exclamation", "Question")
}
_ALIASES = {
    **OLD_SPELLINGS,
    "deoxysa": "deoxysattack",
    "deoxysd": "deoxysdefense",
    "deoxysdefence": "deoxysdefense",
    "deoxyse": "deoxysspeed",
    "deoxysn": "deoxys",
    "deoxyss": "deoxysspeed",
    "leek": "stick",
    **dict.fromkeys(_UNOWNS, "unown"),
}
_STRAIGHT_QUOTES = str.maketrans("‘’“”", "''\"\"")


def tidy(text: str) -> str:
    """One line with single spaces, straight quotes and nothing invisible."""
    visible = "".join(each for each in text if each.isprintable() or each.isspace())
    return " ".join(unicodedata.normalize("NFC", visible).translate(_STRAIGHT_QUOTES).split())


def find(section: Mapping[str, Entry], typed: str) -> str | None:
    slug = slug_of(typed)
    for candidate in (slug, _ALIASES.get(slug)):
        if candidate in section:
            return candidate
    # An entry that the host renamed keeps its slug.
    wanted = tidy(typed).casefold()
    return next((each.slug for each in section.values() if each.name.casefold() == wanted), None)


def slug_or_typed(section: Mapping[str, Entry], typed: str) -> str:
    """A draft keeps a name that the Dex lacks, so that its owner can put it right."""
    return find(section, typed) or tidy(typed)[:LONGEST_NAME].strip()


def cosmetic_form(dex: Gen3Dex, typed: str) -> str:
    """The name of a form that differs only in looks, and so is no species of the Dex."""
    slug = slug_of(typed.replace("!", "exclamation").replace("?", "question"))
    return _UNOWNS.get(slug, "") if find(dex.species, typed) == "unown" else ""


def name_of(section: Mapping[str, Entry], slug: str) -> str:
    return section[slug].name if slug in section else slug


def read_move(dex: Gen3Dex, typed: str) -> tuple[str, str]:
    """The move, and the type that it asks of Hidden Power."""
    slug = slug_of(typed)
    power = re.fullmatch(r"(?:hiddenpower|hp)([a-z]+)\d{0,2}", slug)
    if power and power[1] in HIDDEN_POWER_TYPES:
        return HIDDEN_POWER, power[1]
    if with_power := re.fullmatch(r"(return|frustration)\d{1,3}", slug):
        typed = with_power[1]
    return slug_or_typed(dex.moves, typed), ""


def suggestion(typed: str, names: Iterable[str]) -> str:
    """A question to end a fault with, if any name comes close."""
    slug, by_slug = slug_of(typed), _by_slug(tuple(names))
    # Comparing is slow, and a slip rarely changes both ends of a word.
    alike = [each for each in by_slug if each[:1] == slug[:1] or each[-2:] == slug[-2:]]
    close = get_close_matches(slug, alike, n=1, cutoff=0.78)
    return f" Did you mean {by_slug[close[0]]}?" if close else ""


@lru_cache(maxsize=16)
def _by_slug(names: tuple[str, ...]) -> dict[str, str]:
    return {slug_of(name): name for name in names}


def listing(names: Iterable[str], word: str = "and") -> str:
    *first, last = names
    return f"{', '.join(first)} {word} {last}" if first else last
