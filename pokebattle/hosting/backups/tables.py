"""Rows to and from JSON lines, in the shape that their migrations gave them."""

import base64
from collections.abc import Callable, Collection
from datetime import UTC, datetime
from itertools import islice
from typing import IO, Any

import msgspec
from django.core.management import CommandError
from django.db import connection
from django.db.migrations import Migration
from django.db.models import Field, Model

from common.database.schema import every_migration
from pokebattle.hosting.backups import Table

BATCH = 500


def plan_of(applied: Collection[tuple[str, str]]) -> list[Migration]:
    """These migrations, in the order in which they run."""
    known = {(step.app_label, step.name): step for step in every_migration()}
    if unknown := sorted(set(applied) - set(known)):
        raise CommandError(
            f"That data is from a newer PokéBattle (it has the migration {'.'.join(unknown[0])!r})"
            ". Upgrade first."
        )
    return [step for key, step in known.items() if key in applied]


def dump(model: type[Model], out: IO[bytes]) -> Table:
    table, encoder = Table(list(_fields(model)), rows=0), msgspec.json.Encoder()
    with connection.chunked_cursor() as cursor:
        cursor.execute(f"SELECT {_names(*table.columns)} FROM {_names(model._meta.db_table)}")
        while rows := cursor.fetchmany(BATCH):
            out.write(encoder.encode_lines(rows))
            table.rows += len(rows)
    return table


def load(model: type[Model], table: Table, lines: IO[bytes]) -> None:
    """Raises `ValueError` if the lines are not what the manifest promised."""
    fields, name = _fields(model), model._meta.db_table
    if sorted(table.columns) != sorted(fields):
        raise ValueError(f"{name} has other columns than its migrations give it")
    readers = [_READERS.get(fields[column].get_internal_type()) for column in table.columns]
    decoder = msgspec.json.Decoder(list[bool | int | float | str | None])
    marks = ", ".join(["%s"] * len(readers))
    insert = f"INSERT INTO {_names(name)} ({_names(*table.columns)}) VALUES ({marks})"
    loaded = 0
    with connection.cursor() as cursor:
        while batch := list(islice(lines, BATCH)):
            rows = [
                [
                    read(value) if read and isinstance(value, str) else value
                    for read, value in zip(readers, decoder.decode(line), strict=True)
                ]
                for line in batch
            ]
            cursor.executemany(insert, rows)
            loaded += len(rows)
    if loaded != table.rows:
        raise ValueError(f"{name} has {loaded} of its {table.rows} rows")


def _fields(model: type[Model]) -> dict[str, Field[Any, Any]]:
    return {str(field.column): field for field in model._meta.local_concrete_fields}


def _names(*names: str) -> str:
    return ", ".join(map(connection.ops.quote_name, names))


def _read_moment(text: str) -> Any:
    moment = datetime.fromisoformat(text)
    # SQLite keeps UTC without saying so.
    return connection.ops.adapt_datetimefield_value(moment.replace(tzinfo=moment.tzinfo or UTC))


_READERS: dict[str, Callable[[str], Any]] = {
    "BinaryField": base64.b64decode,
    "DateTimeField": _read_moment,
}
