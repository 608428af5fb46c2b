"""What migrations leave in a database, as text that two databases can be compared by."""

from django.contrib.auth.models import Permission
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

from battles.lobby.models import Format
from tests.support.commands import succeeds
from trainers.models import WorldRules


def schema():
    """Every table's columns, keys, checks and indexes, less their order and made-up names."""
    found, look = [], connection.introspection
    with connection.cursor() as cursor:
        for table in look.table_names():
            columns = look.get_table_description(cursor, table)
            found += [(table, each._replace(default=bool(each.default))) for each in columns]
            found += [(table, each) for each in look.get_constraints(cursor, table).values()]
    return sorted(map(str, [*found, *MigrationRecorder(connection).applied_migrations()]))


def schema_and_first_rows():
    rows = [
        *({**row, "id": None} for row in [*Format.objects.values(), *WorldRules.objects.values()]),
        *Permission.objects.values_list("codename"),
    ]
    return schema() + sorted(map(str, rows))


def in_the_database_of(env, describe):
    code = f"from {__name__} import *; print(*{describe.__name__}(), sep='\\n')"
    return succeeds(env, "shell", "--no-imports", "-c", code).splitlines()
