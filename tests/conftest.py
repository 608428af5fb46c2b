import gc
import os
import signal
from contextlib import suppress
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import DEFAULT_DB_ALIAS, DatabaseError, connection, transaction
from django.test.utils import setup_databases, teardown_databases

from battles import gametime
from battles.lobby.formats import add_bundled_formats
from pokedex.preparation import load_bundled_data

pytest_plugins = ["tests.support.browsers", "tests.support.servers", "tests.support.services"]

# Sync Playwright runs an event loop in the tests' thread, which the ORM would otherwise refuse.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"
# A shell ignores Ctrl-C for a job in the background, and our subprocesses would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)
KEPT_APPS = {"auth", "contenttypes", "pokedex"}


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="fail any test that would be skipped")


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    """Files that start servers go first, so that no worker is left with one at the end."""
    slow = {
        item.path
        for item in items
        if "committed" in item.fixturenames or "tmp_path" in item.fixturenames
    }
    items.sort(key=lambda item: (item.path not in slow, item.path))
    # As in the server: what is loaded by now stays, and need not be scanned again and again.
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and item.config.getoption("--no-skips"):
        report.outcome, report.longrepr = "failed", f"Would be skipped: {report.longrepr}"
    return report


@pytest.fixture(scope="session")
def django_db_setup(django_test_environment, django_db_blocker):
    """The tests' database, with every world's bundled data."""
    with django_db_blocker.unblock():
        databases = setup_databases(verbosity=0, interactive=False, serialized_aliases=())
        load_bundled_data()
    yield
    with django_db_blocker.unblock():
        if connection.vendor == "postgresql":
            # Under Playwright's event loop Django opens a connection that it never closes.
            connection.cursor().execute(
                "select pg_terminate_backend(pid, 5000) from pg_stat_activity"
                " where datname = current_database() and pid <> pg_backend_pid()"
            )
        teardown_databases(databases, verbosity=0)


@pytest.fixture
def committed(django_db_setup, django_db_blocker):
    """The database with real commits, for threads and servers. Leave the pokédex unchanged."""
    with django_db_blocker.unblock():
        yield
        assert any(_players_removed() for _ in range(20))


def _players_removed():
    """On PostgreSQL a server that is still running can add a row in the middle of this."""
    with suppress(DatabaseError):
        with transaction.atomic():
            for model in apps.get_models(include_auto_created=True):
                if model._meta.app_label not in KEPT_APPS:
                    model._base_manager.all()._raw_delete(DEFAULT_DB_ALIAS)
            add_bundled_formats(apps, DEFAULT_DB_ALIAS)
        return True
    return False


@pytest.fixture
def game_time(monkeypatch):
    """Game time that stands still until a test calls `game_time.advance(seconds)`."""
    clock = SimpleNamespace(now=1000.0)
    clock.advance = lambda seconds: setattr(clock, "now", clock.now + seconds)
    monkeypatch.setattr(gametime, "now", lambda: clock.now)
    return clock
