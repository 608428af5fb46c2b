"""`play` in a process of its own, on the tests' database."""

import os
import select
import subprocess
import sys

from tests.support.servers import ROOT, environment

PATIENCE = 60


class Console:
    def __init__(self, *arguments, terminal=None, **changes):
        """`terminal` is the two ends of a pseudo-terminal. Without one, pipes are used."""
        theirs = terminal[1] if terminal else subprocess.PIPE
        self.process = subprocess.Popen(
            [sys.executable, "manage.py", "play", *arguments],
            cwd=ROOT,
            env=environment(TERM="xterm", NO_COLOR="", PYTHONIOENCODING="utf-8", **changes),
            stdin=theirs,
            stdout=theirs,
            stderr=terminal[1] if terminal else subprocess.STDOUT,
        )
        self._in = terminal[0] if terminal else self.process.stdin.fileno()
        self._out = terminal[0] if terminal else self.process.stdout.fileno()
        self._unread = b""

    def __enter__(self):
        return self

    def __exit__(self, *error):
        with self.process:
            self.process.kill()

    def type(self, *lines):
        os.write(self._in, "".join(f"{line}\n" for line in lines).encode())

    def read_until(self, text):
        """What is printed up to the end of this text."""
        while text.encode() not in self._unread:
            ready = select.select([self._out], [], [], PATIENCE)[0]
            more = os.read(self._out, 65536) if ready else b""
            assert more, f"no “{text}” in: {self._unread.decode(errors='replace')}"
            self._unread += more
        before, found, self._unread = self._unread.partition(text.encode())
        return (before + found).decode()
