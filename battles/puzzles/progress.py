"""The bundled puzzles, and how far a trainer has come with them."""

from datetime import date
from random import Random
from typing import get_args

from django.conf import settings

from battles.ai.puzzles.puzzle import Difficulty, Puzzle, read_puzzles
from battles.lobby.matchmaking.ratings import elo_gain
from battles.lobby.models.rating import FIRST_RATING
from battles.puzzles.models import Attempt
from common.errors import RefusedError
from trainers.models import Trainer

RATINGS = dict(zip(get_args(Difficulty), (FIRST_RATING + n for n in (0, 250, 500)), strict=True))


def puzzles() -> dict[str, Puzzle]:
    return read_puzzles(settings.FIXTURES_DIR)


def puzzle_of_the_day(day: date) -> Puzzle:
    """The same on every server. None comes twice before all have come."""
    order = sorted(puzzles())
    Random("daily").shuffle(order)
    return puzzles()[order[day.toordinal() % len(order)]]


class Progress:
    def __init__(self, trainer: Trainer) -> None:
        self._trainer = trainer
        attempts = Attempt.objects.filter(trainer=trainer)
        self.attempts = {attempt.puzzle: attempt for attempt in attempts}

    @property
    def rating(self) -> int:
        return FIRST_RATING + sum(attempt.change for attempt in self.attempts.values())

    def has_solved(self, puzzle: Puzzle) -> bool:
        return puzzle.id in self.attempts and self.attempts[puzzle.id].solved

    def next_puzzle(self, theme: str = "", difficulty: str = "") -> Puzzle:
        """An untried one near the trainer's rating; failing that, one that they missed."""
        fitting = [
            each
            for each in puzzles().values()
            if theme in ("", each.theme) and difficulty in ("", each.difficulty)
        ]
        if not fitting:
            raise RefusedError("There is no such puzzle.")
        Random().shuffle(fitting)
        return min(
            fitting,
            key=lambda each: (
                each.id in self.attempts,
                self.has_solved(each),
                abs(RATINGS[each.difficulty] - self.rating),
            ),
        )

    def record(self, puzzle: Puzzle, *, solved: bool) -> int | None:
        """The change in rating, if this was the first go. The trainer must be locked."""
        if puzzle.id in self.attempts:
            return None
        change = elo_gain(self.rating, RATINGS[puzzle.difficulty], solved)
        self.attempts[puzzle.id] = Attempt.objects.create(
            trainer=self._trainer, puzzle=puzzle.id, solved=solved, change=change
        )
        return change
