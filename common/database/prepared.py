"""Queries so frequent and so simple that building them would cost many times running them."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

from django.db import connection
from django.db.models import QuerySet

_PLACEHOLDER = 2_147_483_629


class Prepared:
    """A `values_list` for a primary key, compiled once. Values come as the driver gives them."""

    def __init__(self, build: Callable[[int], QuerySet[Any, Any]]) -> None:
        self._build = build

    @cached_property
    def _compiled(self) -> tuple[str, tuple[Any, ...]]:
        return self._build(_PLACEHOLDER).query.sql_with_params()

    def rows(self, key: int) -> list[tuple[Any, ...]]:
        sql, params = self._compiled
        with connection.cursor() as cursor:
            cursor.execute(sql, [key if each == _PLACEHOLDER else each for each in params])
            return list(cursor.fetchall())
