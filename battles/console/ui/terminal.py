"""Everything that the game prints or reads passes through here."""

import os
import time
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from getpass import getpass
from io import TextIOWrapper
from typing import TextIO

from django.db import DatabaseError
from rich.console import Console, RenderableType
from rich.rule import Rule
from rich.segment import Segment, Segments
from rich.text import Text
from rich.theme import Theme

from battles.console.ui.keyboard import Keyboard
from battles.session.faults import BattleFaultError
from common.database.outages import outage_of
from common.errors import RefusedError

WIDTH = 80
POLL_SECONDS = 0.2
BEAT_SECONDS = 0.15
"""The pause after each line of a story, so that it can be followed."""
END_OF_LINES = "."

_CLEAR_SCREEN_AND_SCROLLBACK = "\x1b[H\x1b[2J\x1b[3J"
_UNPRINTABLE = {"Cc", "Cf", "Cs", "Zl", "Zp"}
_STYLES = {
    "good": "green",
    "fair": "yellow",
    "bad": "red",
    "neutral": "cyan",
    "note": "dim",
    "key": "bold cyan",
    "title": "bold yellow",
    "frame": "bright_black",
}

Watcher = Callable[[], str | None]
"""Called while the game waits. It may return a line to show, or raise `StaleScreenError`."""


class StaleScreenError(Exception):
    """The question being asked no longer stands."""


class GoneBackError(RefusedError):
    def __init__(self) -> None:
        super().__init__("Never mind.")


def printable(text: str) -> str:
    if text.isprintable():
        return text
    return "".join(c for c in text if c == "\n" or unicodedata.category(c) not in _UNPRINTABLE)


class Terminal:
    """Line by line. `ScreenTerminal` is the other face."""

    is_full_screen = False

    def __init__(self, stdin: TextIO, stdout: TextIO, *, plain: bool = False) -> None:
        if isinstance(stdout, TextIOWrapper):
            stdout.reconfigure(errors="replace")
        self.keyboard = Keyboard(stdin)
        self.on_screen = stdout.isatty()
        self.plain = plain or bool(os.environ.get("NO_COLOR")) or not self.on_screen
        self._out = stdout
        self._console = Console(
            file=stdout,
            color_system=None if self.plain else "auto",
            theme=Theme(_STYLES),
            markup=False,
            emoji=False,
            highlight=False,
        )
        self._watchers: list[Watcher] = []
        self._secret = False

    @property
    def width(self) -> int:
        return min(WIDTH, self._console.width) if self.on_screen else WIDTH

    @property
    def height(self) -> int:
        return self._console.height

    @property
    def can_be_filled(self) -> bool:
        return self.on_screen and self.keyboard.interactive and not self._console.is_dumb_terminal

    def lines_in(self, thing: RenderableType) -> int:
        return len(self._render(thing))

    def show(self, *things: RenderableType) -> None:
        for thing in things:
            for line in self._render(thing):
                if self.plain:
                    line = [Segment("".join(segment.text for segment in line).rstrip())]
                self._write([*line, Segment.line()])

    def pin(self, thing: RenderableType | None) -> None:
        """Shows what a full screen would keep in sight."""
        if thing:
            self.show("", thing)

    def say(self, text: str = "", style: str = "") -> None:
        self.show(Text(text, style))

    def narrate(self, line: str, style: str = "") -> None:
        self.show(Text(line, style))
        self.beat()

    def beat(self) -> None:
        if not self.plain:
            time.sleep(BEAT_SECONDS)

    def heading(self, text: str) -> None:
        self.show("", Rule(Text(text, "title"), style="frame", align="left"))

    def wipe(self) -> None:
        """Leaves nothing for the next player to scroll back to. Plain text is no exception."""
        if self.on_screen and not self._console.is_dumb_terminal:
            self._out.write(_CLEAR_SCREEN_AND_SCROLLBACK)
        else:
            self._out.write("\n" * (2 * self.height if self.on_screen else 1))
        self._out.flush()

    def ask(self, question: str) -> str:
        """Raises `EOFError` at the end of the input."""
        self._prompt(question)
        try:
            while (answer := self.keyboard.read(POLL_SECONDS)) is None:
                if news := self._news():
                    self.show("", *news)
                    self._prompt(question)
        except StaleScreenError:
            self.say()
            raise
        if self._secret:
            self.say()
        elif not (self.keyboard.interactive and self.on_screen):
            self._write([Segment(answer), Segment.line()])
        self.show(*self._news())
        return answer

    def ask_lines(self, question: str) -> str:
        self.say(f"{question} End with a line that is only “{END_OF_LINES}”.")
        return "\n".join(iter(lambda: self.ask(""), END_OF_LINES))

    def ask_login(self, name: str | None) -> tuple[str, str]:
        if not self.keyboard.interactive:
            name = name or self.ask("Your name there")
            with self.secretly():
                return name, self.ask("Password")
        # Not by the keyboard's thread, which would go on taking the full screen's keys.
        return name or input("Your name there > ").strip(), getpass("Password > ")

    def pause(self) -> None:
        """Lets a person read before more scrolls in. A script is not held up."""
        if self.keyboard.interactive:
            self.ask("Press Enter")

    def idle(self) -> None:
        time.sleep(POLL_SECONDS)
        self.show(*self._news())

    @contextmanager
    def watching(self, watcher: Watcher) -> Iterator[None]:
        self._watchers.append(watcher)
        try:
            yield
        finally:
            self._watchers.pop()

    @contextmanager
    def secretly(self) -> Iterator[None]:
        """What is typed is not shown."""
        self._secret = True
        try:
            with self.keyboard.without_echo():
                yield
        finally:
            self._secret = False

    @contextmanager
    def refusals(self) -> Iterator[None]:
        """Shows why a service said no, and carries on after the block."""
        try:
            yield
        except (RefusedError, BattleFaultError) as refusal:
            self.say(str(refusal), "bad")
        except DatabaseError as error:
            if not (outage := outage_of(error)):
                raise
            self.say(f"{outage} Nothing was lost.", "bad")
            # Asked even of a script, for the caller may try again without a question of its own.
            self.ask("Press Enter to go on")

    def _render(self, thing: RenderableType) -> list[list[Segment]]:
        options = self._console.options.update_width(self.width)
        return self._console.render_lines(thing, options, pad=False)

    def _news(self) -> list[Text]:
        return [Text(line, "title") for watcher in self._watchers if (line := watcher())]

    def _prompt(self, question: str) -> None:
        bold, key = map(self._console.get_style, ("bold", "key"))
        self._write([Segment(question, bold), Segment(" > ", key)])

    def _write(self, segments: list[Segment]) -> None:
        """The one way out, so that no text from anywhere can carry a control character."""
        safe = [Segment(printable(segment.text), segment.style) for segment in segments]
        self._console.print(Segments(safe), crop=False)
