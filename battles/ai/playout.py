"""What a pair of choices leads to in a small world: it is played a few turns on, and scored."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean
from typing import Any, NamedTuple

from battles.ai.matchups import MatchupTable
from battles.ai.shared_luck import SharedLuck
from battles.ai.win_probability import chance_of_lead
from battles.engine.contract import Choices, Ruleset
from battles.engine.estimation import switch_to
from battles.engine.luck import Luck
from battles.engine.views import View
from pokedex.dex import AnyDex

DUEL_WEIGHT = 0.25
USEFULNESS_WEIGHT = 0.45
WIN_WORTH = 1.0


class HpBonus(NamedTuple):
    """What one Pokémon's full HP is worth to the searching side, over what a score gives it."""

    side: int
    slot: int
    worth: float


def premiums_of(scouts: Sequence[MatchupTable], side: int) -> list[HpBonus]:
    """A Pokémon that beats most of the other team is worth keeping, or worth felling."""
    if scouts[0].estimator.one_knockout_ends:
        return []
    results: dict[tuple[int, int], list[float]] = defaultdict(list)
    for scout in scouts:
        for (slot, foe_slot), gain in scout.duels(side, rested=True).items():
            results[side, slot].append(gain)
            results[1 - side, foe_slot].append(gain)
    return [HpBonus(*who, USEFULNESS_WEIGHT * fmean(gains)) for who, gains in results.items()]


class Playouts:
    """After the first pair of choices, both sides simply attack."""

    turn_shares: tuple[float, ...] = (0.2, 0.3, 0.5)
    """How much the standing after each turn counts."""
    step_cost = 1

    def __init__(self, ruleset: Ruleset[Any], dex: AnyDex, view: View, luck: Luck) -> None:
        assert view.viewer is not None
        self._ruleset, self._side = ruleset, view.viewer
        self._dex, self._view, self._luck = dex, view, luck
        self._sample = self._guess()
        self._premiums = premiums_of([self._sample, self._guess()], self._side)
        self._squads = ruleset.estimator.squads
        self._lucks = [SharedLuck(luck, calm=turn > 0) for turn in range(len(self.turn_shares))]
        self.steps = 0

    def next_trial(self) -> MatchupTable:
        for luck in self._lucks:
            luck.next_trial()
        return self._guess()

    def worths(self, scout: MatchupTable, pairs: Sequence[Choices]) -> list[float]:
        return [self._worth(scout, pair) for pair in pairs]

    def chance_of(self, worth: float) -> float:
        return chance_of_lead(self._ruleset, self._sample.state, worth)

    def _guess(self) -> MatchupTable:
        return MatchupTable(self._ruleset, self._ruleset.guess(self._dex, self._view, self._luck))

    def _worth(self, scout: MatchupTable, pair: Choices) -> float:
        ruleset, side, shares = self._ruleset, self._side, self.turn_shares
        state = ruleset.clone(scout.state)
        ruleset.mute(state)
        began, turns, total = ruleset.turn(state), 0, 0.0
        while True:
            ruleset.step(state, pair, self._lucks[turns])
            self.steps += self.step_cost
            if result := ruleset.result(state):
                verdict = WIN_WORTH if result.winner == side else -WIN_WORTH
                return total + sum(shares[turns:]) * (self._standing(state) + verdict)
            if ruleset.turn(state) - began > turns:
                total += shares[turns] * self._standing(state)
                turns += 1
                if turns == len(shares):
                    return total + shares[-1] * DUEL_WEIGHT * self._matchup(scout, state)
            pair = self._routine(scout, state, 0), self._routine(scout, state, 1)

    def _standing(self, state: Any) -> float:
        standing, squads = self._ruleset.score(state, self._side), self._squads(state)
        for side, slot, worth in self._premiums:
            member = squads[side].team[slot]
            if member.hp:
                standing += worth * (0.2 + 0.8 * member.hp / member.max_hp)
        return standing

    def _matchup(self, scout: MatchupTable, state: Any) -> float:
        side, squads = self._side, self._squads(state)
        own, foes = squads[side], squads[1 - side]
        me, foe = own.team[own.active], foes.team[foes.active]
        if not (me.hp and foe.hp) or scout.estimator.one_knockout_ends:
            return 0
        return scout.duel(side, own.active, foes.active, me, foe)

    def _routine(self, scout: MatchupTable, state: Any, side: int) -> str | None:
        """The strongest attack, or the best replacement."""
        legal = self._ruleset.choices(state, side)
        if len(legal) < 2:
            return legal[0] if legal else None
        squads = self._squads(state)
        own, foes = squads[side], squads[1 - side]
        if legal[0].startswith("switch") and legal[-1].startswith("switch"):
            foe = foes.team[foes.active]
            gains = {
                choice: scout.duel(side, slot, foes.active, member, foe)
                for slot, member in enumerate(own.team)
                if (choice := switch_to(slot)) in legal
            }
            return max(gains, key=gains.__getitem__)
        for attack in scout.arsenal(side, own.active, foes.active).attacks:
            if attack.choice in legal:
                return attack.choice
        return next((choice for choice in legal if not choice.startswith("switch")), legal[0])
