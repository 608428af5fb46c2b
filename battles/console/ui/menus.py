"""Asking for a choice: by its number or its name, and again after a wrong one."""

import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from rich.columns import Columns
from rich.console import RenderableType
from rich.text import Text

from battles.console.ui.drawing import grid
from battles.console.ui.screen.messages import Choice, Group
from battles.console.ui.screen.terminal import ScreenTerminal
from battles.console.ui.terminal import Terminal

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)

SPARE_LINES = 6
"""Kept free of a long menu's rows, for its heading and its question."""
MORE = "more"
HELP = ("help", "?")
_UNWRAPPED = 600

Action = Callable[[], object]


@dataclass(frozen=True)
class Entry(Generic[T_co]):
    label: str
    value: T_co
    cells: Sequence[RenderableType] = ()
    """With any, it gets a row of its own. The rest share a line or two below the rows."""
    blocked: str = ""
    """Why it cannot be chosen, if so."""
    numbered: bool = True
    """If not, it is left off the list and answers to its name alone."""
    group: Group = ""
    """Its heading on a full screen."""


def choose(
    terminal: Terminal, question: str, entries: Sequence[Entry[T]], *, default: str = ""
) -> T:
    """`default` is the label of the entry that an empty line picks."""
    return _ask(terminal, question, _keyed(entries), default)


def pick(
    terminal: Terminal,
    question: str,
    entries: Sequence[Entry[T]],
    *,
    back: str = "Back",
    default: str = "",
) -> T | None:
    """As `choose`, with a way out under 0."""
    keyed: list[tuple[str, Entry[T | None]]] = [*_keyed(entries), ("0", Entry(back, None))]
    return _ask(terminal, question, keyed, default)


def offer(terminal: Terminal, question: str, entries: Sequence[Entry[Action]]) -> bool:
    """Does what is picked, showing any refusal. False if the player went back."""
    action = pick(terminal, question, entries)
    if action is not None:
        with terminal.refusals():
            action()
    return action is not None


def confirm(terminal: Terminal, question: str) -> bool:
    if isinstance(terminal, ScreenTerminal):
        keyed = [("y", Entry("Yes", True)), ("n", Entry("No", False))]
        return _ask_on_screen(terminal, question, keyed, "No")
    answers = [("1", Entry("yes", True)), ("2", Entry("no", False))]
    while not (found := _matches(terminal.ask(f"{question} (yes/no)"), answers)):
        terminal.say("Answer yes or no.", "bad")
    return found[0].value


def ask_number(terminal: Terminal, question: str, *, default: int) -> int:
    """Whether it is in range is the service's business."""
    while answer := terminal.ask(f"{question} [{default}]"):
        if answer.isdecimal() and len(answer) < 100:
            return int(answer)
        terminal.say("Type a whole number, or 0 to go back.", "bad")
    return default


def wait(terminal: Terminal, text: str, entries: Sequence[Entry[T]]) -> T:
    """Waits until a watcher raises `StaleScreenError`, or one of the entries is named."""
    keyed = [("", entry) for entry in entries]
    if isinstance(terminal, ScreenTerminal):
        return _ask_on_screen(terminal, text, keyed, "")
    terminal.say(f"Meanwhile you can type: {', '.join(entry.label for entry in entries)}", "note")
    while len(found := _matches(answer := terminal.ask(text), keyed)) != 1:
        if not terminal.keyboard.interactive:
            # A script has run ahead: the line answers the next question.
            terminal.keyboard.put_back(answer)
            while True:
                terminal.idle()
    return found[0].value


def _keyed(entries: Sequence[Entry[T]]) -> list[tuple[str, Entry[T]]]:
    listed = sorted((each for each in entries if each.numbered), key=lambda each: not each.cells)
    unlisted = [("", each) for each in entries if not each.numbered]
    return [*((str(number), each) for number, each in enumerate(listed, 1)), *unlisted]


