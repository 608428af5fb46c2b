"""The computer players, by level. Each is given only its own side's view, made for search."""

import time
from collections.abc import Callable
from typing import Any, NamedTuple

from battles.ai.briefing import Briefing
from battles.ai.gen3.tactics import Tactics
from battles.ai.heuristics import Matchup, rules_of_thumb
from battles.ai.matchups import MatchupTable
from battles.ai.search import Enough, Search
from battles.engine.contract import Ruleset
from battles.engine.estimation import RUN
from battles.engine.luck import Luck
from battles.engine.views import View
from pokedex.dex import AnyDex

Player = Callable[[Ruleset[Any], AnyDex, View, Luck], str]


class Effort(NamedTuple):
    """What a level spends on a decision."""

    seconds: float
    """Of processor time, in live play."""
    steps: int
    """Of the engine, wherever results must repeat."""

    @property
    def longest_wait(self) -> float:
        """On a busy machine it makes do with what it has got by then."""
        return self.seconds + 0.8


EFFORTS = {"hard": Effort(0.2, 1400), "expert": Effort(1.0, 7000)}
"""The levels that search."""
STAND_IN = "normal"
"""The level that answers for them when there is no time."""
_CHOICES_IN_DOUBLES = 9


def fighting_choices(view: View) -> list[str]:
    """A computer trainer neither flees nor throws a ball."""
    if view.is_doubles:
        return view.choices
    return [
        option.choice
        for option in view.options
        if not option.blocked and option.kind != "capture" and option.choice != RUN
    ]


def choose_as_wild(ruleset: Ruleset[Any], dex: AnyDex, view: View, luck: Luck) -> str:
    moves = [
        option.choice for option in view.options if option.kind == "move" and not option.blocked
    ]
    return luck.pick("choice", moves or view.choices)


def choose_at_random(ruleset: Ruleset[Any], dex: AnyDex, view: View, luck: Luck) -> str:
    return luck.pick("choice", view.choices)


def choose_strongest(ruleset: Ruleset[Any], dex: AnyDex, view: View, luck: Luck) -> str:
    return _matchup(ruleset, dex, view, luck).plain_choice()


def choose_by_rules(ruleset: Ruleset[Any], dex: AnyDex, view: View, luck: Luck) -> str:
    return _matchup(ruleset, dex, view, luck).sensible_choice()


def choose_by_search(
    ruleset: Ruleset[Any], dex: AnyDex, view: View, briefing: Briefing, luck: Luck, enough: Enough
) -> str:
    choices = worth_searching(ruleset, dex, view, luck)
    if len(choices) == 1:
        return choices[0]
    return Search(ruleset, dex, view, briefing, luck).choose(choices, enough)


def choose(
    ruleset: Ruleset[Any], dex: AnyDex, level: str, view: View, briefing: Briefing, luck: Luck
) -> str:
    """As any level would, with a fixed amount of work."""
    if level not in EFFORTS:
        return SIMPLE_PLAYERS[level](ruleset, dex, view, luck)
    steps = EFFORTS[level].steps
    return choose_by_search(ruleset, dex, view, briefing, luck, lambda done: done >= steps)


def choose_in_time(
    ruleset: Ruleset[Any], dex: AnyDex, level: str, view: View, briefing: Briefing, luck: Luck
) -> str:
    """A searching level in live play."""
    effort = EFFORTS[level]
    spent, deadline = time.process_time() + effort.seconds, time.monotonic() + effort.longest_wait

    def enough(steps: int) -> bool:
        return time.process_time() >= spent or time.monotonic() >= deadline

    return choose_by_search(ruleset, dex, view, briefing, luck, enough)


def worth_searching(ruleset: Ruleset[Any], dex: AnyDex, view: View, luck: Luck) -> list[str]:
    """A score puts no price on an item, so only one that the rules of thumb would use is tried."""
    if view.is_doubles and isinstance(tactics := _matchup(ruleset, dex, view, luck), Tactics):
        return tactics.shortlist(_CHOICES_IN_DOUBLES)
    if ruleset.estimator.one_knockout_ends:
        # Playouts never switch, so rules of thumb say when to leave, and the search how to stay.
        by_rules = choose_by_rules(ruleset, dex, view, luck)
        moves = [one.choice for one in view.options if one.kind == "move" and not one.blocked]
        return moves if by_rules in moves else [by_rules]
    items = {option.choice for option in view.options if option.kind == "item"}
    if items:
        items.discard(choose_by_rules(ruleset, dex, view, luck))
    return [choice for choice in fighting_choices(view) if choice not in items]


def _matchup(ruleset: Ruleset[Any], dex: AnyDex, view: View, luck: Luck) -> Matchup | Tactics:
    assert view.viewer is not None
    scout = MatchupTable(ruleset, ruleset.guess(dex, view, luck))
    return rules_of_thumb(scout, view.viewer, fighting_choices(view))


SIMPLE_PLAYERS: dict[str, Player] = {
    "wild": choose_as_wild,
    "random": choose_at_random,
    "easy": choose_strongest,
    "normal": choose_by_rules,
}
"""The players that need no search."""

LEVELS = ("random", "easy", "normal", *EFFORTS)
"""The levels that a person can pick, weakest first."""
