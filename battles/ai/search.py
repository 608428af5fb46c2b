"""How `hard` and `expert` choose: they try their choices against many guesses at the foe.

Each trial guesses the hidden parts of the battle, crosses the side's choices with all of the foe's,
and values every pair. The trials together make one game, which `mixed_strategy` solves. Choices
that fall clearly behind are dropped, so later trials go to the close ones.
"""

from collections.abc import Callable, Sequence
from itertools import chain
from math import exp
from statistics import fmean, median_high
from typing import Any, NamedTuple, Protocol

from battles.ai.briefing import Briefing
from battles.ai.double_playouts import DoublePlayouts
from battles.ai.gen3.tactics import Tactics
from battles.ai.habits import Habits
from battles.ai.heuristics import Matchup, rules_of_thumb
from battles.ai.matchups import MatchupTable
from battles.ai.mixed_strategy import Trial, participants, solve, worth_of
from battles.ai.playout import Playouts
from battles.engine.contract import Choices, Ruleset
from battles.engine.luck import Luck
from battles.engine.views import View
from pokedex.dex import AnyDex

BY_RULES, BY_FORCE, BY_THOUGHT = 0.45, 0.1, 0.45
"""That a stranger follows the rules of thumb, makes its strongest attack, or weighs it all up."""
_FOE_SLACK = 0.15
"""In Pokémon: a thinking foe makes a choice that is this far behind a third as often."""
_FIRST_CUT = 4
_MOST_TRIALS = 200
_REPLIES_IN_DOUBLES = 3
"""Of the foe's hundred or so."""

Enough = Callable[[int], bool]
"""Given the steps of the engine played so far, whether to stop."""


class Valuation(Protocol):
    steps: int

    def next_trial(self) -> MatchupTable:
        """A new guess at the battle, and new luck."""

    def worths(self, scout: MatchupTable, pairs: Sequence[Choices]) -> list[float]:
        """What each pair leads to, in Pokémon ahead for the searching side."""

    def chance_of(self, worth: float) -> float:
        """Of winning."""


class ChoiceGrades(NamedTuple):
    best: str
    chance: float
    """Of winning, with the best choice."""
    losses: dict[str, float]
    """How much of it each choice gives away. 0 for one that is not clearly behind."""
    guess: Any
    pairs: list[Choices]
    """In that guess, the choice that was made and then the best, each with the foe's reply."""


def valuation_for(
    ruleset: Ruleset[Any], dex: AnyDex, view: View, briefing: Briefing, luck: Luck
) -> Valuation:
    if ruleset.key != "gen3":
        return Playouts(ruleset, dex, view, luck)
    if view.is_doubles:
        return DoublePlayouts(dex, view, briefing, luck)
    # Imported late, so that NumPy is loaded only by the processes that search.
    from battles.ai.gen3.valuation import ModelValuation

    return ModelValuation(dex, view, briefing, luck)


