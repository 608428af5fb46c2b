"""What the game tells a display, and hears from it. None of it can hold an escape sequence."""

from typing import Annotated, Literal, Protocol

from msgspec import Meta, Struct

LONGEST_TEXT = 20_000
GO_ON = "Go on"
Colour = Annotated[str, Meta(pattern=r"^(#[0-9a-f]{6}|ansi[a-z]{3,13}|)\Z")]
Group = Literal["", "Adventure", "Run", "Battle", "More"]
"""In the order in which they are shown."""


class Span(Struct, frozen=True, array_like=True, omit_defaults=True):
    text: str
    """A display shows only its printable characters."""
    ink: Colour = ""
    paper: Colour = ""
    bold: bool = False


Row = list[Span]


class Print(Struct, tag=True):
    """Adds to the log."""

    rows: list[Row]


class Pin(Struct, tag=True):
    """Replaces what stays above the log."""

    rows: list[Row]


class Wipe(Struct, tag=True):
    """Empties the screen and the log."""


class Pause(Struct, tag=True):
    seconds: Annotated[float, Meta(ge=0, le=1)]


class Choice(Struct, frozen=True):
    answer: str
    label: str
    row: Row = []
    """With one it gets a line of its own, and otherwise shares one."""
    is_blocked: bool = False
    group: Group = ""
    """Choices that share lines stand together under it."""


class Question(Struct, tag=True):
    """Without choices, it is answered with text. Number 0 only withdraws the last one."""

    number: int = 0
    text: str = ""
    choices: list[Choice] = []
    default: str = ""
    is_secret: bool = False
    takes_lines: bool = False


class Answer(Struct, tag=True):
    number: int
    text: str
    is_back: bool = False


Message = Print | Pin | Wipe | Pause | Question


class Display(Protocol):
    def send(self, message: Message) -> None: ...

    def receive(self, seconds: float) -> Answer | None:
        """None if none came in that time. Raises `EOFError` once the player has left."""
