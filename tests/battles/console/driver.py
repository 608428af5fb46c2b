"""Plays the real command, answering each question after reading the screen."""

import io
import re
from contextlib import redirect_stdout
from unittest.mock import patch

from django.core.management import call_command

from pokedex.snapshots import current_dex
from trainers.collection.deck import welcome
from trainers.inventory import bag
from trainers.locking import changing

MOST_QUESTIONS = 2000
HARMLESS = re.compile(r"Growl|Leer|Tail Whip|Grawl|Foliage|Shell|Run|Capture|No effect")
BLOCKED = re.compile(r"Fainted|Frozen|Needs|Ready in|Disabled| 0/")


class Screen(io.StringIO):
    read_up_to = 0

    @property
    def latest(self):
        """What has been printed since the last answer."""
        return self.getvalue()[self.read_up_to :]

    @property
    def question(self):
        return self.latest.rpartition("\n")[2]


class Typist(io.TextIOBase):
    """A step is a line, or a function of the screen that acts or yields lines."""

    def __init__(self, screen, steps):
        self.screen, self.asked = screen, 0
        self.lines = self._lines(steps)

    def _lines(self, steps):
        for step in steps:
            yield from [step] if isinstance(step, str) else step(self.screen) or []

    def readline(self):
        self.asked += 1
        assert self.asked < MOST_QUESTIONS, self.screen.getvalue()[-2000:]
        line = next(self.lines, None)
        self.screen.read_up_to = len(self.screen.getvalue())
        return "" if line is None else f"{line}\n"


def play(*steps, trainer="Red", world="gen3", seed=1, wrong=0):
    """Returns all that was printed. `wrong` is how many of the answers should not be understood."""
    screen = Screen()
    typist = Typist(screen, steps)
    with patch("sys.stdin", typist), redirect_stdout(screen):
        call_command("play", world=world, trainer=trainer, seed=seed)
    printed = screen.getvalue()
    assert next(typist.lines, None) is None, printed[-2000:]
    assert printed.count("Type the number or the name") == wrong, printed[-3000:]
    return printed


def attack(menu):
    """The number of the first move that does damage, or else of the first open choice."""
    rows = re.findall(r"^ ?(\d+) (.*)$", menu.rpartition("╯")[2], re.MULTILINE)
    rows = [(number, text) for number, text in rows if not BLOCKED.search(text)]
    return min(rows, key=lambda row: bool(HARMLESS.search(row[1])))[0]


def fight(screen):
    """Attacks until the battle is over."""
    while re.search(
        r"What will (?!you do|it be)|Who (goes|will fight|takes)|at whom|take the keyboard",
        screen.question,
    ):
        yield "" if "take the keyboard" in screen.question else attack(screen.latest)


def give(trainer, *forms, **items):
    with changing(trainer):
        for slug, count in items.items():
            bag.add(trainer, slug, count)
        return [welcome(current_dex(trainer.world), trainer, form) for form in forms]


def make_lead(trainer, form):
    trainer.pokemon.all().delete()
    return give(trainer, form)[0]
