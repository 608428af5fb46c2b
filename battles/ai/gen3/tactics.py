"""The rules of thumb of a double battle, which weigh a side's two choices together."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from statistics import fmean
from typing import NamedTuple

from battles.ai.matchups import KNOCKOUT_WORTH, MatchupTable
from battles.engine.estimation import Benefit, Forecast
from battles.engine.gen3.choices import PLACES, SWITCH_SLOTS
from battles.engine.gen3.definitions import Move
from battles.engine.gen3.estimates.forecasts import forecast_of
from battles.engine.gen3.state import BattleState, Pokemon
from battles.engine.gen3.stats import speed_of
from battles.engine.views import PASS, parts_of

_WASTED = -1.0
_WORTH: dict[Benefit, float] = {
    "stun": 0.5, "stir": 0.5, "boost": 0.35, "dispel": 0.3, "shield": 0.3, "afflict": 0.2,
    "cure": 0.1, "hazard": 0.05, "revive": 0.4,
}  # fmt: skip
"""Like every merit here, in HP bars."""
_FLINCH_WORTH = 0.35
_FOES_AIM = 0.6
"""That a foe which could fell a Pokémon picks that one, and does."""
_HELP = 1.5

Forecasts = dict[tuple[object, ...], Forecast]
"""Kept through the turns that are played on from one guess."""


class _Plan(NamedTuple):
    """One position's part of a choice."""

    merit: float = 0
    """Besides its blows."""
    blows: Sequence[tuple[Pokemon, Forecast]] = ()
    special: str = ""
    acts: float = 1
    """The chance that its Pokémon lasts until its move."""


