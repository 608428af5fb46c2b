"""One of the viewer's Pokémon against each set that the foe may have, and the sum of those."""

from collections.abc import Iterable, Sequence
from math import ceil, floor
from typing import Any, NamedTuple

from battles.engine.contract import Ruleset
from battles.engine.scouting import MoveDamage, PossibleSet
from pokedex.dex import AnyDex


class Span(NamedTuple):
    low: int
    high: int

    def __str__(self) -> str:
        return str(self.low) if self.low == self.high else f"{self.low}–{self.high}"


class Hit(NamedTuple):
    """One move on one Pokémon, over the foe's likely sets."""

    damage: Span
    knockout_percent: int
    share_of_hp_left: float
    """At the most."""

    def __str__(self) -> str:
        """Short enough for a narrow column."""
        low, high = self.damage
        return f"{low}+" if low < high == 100 else str(self.damage)


class Duel(NamedTuple):
    """One of the viewer's Pokémon against one supposed foe."""

    foe: PossibleSet
    dealt: list[MoveDamage]
    taken: list[MoveDamage]
    own_hp: tuple[int, int]
    foe_hp: tuple[int, int]
    own_speed: int | None
    foe_speed: int | None


class Strike(NamedTuple):
    weight: float
    blow: MoveDamage
    hp: tuple[int, int]
    """The target's, and its most."""


def duel_of(ruleset: Ruleset[Any], dex: AnyDex, foe: PossibleSet, side: int, slot: int) -> Duel:
    estimator, state = ruleset.estimator, foe.state
    if slot != estimator.squads(state)[side].active:
        state = ruleset.clone(state)
        estimator.bring_in(state, side, slot)
    own, foes = (estimator.squads(state)[each] for each in (side, 1 - side))
    mine, theirs = own.team[own.active], foes.team[foes.active]
    return Duel(
        foe,
        estimator.blows(dex, state, side),
        estimator.blows(dex, state, 1 - side, is_supposed=True),
        (mine.hp, mine.max_hp),
        (theirs.hp, theirs.max_hp),
        estimator.speed(state, side, own.active) if mine.hp else None,
        estimator.speed(state, 1 - side, foes.active),
    )


def strikes_of(duels: Iterable[Duel], move: str) -> list[Strike]:
    return [
        Strike(duel.foe.share, blow, duel.foe_hp)
        for duel in duels
        for blow in duel.dealt
        if blow.id == move
    ]


def hit_of(strikes: Sequence[Strike]) -> Hit | None:
    amounts = [(amount, *each.hp) for each in strikes for amount in each.blow.damage or ()]
    if not any(amount for amount, _, _ in amounts):
        return None
    shares = [min(100, 100 * amount / max_hp) for amount, _, max_hp in amounts]
    return Hit(
        Span(floor(min(shares)), ceil(max(shares))),
        whole_percent(_knockout(strikes)),
        max(amount / (hp or 1) for amount, hp, _ in amounts),
    )


def _knockout(strikes: Sequence[Strike]) -> float:
    chance = sum(each.weight * each.blow.knockout for each in strikes)
    return round(chance / sum(each.weight for each in strikes), 9)


def whole_percent(chance: float) -> int:
    """0 and 100 only for what is sure."""
    chance = round(chance, 9)
    return round(100 * chance) if chance in (0, 1) else min(99, max(1, round(100 * chance)))


def foe_speed_in(duels: Sequence[Duel]) -> Span | None:
    speeds = [duel.foe_speed for duel in duels if duel.foe_speed is not None]
    return Span(min(speeds), max(speeds)) if speeds else None


def faster_percent_in(duels: Sequence[Duel]) -> int | None:
    chance = 0.0
    for duel in duels:
        own, foe = duel.own_speed, duel.foe_speed
        if own is None or foe is None:
            return None
        chance += duel.foe.share * (0.5 if own == foe else own > foe)
    return whole_percent(chance)
