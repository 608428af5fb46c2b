"""Real servers, as subprocesses on the loopback address."""

import os
import re
import subprocess
import sys
import time
from urllib.error import HTTPError
from urllib.request import urlopen

import pytest
from django.conf import settings
from django.db import connection

from tests.support.databases import ROOT, copy_prepared_sqlite, postgres_url_of


def environment(**changes):
    """For a subprocess that shares the tests' database."""
    shared = {**os.environ, "DJANGO_SETTINGS_MODULE": "pokebattle.settings"}
    shared.pop("DJANGO_ALLOW_ASYNC_UNSAFE", None)
    # Compiling the source again would double the time that each process takes to start.
    shared.pop("PYTHONDONTWRITEBYTECODE", None)
    shared["POKEBATTLE_DATA"] = str(settings.DATA_DIR)
    if shared.get("DATABASE_URL"):
        shared["DATABASE_URL"] = postgres_url_of(connection.settings_dict["NAME"])
    return {**shared, **changes}


def wait_until(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.05)
    return result


class Server:
    def __init__(self, log, env, *, inside=(), program=("manage.py",)):
        self.log, self.env, self.port = log, env, 0
        self.command = [*inside, sys.executable, *program, "serve"]

    @property
    def url(self):
        return f"http://localhost:{self.port}"

    @property
    def output(self):
        return self.log.read_text()

    def start(self, *options):
        """A second start takes the same port again."""
        self.launch(*options)
        wait_until(lambda: self.health() == "ok")
        return self

    def launch(self, *options):
        command = [*self.command, "--port", str(self.port), *options]
        with self.log.open("w") as log:
            self.process = subprocess.Popen(command, cwd=ROOT, env=self.env, stdout=log, stderr=log)
        wait_until(lambda: "Ctrl-C" in self.output or self.process.poll() is not None, 120)
        assert self.process.poll() is None, self.output
        self.port = int(re.search(r"localhost:(\d+)", self.output)[1])

    def health(self):
        try:
            with urlopen(f"{self.url}/healthz", timeout=60) as response:
                return response.read().decode()
        except HTTPError as refusal:
            return refusal.read().decode()

    def kill(self):
        self.process.kill()
        self.process.wait()


def serving(tmp_path_factory, *options, **changes):
    env = environment(DJANGO_SETTINGS_MODULE="tests.server_settings", **changes)
    running = Server(tmp_path_factory.mktemp("server") / "log", env).start(*options)
    yield running
    running.kill()


@pytest.fixture(scope="module")
def shared_server(django_db_setup, tmp_path_factory, request):
    """With the module's `SERVE_OPTIONS`, if it has any."""
    yield from serving(tmp_path_factory, *getattr(request.module, "SERVE_OPTIONS", ()))


@pytest.fixture
def server(shared_server, committed):
    """A server on the tests' database. Keep tests that use `db` out of the same module."""
    already = len(shared_server.output)
    yield shared_server
    # Sockets that were still opening must be done before their trainers are deleted.
    time.sleep(0.3)
    assert "Traceback" not in shared_server.output[already:], shared_server.output


@pytest.fixture
def own_server(django_db_setup, tmp_path):
    """A server on a fresh data folder, for tests that change the pokédex."""
    copy_prepared_sqlite(tmp_path / "data")
    env = environment(POKEBATTLE_DATA=str(tmp_path / "data"), DATABASE_URL="", REDIS_URL="")
    running = Server(tmp_path / "log", env).start()
    yield running
    running.kill()
