import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import msgspec
from django.conf import settings
from django.core.management import CommandError
from django.db import connection, transaction
from django.db.migrations.recorder import MigrationRecorder
from django.utils import timezone

from common.database.schema import Schema
from pokebattle.hosting.backups import FORMAT, KEY, MANIFEST, VERSION, Manifest, tables


def back_up(path: Path) -> Manifest:
    """The file appears whole or not at all, and only its owner can read it."""
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".backup-") as folder:
        draft = Path(folder, "draft")
        draft.touch(mode=0o600)
        with draft.open("wb") as file:
            with ZipFile(file, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
                manifest = _write(archive)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    return manifest


def _write(archive: ZipFile) -> Manifest:
    with _one_moment():
        applied = sorted(MigrationRecorder(connection).applied_migrations())
        if not applied:
            raise CommandError(f"There is no game to back up yet in {settings.DATA_DIR}.")
        manifest = Manifest(FORMAT, VERSION, timezone.now(), applied, tables={})
        for name, model in Schema(tables.plan_of(applied)).models_by_table.items():
            with archive.open(f"tables/{name}.jsonl", "w", force_zip64=True) as out:
                manifest.tables[name] = tables.dump(model, out)
    archive.write(settings.DATA_DIR / KEY, KEY)
    archive.writestr(MANIFEST, msgspec.json.encode(manifest))
    return manifest


@contextmanager
def _one_moment() -> Iterator[None]:
    """Every read sees the same instant, and no game waits."""
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            with transaction.atomic():
                cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
                yield
            return
        # `atomic` would take SQLite's write lock.
        cursor.execute("BEGIN DEFERRED")
        try:
            yield
        finally:
            connection.rollback()
