"""The names of French and German pastes. `fixtures/tools/languages.js` writes the table."""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from pokedex.dex import slug_of


class Language(NamedTuple):
    slugs: Mapping[str, Mapping[str, str]]
    """By section of the Dex, and by the slug of a foreign name."""

    def english(self, section: str, typed: str) -> str:
        """What it does not know stays as typed, since people mix languages."""
        return self.slugs.get(section, {}).get(slug_of(typed), typed)


ENGLISH = Language({})


@cache
def languages() -> tuple[Language, ...]:
    """English first."""
    table = json.loads(Path(__file__).with_suffix(".json").read_bytes())
    return ENGLISH, *(
        Language(
            {
                section: {slug_of(name): slug for name, slug in names.items()}
                for section, names in sections.items()
            }
        )
        for sections in table.values()
    )
