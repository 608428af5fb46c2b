"""What an import would change, in words, with each value as it was and as it would be."""

from collections.abc import Iterator, Sequence
from typing import Any

import msgspec

from pokedex.dex import World
from pokedex.dex.builder import sections_of
from pokedex.dex.documents import Change, fields_of
from pokedex.dex.records import Record
from pokedex.models import TABLES

MOST_ROWS_NAMED = 6
LONGEST_TEXT = 140


def describe_change(world: World, change: Change) -> str:
    subject = f"{TABLES[change.section]._meta.verbose_name} {change.name}"
    if change.before is None or change.after is None:
        return f"{'Add' if change.after else 'Remove'} {subject}"
    record = sections_of(world)[change.section]
    try:
        before, after = (msgspec.convert(each, record) for each in (change.before, change.after))
    except msgspec.ValidationError:
        return f"Mend {subject}"
    return f"Change {subject}: {_differences(before, after)}"


def _differences(before: Record, after: Record) -> str:
    pairs = zip(_fields(before), _fields(after), strict=True)
    return ", ".join(
        f"{label} {_difference(old, new)}" for (label, old), (_, new) in pairs if old != new
    )


def _difference(before: Any, after: Any) -> str:
    if isinstance(before, Record) and isinstance(after, Record):
        return f"({_differences(before, after)})"
    if isinstance(before, dict):  # A type's multipliers, where one that is left out is 1.
        cells = ((key, before.get(key, 1), after.get(key, 1)) for key in before | after)
        changed = ", ".join(f"{key} {old:g} → {new:g}" for key, old, new in cells if old != new)
        return f"({changed or 'the same multipliers'})"
    if isinstance(before, tuple) and isinstance((before or after)[0], Record):
        rows = list(_row_changes(before, after)) or ["order"]
        if more := len(rows[MOST_ROWS_NAMED:]):
            rows[MOST_ROWS_NAMED:] = [f"and {more} more"]
        return f"({'; '.join(rows)})"
    return f"{_words(before)} → {_words(after)}"


def _row_changes(before: Sequence[Record], after: Sequence[Record]) -> Iterator[str]:
    """A row that goes and one that comes are one changed row if they are about the same thing."""
    removed, added = list(before), []
    for row in after:
        if row in removed:
            removed.remove(row)
        else:
            added.append(row)
    for row in added:
        if old := next((each for each in removed if _subject(each) == _subject(row)), None):
            removed.remove(old)
            yield f"{_subject(row)}: {_differences(old, row)}"
        else:
            yield f"add {_words(row)}"
    yield from (f"remove {_words(row)}" for row in removed)


def _subject(row: Record) -> str:
    """Its first field: a learned move, a team's species, an effect's target."""
    return _words(next(_fields(row))[1])


def _words(value: Any) -> str:
    if value is None or value in ("", ()):
        return "none"
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, tuple):
        return "/".join(map(_words, value))
    if isinstance(value, Record):
        _, *others = zip(fields_of(type(value)), _fields(value), strict=True)
        set_ = [
            f"{label} {_words(held)}" for field, (label, held) in others if held != field.default
        ]
        return f"{_subject(value)} with {', '.join(set_)}" if set_ else _subject(value)
    text = str(value)
    text = text if len(text) <= LONGEST_TEXT else f"{text[:LONGEST_TEXT]}…"
    return f"“{text}”" if " " in text else text


def _fields(record: Record) -> Iterator[tuple[str, Any]]:
    for field in fields_of(type(record)):
        yield field.encode_name.replace("_", " "), getattr(record, field.name)