def _ask(terminal: Terminal, question: str, keyed: list[tuple[str, Entry[T]]], default: str) -> T:
    if isinstance(terminal, ScreenTerminal):
        return _ask_on_screen(terminal, question, keyed, default)
    rows = [(key, entry) for key, entry in keyed if key and entry.cells]
    strip = [_caption(key, entry) for key, entry in keyed if key and not entry.cells]
    end = _show(terminal, rows, strip, 0)
    paged = end < len(rows)
    while True:
        answer = terminal.ask(f"{question} [{default}]" if default else question) or default
        if paged and answer.casefold() in ("", MORE):
            end = _show(terminal, rows, strip, end % len(rows))
        elif answer.casefold() in HELP and not _matches(answer, keyed):
            end = _show(terminal, rows, strip, 0)
            terminal.say("Type a number, a name or the start of one. Ctrl-C leaves.", "note")
        elif found := _meant(terminal, answer, keyed):
            return found.value


def _ask_on_screen(
    terminal: ScreenTerminal, question: str, keyed: Sequence[tuple[str, Entry[T]]], default: str
) -> T:
    table = grid([entry.label, *entry.cells] for _, entry in keyed if entry.cells)
    rows = iter(terminal.rows_of(table, _UNWRAPPED))
    choices = [
        Choice(
            answer=key or each.label,
            label=each.label,
            row=next(rows) if each.cells else [],
            is_blocked=bool(each.blocked),
            group=each.group,
        )
        for key, each in keyed
    ]
    while True:
        if found := _meant(
            terminal, terminal.ask_among(question, choices, default) or default, keyed
        ):
            return found.value


def _meant(
    terminal: Terminal, answer: str, keyed: Sequence[tuple[str, Entry[T]]]
) -> Entry[T] | None:
    if len(found := _matches(answer, keyed)) > 1:
        terminal.say("That could mean more than one. Type its number.", "bad")
    elif not found:
        terminal.say("Type the number or the name of one of the choices.", "bad")
    elif found[0].blocked:
        terminal.say(f"{found[0].label}: {found[0].blocked}", "bad")
    else:
        return found[0]
    return None


def _show(
    terminal: Terminal, rows: list[tuple[str, Entry[T]]], strip: list[Text], start: int
) -> int:
    """Shows a person as many rows from `start` as the screen holds. Returns where it stopped."""
    shown = [[_caption(key, entry), *entry.cells] for key, entry in rows[start:]]
    if terminal.keyboard.interactive:
        room = max(1, terminal.height - SPARE_LINES)
        del shown[room:]
        while shown[1:] and terminal.lines_in(grid(shown)) > room:
            shown.pop()
    end = start + len(shown)
    if shown:
        terminal.show(grid(shown))
    if strip:
        terminal.show(Columns(strip, padding=(0, 2)))
    if len(shown) < len(rows):
        terminal.say(f"{start + 1}–{end} of {len(rows)}. Type “{MORE}” for more.", "note")
    return end


def _caption(key: str, entry: Entry[T]) -> Text:
    styles = ("note", "note") if entry.blocked else ("key", "")
    return Text.assemble((f"{key:>2} ", styles[0]), (entry.label, styles[1]), no_wrap=True)


def _matches(answer: str, keyed: Sequence[tuple[str, Entry[T]]]) -> list[Entry[T]]:
    """By number, else by whole name, else by the start of a name."""
    if not (wanted := _folded(answer)):
        return []
    if numbered := [entry for key, entry in keyed if key == answer.rstrip(".")]:
        return numbered
    named = [(key, entry) for key, entry in keyed if _folded(entry.label) == wanted]
    if not named and wanted[0].isalpha():
        named = [(key, entry) for key, entry in keyed if _folded(entry.label).startswith(wanted)]
    return [entry for key, entry in named if key] or [entry for _, entry in named]


def _folded(text: str) -> str:
    """Without case, accents or spacing, so that `pokeball` finds the Poké Ball."""
    letters = unicodedata.normalize("NFKD", text).casefold().replace("’", "'")
    return "".join(c for c in letters if not (unicodedata.combining(c) or c.isspace()))
