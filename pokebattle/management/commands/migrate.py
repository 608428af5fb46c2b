"""Django's command, which every command that prepares the database also goes through."""

from typing import Any

from django.core.management.commands import migrate
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

from common.database.schema import Schema, every_migration
from pokebattle.hosting.backups import dated_path
from pokebattle.hosting.backups.writing import back_up
from pokebattle.hosting.locks import preparing_the_database
from pokedex.importing.bundled import migrations_pending


class Command(migrate.Command):
    stealth_options = ("shortcut",)

    def handle(self, *args: Any, shortcut: bool = False, **options: Any) -> None:
        """With `shortcut`, a new database gets its tables at once."""
        only_looking = options["plan"] or options["check_unapplied"]
        with preparing_the_database():
            if not MigrationRecorder(connection).applied_migrations():
                if shortcut:
                    Schema(every_migration()).create(seeded=True)
            elif connection.vendor == "sqlite" and not only_looking and migrations_pending():
                path = dated_path("before-upgrade", ".zip")
                back_up(path)
                self.stdout.write(f"Upgrading the database. It is backed up in {path}")
            super().handle(*args, **options)
