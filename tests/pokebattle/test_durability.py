"""What a real server asks of the kernel, and in which order."""

import os
import re
import shutil
import signal
from pathlib import Path

import pytest

from tests.support.players import duel, make_trainer
from tests.support.servers import Server, environment
from tests.support.sockets import watch


@pytest.mark.sqlite
@pytest.mark.process
@pytest.mark.privileged
def test_no_choice_is_acknowledged_before_its_commit_has_synced(committed, tmp_path):
    if not shutil.which("strace"):
        pytest.skip("strace is not installed")
    red, blue, trace = make_trainer("Red"), make_trainer("Blue"), tmp_path / "trace"
    battle = duel(red, blue)
    tracing = ["strace", "-f", "--seccomp-bpf", "-y", "-s", "20000", "-o", str(trace)]
    tracing += ["-e", "trace=pwrite64,fsync,fdatasync,sendto"]
    # A slow disk, so that an answer that did not wait would come first.
    tracing += ["-e", "inject=fsync,fdatasync:delay_enter=100000"]
    server = Server(tmp_path / "log", environment(), inside=tracing).start()
    try:
        with watch(server, battle, red) as one, watch(server, battle, blue) as two:
            one.answer(1, "move leer")
            one.until("You chose")
            two.answer(1, "move growl")
            two.until("used Growl")
    finally:
        tracer = server.process.pid
        os.kill(int(Path(f"/proc/{tracer}/task/{tracer}/children").read_text()), signal.SIGKILL)
        server.process.wait()

    calls = trace.read_text().split("\n")

    def first(pattern, after=0):
        return next(n for n in range(after, len(calls)) if re.search(pattern, calls[n]))

    for choice, acknowledgement in (("move leer", "You chose"), ("move growl", "used Growl")):
        written = first(rf"pwrite64\(\d+<.*-wal>.*{choice}")
        thread = calls[written].split()[0]
        synced = first(rf"^{thread} .*sync.* = 0", written)
        assert written < synced < first(rf"sendto\(.*{acknowledgement}")
