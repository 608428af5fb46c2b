"""Documents in one standard form, and the differences between two of them."""

from collections.abc import Container, Iterable
from dataclasses import dataclass, fields
from functools import cache
from typing import Any

import msgspec

from pokedex.dex.frozen import AnyDex
from pokedex.dex.records import Record
from pokedex.dex.world import Document

Values = dict[str, Any]
"""One record as plain JSON values."""


def plain(value: Any) -> Any:
    """A record as JSON values with its defaults left out, so that equal records read the same."""
    if isinstance(value, Record):
        return {
            field.encode_name: plain(held)
            for field in fields_of(type(value))
            if (held := getattr(value, field.name)) != field.default and held != {}
        }
    return [plain(each) for each in value] if isinstance(value, tuple) else value


@cache
def fields_of(record: type[Record]) -> tuple[msgspec.structs.FieldInfo, ...]:
    return msgspec.structs.fields(record)


def document_of(dex: AnyDex) -> Document:
    sections = (field.name for field in fields(dex) if field.name != "world")
    return {name: [plain(record) for record in getattr(dex, name).values()] for name in sections}


def key_of(values: Values) -> str:
    return str(values.get("slug") or values.get("item", ""))


def filled_in(values: Values, stored: Values, *, said: Container[str]) -> Values:
    """A file speaks only of the fields in `said`, so any other keeps its stored value."""
    return {name: value for name, value in stored.items() if name not in said} | values


def by_key(document: Document) -> dict[tuple[str, str], Values]:
    return {(name, key_of(values)): values for name, rows in document.items() for values in rows}


@dataclass(frozen=True)
class Change:
    """One record added (nothing `before`), altered, or removed (nothing `after`)."""

    section: str
    key: str
    before: Values | None
    after: Values | None

    @property
    def name(self) -> str:
        return str((self.after or self.before or {}).get("name", self.key))

    def altered_fields(self) -> list[str]:
        before, after = self.before or {}, self.after or {}
        return [name for name in before | after if before.get(name, ...) != after.get(name, ...)]


def changes_between(old: Document, new: Document) -> list[Change]:
    before, after = by_key(old), by_key(new)
    return [
        Change(*key, before.get(key), after.get(key))
        for key in after | before
        if before.get(key) != after.get(key)
    ]


def with_changes(document: Document, changes: Iterable[Change]) -> Document:
    records = by_key(document) | {(change.section, change.key): change.after for change in changes}
    changed: Document = {name: [] for name in document}
    for (name, _), values in records.items():
        if values is not None:
            changed.setdefault(name, []).append(values)
    return changed
