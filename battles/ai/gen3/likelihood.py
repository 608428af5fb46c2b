"""How well a set explains what a foe has been seen to do, by trying it on the engine.

Nothing is ever ruled out altogether: the true set may be none of those tried.
"""

from math import exp, prod

from msgspec.structs import replace

from battles.ai.gen3.clues import Clues, Fighter, Hit, Order
from battles.engine.gen3.definitions import NO_ITEM, Ability
from battles.engine.gen3.estimates.forecasts import forecast_of
from battles.engine.gen3.items import Leftovers
from battles.engine.gen3.state import BattleState, Pokemon, Volatile
from battles.engine.gen3.stats import speed_of

MISFIT = 0.03
"""The likelihood left to a set by one thing that speaks plainly against it."""
_LATEST = 5
_TOLERANCE = 0.04
"""The share by which damage can be off before its likelihood has fallen to about a third."""


def likelihood_of(battle: BattleState, candidate: Pokemon, clues: Clues) -> float:
    """`battle` is the viewer's knowledge, with a blank foe in the candidate's place."""
    known = battle.sides[candidate.side].team[candidate.slot]
    stage = _Stage(battle, candidate)
    return (
        MISFIT ** _misfits(known, candidate, clues)
        * prod(map(stage.of_hit, clues.hits[-_LATEST:]))
        * min(map(stage.of_order, clues.orders[-_LATEST:]), default=1)
    )


def _misfits(known: Pokemon, candidate: Pokemon, clues: Clues) -> int:
    item, ability = candidate.item, candidate.ability
    announces_itself = type(ability).on_entry is not Ability.on_entry
    count = int(announces_itself and ability.tag not in known.shown)
    count += item.locks_choice and clues.changed_moves
    if known.item_shown:
        return count + (known.item not in (NO_ITEM, item))
    return count + (isinstance(item, Leftovers) and clues.went_unhealed)


class _Stage:
    """Sets a past moment up again, with the candidate in it."""

    def __init__(self, battle: BattleState, candidate: Pokemon) -> None:
        one, two = (replace(side) for side in battle.sides)
        self._battle, self._candidate = replace(battle, sides=(one, two)), candidate
        if (known := battle.sides[candidate.side].team[candidate.slot]).item is not NO_ITEM:
            self._candidate = replace(candidate, item=known.item)

    def _pose(self, weather: str, *fighters: Fighter) -> list[Pokemon]:
        battle, posed = self._battle, []
        for fighter in fighters:
            side = battle.sides[fighter.side]
            side.screens = dict.fromkeys(fighter.screens, 1)
            is_foe = fighter.side == self._candidate.side
            each = self._candidate if is_foe else side.team[fighter.slot]
            hp, volatile = round(fighter.share * each.max_hp) or 1, Volatile(stages=fighter.stages)
            posed.append(replace(each, hp=hp, status=fighter.status, volatile=volatile))
        battle.weather, battle.actives = weather, sorted(posed, key=lambda each: each.side)
        return posed

    def of_hit(self, hit: Hit) -> float:
        user, target = self._pose(hit.weather, hit.user, hit.target)
        move = self._battle.catalogue.moves.get(hit.move)
        if move is None or move.strikes_again:
            return 1
        # The candidate may lack the move, which has been held against it already.
        forecast = forecast_of(self._battle, replace(user, pp={hit.move: 1}), target, move)
        if not forecast.high:
            return 0.2
        lost = (hit.target.share - hit.share_left) * target.max_hp
        rounding = 0.5 + target.max_hp / 100 * (target.side == self._candidate.side)
        # A blow that left 1 HP or none may have had more to give.
        most = forecast.low if hit.share_left <= 0.01 else lost + rounding
        error = max(0, forecast.low - most, lost - rounding - forecast.high) / forecast.high
        return max(MISFIT, exp(-error / _TOLERANCE))

    def of_order(self, order: Order) -> float:
        moves = self._battle.catalogue.moves
        if len({moves[slug].priority for slug in order.moves}) > 1:
            return 1
        first, second = self._pose(order.weather, order.first, order.second)
        lead = speed_of(self._battle, first) - speed_of(self._battle, second)
        return 1 if lead > 0 else 0.5 if lead == 0 else MISFIT
