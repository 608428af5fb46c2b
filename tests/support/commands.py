"""The `pokebattle` command in a process of its own, and empty places for it to work in."""

import secrets
import subprocess
import sys
from contextlib import contextmanager

from django.db import connection

from tests.support.databases import on_postgres, postgres_url_of
from tests.support.servers import ROOT, environment


def pokebattle(env, *arguments, **options):
    command = [sys.executable, "manage.py", *map(str, arguments)]
    return subprocess.run(
        command, cwd=ROOT, env=env, input="", capture_output=True, text=True, timeout=120, **options
    )


def succeeds(env, *arguments):
    result = pokebattle(env, *arguments)
    assert (result.returncode, result.stderr) == (0, ""), result.stderr
    return result.stdout


def refusal(env, *arguments, **options):
    """The one line that a refused command prints."""
    result = pokebattle(env, *arguments, **options)
    assert result.returncode == 1, result.stdout + result.stderr
    assert len(result.stderr.splitlines()) == 1, result.stderr
    return result.stderr


def on_sqlite(folder, **changes):
    empty = {"POKEBATTLE_DATA": str(folder), "DATABASE_URL": "", "REDIS_URL": ""}
    return environment(**{**empty, **changes})


@contextmanager
def on_a_new_database(folder):
    """Of whichever kind the tests are running on."""
    if connection.vendor == "sqlite":
        yield on_sqlite(folder)
        return
    name = f"pokebattle_{secrets.token_hex(6)}"
    on_postgres(f"CREATE DATABASE {name}")
    try:
        yield on_sqlite(folder, DATABASE_URL=postgres_url_of(name))
    finally:
        on_postgres(f"DROP DATABASE {name} WITH (FORCE)")
