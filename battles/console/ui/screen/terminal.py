"""The game's end of a display."""

from collections.abc import Sequence
from io import StringIO

from rich.color import Color, ColorType
from rich.console import RenderableType
from rich.segment import Segment
from rich.style import Style

from battles.console.ui.screen.menu import GREY
from battles.console.ui.screen.messages import (
    GO_ON,
    LONGEST_TEXT,
    Choice,
    Display,
    Pause,
    Pin,
    Print,
    Question,
    Row,
    Span,
    Wipe,
)
from battles.console.ui.terminal import (
    BEAT_SECONDS,
    POLL_SECONDS,
    WIDTH,
    GoneBackError,
    StaleScreenError,
    Terminal,
)
from common.errors import RefusedError

_ANSI = ("black", "red", "green", "yellow", "blue", "magenta", "cyan", "gray")


class ScreenTerminal(Terminal):
    def __init__(self, display: Display, *, has_colour: bool) -> None:
        super().__init__(StringIO(), StringIO())
        self.is_full_screen, self.plain = True, not has_colour
        self._display, self._asked = display, 0

    def rows_of(self, thing: RenderableType, width: int = WIDTH) -> list[Row]:
        options = self._console.options.update_width(width)
        return [
            list(map(_span, line)) for line in self._console.render_lines(thing, options, pad=False)
        ]

    def show(self, *things: RenderableType) -> None:
        if things:
            self._display.send(Print([row for thing in things for row in self.rows_of(thing)]))

    def pin(self, thing: RenderableType | None) -> None:
        self._display.send(Pin(self.rows_of(thing) if thing else []))

    def beat(self, seconds: float = 2 * BEAT_SECONDS) -> None:
        self._display.send(Pause(seconds))

    def heading(self, text: str) -> None:
        self.pin(None)
        super().heading(text)

    def wipe(self) -> None:
        self._display.send(Wipe())

    def ask(self, question: str) -> str:
        return self._put(Question(text=question))

    def ask_lines(self, question: str) -> str:
        return self._put(Question(text=question, takes_lines=True))

    def ask_among(self, question: str, choices: Sequence[Choice], default: str = "") -> str:
        return self._put(Question(text=question, choices=list(choices), default=default))

    def pause(self) -> None:
        self.ask_among("", [Choice("0", GO_ON)])

    def idle(self) -> None:
        self._display.receive(POLL_SECONDS)
        self.show(*self._news())

    def _put(self, question: Question) -> str:
        self._asked += 1
        question.number, question.is_secret = self._asked, self._secret
        self._display.send(question)
        try:
            # An answer to an earlier question may still have been on its way.
            while (
                not (answer := self._display.receive(POLL_SECONDS)) or answer.number != self._asked
            ):
                self.show(*self._news())
        except StaleScreenError:
            self._display.send(Question())
            raise
        if answer.is_back:
            raise GoneBackError
        if len(answer.text) > LONGEST_TEXT:
            raise RefusedError(
                f"That is longer than {LONGEST_TEXT:,} characters, so it was not used."
            )
        return answer.text.strip()


def _span(segment: Segment) -> Span:
    style = segment.style or Style()
    ink = _colour(style.color) or (GREY if style.dim else "")
    return Span(segment.text, ink, _colour(style.bgcolor), bool(style.bold))


def _colour(colour: Color | None) -> str:
    if colour is None or colour.is_default:
        return ""
    if colour.type != ColorType.STANDARD or colour.number is None:
        return colour.get_truecolor().hex
    return f"ansi{_ANSI[colour.number]}" if colour.number < len(_ANSI) else GREY
