"""How soon `play` shows its first menu in a terminal: `make bench-console`."""

import os
import pty
import statistics
import subprocess
import sys
import time

from benchmarks.servers import ROOT
from benchmarks.verdict import conclude

STARTS = 5


def seconds_to_first_menu() -> float:
    ours, theirs = pty.openpty()
    began, shown = time.monotonic(), b""
    command, env = [sys.executable, "manage.py", "play"], {**os.environ, "TERM": "xterm"}
    with subprocess.Popen(command, cwd=ROOT, env=env, stdin=theirs, stdout=theirs) as game:
        os.close(theirs)
        while b"New game" not in shown:
            shown += os.read(ours, 4096)
        seconds = time.monotonic() - began
        game.kill()
    os.close(ours)
    return seconds


def main() -> None:
    seconds = statistics.median(seconds_to_first_menu() for _ in range(STARTS))
    conclude({"first_menu_s": round(seconds, 2)}, at_most={"first_menu_s": 2})


if __name__ == "__main__":
    main()
