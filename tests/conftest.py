import gc
import os
import re
import signal
import sys
from contextlib import ExitStack, suppress
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import DEFAULT_DB_ALIAS, DatabaseError, transaction

from battles.lobby.formats.offered import add_bundled_formats
from battles.runtime import gametime
from tests.support.databases import prepared_database
from trainers.models import WorldRules

pytest_plugins = [
    "tests.support.browsers",
    "tests.support.frames",
    "tests.support.servers",
    "tests.support.services",
]
# PettingZoo, which poke-env needs too, cannot be installed there.
if sys.version_info >= (3, 15):
    collect_ignore = [
        "battles/showdown/test_poke_env.py",
        "battles/showdown/test_socket.py",
        "battles/simulation/test_library.py",
    ]

# Sync Playwright runs an event loop in the tests' thread, which the ORM would otherwise refuse.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"
# A shell ignores Ctrl-C for a job in the background, and our subprocesses would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)
STARTS_A_PROCESS = {
    "shared_server",
    "own_server",
    "postgres_url",
    "redis",
    "Server",
    "subprocess",
    "succeeds",
    "tabs",
}
# Game rules, words and browsers: the database only holds their stage, through services that are
# themselves tested on both. The walk through every route runs each page's queries on PostgreSQL.
SAME_ON_ANY_DATABASE = re.compile(
    r"""tests/(
        battles/(calculator|console|review|teambuilder|web/test_(?!battle_socket))
      | battles/(session/test_planning|showdown/test_poke_env) | benchmarks | browser
      | battles/adventure/(?!test_(discoveries|fights|rewards))
      | battles/lobby/test_(check_team|format_admin|picks|practice|teams)
      | battles/tournaments/test_(entering|pages|rehearsal)
      | compatibility/test_files
      | pokebattle/test_(admin|damaged_input|limits|queries|urls.py::test_(others|the_owner))
      | pokebattle/test_(serve.py::(?!test_two_servers)|backups.py::test_(a_restore_|an_older))
      | pokedex/admin/test_(editing|discoveries|in_a_browser|runs)
      | pokedex/test_(importing.py|pages|pictures)
      | trainers/test_(admin|items|raising)
    )""",
    re.VERBOSE,
)
ON_POSTGRES = bool(os.environ.get("DATABASE_URL"))
KEPT_APPS = {"auth", "contenttypes", "pokedex"}


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="fail any test that would be skipped")


def pytest_itemcollected(item):
    """Marks follow from what a test uses, so that a new one cannot be forgotten."""
    uses = {*item.fixturenames, *vars(item.module)}
    if not uses.isdisjoint(STARTS_A_PROCESS):
        item.add_marker("process")
    if item.get_closest_marker("sqlite"):
        item.add_marker(pytest.mark.skipif(ON_POSTGRES, reason="Needs SQLite"))
        return
    if SAME_ON_ANY_DATABASE.match(item.nodeid):
        return
    database = item.get_closest_marker("django_db") or "django_db_setup" in item.fixturenames
    if "on_a_new_database" in uses or database:
        item.add_marker("postgres")


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    """The longest files go first, so that no worker is left with one at the end."""
    slow = {
        item.path
        for item in items
        if "committed" in item.fixturenames or "tmp_path" in item.fixturenames
    }
    items.sort(
        key=lambda item: (
            not item.get_closest_marker("pages"),
            item.path.parent.name != "browser",
            item.path not in slow,
            item.path,
        )
    )
    # What is loaded by now stays, and most of what a test makes is gone by its end.
    gc.freeze()
    gc.set_threshold(300_000)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    excused = item.get_closest_marker("privileged")
    if report.skipped and item.config.getoption("--no-skips") and not excused:
        report.outcome, report.longrepr = "failed", f"Would be skipped: {report.longrepr}"
    return report


@pytest.fixture(scope="session")
def django_db_setup(django_test_environment, django_db_blocker):
    """The tests' database, with every world's bundled data."""
    with ExitStack() as held:
        with django_db_blocker.unblock():
            held.enter_context(prepared_database())
        yield
        with django_db_blocker.unblock():
            held.close()


@pytest.fixture
def committed(django_db_setup, django_db_blocker):
    """The database with real commits, for threads and servers. Leave the pokédex unchanged."""
    with django_db_blocker.unblock():
        world_rules = list(WorldRules.objects.all())
        yield
        assert any(_players_removed(world_rules) for _ in range(20))


def _players_removed(world_rules):
    """On PostgreSQL a server that is still running can add a row in the middle of this."""
    with suppress(DatabaseError):
        with transaction.atomic():
            for model in apps.get_models(include_auto_created=True):
                if model._meta.app_label not in KEPT_APPS:
                    model._base_manager.all()._raw_delete(DEFAULT_DB_ALIAS)
            add_bundled_formats(apps, DEFAULT_DB_ALIAS)
            WorldRules.objects.bulk_create(world_rules)
        return True
    return False


@pytest.fixture
def game_time(monkeypatch):
    """Game time that stands still until a test calls `game_time.advance(seconds)`."""
    clock = SimpleNamespace(now=1000.0)
    clock.advance = lambda seconds: setattr(clock, "now", clock.now + seconds)
    monkeypatch.setattr(gametime, "now", lambda: clock.now)
    return clock
