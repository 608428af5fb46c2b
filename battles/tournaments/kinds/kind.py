"""What every kind of event answers, and the scoring that they share."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

Pair = tuple[int | None, int | None]
"""Two seeds. A place is empty for a bye, or where nobody came through a knockout match."""


class Result(NamedTuple):
    """A finished match. With no winner and no draw, both players lost."""

    pair: Pair
    winner: int | None
    drawn: bool = False

    @property
    def is_bye(self) -> bool:
        return self.pair.count(None) == 1

    def score_of(self, player: int) -> float:
        return 0.5 if self.drawn else float(self.winner == player)


class Pairing(NamedTuple):
    opponent: int
    score: float


@dataclass(frozen=True)
class History:
    players: int
    """The seeds run from 1 to this."""
    rounds: Sequence[Sequence[Result]] = ()
    dropped: frozenset[int] = frozenset()

    @property
    def seeds(self) -> range:
        return range(1, self.players + 1)

    @property
    def results(self) -> Iterator[Result]:
        return (result for results in self.rounds for result in results)

    def pairings(self) -> dict[int, list[Pairing]]:
        met: dict[int, list[Pairing]] = {seed: [] for seed in self.seeds}
        for result in self.results:
            first, second = result.pair
            if first and second:
                met[first].append(Pairing(second, result.score_of(first)))
                met[second].append(Pairing(first, result.score_of(second)))
        return met

    def byes(self) -> dict[int, int]:
        counts = dict.fromkeys(self.seeds, 0)
        for result in self.results:
            if result.is_bye and result.winner:
                counts[result.winner] += 1
        return counts


class TieBreak(NamedTuple):
    name: str
    rule: str
    terms: Callable[[float, list[Pairing], dict[int, float]], list[float]]
    """What to add up, given a player's points and pairings and everybody's points."""


class Standing(NamedTuple):
    seed: int
    points: float
    workings: list[list[float]]
    """For each tie-break, the numbers whose sum it is."""


SONNEBORN_BERGER = TieBreak(
    "Sonneborn–Berger",
    "the points of each opponent beaten, and half of those of each opponent drawn with",
    lambda own, met, points: [score * points[other] for other, score in met if score],
)


class Kind:
    key: ClassVar[str]
    name: ClassVar[str]
    summary: ClassVar[str]
    scoring: ClassVar[str]
    tie_breaks: ClassVar[tuple[TieBreak, ...]]
    chart: ClassVar[str] = ""
    """The picture that suits it, beside the list of rounds: `bracket` or `cross`."""
    most_players: ClassVar[int] = 256
    bye_points: ClassVar[int] = 1
    eliminates: ClassVar[bool] = False
    """Whether each match must have a winner, on whom the next round's table depends."""
    flexible: ClassVar[bool] = False
    """Whether the host may set the number of rounds, and players may enter late."""

    def round_count(self, players: int, wanted: int | None = None) -> int:
        raise NotImplementedError

    def pair(self, history: History) -> list[Pair]:
        """The next round, table by table. Empty when the rules leave no way to pair it."""
        raise NotImplementedError

    def round_name(self, number: int, of: int) -> str:
        return f"Round {number}"

    def points(self, history: History) -> dict[int, float]:
        byes = history.byes()
        return {
            seed: sum(pairing.score for pairing in met) + self.bye_points * byes[seed]
            for seed, met in history.pairings().items()
        }

    def standings(self, history: History) -> list[Standing]:
        """From first to last: by points, then each tie-break, then the seeding."""
        points = self.points(history)
        rows = [
            Standing(
                seed, points[seed], [by.terms(points[seed], met, points) for by in self.tie_breaks]
            )
            for seed, met in history.pairings().items()
        ]
        return sorted(
            rows, key=lambda row: (-row.points, [-sum(terms) for terms in row.workings], row.seed)
        )


def rounds_to_halve(players: int) -> int:
    """ceil(log₂ players)"""
    return (players - 1).bit_length()


def rounds_to_meet_all(players: int) -> int:
    return players - 1 + players % 2
