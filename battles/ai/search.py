"""How `hard` chooses: it plays its choices out against many guesses at the foe.

Each trial guesses the hidden parts of the battle, crosses the side's choices with a few likely
replies, and plays every pair a little way on. The trials together make one game, which `mixing`
solves. Choices that fall clearly behind are dropped, so later trials go to the close ones.
"""

from collections.abc import Callable, Sequence
from typing import Any

from battles.ai.mixing import Trial, contenders, solve, worth_of
from battles.ai.rules import Matchup
from battles.ai.scouting import Scout
from battles.engine.appraisal import switch_to
from battles.engine.contract import Ruleset
from battles.engine.luck import Luck
from battles.engine.views import View
from pokedex.dex import AnyDex

HORIZON = 3
"""How many turns a pair of choices is played for, its own included."""
DUEL_WEIGHT = 0.3
WIN_WORTH = 1.0
DECAY = 0.5
_FIRST_CUT = 3
_MOST_TRIALS = 64
_GOLDEN = 0.6180339887498949

Enough = Callable[[int], bool]
"""Given the steps of the engine played so far, whether to stop."""


class SharedLuck(Luck):
    """The luck of one turn of one trial: the same for every pair of choices, so that they differ
    only by merit. From trial to trial each kind of draw sweeps evenly over its range.
    """

    def __init__(self, source: Luck, *, calm: bool) -> None:
        """Calm luck has no rare events, which that far ahead would only be noise."""
        self._source, self._calm = source, calm
        self._starts: dict[str, float] = {}
        self._draws: dict[str, float] = {}
        self._trial = 0

    def next_trial(self) -> None:
        self._trial += 1
        self._draws = {}

    def fraction(self, kind: str) -> float:
        draw = self._draws.get(kind)
        if draw is None:
            if kind not in self._starts:
                self._starts[kind] = self._source.fraction(kind)
            draw = (self._starts[kind] + self._trial * _GOLDEN) % 1
            draw = self._draws[kind] = 0.13 + 0.74 * draw if self._calm else draw
        return draw

    def chance(self, kind: str, probability: float) -> bool:
        return (self._draws.get(kind) or self.fraction(kind)) < probability


class Search:
    def __init__(self, ruleset: Ruleset[Any], dex: AnyDex, view: View, luck: Luck) -> None:
        assert view.viewer is not None
        self._ruleset, self._dex, self._view, self._luck = ruleset, dex, view, luck
        self._side = view.viewer
        self._lucks = [SharedLuck(luck, calm=turn > 0) for turn in range(HORIZON)]
        self._squads = ruleset.appraiser.squads
        self._steps = 0

    def choose(self, choices: Sequence[str], enough: Enough) -> str:
        choices, trials = self._weigh(choices, enough)
        return self._luck.weighted("choice", choices, solve(trials, choices))

    def improve_on(
        self, chosen: str, choices: Sequence[str], enough: Enough
    ) -> tuple[str, float] | None:
        """A clearly better choice, if there is one, and by how many Pokémon it is ahead."""
        choices, trials = self._weigh(choices, enough, chosen)
        if chosen in contenders(trials, choices):
            return None
        best = max(choices, key=lambda choice: worth_of(trials, choice))
        return best, worth_of(trials, best) - worth_of(trials, chosen)

    def _weigh(
        self, choices: Sequence[str], enough: Enough, keep: str | None = None
    ) -> tuple[list[str], list[Trial]]:
        choices, trials = list(choices), list[Trial]()
        while len(trials) < _MOST_TRIALS:
            trials.append(self._trial(choices))
            if len(trials) >= _FIRST_CUT:
                close = contenders(trials, choices)
                choices = [choice for choice in choices if choice in close or choice == keep]
            if len(choices) == 1 or enough(self._steps):
                break
        return choices, trials

    def _trial(self, choices: Sequence[str]) -> Trial:
        ruleset, side = self._ruleset, self._side
        state = ruleset.guess(self._dex, self._view, self._luck)
        scout = Scout(ruleset, state)
        for luck in self._lucks:
            luck.next_trial()
        replies = self._replies(scout)
        legal = ruleset.choices(state, side)
        # A choice that this guess forbids, as by a hidden trap, would be refused and made again.
        fallback = Matchup(scout, side, legal).plain_choice()
        payoffs = {}
        for choice in choices:
            own = choice if choice in legal else fallback
            payoffs[choice] = [
                self._play_out(scout, (reply, own) if side else (own, reply)) for reply in replies
            ]
        return Trial(list(replies.values()), payoffs)

    def _replies(self, scout: Scout) -> dict[str | None, float]:
        """A few of the foe's choices, with how likely each seems."""
        foe = 1 - self._side
        legal = self._ruleset.choices(scout.state, foe)
        if not legal:
            return {None: 1}
        matchup = Matchup(scout, foe, legal)
        others = [choice for choice in legal if choice.startswith("move")]
        if reserve := matchup.best_reserve()[1]:
            others.append(reserve)
        replies: dict[str | None, float] = {}
        for choice, share in (
            (matchup.sensible_choice(), 0.55),
            (matchup.plain_choice(), 0.3),
            (self._luck.pick("reply", others or legal), 0.15),
        ):
            replies[choice] = replies.get(choice, 0) + share
        return replies

    def _play_out(self, scout: Scout, pair: Sequence[str | None]) -> float:
        """The average of how things stand after each turn, while both sides simply attack."""
        ruleset, side = self._ruleset, self._side
        state = ruleset.clone(scout.state)
        began = ruleset.turn(state)
        total, left, turns = 0.0, 1.0, 0
        while True:
            ruleset.step(state, pair, self._lucks[turns])
            self._steps += 1
            if result := ruleset.result(state):
                verdict = WIN_WORTH if result.winner == side else -WIN_WORTH
                return total + left * (ruleset.score(state, side) + verdict)
            if ruleset.turn(state) - began > turns:
                turns += 1
                if turns == HORIZON:
                    return total + left * self._standing(scout, state)
                share = left * (1 - DECAY) if turns > 1 else left * 0.25
                total, left = total + share * ruleset.score(state, side), left - share
            pair = self._routine(scout, state, 0), self._routine(scout, state, 1)

    def _standing(self, scout: Scout, state: Any) -> float:
        side, squads = self._side, self._squads(state)
        own, foes = squads[side], squads[1 - side]
        me, foe = own.team[own.active], foes.team[foes.active]
        score = self._ruleset.score(state, side)
        if not (me.hp and foe.hp) or scout.appraiser.one_knockout_ends:
            return score
        return score + DUEL_WEIGHT * scout.duel(side, own.active, foes.active, me, foe)

    def _routine(self, scout: Scout, state: Any, side: int) -> str | None:
        """The strongest attack, or the best replacement."""
        legal = self._ruleset.choices(state, side)
        if len(legal) < 2:
            return legal[0] if legal else None
        squads = self._squads(state)
        own, foes = squads[side], squads[1 - side]
        if legal[0].startswith("switch") and legal[-1].startswith("switch"):
            foe = foes.team[foes.active]
            slots = (slot for slot in range(len(own.team)) if switch_to(slot) in legal)
            return switch_to(
                max(
                    slots, key=lambda slot: scout.duel(side, slot, foes.active, own.team[slot], foe)
                )
            )
        for attack in scout.arsenal(side, own.active, foes.active).attacks:
            if attack.choice in legal:
                return attack.choice
        return next((choice for choice in legal if not choice.startswith("switch")), legal[0])
