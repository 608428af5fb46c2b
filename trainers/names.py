"""What a trainer or a Pokémon may be called."""

import unicodedata

from django.core.exceptions import ValidationError

MAX_NAME = 20
MAX_NICKNAME = 18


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
