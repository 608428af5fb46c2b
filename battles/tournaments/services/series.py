"""When the games of a best-of match have decided it."""

from collections.abc import Sequence
from typing import NamedTuple

MOST_REPLAYS = 2


class Series(NamedTuple):
    wins: list[int]
    over: bool
    by_seed: bool
    """Whether the last game counted was drawn too often, and so went to the higher seed."""

    @property
    def leader(self) -> int | None:
        return None if self.wins[0] == self.wins[1] else int(self.wins[1] > self.wins[0])


def series_of(winners: Sequence[int | None], best_of: int, higher_seed: int | None) -> Series:
    """Takes each game's winning side, and the higher seed's side where draws are replayed."""
    wins, counted, draws, by_seed = [0, 0], 0, 0, False
    for winner in winners:
        by_seed = False
        if winner is None and higher_seed is not None:
            draws += 1
            if draws <= MOST_REPLAYS:
                continue
            winner, by_seed = higher_seed, True
        counted, draws = counted + 1, 0
        if winner is not None:
            wins[winner] += 1
    to_come = best_of - counted
    return Series(wins, to_come <= 0 or abs(wins[0] - wins[1]) > to_come, by_seed)