class Tactics:
    def __init__(
        self,
        scout: MatchupTable,
        side: int,
        choices: Sequence[str],
        later: tuple[BattleState, Forecasts] | None = None,
    ) -> None:
        """`later` is a position that followed the scout's, with the forecasts made on the way."""
        self._scout, self._side = scout, side
        self._battle: BattleState = later[0] if later else scout.state
        self._forecasts = later[1] if later else {}
        self._choices = {choice: parts_of(choice) for choice in choices}
        self._own: list[Pokemon] = self._battle.actives[side::2]
        self._foes: list[Pokemon] = self._battle.foes_of(self._own[0])

    def plain_choice(self) -> str:
        """Each makes its own best attack, whatever the other does."""
        merits = [
            {part: self._plain_merit(user, part) for part in self._parts(position)}
            for position, user in enumerate(self._own)
        ]
        pairs = self._choices
        return max(pairs, key=lambda each: merits[0][pairs[each][0]] + merits[1][pairs[each][1]])

    def sensible_choice(self) -> str:
        return self._ranked[0]

    def shortlist(self, count: int) -> list[str]:
        """The best, and then the best of those that bring in something not yet listed."""
        listed, parts = [], set[tuple[int, str]]()
        for rank, choice in enumerate(self._ranked):
            own = set(enumerate(self._choices[choice]))
            if rank < count // 3 or not own <= parts:
                listed.append(choice)
                parts |= own
        return listed[:count]

    @cached_property
    def _ranked(self) -> list[str]:
        first, second = (
            {part: self._plan(user, part) for part in self._parts(position)}
            for position, user in enumerate(self._own)
        )
        pairs = self._choices
        return sorted(
            pairs, key=lambda each: -self._merit(first[pairs[each][0]], second[pairs[each][1]])
        )

    def _parts(self, position: int) -> Iterable[str]:
        return dict.fromkeys(parts[position] for parts in self._choices.values())

    def _merit(self, *plans: _Plan) -> float:
        first, second = plans
        if first.special and first.special == second.special:
            return _WASTED
        suffered: dict[int, list[tuple[float, Forecast]]] = {}
        for plan, partner in (plans, plans[::-1]):
            strength = plan.acts * (_HELP if partner.special == "helping_hand" else 1)
            for target, blow in plan.blows:
                if target.side != self._side or partner.special != "protect":
                    suffered.setdefault(target.place, []).append((strength, blow))
        harm = (self._harm(self._battle.actives[place], blows) for place, blows in suffered.items())
        return first.merit + second.merit + sum(harm)

    def _harm(self, target: Pokemon, blows: Sequence[tuple[float, Forecast]]) -> float:
        """Two blows that fell one foe are worth more than two that wound both."""
        low = high = 0.0
        for strength, blow in blows:
            share = strength * blow.hit_chance / blow.turns
            low, high = low + share * blow.low, high + share * blow.high
        felled = min(1, max(0, (high - target.hp + 1) / (high - low + 1)))
        if target.volatile.substitute:
            felled, low, high = 0, min(low, target.max_hp / 4), min(high, target.max_hp / 4)
        harm = min(target.hp, (low + high) / 2) / target.max_hp + KNOCKOUT_WORTH * felled
        return -1.2 * harm if target.side == self._side else harm

    def _plain_merit(self, user: Pokemon, part: str) -> float:
        if self._battle.phase == "replacing":
            return self._prospects(SWITCH_SLOTS[part]) if part != PASS else 0
        if not part.startswith("move "):
            return _WASTED
        blows = self._blows(user, part)
        harm = sum(self._harm(target, [(1, blow)]) for target, blow in blows)
        return harm - self._cost(user, blows)

    def _plan(self, user: Pokemon, part: str) -> _Plan:
        if self._battle.phase == "replacing":
            return _Plan(self._plain_merit(user, part))
        if part in SWITCH_SLOTS:
            gain = self._prospects(SWITCH_SLOTS[part]) - self._prospects(user.slot)
            return _Plan(0.12 * gain - 0.1)
        if part.startswith("item "):
            remedy = self._scout.estimator.item_forecast(self._battle, self._side, part)
            patient = self._battle.sides[self._side].team[int(part.split()[2]) - 1]
            return _Plan(self._good(patient, remedy) or _WASTED)
        return self._move_plan(user, part) if part.startswith("move ") else _Plan()

    def _move_plan(self, user: Pokemon, part: str) -> _Plan:
        move, blows = self._move(part), self._blows(user, part)
        special, (too_slow, doomed) = move.record.special, self._perils[user.place]
        partner = self._battle.actives[user.place ^ 2]
        if special == "protect":
            is_sure = partner.hp and not user.volatile.guard_turns
            return _Plan(0.9 * too_slow + 0.2 * doomed if is_sure else _WASTED, special=special)
        if special in ("follow_me", "helping_hand") and not partner.hp:
            return _Plan(_WASTED)
        if special == "follow_me":
            return _Plan(0.9 * self._perils[partner.place][0] - 0.5 * doomed, special=special)
        if special == "helping_hand":
            return _Plan(special=special)
        acts = 1 if move.priority > 0 else 1 - too_slow
        if not move.is_attack:
            good = [
                blow.hit_chance * self._good(user, blow) if target.side != user.side else _WASTED
                for target, blow in blows
            ]
            merit = max(good, default=0) * (1 - doomed) or _WASTED / 10
            return _Plan(merit, special=part)
        merit = -self._cost(user, blows) * (1 - doomed)
        if special == "fake_out" and any(b.high and at.side != user.side for at, b in blows):
            merit += _FLINCH_WORTH
        return _Plan(merit, blows, acts=acts)

    def _good(self, patient: Pokemon, forecast: Forecast) -> float:
        if forecast.benefit != "heal":
            return _WORTH.get(forecast.benefit, 0)
        lost = patient.max_hp - patient.hp
        return 0.8 * min(forecast.heals, lost) / patient.max_hp if lost > patient.hp else 0

    def _cost(self, user: Pokemon, blows: Sequence[tuple[Pokemon, Forecast]]) -> float:
        cost = max((blow.costs for _, blow in blows), default=0)
        return min(cost, user.hp) / user.max_hp + 2 * KNOCKOUT_WORTH * (cost >= user.hp)

    @cached_property
    def _perils(self) -> dict[int, tuple[float, float]]:
        """By place, the chances of being felled before its move, and within the turn."""
        perils = {}
        for own in (each for each in self._own if each.hp):
            early = late = 1.0
            for foe in self._foes:
                threats = self._scout.arsenal(foe.side, foe.slot, own.slot)
                chances = [each.knockout_chance(own.hp) / each.turns for each in threats.attacks]
                spared = 1 - _FOES_AIM * max(chances, default=0)
                late *= spared
                if speed_of(self._battle, foe) > speed_of(self._battle, own):
                    early *= spared
            perils[own.place] = 1 - early, 1 - late
        return perils

    def _prospects(self, slot: int) -> float:
        own = self._battle.sides[self._side].team[slot]
        duels = [self._scout.duel(self._side, slot, foe.slot, own, foe) for foe in self._foes]
        return fmean(duels or [0])

    def _move(self, part: str) -> Move:
        catalogue = self._battle.catalogue
        return catalogue.moves.get(part.split()[1]) or catalogue.struggle

    def _blows(self, user: Pokemon, part: str) -> list[tuple[Pokemon, Forecast]]:
        move, (_, _, *aim) = self._move(part), part.split()
        if aim:
            targets = [self._battle.actives[PLACES[aim[0]]]]
        elif move.spread:
            targets = self._foes if move.spread == "foes" else self._battle.others_than(user)
        else:
            targets = self._foes[:1]
        return [(target, self._forecast(user, target, move)) for target in targets]

    def _forecast(self, user: Pokemon, target: Pokemon, move: Move) -> Forecast:
        if not user.knows(move.slug):
            return Forecast(move.choice, 1, 1)
        is_fresh = move.record.special == "fake_out" and not user.volatile.actions
        key = user.side, user.slot, target.side, target.slot, move.slug, is_fresh
        if key not in self._forecasts:
            self._forecasts[key] = forecast_of(self._battle, user, target, move)
        return self._forecasts[key]
