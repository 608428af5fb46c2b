"""A question's choices on screen: their keys, where each stands, and which is marked."""

from itertools import groupby
from string import ascii_lowercase
from textwrap import wrap
from typing import get_args

from msgspec.structs import replace

from battles.console.ui.screen.messages import Choice, Group, Question, Row, Span

BACK = "0"
GREY, CYAN = "ansibrightblack", "ansicyan"
_DETAIL_LINES = 2


def text_of(row: Row) -> str:
    return "".join(span.text for span in row)


class Menu:
    def __init__(self, question: Question) -> None:
        self._all, self._keys = question.choices, _keys_for(question.choices)
        self._indent = max(len(each.group) + bool(each.group) for each in self._all)
        self.search: str | None = None
        opening = [each for each in self._all if not each.is_blocked]
        opening.sort(key=lambda each: each.label != question.default)
        self.marked = next(iter(opening or self._all))
        self._hides_mark, self._width = question.is_secret, 80

    @property
    def shown(self) -> list[Choice]:
        wanted = (self.search or "").casefold()
        found = [e for e in self._all if wanted in f"{e.label} {text_of(e.row)}".casefold()]
        return sorted(found, key=lambda each: get_args(Group).index(each.group))

    @property
    def way_out(self) -> Choice | None:
        """What Esc takes. The main menu's Leave is too much for a slip of the finger."""
        declining = (each for each in self._all[:3] if each.label in ("Leave", "Cancel", "No"))
        return self.keyed(BACK) or next(declining, None)

    def keyed(self, key: str) -> Choice | None:
        return next((e for e, own in zip(self._all, self._keys, strict=True) if own == key), None)

    def find(self, text: str | None) -> None:
        self.search = text
        self.marked = next(iter(self.shown), self.marked) if text else self.marked

    def move(self, across: int, down: int) -> None:
        self._hides_mark, lines, shown = False, self._lines(), self.shown
        if self.marked not in shown:
            return
        if across:
            self.marked = shown[(shown.index(self.marked) + across) % len(shown)]
            return
        at = next(n for n, line in enumerate(lines) if self.marked in line)
        line = lines[(at + down) % len(lines)]
        self.marked = line[min(lines[at].index(self.marked), len(line) - 1)]

    def rows(self, width: int, most: int) -> list[Row]:
        self._width = width
        lines = self._lines()
        overflows = any(len(text_of(each.row)) + 4 > width for each in self._all)
        details = self._details() if overflows and most > 2 * _DETAIL_LINES else []
        room = most - len(details)
        if len(lines) > room:
            at = next((n for n, line in enumerate(lines) if self.marked in line), 0)
            first = max(0, min(at - room // 2, len(lines) - room + 1))
            lines = lines[first : first + max(1, room - 1)]
            details.append([Span(f"    ↕ {len(self.shown)} in all. Press / to search.", GREY)])
        rows, above = [], ""
        for line in lines:
            heading, above = "" if line[0].group == above else line[0].group, line[0].group
            drawn = (span for each in line for span in self._drawn(each))
            rows.append([Span(heading.ljust(self._indent), GREY), *drawn])
        return rows + details

    def _details(self) -> list[Row]:
        """The end of the marked row, which may be cut off."""
        text, room = text_of(self.marked.row).rstrip(), max(10, self._width - 4)
        rest = wrap(text.rpartition("  ")[2], room) if len(text) > room else []
        return [[Span(f"    {line}")] for line in [*rest, "", ""][:_DETAIL_LINES]]

    def _lines(self) -> list[list[Choice]]:
        shown, across = self.shown, max(1, (self._width - self._indent) // self._column)
        lines = [[each] for each in shown if each.row]
        for _, members in groupby((e for e in shown if not e.row), lambda each: each.group):
            short = list(members)
            lines += (short[start : start + across] for start in range(0, len(short), across))
        return lines

    @property
    def _column(self) -> int:
        return max((len(each.label) for each in self._all if not each.row), default=0) + 5

    def _drawn(self, choice: Choice) -> Row:
        is_marked = choice == self.marked and not self._hides_mark
        row = choice.row or [Span(choice.label.ljust(self._column - 4))]
        if choice.is_blocked:
            row = [Span(text_of(row), GREY)]
        elif is_marked:
            row = [replace(row[0], ink=CYAN, bold=True), *row[1:]]
        key = self._keys[self._all.index(choice)]
        return [Span(f"{'▸' if is_marked else ' '} {key or ' '} ", CYAN, bold=True), *row]


def _keys_for(choices: list[Choice]) -> list[str]:
    """Rows go by their numbers, as far as those last, and words by their initials if they can."""
    is_mixed = any(each.row for each in choices) or len(choices) > 9
    keys = [
        e.answer if len(e.answer) == 1 and (e.row or not is_mixed or e.answer == BACK) else ""
        for e in choices
    ]
    for reach in (1, 30, None):
        for number, each in enumerate(choices):
            wanted = (
                "" if each.row else (each.label.lower()[:reach] + ascii_lowercase * (not reach))
            )
            free = (key for key in wanted if key in ascii_lowercase and key not in keys)
            keys[number] = keys[number] or next(free, "")
    return keys
