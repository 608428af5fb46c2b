"""Lines of input, which can be waited for without blocking."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from io import UnsupportedOperation
from queue import Empty, Queue
from threading import Thread
from typing import TextIO

LONGEST_LINE = 4096


class Keyboard:
    def __init__(self, stream: TextIO) -> None:
        self._stream = stream
        self.interactive = stream.isatty()
        self._held: str | None = None

    @cached_property
    def _lines(self) -> Queue[str] | None:
        """Listening begins with the first question, since a full screen reads for itself."""
        try:
            descriptor, lines = self._stream.fileno(), Queue[str](maxsize=1)
        except UnsupportedOperation:
            return None
        Thread(target=self._listen, args=(descriptor, lines), daemon=True).start()
        return lines

    def read(self, seconds: float) -> str | None:
        """None if no line came in that time. Raises `EOFError` at the end of the input."""
        line, self._held = self._held, None
        if line is None:
            try:
                line = self._lines.get(timeout=seconds) if self._lines else self._stream.readline()
            except Empty:
                return None
        if not line:
            self._held = line
            raise EOFError
        return line.lstrip("\ufeff").strip()

    def put_back(self, line: str) -> None:
        self._held = f"{line}\n"

    @contextmanager
    def without_echo(self) -> Iterator[None]:
        if sys.platform == "win32" or not self.interactive:
            yield
            return
        import termios

        usual = termios.tcgetattr(self._stream)
        quiet = [*usual[:3], usual[3] & ~termios.ECHO, *usual[4:]]
        termios.tcsetattr(self._stream, termios.TCSANOW, quiet)
        try:
            yield
        finally:
            termios.tcsetattr(self._stream, termios.TCSANOW, usual)

    def _listen(self, descriptor: int, lines: Queue[str]) -> None:
        # Unbuffered, since Python cannot exit while a thread holds a buffer's lock.
        with suppress(OSError), open(descriptor, "rb", buffering=0, closefd=False) as raw:
            while line := raw.readline(LONGEST_LINE):
                lines.put(line.decode(self._stream.encoding, errors="replace"))
        lines.put("")
