"""`python -m benchmarks NAME` runs a benchmark with Django set up on a scratch SQLite database.

`BENCH_DATABASE_URL` and `BENCH_REDIS_URL` name an empty PostgreSQL database and a Redis instead.
"""

import os
import runpy
import sys
import tempfile

import django

with tempfile.TemporaryDirectory(prefix="pokebattle-bench-") as folder:
    os.environ.update(
        DJANGO_SETTINGS_MODULE="pokebattle.settings",
        DJANGO_ALLOW_ASYNC_UNSAFE="1",
        POKEBATTLE_DATA=folder,
        POKEBATTLE_FETCH_SPRITES="0",
        POKEBATTLE_LIMITS="off",
        DATABASE_URL=os.environ.get("BENCH_DATABASE_URL", ""),
        REDIS_URL=os.environ.get("BENCH_REDIS_URL", ""),
    )
    django.setup()
    from pokedex.importing.bundled import prepare_database

    prepare_database()
    runpy.run_module(f"benchmarks.{sys.argv.pop(1)}", run_name="__main__", alter_sys=True)
