"""Nothing that is here changes until the whole backup has been read and found sound."""

import shutil
import tempfile
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from zipfile import BadZipFile, ZipFile

import msgspec
from django.conf import settings
from django.core.management import CommandError
from django.core.management.color import no_style
from django.db import DatabaseError, DataError, IntegrityError, connection, transaction

from battles.models import Heartbeat
from battles.runtime import gametime
from common.database.schema import Schema
from pokebattle.hosting import backups
from pokebattle.hosting.backups import KEY, Header, Manifest, tables
from pokebattle.hosting.backups.writing import back_up
from pokebattle.hosting.locks import alone_with_the_data, preparing_the_database

MAX_MANIFEST_BYTES = 16 * 2**20
MAX_KEY_BYTES = 4096
_OLD_GAME = "backup.zip"
_DAMAGE = (
    *(BadZipFile, EOFError, zlib.error, NotImplementedError, RuntimeError),
    *(KeyError, ValueError, OverflowError, msgspec.DecodeError, DataError, IntegrityError),
)


def restore(path: Path, *, overwrite: bool) -> tuple[Manifest, Path | None]:
    """Also returns where the game that it replaced is kept, if there was one."""
    with (
        alone_with_the_data(),
        tempfile.TemporaryDirectory(dir=settings.DATA_DIR, prefix=".restore-") as folder,
    ):
        staged, occupied = Path(folder), _holds_a_game()
        with _refusing_damage(path), ZipFile(path) as archive:
            manifest = _read_manifest(archive)
            if occupied and not overwrite:
                raise CommandError("There is already a game here. Add --overwrite to replace it.")
            _stage_key(archive, staged)
            if connection.vendor == "sqlite":
                _stage_sqlite(archive, manifest, staged)
            else:
                _replace_postgres(archive, manifest, staged, occupied)
        kept = backups.dated_path("replaced") if occupied else staged / "unwanted"
        _swap_files(staged, kept)
    return manifest, kept if occupied else None


@contextmanager
def _refusing_damage(path: Path) -> Iterator[None]:
    try:
        yield
    except _DAMAGE as error:
        cause = str(error.args[0] if error.args else "it ends early").partition("\n")[0]
        raise CommandError(
            f"{path} is not a whole PokéBattle backup: {cause[:200]!r}. Nothing was changed."
        ) from None


def _holds_a_game() -> bool:
    if connection.vendor == "sqlite":
        # Not opened: a damaged database is the likeliest reason to be here.
        return _sqlite_file().exists() and _sqlite_file().stat().st_size > 0
    return bool(_our_tables())


def _read_manifest(archive: ZipFile) -> Manifest:
    with archive.open(backups.MANIFEST) as file:
        text = file.read(MAX_MANIFEST_BYTES)
    header = msgspec.json.decode(text, type=Header)
    if header.format != backups.FORMAT:
        raise ValueError("it is some other kind of archive")
    if header.version > backups.VERSION:
        raise CommandError("That backup is from a newer PokéBattle. Upgrade first.")
    needed = sum(member.file_size for member in archive.infolist())
    if needed > shutil.disk_usage(settings.DATA_DIR).free:
        raise CommandError(f"That backup needs {needed >> 20:,} MB free in {settings.DATA_DIR}.")
    return msgspec.json.decode(text, type=Manifest)


def _stage_key(archive: ZipFile, staged: Path) -> None:
    """The only file that a restore writes from the archive, so no name in it is ever a path."""
    with archive.open(KEY) as source:
        key = source.read(MAX_KEY_BYTES)
    if not key.decode().strip():
        raise ValueError("it has no signing key")
    (staged / KEY).touch(mode=0o600)
    (staged / KEY).write_bytes(key)


def _stage_sqlite(archive: ZipFile, manifest: Manifest, staged: Path) -> None:
    real = _sqlite_file()
    connection.close()
    connection.settings_dict["NAME"] = staged / real.name
    try:
        _build(archive, manifest)
    finally:
        connection.close()
        connection.settings_dict["NAME"] = real


def _replace_postgres(archive: ZipFile, manifest: Manifest, staged: Path, occupied: bool) -> None:
    with preparing_the_database():
        if occupied:
            _refuse_under_a_distant_server()
            with suppress(DatabaseError):  # It may be too damaged to read.
                back_up(staged / _OLD_GAME)
        with transaction.atomic(), connection.cursor() as cursor:
            for table in _our_tables():
                cursor.execute(f"DROP TABLE {connection.ops.quote_name(table)} CASCADE")
            _build(archive, manifest)


def _refuse_under_a_distant_server() -> None:
    """One with another data folder, whose lock cannot be seen from here."""
    with suppress(DatabaseError):
        beats = Heartbeat.objects.values_list("wall_time")
        before = beats.first()
        time.sleep(gametime.LONGEST_GAP if before else 0)
        if beats.first() != before:
            raise CommandError("A server is using this database. Stop it first.")


def _build(archive: ZipFile, manifest: Manifest) -> None:
    """Fills an empty database. The next command to prepare it brings an old one up to date."""
    schema = Schema(tables.plan_of(manifest.migrations))
    models = schema.models_by_table
    if set(models) != set(manifest.tables):
        raise ValueError("it has other tables than its migrations give it")
    schema.create(seeded=False)
    with transaction.atomic(), connection.cursor() as cursor:
        for name, model in models.items():
            with archive.open(f"tables/{name}.jsonl") as lines:
                tables.load(model, manifest.tables[name], lines)
        connection.check_constraints()
        for statement in connection.ops.sequence_reset_sql(no_style(), list(models.values())):
            cursor.execute(statement)


def _swap_files(staged: Path, kept: Path) -> None:
    names = [KEY]
    if connection.vendor == "sqlite":
        # An old write-ahead log left beside the new database would be played into it.
        names += [_sqlite_file().name + suffix for suffix in ("", "-wal", "-shm")]
    kept.mkdir()
    if (staged / _OLD_GAME).exists():
        (staged / _OLD_GAME).replace(kept / _OLD_GAME)
    for source, destination in ((settings.DATA_DIR, kept), (staged, settings.DATA_DIR)):
        for name in names:
            if (source / name).exists():
                (source / name).replace(destination / name)


def _our_tables() -> set[str]:
    ours = {"django_migrations", *connection.introspection.django_table_names()}
    return ours & set(connection.introspection.table_names())


def _sqlite_file() -> Path:
    return Path(connection.settings_dict["NAME"])
