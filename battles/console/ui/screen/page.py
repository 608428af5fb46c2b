"""What is on screen: the pinned part, the log and the question, fitted to any size."""

from collections import deque

from battles.console.ui.screen.menu import CYAN, GREY, Menu
from battles.console.ui.screen.messages import Message, Pause, Pin, Print, Question, Row, Span, Wipe

MOST_LOGGED = 2000
_LEAST_LOG = 3
HELP = """\
Keys

A number or a letter   the choice that it stands beside
Arrows, then Enter     the choice that is marked
Esc                    back
/                      search a long list
Page Up, Page Down     read the log
Any key                skip what is being played out
Ctrl-C                 leave. Everything is kept, even in mid-battle

Press any key to go on."""


class Page:
    def __init__(self) -> None:
        self.question = Question()
        self.menu: Menu | None = None
        self.typed = ""
        self.shows_help = False
        self._pinned: list[Row] = []
        self._log: deque[Row] = deque(maxlen=MOST_LOGGED)
        self._unread, self._room, self._last_height = 0, 1, 0
        self._played = 0
        """The lines that were played out since the last answer."""
        self._scrolled: int | None = None
        """Lines back from the log's end. None follows what is new."""

    def take(self, message: Message) -> None:
        match message:
            case Print(rows):
                self._log += rows
                self._unread, self._scrolled = self._unread + len(rows), None
            case Pin(rows):
                self._pinned = rows
            case Wipe():
                self._log.clear()
                self._pinned, self._unread = [], 0
            case Pause():
                self._unread, self._played = 0, self._played + self._unread
            case Question():
                self.question, self.typed = message, ""
                self.menu = Menu(message) if message.choices else None

    def answered(self) -> None:
        self.take(Question())
        self._unread, self._played, self._scrolled = 0, 0, None

    def scroll(self, pages: int) -> None:
        wanted = self._back() + pages * max(1, self._room - 1)
        self._scrolled = max(0, min(wanted, len(self._log) - self._room))

    def rows(self, width: int, height: int) -> list[Row]:
        if self.shows_help:
            return [[Span(f"  {line}")] for line in ["", *HELP.split("\n")]]
        pinned = self._pinned
        asked = self._asked(width, max(6, height - max(len(pinned), 5) - _LEAST_LOG - 2))
        self._last_height = len(asked)
        free = height - len(asked) - 1
        # Something long that has just been shown is worth more than what is pinned.
        if free - len(pinned) < max(1, min(self._unread, free) - 1):
            pinned = []
        self._room = room = max(0, free - len(pinned))
        end = len(self._log) - self._back()
        log = list(self._log)[max(0, end - room) : end]
        return [*pinned, *log, *[[]] * (room - len(log)), *asked, self._footer()]

    def _back(self) -> int:
        unread = min(self._unread, len(self._log))
        return max(0, unread - self._room) if self._scrolled is None else self._scrolled

    def _asked(self, width: int, most: int) -> list[Row]:
        question, menu = self.question, self.menu
        if not question.number:
            # As tall as the last question, so that the log stays where it is.
            return [[]] * min(self._last_height, most)
        heading = [Span(question.text, bold=True)]
        if menu:
            found = [] if menu.search is None else [Span(f"  /{menu.search}▏", CYAN)]
            return [heading + found, *menu.rows(width, most)]
        lines = ("•" * len(self.typed) if question.is_secret else self.typed).split("\n")[-most:]
        lines[-1] = f"{lines[-1][-(width - 4) :]}▏"
        return [heading, *([Span("> ", CYAN), Span(line)] for line in lines)]

    def _footer(self) -> Row:
        if self._back():
            return [Span("There is more below: Page Down", "ansiyellow", bold=True)]
        if self.question.number and self._played > self._room:
            return [Span("This began further up: Page Up · ? help", "ansiyellow")]
        if self.question.takes_lines:
            return [Span("Paste or type it, then press Ctrl-D. Esc goes back.", GREY)]
        return [Span("? help · Ctrl-C leave" if self.menu else "Ctrl-C leave", GREY)]
