"""How the Pokémon of a guessed battle measure up against each other."""

from math import ceil
from typing import Any, NamedTuple

from msgspec import Struct

from battles.engine.contract import Ruleset
from battles.engine.estimation import Forecast, Member

KNOCKOUT_WORTH = 0.4
"""What felling a Pokémon is worth on top of its HP, where a full bar is 1."""
_LONGEST_DUEL = 6


class Threats(NamedTuple):
    """What one Pokémon can do to another."""

    forecasts: list[Forecast]
    attacks: list[Forecast]
    """Strongest first."""
    rate: float
    """The HP that its strongest usable attack takes in an average turn."""
    speed: int | None


class _Rested(Struct):
    hp: int
    max_hp: int


def rate_of(forecast: Forecast) -> float:
    return (forecast.low + forecast.high) / 2 * forecast.hit_chance / forecast.turns


class MatchupTable:
    """Sizes up each pair once, as the battle stood when it was made. Only HP is read afresh."""

    def __init__(self, ruleset: Ruleset[Any], state: Any) -> None:
        self.estimator = ruleset.estimator
        self.state = state
        self.squads = self.estimator.squads(state)
        self._arsenals: dict[tuple[int, int, int], Threats] = {}

    def arsenal(self, side: int, slot: int, foe_slot: int) -> Threats:
        key = side, slot, foe_slot
        if (arsenal := self._arsenals.get(key)) is None:
            arsenal = self._arsenals[key] = self._size_up(*key)
        return arsenal

    def _size_up(self, side: int, slot: int, foe_slot: int) -> Threats:
        forecasts = self.estimator.forecasts(self.state, side, slot, foe_slot)
        own, foe = self.squads[side].team[slot], self.squads[1 - side].team[foe_slot]

        def merit(forecast: Forecast) -> float:
            dealt = min(foe.max_hp, rate_of(forecast)) / foe.max_hp
            if forecast.costs >= own.hp:
                return dealt / 10
            return dealt + (forecast.heals - forecast.costs) / own.max_hp / 2

        attacks = sorted((each for each in forecasts if each.high), key=merit, reverse=True)
        lasting = (each for each in attacks if each.usable and each.costs < own.max_hp)
        rate = rate_of(best) if (best := next(lasting, None)) else 0
        return Threats(forecasts, attacks, rate, self.estimator.speed(self.state, side, slot))

    def duel(
        self, side: int, slot: int, foe_slot: int, own: Member, foe: Member, toll: float = 0
    ) -> float:
        """What the side gains, in HP bars, if the two trade their best attacks until one falls.

        `toll` is the HP that its Pokémon loses first, as by switching in.
        """
        mine, theirs = self.arsenal(side, slot, foe_slot), self.arsenal(1 - side, foe_slot, slot)
        hp = own.hp - toll
        if hp <= 0:
            return -own.hp / own.max_hp - KNOCKOUT_WORTH
        to_win, to_lose = hits_to_fell(foe.hp, mine.rate), hits_to_fell(hp, theirs.rate)
        first = outspeeds(mine, theirs)
        if min(to_win, to_lose) > _LONGEST_DUEL:
            dealt, taken = _LONGEST_DUEL * mine.rate, _LONGEST_DUEL * theirs.rate
            return dealt / foe.max_hp - (taken + toll) / own.max_hp
        if to_win < to_lose + first:
            taken = toll + (to_win - first) * theirs.rate
            return foe.hp / foe.max_hp + KNOCKOUT_WORTH - taken / own.max_hp
        dealt = (to_lose - 1 + first) * mine.rate
        return dealt / foe.max_hp - own.hp / own.max_hp - KNOCKOUT_WORTH

    def duels(self, side: int, *, rested: bool = False) -> dict[tuple[int, int], float]:
        """For every pair that still stands, by the side's slot and the foe's."""
        own, foes = (
            {
                slot: _Rested(each.max_hp, each.max_hp) if rested else each
                for slot, each in enumerate(self.squads[index].team)
                if each.hp
            }
            for index in (side, 1 - side)
        )
        return {
            (slot, foe_slot): self.duel(side, slot, foe_slot, member, foe)
            for slot, member in own.items()
            for foe_slot, foe in foes.items()
        }


def hits_to_fell(hp: float, rate: float) -> int:
    return ceil(hp / rate) if rate else 1000


def outspeeds(mine: Threats, theirs: Threats) -> bool:
    """Where the sides alternate, whoever is choosing acts first."""
    return mine.speed is None or theirs.speed is None or mine.speed > theirs.speed
