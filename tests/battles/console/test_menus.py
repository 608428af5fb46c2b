import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rich.text import Text

from battles.console.battle import arena
from battles.console.ui import menus
from battles.console.ui.drawing import bar, card, grid
from battles.console.ui.menus import Entry
from battles.console.ui.terminal import Terminal
from battles.engine.events import Event

ENTRIES = [
    Entry("Poké Ball", "ball", ["×5"]),
    Entry("Pidgey", "first", ["Lv 3"]),
    Entry("Pidgey", "second", ["Lv 4"]),
    Entry("1", "nicknamed one", ["Lv 9"]),
    Entry("Run", "run", blocked="Trapped."),
    Entry("Save", "save", numbered=False),
]


class Tty(io.StringIO):
    def isatty(self):
        return True


def terminal_on(typed="", stream=io.StringIO, **options):
    out = stream()
    return Terminal(stream(typed), out, **options), out


@pytest.fixture(autouse=True)
def colour_terminal(monkeypatch):
    monkeypatch.delenv("NO_COLOR", raising=False)
    for name, value in {"TERM": "xterm-256color", "COLUMNS": "80", "LINES": "24"}.items():
        monkeypatch.setenv(name, value)


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        ("1", "ball"),
        ("\ufeff 3 \r", "second"),
        ("POKÉ BALL", "ball"),
        ("pokeball", "ball"),
        ("po", "ball"),
        ("save", "save"),
        ("0", None),
        ("bACK", None),
    ],
)
def test_a_choice_is_its_number_or_its_name(typed, value):
    terminal, _ = terminal_on(f"{typed}\n")
    assert menus.pick(terminal, "Which?", ENTRIES) == value


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        *((typed, "Type the number") for typed in ("", "6", "-1", "1.5", "²", "9" * 5000, "\0")),
        ("pidgey", "more than one"),
        ("run", "Run: Trapped."),
    ],
    ids=lambda text: ascii(text[:12]),
)
def test_a_wrong_choice_is_explained_and_asked_again(typed, answer):
    terminal, out = terminal_on(f"{typed}\n4\n")
    assert menus.choose(terminal, "Which?", ENTRIES) == "nicknamed one"
    assert answer in out.getvalue()


def test_a_long_menu_is_paged_for_a_person_and_any_row_can_be_named():
    entries = [Entry(f"Item {n}", n, ["word " * 20]) for n in range(1, 31)]
    terminal, out = terminal_on("more\nitem 30\n", Tty, plain=True)
    assert menus.choose(terminal, "Which?", entries) == 30
    first, second, _ = out.getvalue().split("Which? > ")
    assert first.count("\n") < 24
    assert "1–9 of 30" in first
    assert "10–18 of 30" in second


def test_markup_and_emoji_codes_stay_text():
    name = "[bold]x[/] [/y] :cat:"
    terminal, out = terminal_on("1\n")
    terminal.heading(name)
    terminal.show(name, card(name, name, footer=name), grid([[name]], [name]))
    menus.choose(terminal, name, [Entry(name, 0, [name])])
    assert out.getvalue().count(name) == 10


@settings(max_examples=50, derandomize=True, deadline=None)
@given(st.text(st.sampled_from("a [2J\x1b\x07\x08\r\x9b\u202e\u2028\x00\udc80"), max_size=12))
def test_no_control_character_is_ever_printed(text):
    terminal, out = terminal_on(f"{text}\n")
    terminal.show(Text(text), card(text, text, footer=text), grid([[text]]))
    terminal.ask(text)
    assert out.getvalue().replace("\n", "").isprintable()


@pytest.mark.parametrize(
    ("stream", "plain", "no_color", "coloured"),
    [
        (Tty, False, "", True),
        (Tty, True, "", False),
        (Tty, False, "1", False),
        (io.StringIO, False, "", False),
    ],
)
def test_colour_is_only_for_a_terminal_that_wants_it(
    stream, plain, no_color, coloured, monkeypatch
):
    monkeypatch.setenv("NO_COLOR", no_color)
    terminal, out = terminal_on("1\n", stream, plain=plain)
    terminal.show(bar(1, 2))
    menus.choose(terminal, "Which?", ENTRIES)
    assert ("\x1b" in out.getvalue()) == coloured


@pytest.mark.parametrize(("hp", "filled"), [(0, 0), (1, 1), (500, 10), (999, 19), (1000, 20)])
def test_a_bar_is_empty_only_at_nothing_and_full_only_at_the_maximum(hp, filled):
    assert bar(hp, 1000).plain == "▆" * filled + "▁" * (20 - filled)


@pytest.mark.parametrize(("rows_to_come", "rows"), [(20, 4), (21, 2)])
def test_a_turn_that_would_scroll_away_takes_a_row_for_each_move(rows_to_come, rows):
    terminal, out = terminal_on(stream=Tty, plain=True)
    turn = [("A used X!", "move"), ("B lost 9.", "damage"), ("B used Y!", "move"), ("Oh.", "miss")]
    arena.tell(terminal, [(text, Event(kind)) for text, kind in turn], rows_to_come=rows_to_come)
    assert len(out.getvalue().splitlines()) == rows
    assert out.getvalue().split() == " ".join(text for text, _ in turn).split()


def test_help_lists_the_choices_again():
    terminal, out = terminal_on("help\n1\n", plain=True)
    assert menus.pick(terminal, "Which?", ENTRIES) == "ball"
    assert out.getvalue().count("Poké Ball") == 2
