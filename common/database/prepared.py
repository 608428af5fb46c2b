"""Queries so frequent and so simple that building them would cost many times running them."""

from collections.abc import Callable
from datetime import UTC, datetime
from functools import cached_property
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connection
from django.db.models import QuerySet

Argument = int | str | datetime

_PLACEHOLDERS: dict[type, Argument] = {
    int: 2_147_483_629,
    str: "\N{REPLACEMENT CHARACTER}",
    datetime: datetime(1, 2, 3, tzinfo=UTC),
}


class Prepared:
    """A `values_list` that is compiled once. Its arguments' types are given, and must differ."""

    def __init__(self, build: Callable[..., QuerySet[Any, Any]], *kinds: type[Argument]) -> None:
        self._build, self._placeholders = build, [_PLACEHOLDERS[kind] for kind in kinds]

    def __call__(self, *arguments: Argument) -> list[tuple[Any, ...]]:
        compiler, sql, params = self._compiled
        given = dict(zip(map(_adapted, self._placeholders), map(_adapted, arguments), strict=True))
        with connection.cursor() as cursor:
            cursor.execute(sql, [given.get(each, each) for each in params])
            rows = cursor.fetchall()
        return [tuple(row) for row in compiler.apply_converters(rows, self._converters)]

    def objects(self, *arguments: Argument) -> list[Any]:
        """For a `values_list` of every field."""
        model = self._compiled[0].query.model
        names = [field.attname for field in model._meta.concrete_fields]
        return [model.from_db(DEFAULT_DB_ALIAS, names, row) for row in self(*arguments)]

    @cached_property
    def _compiled(self) -> tuple[Any, str, tuple[Any, ...]]:
        compiler = self._build(*self._placeholders).query.get_compiler(DEFAULT_DB_ALIAS)
        sql, params = compiler.as_sql()
        return compiler, sql, tuple(params)

    @cached_property
    def _converters(self) -> Any:
        compiler = self._compiled[0]
        return compiler.get_converters([each[0] for each in compiler.select])


def _adapted(argument: Argument) -> Any:
    if isinstance(argument, datetime):
        return connection.ops.adapt_datetimefield_value(argument)
    return argument
