"""Every amount of damage that a move can do in a position, and the chance of each."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, TypeVar

from battles.engine.gen3.damage import ROLLS, at_roll, hit_damage
from battles.engine.gen3.definitions import Move
from battles.engine.gen3.estimates.forecasts import UNFORESEEABLE, is_stopped
from battles.engine.gen3.hitting import count_hits
from battles.engine.gen3.state import BattleState, Pokemon
from battles.engine.gen3.targeting import spread_out
from battles.engine.luck import Luck

T = TypeVar("T")

_SETTLED_AS_THEY_BEGIN = {"magnitude", "present", "spit_up", "future_sight"}

_Hit = tuple[int, ...]
"""Its equally likely amounts: sixteen rolls, or one fixed amount."""


class Damage(NamedTuple):
    """Of one use that does not miss. It is not cut down to the HP that the target has."""

    move: Move
    """As it is used: Hidden Power and Weather Ball have their present type."""
    chances: Mapping[int, float] = {}
    """By total. Empty for a status move, and for one such as Counter that cannot be told."""
    rolls: _Hit = ()
    """Those of one hit. Empty where hits differ, as Magnitude's and Triple Kick's do."""
    most_hits: int = 1

    @property
    def low(self) -> int:
        return min(self.chances, default=0)

    @property
    def high(self) -> int:
        return max(self.chances, default=0)

    def chance_of(self, at_least: int) -> float:
        if self.low >= at_least:
            return 1
        return sum(chance for total, chance in self.chances.items() if total >= at_least)


def damage_of(
    battle: BattleState, user: Pokemon, target: Pokemon, move: Move, *, critical: bool = False
) -> Damage:
    """The battle is left as it is."""
    if move.record.special == "nature_power":
        move = battle.catalogue.moves.get("swift", move)
    move = spread_out(battle, user, move.as_used_by(user, battle.felt_weather()))
    if not move.is_attack or move.record.special in UNFORESEEABLE:
        return Damage(move)
    is_damped = move.record.special == "self_destruct" and user.ability.blocks_explosions
    landing = move.of_type(None) if move.record.special == "future_sight" else move
    if is_damped or is_stopped(user, target, landing):
        return Damage(move, {0: 1})
    ways = list(_ways(battle, user, target, move, critical))
    chances: dict[int, float] = defaultdict(float)
    for likelihood, hits in ways:
        for total, chance in _totals(hits).items():
            chances[total] += likelihood * chance
    kinds = {hit for _, hits in ways for hit in hits}
    rolls = kinds.pop() if len(kinds) == 1 else ()
    return Damage(move, dict(chances), rolls, max(len(hits) for _, hits in ways))


class _Path(Luck):
    """Takes the given turn at each draw and then the first, noting the turns that it passes."""

    def __init__(self, turns: tuple[int, ...], critical: bool) -> None:
        self._ahead, self._critical = list(turns), critical
        self._taken: tuple[int, ...] = ()
        self.likelihood = 1.0
        self.passed: list[tuple[int, ...]] = []
        self.rolled = False

    def _turn(self, options: Sequence[T], weights: Sequence[float]) -> T:
        if not self._ahead:
            self.passed += [(*self._taken, other) for other in range(1, len(options))]
        turn = self._ahead.pop(0) if self._ahead else 0
        self._taken += (turn,)
        self.likelihood *= weights[turn] / sum(weights)
        return options[turn]

    def chance(self, kind: str, probability: float) -> bool:
        if kind == "critical":
            return self._critical
        return self._turn((True, False), (probability, 1 - probability))

    def number(self, kind: str, low: int, high: int) -> int:
        if kind == "damage":
            # The roll comes last, so the other fifteen follow from the highest.
            self.rolled = True
            return high
        return self._turn(range(low, high + 1), [1] * (high - low + 1))

    def weighted(self, kind: str, options: Sequence[T], weights: Sequence[float]) -> T:
        return self._turn(options, weights)

    def fraction(self, kind: str) -> float:
        raise RuntimeError(f"the outcomes of a draw of {kind!r} cannot be listed")


def _ways(
    battle: BattleState, user: Pokemon, target: Pokemon, move: Move, critical: bool
) -> Iterator[tuple[float, list[_Hit]]]:
    """Each way that luck can go, with its chance."""
    unexplored: list[tuple[int, ...]] = [()]
    while unexplored:
        trial = battle.clone()
        trial.luck = path = _Path(unexplored.pop(), critical)
        striker, struck = (trial.sides[each.side].team[each.slot] for each in (user, target))
        hits = [
            tuple(at_roll(top, roll) for roll in ROLLS) if path.rolled else (top,)
            for top in _play(trial, striker, struck, move)
        ]
        if move.spares_target:
            hits = [tuple(min(amount, target.hp - 1) for amount in hit) for hit in hits]
        unexplored += path.passed
        yield path.likelihood, hits


def _play(battle: BattleState, user: Pokemon, target: Pokemon, move: Move) -> list[int]:
    if move.record.special in _SETTLED_AS_THEY_BEGIN:
        spot = battle.spots[target.place]
        awaited = spot.foreseen
        begun = move.begin(battle, user, target)
        if spot.foreseen and not awaited:
            return [spot.foreseen.damage]
        if not (begun and begun.is_attack):
            return []
        move = begun
    hits = count_hits(battle, user, target, move) if move.strikes_again else 1
    return [hit_damage(battle, user, target, move, hit) for hit in range(hits)]


def _totals(hits: Sequence[_Hit]) -> dict[int, float]:
    totals = {0: 1.0}
    for hit in hits:
        before, totals = totals, defaultdict(float)
        for total, chance in before.items():
            for amount in hit:
                totals[total + amount] += chance / len(hit)
    return totals
