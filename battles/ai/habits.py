"""What this opponent has done before in a like position, read from the log."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from battles.engine.estimation import switch_to
from battles.engine.events import Event

_FADING = 0.93
"""What a turn's evidence is worth a turn later."""
_OTHER_MATCHUP = 0.25
"""What a choice against another Pokémon counts for, beside one against the same."""
_PRIOR_WEIGHT = 2.0
"""As how many turns of evidence the odds count that are given without any."""
_USUAL_SWITCHING, _SWITCHING_WEIGHT = 0.2, 6


class _Turn(NamedTuple):
    slot: int
    against: int
    choice: str


class Habits:
    def __init__(self, log: Iterable[Event], foe: int) -> None:
        latest = reversed(list(_turns_of(log, foe)))
        self._turns = [(_FADING**age, turn) for age, turn in enumerate(latest)]
        switches = sum(weight for weight, turn in self._turns if turn.choice.startswith("switch"))
        turns = sum(weight for weight, _ in self._turns)
        share = (switches + _USUAL_SWITCHING * _SWITCHING_WEIGHT) / (turns + _SWITCHING_WEIGHT)
        self._restlessness = share / (1 - share) * (1 - _USUAL_SWITCHING) / _USUAL_SWITCHING

    def adjust(self, odds: dict[str, float], slot: int, against: int) -> dict[str, float]:
        """The chance of each of the foe's choices, given these for a stranger."""
        odds = {
            choice: chance * (self._restlessness if choice.startswith("switch") else 1)
            for choice, chance in odds.items()
        }
        odds = _scaled(odds, _PRIOR_WEIGHT)
        for weight, turn in self._turns:
            if turn.slot == slot and turn.choice in odds:
                odds[turn.choice] += weight * (1 if turn.against == against else _OTHER_MATCHUP)
        return _scaled(odds, 1)


def _scaled(odds: dict[str, float], total: float) -> dict[str, float]:
    factor = total / sum(odds.values())
    return {choice: chance * factor for choice, chance in odds.items()}


def _turns_of(log: Iterable[Event], foe: int) -> Iterator[_Turn]:
    actives = [0, 0]
    opening: tuple[int, int] | None = None
    for event in log:
        if event.kind == "turn":
            opening = actives[foe], actives[1 - foe]
        elif event.pokemon and event.kind == "enter":
            actives[event.pokemon.side] = event.pokemon.slot
        if opening and event.pokemon and event.side == foe:
            if event.kind == "move" and event.subject:
                yield _Turn(*opening, f"move {event.subject.id}")
            elif event.kind == "enter" and not event.source:
                yield _Turn(*opening, switch_to(event.pokemon.slot))
            if event.kind in ("move", "enter", "faint"):
                opening = None
