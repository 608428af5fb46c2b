"""How `hard` chooses: it plays its choices out against many guesses at the foe.

Each trial guesses the hidden parts of the battle, crosses the side's choices with a few likely
replies, and plays every pair a little way on. The trials together make one game, which
`mixed_strategy` solves. Choices that fall clearly behind are dropped, so later trials go to the
close ones.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain
from typing import Any

from battles.ai.heuristics import Matchup
from battles.ai.matchups import MatchupTable
from battles.ai.mixed_strategy import Trial, participants, solve, worth_of
from battles.ai.playout import Playouts, premiums_of
from battles.engine.contract import Ruleset
from battles.engine.luck import Luck
from battles.engine.views import View
from pokedex.dex import AnyDex

REPLY_ODDS = (0.62, 0.26, 0.12)
"""That the foe follows the rules of thumb, makes its strongest attack, or does something else."""
_FIRST_CUT = 4
_MOST_TRIALS = 48

Enough = Callable[[int], bool]
"""Given the steps of the engine played so far, whether to stop."""


class Search:
    def __init__(self, ruleset: Ruleset[Any], dex: AnyDex, view: View, luck: Luck) -> None:
        assert view.viewer is not None
        self._ruleset, self._luck, self._side = ruleset, luck, view.viewer
        guesses = (
            MatchupTable(ruleset, ruleset.guess(dex, view, luck)) for _ in range(_MOST_TRIALS)
        )
        first = [next(guesses), next(guesses)]
        self._guesses: Iterator[MatchupTable] = chain(first, guesses)
        self._playouts = Playouts(ruleset, self._side, luck, premiums_of(first, self._side))

    def choose(self, choices: Sequence[str], enough: Enough) -> str:
        choices, trials = self._weigh(choices, enough)
        return self._luck.weighted("choice", choices, solve(trials, choices))

    def improve_on(
        self, chosen: str, choices: Sequence[str], enough: Enough
    ) -> tuple[str, float] | None:
        """A clearly better choice, if there is one, and by how many Pokémon it is ahead."""
        choices, trials = self._weigh(choices, enough, keep=chosen)
        if chosen in participants(trials, choices):
            return None
        best = max(choices, key=lambda choice: worth_of(trials, choice))
        return best, worth_of(trials, best) - worth_of(trials, chosen)

    def _weigh(
        self, choices: Sequence[str], enough: Enough, keep: str | None = None
    ) -> tuple[list[str], list[Trial]]:
        choices, trials = list(choices), []
        for scout in self._guesses:
            trials.append(self._trial(scout, choices))
            if len(trials) >= _FIRST_CUT:
                close = participants(trials, choices)
                choices = [choice for choice in choices if choice in close or choice == keep]
            if len(choices) == 1 or enough(self._playouts.steps):
                break
        return choices, trials

    def _trial(self, scout: MatchupTable, choices: Sequence[str]) -> Trial:
        side, worth = self._side, self._playouts.worth
        self._playouts.next_trial()
        replies = self._replies(scout)
        legal = self._ruleset.choices(scout.state, side)
        payoffs = {}
        for choice in choices:
            # One that this guess forbids, as by a hidden trap, would be refused and made again.
            own = choice if choice in legal else Matchup(scout, side, legal).plain_choice()
            pairs = ((reply, own) if side else (own, reply) for reply in replies)
            payoffs[choice] = [worth(scout, pair) for pair in pairs]
        return Trial(list(replies.values()), payoffs)

    def _replies(self, scout: MatchupTable) -> dict[str | None, float]:
        """A few of the foe's choices, with how likely each seems."""
        foe = 1 - self._side
        legal = self._ruleset.choices(scout.state, foe)
        if not legal:
            return {None: 1}
        matchup = Matchup(scout, foe, legal)
        others = [choice for choice in legal if choice.startswith("move")]
        surprise = self._luck.pick("reply", [*others, None])
        likely = (
            matchup.sensible_choice(),
            matchup.plain_choice(),
            surprise or matchup.best_reserve()[1] or legal[0],
        )
        replies: dict[str | None, float] = {}
        for choice, odds in zip(likely, REPLY_ODDS, strict=True):
            replies[choice] = replies.get(choice, 0) + odds
        return replies
