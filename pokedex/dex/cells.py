"""The values that a table's cells hold, however a person or a spreadsheet wrote them."""

import re
from collections.abc import Mapping
from decimal import Decimal
from typing import TypeVar

from pokedex.dex.names import slug_of

T = TypeVar("T")

_NOTHING = {"", "-", "–", "—", "na", "n/a", "#n/a", "none", "null", "nan", "aucun", "aucune"}
_NUMBER = re.compile(r"\+?(\d{1,9})(?:[.,]0{1,2})?")
_SCIENTIFIC = re.compile(r"\+?\d(?:[.,]\d{1,15})?[eE]\+?0{0,2}[0-8]")
_RANGE = re.compile(r"(\d{1,9}) ?(?:[-‐‑–—−]|to|à|a|\.\.) ?(\d{1,9})", re.IGNORECASE)
_DATE = re.compile(
    r"\d{1,4}([-/.])\d{1,2}\1\d{1,4}( .*|T.*)?|\d{1,2}/\d{1,4}"
    r"|\d{1,2}[-/ ][^\W\d]{3,}\.?([-/ ]\d{2,4})?|[^\W\d]{3,}\.?[-/ ]\d{1,4}(,? \d{4})?"
)
# A spreadsheet's date, shown as a plain number of days: the years 1941 to 2064.
_DAY_NUMBERS = range(15_000, 60_000)


class CellError(ValueError):
    """Why a cell cannot be read, as the rest of a sentence that begins with its text."""


def is_empty(cell: str) -> bool:
    """Blank, or a word that people and programs write for no value."""
    return cell.casefold() in _NOTHING


def whole_number(cell: str) -> int:
    if (number := _number(cell)) is None:
        raise CellError("is not a whole number of 0 or more")
    return number


def _number(cell: str) -> int | None:
    if _SCIENTIFIC.fullmatch(cell):
        value = Decimal(cell.replace(",", "."))
        return int(value) if value == int(value) else None
    return int(match[1]) if (match := _NUMBER.fullmatch(cell)) else None


def percentage(cell: str) -> int:
    return whole_number(cell.removesuffix("%").rstrip())


def number_range(cell: str) -> tuple[int, int]:
    """A lone number is both ends."""
    bare = cell.strip("[]() ")
    if match := _RANGE.fullmatch(bare):
        return int(match[1]), int(match[2])
    lone = _number(bare)
    if _DATE.fullmatch(bare) or (lone is not None and lone in _DAY_NUMBERS):
        raise CellError("looks like a range that a spreadsheet made a date; write it as “5 to 10”")
    if lone is None:
        raise CellError("is not a range such as “5 - 10”")
    return lone, lone


def name_list(cell: str) -> list[str]:
    names = re.split("[,;]", cell.removeprefix("[").removesuffix("]"))
    return [name.strip() for name in names if name.strip()]


def one_of(words: Mapping[str, T], cell: str) -> T:
    """`words` is keyed by slug."""
    if slug_of(cell) in words:
        return words[slug_of(cell)]
    first_spellings = {value: word for word, value in reversed(list(words.items()))}
    raise CellError(f"is not one of: {', '.join(sorted(first_spellings.values()))}")
