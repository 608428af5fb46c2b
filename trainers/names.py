"""What a trainer or a Pokémon may be called."""

import re
import unicodedata
from typing import Any

from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.dispatch import Signal

MAX_NAME = 20
MAX_NICKNAME = 18
_INVISIBLE = (
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u3164\ufe00-\ufe0f\uffa0\U000e0100-\U000e01ef"
    "\u2800\U0001d159]"
)
"""Unicode's default-ignorable code points that Python calls printable, and two blank symbols."""

renamed = Signal()
"""Sent with the `trainer` and its `old_name`, inside the transaction that renames it."""


def name_key(name: str) -> str:
    """Equal for names that differ only in case or spacing, in any alphabet and database."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def validate_printable(text: str) -> None:
    if not text.isprintable():
        raise ValidationError("A name cannot hold control or invisible characters.")


def validate_name(name: str) -> None:
    validate_printable(name)
    if not any(character.isalnum() for character in name):
        raise ValidationError("A name needs at least one letter or digit.")


def validate_new_name(name: str) -> None:
    """Not a field's validator, since whoever already has such a name keeps it."""
    if found := re.search(_INVISIBLE, name):
        raise ValidationError(
            f"A name cannot hold invisible characters, and this has U+{ord(found[0]):04X}."
        )


def is_taken(name: str, among: QuerySet[Any]) -> bool:
    """Whether one of those accounts or trainers has the name, or one that only looks the same."""
    disguised = among.filter(name_key__regex=_INVISIBLE).values_list("name_key", flat=True)
    return among.filter(name_key=name_key(name)).exists() or _look(name) in map(_look, disguised)


def _look(name: str) -> str:
    # Spaces go too, since some of the invisible characters are as wide as one.
    return name_key(re.sub(_INVISIBLE, "", name)).replace(" ", "")
