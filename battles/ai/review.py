"""Plays a finished battle again, to judge each decision and find where the battle turned."""

from collections.abc import Sequence
from itertools import groupby
from operator import attrgetter
from statistics import fmean
from typing import Any, Literal, NamedTuple

from msgspec import Struct

from battles.ai.briefing import Briefing
from battles.ai.players import worth_searching
from battles.ai.search import Search
from battles.ai.win_probability import winning_chance
from battles.engine.contract import Choices, IllegalChoiceError, Ruleset, Setup
from battles.engine.estimation import RUN
from battles.engine.events import Event, agrees_with, visible_to
from battles.engine.luck import SeededLuck
from battles.engine.scouting import Provenance
from battles.engine.views import Option
from pokedex.dex import AnyDex

MOST_TURNING_POINTS = 4
NOTABLE = 0.1
"""The least change in the winning chance that makes a turning point."""
COSTLY = 0.05
"""The least gain for which a better choice is named."""
_OUTSIDE_CHANCE = 0.25
"""With less than this left to the loser, the last blow only ends what was already settled."""
_RETRIES = 16
_STEPS = 900
_DECISIONS_AT_FULL_EFFORT = 120


class DivergedError(Exception):
    """The engine no longer plays the battle as it went."""


class Played(NamedTuple):
    seed: str
    """Of the decision's luck."""
    choices: Choices
    events: list[Event]


class Transcript(NamedTuple):
    setup: Setup
    decisions: Sequence[Played]
    """By number, so the first is the opening."""
    advised: tuple[int, ...]
    """The sides that want to hear of better choices."""
    origin: Provenance = Provenance()


class Advice(Struct, frozen=True):
    side: int
    chosen: str
    better: str
    gain: float
    """In that side's chance of winning."""


class Judgement(Struct, frozen=True, omit_defaults=True):
    """Of one decision. Each chance is side 0's."""

    turn: int
    before: float
    expected: float
    """After the choices that were made, with average luck."""
    after: float
    advice: tuple[Advice, ...] = ()


class Turn(NamedTuple):
    """A turn as one side lived it. Each chance is that side's."""

    number: int
    before: float
    after: float
    luck: float
    """How much of the change was luck."""
    advice: Advice | None

    @property
    def change(self) -> float:
        return self.after - self.before

    @property
    def cause(self) -> Literal["luck", "decision"]:
        if self.advice and self.advice.gain > abs(self.change):
            return "decision"
        by_luck = self.luck * self.change > self.change**2 / 2
        return "luck" if by_luck else "decision"


def judge(ruleset: Ruleset[Any], dex: AnyDex, game: Transcript, numbers: range) -> list[Judgement]:
    """The decisions with these numbers, which start from 1. Raises `DivergedError`."""
    state, _ = ruleset.start(dex, game.setup, SeededLuck(game.decisions[0].seed))
    steps = _STEPS * min(1, _DECISIONS_AT_FULL_EFFORT / len(game.decisions))
    judgements = []
    for number, played in enumerate(game.decisions[1 : numbers.stop], 1):
        before = ruleset.clone(state) if number in numbers else None
        _play_again(ruleset, state, played)
        if before is not None:
            advice = (_advise(ruleset, dex, before, side, game, number, steps) for side in game.advised)
            judgements.append(
                Judgement(
                    turn=ruleset.turn(before),
                    before=winning_chance(ruleset, before),
                    expected=_with_average_luck(ruleset, before, played.choices),
                    after=winning_chance(ruleset, state),
                    advice=tuple(filter(None, advice)),
                )
            )
    return judgements


def _play_again(ruleset: Ruleset[Any], state: Any, played: Played) -> None:
    try:
        ruleset.check(state, played.choices)
    except IllegalChoiceError as error:
        raise DivergedError from error
    events = ruleset.step(state, played.choices, SeededLuck(played.seed))
    # The referee adds who stood in, and to the last decision its result.
    stored = [event for event in played.events if event.kind != "stand_in"][: len(events)]
    if len(stored) < len(events) or not all(map(agrees_with, stored, events)):
        raise DivergedError


def _with_average_luck(ruleset: Ruleset[Any], state: Any, choices: Choices) -> float:
    luck, chances = SeededLuck("review"), []
    for _ in range(_RETRIES):
        retry = ruleset.clone(state)
        ruleset.step(retry, choices, luck)
        chances.append(winning_chance(ruleset, retry))
    return fmean(chances)


def _advise(
    ruleset: Ruleset[Any], dex: AnyDex, state: Any, side: int, game: Transcript, number: int, steps: float
) -> Advice | None:
    """The search sees only what the player saw."""
    view, luck = ruleset.view(state, side, for_search=True), SeededLuck("review")
    options, chosen = {option.choice: option for option in view.options}, game.decisions[number].choices[side]
    # Running and catching have aims of their own, which winning does not measure.
    if chosen not in options or options[chosen].kind == "capture" or chosen == RUN:
        return None
    choices = list(dict.fromkeys([*worth_searching(ruleset, dex, view, luck), chosen]))
    if len(choices) == 1:
        return None
    log = visible_to(side, (event for each in game.decisions[:number] for event in each.events))
    search = Search(ruleset, dex, view, Briefing(game.origin, log), luck)
    found = search.improve_on(chosen, choices, lambda done: done >= steps)
    if found is None:
        return None
    better, lead = found
    # Half the gain either side of the position, which lies somewhere between the two choices.
    gain = winning_chance(ruleset, state, bonus=lead / 2)
    gain -= winning_chance(ruleset, state, bonus=-lead / 2)
    if gain < COSTLY:
        return None
    return Advice(side, _name_of(options[chosen]), _name_of(options[better]), gain)


def _name_of(option: Option) -> str:
    if option.kind == "switch":
        return f"bringing in {option.label}"
    return f"{option.label} on {option.target}" if option.target else option.label


def turns_of(judgements: Sequence[Judgement], side: int) -> list[Turn]:
    """Only the side's own advice is given: the foe's would name moves that it never showed."""
    turns = []
    for number, group in groupby(judgements, attrgetter("turn")):
        decisions = list(group)
        before, after = decisions[0].before, decisions[-1].after
        luck = sum(each.after - each.expected for each in decisions)
        own = (advice for each in decisions for advice in each.advice if advice.side == side)
        advice = max(own, key=attrgetter("gain"), default=None)
        if side:
            before, after, luck = 1 - before, 1 - after, -luck
        turns.append(Turn(number, before, after, luck, advice))
    return turns


def turning_points(turns: Sequence[Turn]) -> list[Turn]:
    """The few turns on which most was won, lost or missed, in their order."""

    def weight(turn: Turn) -> float:
        foregone = turn.after in (0, 1) and abs(turn.change) < _OUTSIDE_CHANCE
        if foregone and not turn.advice:
            return 0
        return max(abs(turn.change), 2 * turn.advice.gain if turn.advice else 0)

    heaviest = sorted(turns, key=weight, reverse=True)[:MOST_TURNING_POINTS]
    return sorted((turn for turn in heaviest if weight(turn) >= NOTABLE), key=attrgetter("number"))
