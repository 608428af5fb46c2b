"""Writers on a busy SQLite."""

import sqlite3
from contextlib import closing
from time import sleep
from unittest.mock import patch

import pytest
from django.core.management import call_command
from django.db import OperationalError, connection

from battles.models import Notice
from common.database import outages
from common.database.outages import LOCKED, outage_of
from pokedex import snapshots
from tests.battles.console.driver import play
from tests.support.players import at_once, make_trainer
from trainers.locking import battle_of

pytestmark = [pytest.mark.sqlite, pytest.mark.usefixtures("committed")]


@pytest.fixture
def other(committed):
    """Another program's connection, beside ours with its timeout turned down."""
    connection.close()
    with (
        patch.dict(connection.settings_dict["OPTIONS"], timeout=0.01),
        closing(sqlite3.connect(connection.settings_dict["NAME"], isolation_level=None)) as other,
    ):
        yield other
    connection.close()


def test_a_writer_outwaits_any_crowd_that_is_getting_through(other):
    ahead = list(range(30))

    def someone_else_is_quicker(execute, *arguments):
        other.commit()
        if ahead:
            other.execute("BEGIN IMMEDIATE")
            other.execute('INSERT INTO battles_notice ("group") VALUES (?)', [ahead.pop()])
        return execute(*arguments)

    with connection.execute_wrapper(someone_else_is_quicker):
        make_trainer()
    assert Notice.objects.filter(group__regex=r"^\d+$").count() == 30


def test_a_writer_gives_up_on_a_lock_that_stays(other):
    other.execute("BEGIN IMMEDIATE")
    with pytest.raises(OperationalError) as failure:
        make_trainer()
    assert outage_of(failure.value) == LOCKED


def test_a_bug_is_no_outage():
    with pytest.raises(OperationalError) as failure:
        connection.cursor().execute("SELECT * FROM nowhere")
    assert outage_of(failure.value) is None


def test_importing_what_is_already_there_takes_no_lock(other, capsys):
    other.execute("BEGIN IMMEDIATE")
    call_command("import_pokedex")
    assert "0 added, 0 changed" in capsys.readouterr().out


def test_a_console_game_outlasts_a_lock(other, monkeypatch):
    monkeypatch.setattr(outages, "OPTIONAL_WRITE_SECONDS", 0.01)
    red = make_trainer()

    def lock(_):
        other.execute("BEGIN IMMEDIATE")

    printed = play(lock, "wild", "route 1", lambda _: other.rollback(), "", "wild", "route 1")
    assert f"{LOCKED} Nothing was lost." in printed.replace("\n", " ")
    assert battle_of(red)


def test_a_crowd_builds_the_dex_once(monkeypatch):
    built, build = [], snapshots.build_dex
    monkeypatch.setattr(snapshots, "build_dex", lambda *of: built.append(sleep(0.1)) or build(*of))
    snapshots.current_snapshot("classic")
    snapshots.dex_at.cache_clear()
    snapshots._build.cache_clear()
    built.clear()
    at_once(*[lambda: snapshots.current_dex("classic")] * 8)
    assert len(built) == 1
