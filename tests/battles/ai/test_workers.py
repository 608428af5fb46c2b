import multiprocessing
import os
import signal
import subprocess
import sys
import zlib

import msgspec
import pytest

from battles.ai.workers import NICENESS, BusyError, Lane, PackedDex, Pool
from pokebattle.hosting.folders import FIXTURES
from pokedex.worlds import WORLDS
from tests.battles.ai import errands
from tests.support.databases import ROOT

DEX = PackedDex(
    "classic",
    zlib.compress(msgspec.json.encode(WORLDS["classic"].read_bundled(FIXTURES / "classic"))),
)
DYING_WITH_A_TASK_UNSENT = """
import os
from concurrent.futures import wait
from battles.ai.workers import Pool
pool = Pool(1)
wait([pool.submit(os._exit, 1), pool.submit(len, bytes(2**20))])
"""


@pytest.fixture(scope="module")
def pool():
    pool = Pool(1)
    yield pool
    pool.close()


def test_a_worker_is_another_process_of_low_priority(pool):
    assert pool.submit(os.getpid).result() != os.getpid()
    assert pool.submit(os.nice, 0).result() == min(19, os.nice(0) + NICENESS)


def test_a_task_is_given_its_ruleset_and_dex(pool):
    assert Lane(pool, places=1, patience=60).run(errands.describe, DEX, "!") == "classic onix !"


def test_a_task_that_is_given_up_on_keeps_its_place_until_it_ends(pool, tmp_path):
    pool.submit(os.getpid).result()
    lane, signal_file = Lane(pool, places=1, patience=0.5), tmp_path / "go"
    with pytest.raises(BusyError) as late:
        lane.run(errands.wait_for, DEX, signal_file)
    with pytest.raises(BusyError) as full:
        lane.run(errands.describe, DEX, "")
    assert isinstance(late.value.__cause__, TimeoutError)
    assert full.value.__cause__ is None
    signal_file.touch()


def test_a_dead_worker_is_replaced(pool):
    lane = Lane(pool, places=2, patience=60)
    with pytest.raises(BusyError):
        lane.run(errands.die, DEX)
    assert lane.run(errands.describe, DEX, "again") == "classic onix again"


def test_ctrl_c_spares_a_worker_that_is_still_starting():
    others = set(multiprocessing.active_children())
    pool = Pool(1)
    answer = pool.submit(os.getpid)
    [worker] = set(multiprocessing.active_children()) - others
    os.kill(worker.pid, signal.SIGINT)
    assert answer.result() == worker.pid
    pool.close()


def test_a_dead_worker_does_not_keep_the_server_from_exiting():
    command = [sys.executable, "-c", DYING_WITH_A_TASK_UNSENT]
    assert subprocess.run(command, cwd=ROOT, timeout=30).returncode == 0
