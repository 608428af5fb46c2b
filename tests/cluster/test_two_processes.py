"""Two servers on a real PostgreSQL and a real Redis."""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from types import SimpleNamespace
from urllib.request import Request, urlopen

import psycopg
import pytest

from tests.support.servers import ROOT, Server, environment, wait_until
from tests.support.sockets import Watcher

pytestmark = pytest.mark.slow


@pytest.fixture
def cluster(postgres_url, redis, tmp_path):
    env = environment(
        POKEBATTLE_DATA=str(tmp_path / "data"), DATABASE_URL=postgres_url, REDIS_URL=redis.url
    )

    def run(step):
        code = f"import json; from tests.cluster import steps; print(json.dumps(steps.{step}()))"
        command = [sys.executable, "manage.py", "shell", "--no-imports", "-c", code]
        return json.loads(subprocess.check_output(command, cwd=ROOT, env=env))

    servers = [Server(tmp_path / f"{name}.log", env) for name in "ab"]
    with ExitStack() as stack:
        for server in servers:
            stack.callback(server.kill)
        with ThreadPoolExecutor() as threads:
            list(threads.map(Server.start, servers))
        database = stack.enter_context(psycopg.connect(postgres_url, autocommit=True))
        yield SimpleNamespace(
            servers=servers, run=run, ask=lambda *query: database.execute(*query).fetchall()
        )
    assert [server.output for server in servers if "Traceback" in server.output] == []


def test_two_processes_serve_one_game_through_a_redis_restart_and_a_kill(cluster, redis):
    scheduled_work_is_done_exactly_once(cluster)

    first, second = cluster.servers
    seeded = cluster.run("a_duel")
    path, (reds, blues) = f"/ws/battle/{seeded['battle']}/", seeded["sessions"]
    a_form_sent_to_both_acts_once(cluster, reds)

    def choose(decision):
        red.answer(decision, "move leer")
        red.until("You chose")
        blue.answer(decision, "move growl")
        blue.until(f'data-decision="{decision + 1}"')

    with Watcher(second, path, session=blues) as blue:
        with Watcher(first, path, session=reds) as red:
            choose(1)
            red.until("Turn 2")

            redis.kill()
            choose(2)
            redis.start()
            red.until("Turn 3")

            red.answer(3, "move leer")
            blue.until("has chosen")
            first.kill()

        with Watcher(second, path, session=reds) as red:
            red.until("You chose <b>Leer")
            blue.answer(3, "move growl")
            red.until("Turn 4")
    assert cluster.ask("select decision from battles_battle where id = %s", [seeded["battle"]]) == [
        (4,)
    ]


def a_form_sent_to_both_acts_once(cluster, session):
    token = "t" * 32
    cookies = {"Cookie": f"pokebattle_session={session}; pokebattle_csrf={token}"}
    form = f"csrfmiddlewaretoken={token}&page_id=1".encode()

    def send(server):
        with urlopen(Request(f"{server.url}/teams/new/", form, cookies)) as answer:
            return answer.url.removeprefix(server.url)

    with ThreadPoolExecutor() as threads:
        pages = set(threads.map(send, cluster.servers * 2))
    ((team,),) = cluster.ask("select id from trainers_builtteam")
    assert pages == {f"/teams/{team}/add/"}


def scheduled_work_is_done_exactly_once(cluster):
    seeded, ask = cluster.run("work_for_every_scheduler"), cluster.ask

    wait_until(lambda: ask("select 1 from tournaments_tournament where state = 'finished'"), 120)
    rounds = "select round, count(*) from tournaments_match group by round order by round"
    assert ask(rounds) == [(1, 2), (2, 2), (3, 2)]
    assert ask("select count(*) from tournaments_game") == [(6,)]

    seated = "select count(*), count(distinct name) from battles_seat where name like 'Queued%'"
    assert ask(seated) == [(6, 6)]

    battle = "select decision, winner, ending from battles_battle where id = %s"
    wait_until(lambda: ask(battle, [seeded["timed"]]) == [(2, 0, "timeout")])
    assert ask("select elo, wins, losses from lobby_rating order by elo") == [
        (984, 0, 1),
        (1016, 1, 0),
    ]
    wait_until(lambda: ask(battle, [seeded["practice"]])[0][0] == 2)
