"""The rules of thumb by which `easy` and `normal` choose."""

from collections.abc import Sequence

from battles.ai.gen3.tactics import Tactics
from battles.ai.matchups import MatchupTable, hits_to_fell, outspeeds, rate_of
from battles.engine.estimation import Benefit, Forecast, switch_to

_LIKELY = 0.6
_WORTH_A_SWITCH = 0.7
"""In HP bars: how much better a reserve must fare, after the hit that it takes coming in."""
_WORTH_AN_OPEN_SWITCH = 1.5
"""The same where the sides alternate, and the foe sees the switch before it answers."""


class Matchup:
    """One side's decision. Each rule gives a choice, or None to leave it to the next."""

    def __init__(self, scout: MatchupTable, side: int, choices: Sequence[str]) -> None:
        self._scout, self._side, self._choices = scout, side, choices
        self._own, self._foes = scout.squads[side], scout.squads[1 - side]
        slot, foe_slot = self._own.active, self._foes.active
        self._me, self._foe = self._own.team[slot], self._foes.team[foe_slot]
        self._mine = scout.arsenal(side, slot, foe_slot)
        self._theirs = scout.arsenal(1 - side, foe_slot, slot)
        self._moves = [each for each in self._mine.forecasts if each.choice in choices]
        self._first = outspeeds(self._mine, self._theirs)
        self._turns_left = hits_to_fell(self._me.hp, self._theirs.rate) - (not self._first)
        """How many more times it can expect to act."""
        self._turns_needed = hits_to_fell(self._foe.hp, self._mine.rate)

    def plain_choice(self) -> str:
        return self.strongest_attack() or self._anything()

    def sensible_choice(self) -> str:
        if not self._me.hp:
            return self.best_reserve(free=True)[1] or self._anything()
        return (
            self._benefit("stir")
            or self._knockout()
            or self._recovery()
            or self._retreat()
            or self._last_blow()
            or self._groundwork()
            or self.strongest_attack()
            or self._benefit("stun", "afflict", "hazard", "boost")
            or self._anything()
        )

    def strongest_attack(self) -> str | None:
        return next((a.choice for a in self._mine.attacks if a.choice in self._choices), None)

    def best_reserve(self, *, free: bool = False) -> tuple[float, str | None]:
        """How the best of them would fare, and the choice that brings it in."""
        scout, side, foe_slot = self._scout, self._side, self._foes.active
        best: tuple[float, str | None] = (-10, None)
        for slot, member in enumerate(self._own.team):
            if (choice := switch_to(slot)) in self._choices:
                toll = 0 if free else self._toll_on(slot)
                worth = scout.duel(side, slot, foe_slot, member, self._foe, toll)
                if worth > best[0]:
                    best = worth, choice
        return best

    def _toll_on(self, slot: int) -> float:
        """A foe that chooses at the same time is still aiming at the Pokémon that left."""
        against = self._scout.arsenal(1 - self._side, self._foes.active, slot)
        aimed = next((each.choice for each in self._theirs.attacks if each.usable), None)
        if aimed is None or self._theirs.speed is None:
            return against.rate
        likely = next(rate_of(each) for each in against.forecasts if each.choice == aimed)
        return 0.75 * likely + 0.25 * against.rate

    def _knockout(self) -> str | None:
        def promise(move: Forecast) -> float:
            in_time = self._turns_left > 0 or move.priority > 0
            if not in_time or move.costs >= self._me.hp:
                return 0
            nudge = 0.01 * (move.priority - move.costs / self._me.max_hp)
            return move.knockout_chance(self._foe.hp) / move.turns + nudge

        best = max(self._moves, key=promise, default=None)
        return best.choice if best and promise(best) >= _LIKELY else None

    def _recovery(self) -> str | None:
        me, remedies = self._me, self._remedies()
        lost = me.max_hp - me.hp
        # An item is used before any move, so it is never too late for one.
        heals = [each for each in remedies if each.benefit == "heal" and me.hp < me.max_hp / 3]
        if self._turns_left > 0 and lost > me.max_hp / 2:
            heals += [each for each in self._moves if each.benefit == "heal"]
        best = max(heals, key=lambda each: (min(each.heals, lost), -each.heals), default=None)
        if best and min(best.heals, lost) > 1.2 * self._theirs.rate:
            return best.choice
        if self._turns_left > 2:
            return next(
                (each.choice for each in remedies if each.benefit in ("cure", "revive")), None
            )
        return None

    def _remedies(self) -> list[Forecast]:
        """The bag's items for the Pokémon on the field, and those that revive another."""
        scout, number = self._scout, str(self._own.active + 1)
        items = (
            scout.estimator.item_forecast(scout.state, self._side, choice)
            for choice in self._choices
            if choice.startswith("item ")
        )
        return [
            each for each in items if each.benefit == "revive" or each.choice.split()[2] == number
        ]

    def _retreat(self) -> str | None:
        scout, side, foe_slot = self._scout, self._side, self._foes.active
        if scout.estimator.one_knockout_ends:
            return self._escape()
        staying = scout.duel(side, self._own.active, foe_slot, self._me, self._foe)
        if staying > 0:
            return None
        worth, choice = self.best_reserve()
        harmless = not self._mine.rate and not self._benefit("stun", "afflict", "hazard")
        margin = _WORTH_AN_OPEN_SWITCH if self._theirs.speed is None else _WORTH_A_SWITCH
        return choice if worth > max(0, staying + (0 if harmless else margin)) else None

    def _escape(self) -> str | None:
        """Where one knockout loses the battle: leaves before the blow, for one that can bear it."""

        def spare_hp(slot: int) -> int:
            attacks = self._scout.arsenal(1 - self._side, self._foes.active, slot).attacks
            return self._own.team[slot].hp - max((each.high for each in attacks), default=0)

        reserves = [slot for slot in range(len(self._own.team)) if switch_to(slot) in self._choices]
        best = max(reserves, key=spare_hp, default=None)
        if best is None or not spare_hp(self._own.active) <= 0 < spare_hp(best):
            return None
        return switch_to(best)

    def _last_blow(self) -> str | None:
        """About to fall, it strikes first if it can, and spends itself if that hits harder."""
        if self._turns_left > 1 or (self._turns_left and self._benefit("stun")):
            return None
        has_reserves = sum(member.hp > 0 for member in self._own.team) > 1
        moves = [
            each
            for each in self._moves
            if each.high
            and (self._turns_left or each.priority > 0)
            and (has_reserves or each.costs < self._me.hp)
        ]
        return max(moves, key=rate_of).choice if moves else None

    def _groundwork(self) -> str | None:
        """Status, set-up and hazards, when there is time for them to pay."""
        wanted: list[Benefit] = ["dispel"]
        if self._turns_needed > 1:
            wanted.append("stun")
        if self._turns_left > 2:
            if self._me.hp > 0.6 * self._me.max_hp:
                wanted.append("boost")
            if sum(member.hp > 0 for member in self._foes.team) > 2:
                wanted.append("hazard")
            wanted.append("cure")
        if self._turns_left > 1 and self._turns_needed > 2:
            wanted += ["afflict", "shield"] if self._turns_needed > 3 else ["afflict"]
        return self._benefit(*wanted)

    def _benefit(self, *wanted: Benefit) -> str | None:
        found = (
            each.choice for benefit in wanted for each in self._moves if each.benefit == benefit
        )
        return next(found, None)

    def _anything(self) -> str:
        """With no attack to make: whatever is neither a wasted move nor an item, else a move."""
        moves = {each.choice for each in self._moves}
        idle = [c for c in self._choices if c not in moves and not c.startswith(("switch", "item"))]
        if idle:
            return idle[0]
        return self._moves[0].choice if self._moves else self._choices[0]


def rules_of_thumb(scout: MatchupTable, side: int, choices: Sequence[str]) -> Matchup | Tactics:
    return (Tactics if scout.estimator.is_doubles(scout.state) else Matchup)(scout, side, choices)
