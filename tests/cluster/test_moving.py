"""From one database, server or network to another."""

import json
import re
import shutil
import subprocess
import sys
from contextlib import ExitStack
from subprocess import PIPE
from urllib.parse import urljoin

import pytest
from django.conf import settings

from pokebattle.hosting.backups.writing import back_up
from tests.support.backups import contents
from tests.support.commands import on_sqlite, succeeds
from tests.support.databases import copy_prepared_sqlite
from tests.support.players import PASSWORD, answer, client_of, duel, make_trainer
from tests.support.saves import belongings, veteran
from tests.support.servers import Server
from tests.support.visitors import Visitor

pytestmark = pytest.mark.sqlite

HOST, GUEST = "192.168.77.1", "192.168.77.2"
FIRST_PUSH = """
import sys
from websockets.sync.client import connect
page, cookie = sys.argv[1:]
origin, path = page.split("/battle/")
address = f"{origin}/ws/battle/{path}".replace("http", "ws", 1)
with connect(address, origin=origin, additional_headers={"Cookie": cookie}, proxy=None) as battle:
    print(battle.recv(60))
"""


@pytest.mark.slow
def test_a_game_moves_from_sqlite_into_postgresql_and_back(committed, postgres_url, tmp_path):
    answer(duel(veteran("gen3"), make_trainer("Blue")), 0, "move leer")
    veteran("elemental", "Green")
    back_up(first := tmp_path / "first.zip")
    there = on_sqlite(tmp_path / "there", DATABASE_URL=postgres_url)
    assert "3 accounts, 3 trainers, 1 battle" in succeeds(there, "restore", first)
    succeeds(there, "backup", second := tmp_path / "second.zip")
    assert not (tmp_path / "there" / "pokebattle.sqlite3").exists()
    back = on_sqlite(tmp_path / "back")
    succeeds(back, "restore", second)
    succeeds(back, "backup", third := tmp_path / "third.zip")
    assert contents(first) == contents(second) == contents(third)


def test_a_save_is_loaded_on_a_second_server(db, own_server, tmp_path):
    red, save = veteran("gen3"), tmp_path / "save.json"
    save.write_bytes(client_of(red).get("/saves/download/").content)
    guest = Visitor(tmp_path / "jar").sign_up(own_server.url, "Wanderer")
    guest.post(f"{own_server.url}/saves/upload/", save=f"@{save}")
    assert "from another server" in guest.text
    guest.post(urljoin(guest.url, "load/"))
    assert "The save is loaded" in guest.text
    carried = json.loads(guest.get(f"{own_server.url}/saves/download/").text)
    expected = {**belongings(red), "imported": True}
    assert {key: carried[key] for key in expected} == expected


@pytest.fixture
def network():
    """The commands that enter two new namespaces, which are joined only to each other."""
    if missing := [name for name in ("ip", "nsenter", "unshare") if not shutil.which(name)]:
        pytest.skip(f"No network namespace can be made without {', '.join(missing)}")

    def namespace(*unshare):
        # It lasts until its input is closed.
        holder = subprocess.Popen(
            [*unshare, "sh", "-c", "echo; exec cat"], stdin=PIPE, stdout=PIPE, stderr=PIPE
        )
        if not held.enter_context(holder).stdout.readline():
            pytest.skip(f"No network namespace can be made: {holder.stderr.read().decode()}")
        return holder.pid, ["nsenter", f"-t{holder.pid}", "-U", "-n", "--preserve-credentials"]

    def ip(inside, *lines):
        script = "\n".join(lines)
        done = subprocess.run([*inside, "ip", "-batch", "-"], input=script, text=True, stderr=PIPE)
        if done.returncode:
            pytest.skip(f"Network namespaces can’t be joined: {done.stderr}")

    with ExitStack() as held:
        _, host = namespace("unshare", "--map-root-user", "--net")
        guest_id, guest = namespace(*host, "unshare", "--net")
        ip(host, f"link add eth0 type veth peer name eth0 netns {guest_id}")
        for inside, address in ((host, HOST), (guest, GUEST)):
            ip(inside, f"address add {address}/24 dev eth0", "link set eth0 up", "link set lo up")
        yield host, guest


@pytest.mark.privileged
def test_a_lan_link_opens_a_battle_from_another_network_namespace(
    django_db_setup, network, tmp_path, request
):
    at_home, abroad = network
    copy_prepared_sqlite(tmp_path / "data")
    server = Server(tmp_path / "log", on_sqlite(tmp_path / "data"), inside=at_home)
    request.addfinalizer(server.kill)
    server.launch("--lan")
    origin = f"http://{HOST}:{server.port}"
    assert f"can join at {origin}/" in server.output

    host = Visitor(tmp_path / "host", at_home).sign_up(server.url, "Red")
    host.post(f"{server.url}/lobby/challenge/send/", format="raised")
    link = host.find(r'id="link" value="([^"]+)"')
    assert link.startswith(f"{origin}/challenge/")

    guest = Visitor(tmp_path / "guest", abroad).get(link)
    guest.post(link, username="Blue", password=PASSWORD, starter="torchic")
    assert re.fullmatch(rf"{origin}/battle/[\w-]+/", guest.url)
    cookie = f"{settings.SESSION_COOKIE_NAME}={guest.cookie(settings.SESSION_COOKIE_NAME)}"
    pushed = subprocess.check_output([*abroad, sys.executable, "-c", FIRST_PUSH, guest.url, cookie])
    assert b"move scratch" in pushed
    assert host.get(host.url).url == guest.url.replace(origin, server.url)
