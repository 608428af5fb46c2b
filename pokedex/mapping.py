"""Between records and rows, by name alone.

A record's field is a column of the same name, where a slug is a foreign key; or several columns,
as `types_1` and `types_2`, or `stats_hp` and `stats_atk`; or the rows of a `Part`.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

import msgspec

from pokedex.dex import Document, World
from pokedex.dex.builder import sections_of
from pokedex.dex.documents import Change, Values, plain
from pokedex.dex.records import Record
from pokedex.models import TABLES, Type
from pokedex.models.base import Content, Part, Section, editing
from pokedex.models.basics import Matchup

Table = Any
"""A model class that is chosen at run time, so that its columns are not known here."""


class Column(NamedTuple):
    attribute: str
    field: str
    piece: str
    """Which piece of the field it holds: a place from 1, a nested field, or "" for all of it."""
    refers_to: Table | None


def parts_of(table: type[Section], record: type[Record]) -> Iterator[tuple[str, Table]]:
    """The tables that hold the rest of a record, each with its list's name; "" for details."""
    for relation in table._meta.related_objects:
        part = relation.related_model
        if isinstance(part, type) and issubclass(part, Part) and relation.field.name == "owner":
            if relation.one_to_one and issubclass(record, part.record):
                yield "", part
            elif relation.name in record.__struct_fields__:
                yield relation.name, part


@cache
def columns_of(table: type[Content]) -> list[Column]:
    columns = []
    for column in table._meta.fields:
        if column.name not in ("id", "world", "owner"):
            whole = column.name in table.record.__struct_fields__
            field, piece = (column.name, "") if whole else column.name.rsplit("_", 1)
            columns.append(Column(column.attname, field, piece, column.related_model))
    return columns


def read_document(world: World) -> Document:
    """A world's rows in the standard form. A record that is not valid is left as it is stored."""
    slugs = {table: _keys_by_id(table, world) for table in TABLES.values()}
    document: Document = {}
    for section, record in sections_of(world).items():
        table: Table = TABLES[section]
        rows = table.objects.filter(world=world.key).values()
        records = {row["id"]: _values_of(table, row, slugs) for row in rows}
        for name, part in parts_of(table, record):
            for row in part.objects.filter(owner__world=world.key).values():
                owner = records[row["owner_id"]]
                if part is Matchup:
                    defender = slugs[Type].get(row["defender_id"])
                    owner.setdefault(name, {})[defender] = row["multiplier"]
                elif name:
                    owner.setdefault(name, []).append(_values_of(part, row, slugs))
                else:
                    owner |= _values_of(part, row, slugs)
        document[section] = [_standard(record, values) for values in records.values()]
    return document


def write_changes(world: World, changes: Sequence[Change]) -> None:
    """Store changes that are known to leave a valid Dex."""
    ids: dict[Table, dict[str, int]] = {}
    with editing():
        for section, record in sections_of(world).items():
            kept = {
                change.key: msgspec.convert(change.after, record)
                for change in changes
                if change.section == section and change.after is not None
            }
            _write_section(world, TABLES[section], record, kept, ids)
        for section, table in reversed(TABLES.items()):
            removed = [
                ids[table][change.key]
                for change in changes
                if change.section == section and change.after is None
            ]
            table.objects.filter(pk__in=removed).delete()


def _write_section(
    world: World,
    table: Table,
    record_class: type[Record],
    records: dict[str, Record],
    ids: dict[Table, dict[str, int]],
) -> None:
    own = ids[table] = {key: pk for pk, key in _keys_by_id(table, world).items()}
    rows = {
        key: table(pk=own.get(key), world=world.key, **_row_of(table, record, ids))
        for key, record in records.items()
    }
    altered = [row for row in rows.values() if row.pk]
    table.objects.bulk_create([row for row in rows.values() if not row.pk])
    for row in altered:
        row.save()
    own |= {key: row.pk for key, row in rows.items()}
    for name, part in parts_of(table, record_class):
        part.objects.filter(owner__in=altered).delete()
        part.objects.bulk_create(
            part(owner_id=own[key], **row)
            for key, record in records.items()
            for row in _rows_of(part, getattr(record, name) if name else [record], ids)
        )


def _keys_by_id(table: type[Section], world: World) -> dict[int, str]:
    return dict(table.objects.filter(world=world.key).values_list("pk", table.key))


def _values_of(table: type[Content], row: Values, slugs: dict[Table, dict[int, str]]) -> Values:
    values: Values = {}
    for attribute, field, piece, refers_to in columns_of(table):
        value = row[attribute]
        if refers_to and value is not None:
            value = slugs[refers_to].get(value, "something of another world")
        if not piece:
            values[field] = value
        elif not piece.isdigit():
            values.setdefault(field, {})[piece] = value
        elif value is not None:
            values.setdefault(field, []).append(value)
    return values


def _rows_of(part: type[Part], held: Any, ids: dict[Table, dict[str, int]]) -> list[Values]:
    if part is Matchup:
        return [{"defender_id": ids[Type][slug], "multiplier": held[slug]} for slug in held]
    return [_row_of(part, record, ids) for record in held]


def _row_of(table: type[Content], record: Record, ids: dict[Table, dict[str, int]]) -> Values:
    row: Values = {}
    for attribute, field, piece, refers_to in columns_of(table):
        value = getattr(record, field)
        if piece.isdigit():
            value = dict(enumerate(value, 1)).get(int(piece))
        elif piece:
            value = value.by_id()[piece]
        row[attribute] = ids[refers_to][value] if refers_to and value is not None else value
    return row


def _standard(record: type[Record], values: Values) -> Values:
    try:
        standard: Values = plain(msgspec.convert(values, record))
    except msgspec.ValidationError:
        return values
    return standard
