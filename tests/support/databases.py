"""The tests' databases. One with the bundled data is built once, and every other is a copy."""

import hashlib
import os
import sqlite3
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

from django.core.files import locks
from django.core.management import call_command
from django.db import connection

from pokedex.importing.bundled import prepare_database

ROOT = Path(__file__).parents[2]
TEMPLATES = ROOT / ".pytest_cache" / "databases"
MADE_FROM = (
    "*/migrations/*.py",
    "battles/*/migrations/*.py",
    "battles/lobby/formats/offered.py",
    "constraints.txt",
    "fixtures/*.json",
    "fixtures/*/*.*",
    "pokedex/dex/*.py",
    "pokedex/importing/*.py",
    "pokedex/mapping.py",
    "pokedex/worlds/**/records.py",
)


@cache
def template_name():
    digest = hashlib.sha256()
    for path in sorted(path for pattern in MADE_FROM for path in ROOT.glob(pattern)):
        digest.update(path.read_bytes())
    return f"test_pokebattle_template_{digest.hexdigest()[:16]}"


@contextmanager
def prepared_database():
    """Points this process at a copy of its own."""
    TEMPLATES.mkdir(parents=True, exist_ok=True)
    name = f"test_pokebattle_{os.getpid()}"
    with (TEMPLATES / "lock").open("w") as lock:
        locks.lock(lock, locks.LOCK_EX)
        _copy_sqlite() if connection.vendor == "sqlite" else _copy_postgres(name)
    yield
    if connection.vendor == "postgresql":
        _use(None)
        on_postgres(f"DROP DATABASE {name} WITH (FORCE)")


def copy_prepared_sqlite(folder):
    """Spares a new data folder its first start, where the tests run on SQLite."""
    if (template := TEMPLATES / template_name()).exists():
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "pokebattle.sqlite3").write_bytes(template.read_bytes())


@contextmanager
def read_only():
    """SQLite refuses every write, as it does on a full disk."""
    connection.cursor().execute("PRAGMA query_only = ON")
    try:
        yield
    finally:
        connection.connection.execute("PRAGMA query_only = OFF")


def on_postgres(statement):
    import psycopg

    with psycopg.connect(os.environ["DATABASE_URL"], autocommit=True) as server:
        return server.execute(statement).rowcount


def postgres_url_of(name):
    return urlsplit(os.environ["DATABASE_URL"])._replace(path=f"/{name}").geturl()


def _build():
    """By each migration in turn, so that a first start's shortcut has something to be held to."""
    call_command("migrate", verbosity=0)
    prepare_database()


def _copy_sqlite():
    template, own = TEMPLATES / template_name(), connection.settings_dict["NAME"]
    if template.exists():
        copy_prepared_sqlite(Path(own).parent)
        return
    _build()
    for outdated in TEMPLATES.glob("test_*"):
        outdated.unlink()
    with closing(sqlite3.connect(TEMPLATES / "test_unfinished")) as copy:
        connection.connection.backup(copy)
    (TEMPLATES / "test_unfinished").rename(template)


def _copy_postgres(name):
    template = template_name()
    if not on_postgres(f"SELECT 1 FROM pg_database WHERE datname = '{template}'"):
        on_postgres(f"CREATE DATABASE {name}")
        _use(name)
        _build()
        _use(None)
        on_postgres(f"ALTER DATABASE {name} RENAME TO {template}")
    on_postgres(f"CREATE DATABASE {name} TEMPLATE {template}")
    _use(name)


def _use(name):
    connection.close()
    connection.close_pool()
    connection.settings_dict["NAME"] = name or "postgres"
