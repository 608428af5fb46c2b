"""What a result card's scenes show. An evolution is among the gains, as any mode can bring one."""

from typing import NamedTuple

from battles.adventure.rewards.reports import Report, opponent_of
from battles.models import Battle
from pokedex.dex.records import Opponent, Species
from trainers.models import Trainer, Triumph
from trainers.progress import own_pokedex


class Moments(NamedTuple):
    species: Species | None
    """Caught for the first time."""
    caught: int
    """How many species that makes."""
    leader: Opponent | None
    """Who has handed over a badge."""
    triumph: Triumph | None


def moments_of(battle: Battle, report: Report, trainer: Trainer) -> Moments:
    first = report.catch if report.catch and report.catch.first else None
    return Moments(
        species=battle.dex.species[first.species] if first else None,
        caught=sum(line.caught for line in own_pokedex(trainer)) if first else 0,
        leader=opponent_of(battle) if report.badge else None,
        triumph=trainer.triumphs.first() if report.hall_of_fame else None,
    )
