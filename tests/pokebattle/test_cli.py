import resource
import socket
import sqlite3
from contextlib import closing

import pytest
from django.contrib.auth.hashers import check_password

from tests.support.commands import on_sqlite, pokebattle, refusal, succeeds


@pytest.fixture
def own_port():
    """Taken, and refusing every connection."""
    with socket.socket() as holder:
        holder.bind(("127.0.0.1", 0))
        yield holder.getsockname()[1]


def test_help_starts_with_serve(tmp_path):
    names = [line.split()[0] for line in succeeds(on_sqlite(tmp_path), "--help").splitlines()[2:7]]
    assert names[0] == "serve"
    assert "backup" in names


def test_the_deployment_check_is_clean_under_https(tmp_path):
    env = on_sqlite(tmp_path, POKEBATTLE_HTTPS="1", POKEBATTLE_HOSTS="pokemon.example.org")
    assert "no issues" in succeeds(env, "check", "--deploy", "--fail-level", "WARNING")


def test_a_bad_setting(tmp_path):
    assert "POKEBATTLE_HTTPS" in refusal(on_sqlite(tmp_path, POKEBATTLE_HTTPS="maybe"), "serve")


def test_a_taken_port(tmp_path, own_port):
    assert f"Port {own_port} can’t be" in refusal(on_sqlite(tmp_path), "serve", "--port", own_port)


def test_a_data_folder_that_cannot_be_made(tmp_path):
    (tmp_path / "file").touch()
    assert "data folder" in refusal(on_sqlite(tmp_path / "file" / "data"), "serve")


def test_a_disk_that_fills_up(tmp_path):
    def allow_small_files():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))

    env = on_sqlite(tmp_path, PYTHONDONTWRITEBYTECODE="1")
    assert "full" in refusal(env, "serve", "--port", 0, preexec_fn=allow_small_files)


def test_a_damaged_database(tmp_path):
    (tmp_path / "pokebattle.sqlite3").write_text("Not a database. " * 100)
    assert "not a database" in refusal(on_sqlite(tmp_path), "serve", "--port", 0)


@pytest.mark.parametrize(("name", "scheme"), [("DATABASE_URL", "postgres"), ("REDIS_URL", "redis")])
def test_a_service_that_cannot_be_reached(tmp_path, own_port, name, scheme):
    env = on_sqlite(tmp_path, **{name: f"{scheme}://me:hunter2@127.0.0.1:{own_port}/0"})
    message = refusal(env, "serve", "--port", 0)
    assert f"{name} can’t be reached" in message
    assert "hunter2" not in message


@pytest.mark.slow
def test_djangos_own_commands_prepare_the_database(tmp_path):
    env = on_sqlite(tmp_path, DJANGO_SUPERUSER_PASSWORD="tall grass 151")
    succeeds(env, "createsuperuser", "--no-input", "--username", "Oak")
    with closing(sqlite3.connect(tmp_path / "pokebattle.sqlite3")) as database:
        [(stored,)] = database.execute("SELECT password FROM trainers_account")
    assert check_password("tall grass 151", stored)


def test_an_unknown_command_is_a_wrong_command_line(tmp_path):
    result = pokebattle(on_sqlite(tmp_path), "srve")
    assert result.returncode == 2
    assert "no command 'srve'" in result.stderr
    assert "  serve  " in result.stderr