class Search:
    def __init__(
        self, ruleset: Ruleset[Any], dex: AnyDex, view: View, briefing: Briefing, luck: Luck
    ) -> None:
        assert view.viewer is not None
        self._ruleset, self._luck, self._side = ruleset, luck, view.viewer
        self._valuation = valuation_for(ruleset, dex, view, briefing, luck)
        self._habits = Habits(() if view.is_doubles else briefing.log, 1 - view.viewer)
        self._tried: list[tuple[Any, dict[str, list[Choices]]]] = []
        """Each trial's guess, and the pairs that each choice was part of."""

    def choose(self, choices: Sequence[str], enough: Enough) -> str:
        choices, trials = self._weigh(choices, enough)
        return self._luck.weighted("choice", choices, solve(trials, choices))

    def grade_choice(self, chosen: str, choices: Sequence[str], enough: Enough) -> ChoiceGrades:
        left, trials = self._weigh(choices, enough, keep=chosen)
        close, chance_of = participants(trials, left), self._valuation.chance_of
        best = max(left, key=lambda choice: worth_of(trials, choice))
        most = worth_of(trials, best)

        def loss(choice: str) -> float:
            # What was dropped early is compared over the trials that it had.
            had = [trial for trial in trials if choice in trial.payoffs]
            gap = 0 if choice in close else worth_of(had, best) - worth_of(had, choice)
            return max(0, chance_of(most) - chance_of(most - gap))

        losses = {choice: loss(choice) for choice in choices}
        guess, pairs = self._example(trials, chosen, best)
        return ChoiceGrades(best, chance_of(most), losses, guess, pairs)

    def _example(
        self, trials: Sequence[Trial], worse: str, better: str
    ) -> tuple[Any, list[Choices]]:
        """A guess in which the gap is middling, with the reply that does most to open it."""
        gaps = [trial.expected(better) - trial.expected(worse) for trial in trials]
        number = gaps.index(median_high(gaps))
        trial, (guess, pairs) = trials[number], self._tried[number]
        shares = [
            odds * (ahead - behind)
            for odds, ahead, behind in zip(
                trial.odds, trial.payoffs[better], trial.payoffs[worse], strict=True
            )
        ]
        return guess, [pairs[choice][shares.index(max(shares))] for choice in (worse, better)]

    def _weigh(
        self, choices: Sequence[str], enough: Enough, keep: str | None = None
    ) -> tuple[list[str], list[Trial]]:
        choices, trials = list(choices), []
        for _ in range(_MOST_TRIALS):
            trials.append(self._trial(choices))
            if len(trials) >= _FIRST_CUT:
                close = participants(trials, choices)
                choices = [choice for choice in choices if choice in close or choice == keep]
            if len(choices) == 1 or enough(self._valuation.steps):
                break
        return choices, trials

    def _trial(self, choices: Sequence[str]) -> Trial:
        side, scout = self._side, self._valuation.next_trial()
        legal, foes = (self._ruleset.choices(scout.state, each) for each in (side, 1 - side))
        theirs = rules_of_thumb(scout, 1 - side, foes)
        if foes and isinstance(theirs, Tactics):
            foes = list(
                dict.fromkeys([*theirs.shortlist(_REPLIES_IN_DOUBLES), theirs.plain_choice()])
            )
        replies: Sequence[str | None] = foes or [None]
        # One that this guess forbids, as by a hidden trap, would be refused and made again.
        made = (
            c if c in legal else rules_of_thumb(scout, side, legal).plain_choice() for c in choices
        )
        pairs: list[list[Choices]] = [
            [(reply, own) if side else (own, reply) for reply in replies] for own in made
        ]
        self._tried.append((scout.state, dict(zip(choices, pairs, strict=True))))
        worths, count = self._valuation.worths(scout, list(chain(*pairs))), len(replies)
        rows = [worths[start : start + count] for start in range(0, len(worths), count)]
        odds = self._odds(scout, theirs, foes, rows) if count > 1 else [1.0]
        return Trial(odds, dict(zip(choices, rows, strict=True)))

    def _odds(
        self,
        scout: MatchupTable,
        matchup: Matchup | Tactics,
        replies: Sequence[str],
        rows: Sequence[Sequence[float]],
    ) -> list[float]:
        """How likely each of the foe's choices seems."""
        foe = 1 - self._side
        conceded = [fmean(column) for column in zip(*rows, strict=True)]
        appeal = [exp((min(conceded) - each) / _FOE_SLACK) for each in conceded]
        odds = {r: BY_THOUGHT * a / sum(appeal) for r, a in zip(replies, appeal, strict=True)}
        odds[matchup.sensible_choice()] += BY_RULES
        odds[matchup.plain_choice()] += BY_FORCE
        actives = scout.squads[foe].active, scout.squads[self._side].active
        return list(self._habits.adjust(odds, *actives).values())
