"""`play` in a real pseudo-terminal, read as a terminal would draw it."""

import fcntl
import os
import pty
import re
import select
import signal
import struct
import subprocess
import sys
import termios
import time

import pyte

from tests.support.servers import ROOT, environment

PATIENCE = 60
UP, DOWN, ENTER, ESCAPE, CTRL_C, CTRL_D = "\x1b[A", "\x1b[B", "\r", "\x1b", "\x03", "\x04"


class Screen:
    def __init__(self, *arguments, **changes):
        self._ours, self._theirs = pty.openpty()
        self.screen, self.written = pyte.Screen(80, 24), b""
        self._stream = pyte.ByteStream(self.screen)
        self._set_size(80, 24)
        self.first_modes = self.modes
        env = {"TERM": "xterm-256color", "NO_COLOR": "", "PYTHONIOENCODING": "utf-8"} | changes
        self.process = subprocess.Popen(
            [sys.executable, "manage.py", "play", *arguments],
            cwd=ROOT,
            env=environment() | env,
            stdin=self._theirs,
            stdout=self._theirs,
            stderr=self._theirs,
            start_new_session=True,
        )

    def __enter__(self):
        return self

    def __exit__(self, *error):
        with self.process:
            self.process.kill()
        os.close(self._ours)
        os.close(self._theirs)

    @property
    def text(self):
        return "\n".join(self.screen.display)

    @property
    def modes(self):
        return termios.tcgetattr(self._theirs)

    def press(self, keys):
        os.write(self._ours, keys.encode())
        self.read(0.15)

    def answer(self, question, keys):
        self.wait_for(question)
        self.press(keys)

    def resize(self, columns, lines):
        self._set_size(columns, lines)
        self.screen.resize(lines, columns)
        self.process.send_signal(signal.SIGWINCH)

    def read(self, seconds):
        while select.select([self._ours], [], [], seconds)[0]:
            self.written += (data := os.read(self._ours, 65536))
            self._stream.feed(data)
            seconds = 0.02

    def wait_for(self, pattern):
        deadline = time.monotonic() + PATIENCE
        while not (found := re.search(pattern, self.text)):
            assert time.monotonic() < deadline, f"no “{pattern}” in:\n{self.text}"
            self.read(0.1)
        return found

    def exit_status(self):
        while self.process.poll() is None:
            self.read(0.1)
        self.read(0)
        return self.process.returncode

    def _set_size(self, columns, lines):
        fcntl.ioctl(self._ours, termios.TIOCSWINSZ, struct.pack("4H", lines, columns, 0, 0))
