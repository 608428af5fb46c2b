"""Django's command, which every command that prepares the database also goes through."""

from typing import Any

from django.core.management.commands import migrate
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

from pokebattle.hosting.backups import dated_path
from pokebattle.hosting.backups.writing import back_up
from pokebattle.hosting.locks import preparing_the_database
from pokedex.importing.bundled import migrations_pending


class Command(migrate.Command):
    def handle(self, *args: Any, **options: Any) -> None:
        only_looking = options["plan"] or options["check_unapplied"]
        with preparing_the_database():
            if connection.vendor == "sqlite" and not only_looking and _is_an_upgrade():
                path = dated_path("before-upgrade", ".zip")
                back_up(path)
                self.stdout.write(f"Upgrading the database. It is backed up in {path}")
            super().handle(*args, **options)


def _is_an_upgrade() -> bool:
    return bool(MigrationRecorder(connection).applied_migrations()) and migrations_pending()
