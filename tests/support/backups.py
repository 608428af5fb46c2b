"""What a backup holds."""

import json
import re
from zipfile import ZipFile

from django.db import connection

SCHEMA = "from tests.support.backups import schema; print(schema())"


def schema():
    """Every table's columns, keys, checks and indexes, less their order and made-up names."""
    with connection.cursor() as cursor:
        found, look = [], connection.introspection
        for table in look.table_names():
            for column in look.get_table_description(cursor, table):
                found.append(f"{table} {column._replace(default=bool(column.default))}")
            for constraint in look.get_constraints(cursor, table).values():
                found.append(f"{table} {constraint}")
    return "\n".join(sorted(found))


def contents(path):
    """Leaves out what two databases spell differently: order, UTC, and decimals."""

    def plain(value):
        if isinstance(value, str) and value[:1] in "[{" and value[-1:] in "]}" and value:
            return json.dumps(json.loads(value), sort_keys=True)
        if isinstance(value, str) and re.fullmatch(r"\d+\.00", value):
            return int(float(value))
        return value.removesuffix("Z") if isinstance(value, str) else value

    with ZipFile(path) as archive:
        return {
            name: sorted(repr([*map(plain, json.loads(row))]) for row in archive.open(name))
            if name.startswith("tables/")
            else archive.read(name)
            for name in archive.namelist()
            if name != "manifest.json"
        }
