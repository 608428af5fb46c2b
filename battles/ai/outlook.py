"""A Gen 3 position's winning chance, from the value model there and a few turns on."""

from collections.abc import Hashable
from statistics import fmean

from battles.ai.gen3.network import chances_in
from battles.ai.heuristics import Matchup
from battles.ai.matchups import MatchupTable, Threats
from battles.engine.estimation import RUN
from battles.engine.gen3 import RULESET
from battles.engine.gen3.state import BattleState, Pokemon
from battles.engine.luck import Luck, SeededLuck

PLAYOUTS, DECISIONS = 12, 9
_PLAYOUTS_SHARE = 0.7


class _SharedTable(MatchupTable):
    """Sizes up a pair once for all the positions in which it stands much the same."""

    def __init__(self, battle: BattleState, known: dict[Hashable, Threats]) -> None:
        super().__init__(RULESET, battle)
        self._known = known

    def _size_up(self, side: int, slot: int, foe_slot: int) -> Threats:
        own, foes = self.state.sides[side], self.state.sides[1 - side]
        field = self.state.weather, own.spikes, foes.spikes
        key = field, _standing(own.team[slot]), _standing(foes.team[foe_slot])
        if key not in self._known:
            self._known[key] = super()._size_up(side, slot, foe_slot)
        return self._known[key]


def _standing(each: Pokemon) -> Hashable:
    volatile, is_fit = each.volatile, 2 * each.hp > each.max_hp
    marks = volatile.choice_lock, volatile.substitute > 0, volatile.seeded, *volatile.stages.items()
    return each.side, each.slot, each.moves, each.status, is_fit, marks


def outlook_of(battle: BattleState) -> float:
    """Side 0's. The same position always gives the same figure."""
    luck = SeededLuck("outlook")
    known: dict[Hashable, Threats] = {}
    now, *later = chances_in([battle, *(_played_on(battle, known, luck) for _ in range(PLAYOUTS))])
    return now + _PLAYOUTS_SHARE * (fmean(later) - now)


def _played_on(start: BattleState, known: dict[Hashable, Threats], luck: Luck) -> BattleState:
    battle = start.clone()
    RULESET.mute(battle)
    for _ in range(DECISIONS):
        if battle.result:
            break
        table = _SharedTable(battle, known)
        RULESET.step(battle, (_by_rules(table, 0), _by_rules(table, 1)), luck)
    return battle


def _by_rules(table: MatchupTable, side: int) -> str | None:
    legal = [c for c in RULESET.choices(table.state, side) if not c.startswith((RUN, "ball"))]
    return Matchup(table, side, legal).sensible_choice() if legal[1:] else next(iter(legal), None)
