"""Which of a matchup's details change a move's damage, found by taking each away in turn."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from battles.engine.gen3.estimates.calculator.matchup import Combatant, Matchup
from pokedex.worlds.gen3.records import Gen3Dex


class Relevance(NamedTuple):
    of_user: frozenset[str]
    of_target: frozenset[str]
    """Both hold the names of fields: of a `Combatant`, or of its set."""
    weather: bool


def what_matters(dex: Gen3Dex, matchup: Matchup, side: int, move: str) -> Relevance:
    user, target = matchup.combatants[side], matchup.combatants[1 - side]
    actual = matchup.damage(side, move).chances

    def differs(user: Combatant, target: Combatant, weather: str = matchup.weather) -> bool:
        return (
            Matchup(dex, user, target, weather, matchup.doubles).damage(0, move).chances != actual
        )

    return Relevance(
        frozenset(name for name, plainer in _plainer(user) if differs(plainer, target)),
        frozenset(name for name, plainer in _plainer(target) if differs(user, plainer)),
        differs(user, target, ""),
    )


def _plainer(combatant: Combatant) -> Iterator[tuple[str, Combatant]]:
    for name in ("item", "ability", "status"):
        yield name, replace(combatant, pokemon=replace(combatant.pokemon, **{name: None}))
    for name in ("flash_fire", "switching_out", "critical", "helped"):
        yield name, replace(combatant, **{name: False})
    yield "screens", replace(combatant, screens=frozenset())
