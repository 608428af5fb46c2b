"""Plays a finished battle again, to judge each decision."""

from itertools import islice, pairwise
from statistics import fmean
from typing import Any

from msgspec import Struct

from battles.ai.players import worth_searching
from battles.ai.review.grades import COSTLY, Mark
from battles.ai.review.lines import Line, line_of
from battles.ai.review.transcript import Transcript, positions_of
from battles.ai.search import Search
from battles.ai.win_probability import quick_chances, winning_chance
from battles.engine.contract import Choices, Ruleset
from battles.engine.estimation import RUN
from battles.engine.luck import SeededLuck
from battles.engine.views import Option, View
from pokedex.dex import AnyDex

OUTSIDE_CHANCE = 0.25
"""With less than this left to the loser, the last blow only ends what was already settled."""
_RETRIES = 16
_STEPS = 600
"""For a decision, shared between the sides that are advised."""
_DECISIONS_AT_FULL_EFFORT = 120


class Advice(Struct, frozen=True, omit_defaults=True):
    side: int
    chosen: str
    better: str
    gain: float
    """In that side's chance of winning."""
    lines: tuple[Line, ...] = ()
    """Of the chosen and the better. Those stored by 1.0 have none."""


class Judgement(Struct, frozen=True, omit_defaults=True):
    """Of one decision. Each chance is side 0's."""

    turn: int
    before: float
    expected: float
    """After the choices that were made, with average luck."""
    after: float
    advice: tuple[Advice, ...] = ()
    marks: tuple[Mark, ...] = ()


def judge(ruleset: Ruleset[Any], dex: AnyDex, game: Transcript, numbers: range) -> list[Judgement]:
    """The decisions with these numbers, which start from 1. Raises `DivergedError`."""
    positions = islice(positions_of(ruleset, dex, game), numbers.start - 1, numbers.stop)
    steps = pairwise((each, winning_chance(ruleset, each)) for each in positions)
    judgements = []
    for number, ((before, chance), (after, outcome)) in zip(numbers, steps, strict=True):
        retries = _with_other_luck(ruleset, before, game.decisions[number].choices)
        _, *others, actual = quick_chances(ruleset, [before, *retries, after])
        expected = min(1, max(0, outcome + fmean(others) - actual))
        verdicts = []
        for side in game.advised:
            had, has = (1 - chance, 1 - outcome) if side else (chance, outcome)
            was_lost = has == 0 and had < OUTSIDE_CHANCE
            if not was_lost and (verdict := _graded(ruleset, dex, before, side, game, number)):
                verdicts.append(verdict)
        advice = tuple(advice for _, advice in verdicts if advice)
        marks = tuple(mark for mark, _ in verdicts)
        turn = ruleset.turn(before)
        judgements.append(Judgement(turn, chance, expected, outcome, advice, marks))
    return judgements


def name_of(view: View, choice: str) -> str:
    return " and ".join(map(_name_of, view.options_in(choice)))


def _name_of(option: Option) -> str:
    if option.kind == "switch":
        return f"bringing in {option.label}"
    return f"{option.label} on {option.target}" if option.target else option.label


def _with_other_luck(ruleset: Ruleset[Any], state: Any, choices: Choices) -> list[Any]:
    luck, retries = SeededLuck("review"), [ruleset.clone(state) for _ in range(_RETRIES)]
    for retry in retries:
        ruleset.mute(retry)
        ruleset.step(retry, choices, luck)
    return retries


def _graded(
    ruleset: Ruleset[Any], dex: AnyDex, state: Any, side: int, game: Transcript, number: int
) -> tuple[Mark, Advice | None] | None:
    """The search sees only what the player saw. None where there was nothing to decide."""
    view, luck = ruleset.view(state, side, for_search=True), SeededLuck("review")
    chosen = game.decisions[number].choices[side] or ""
    # Running and catching have aims of their own, which winning does not measure.
    if chosen in ("", RUN) or any(each.kind == "capture" for each in view.options_in(chosen)):
        return None
    choices = list(dict.fromkeys([*worth_searching(ruleset, dex, view, luck), chosen]))
    if len(choices) == 1:
        return None
    steps = _STEPS / len(game.advised) * min(1, _DECISIONS_AT_FULL_EFFORT / len(game.decisions))
    search = Search(ruleset, dex, view, game.briefing(side, number), luck)
    found = search.grade_choice(chosen, choices, lambda done: done >= steps)
    losses = {choice: round(loss, 3) for choice, loss in found.losses.items()}
    mark = Mark(side, chosen, losses, name_of(view, chosen))
    if mark.loss < COSTLY:
        return mark, None
    lines = tuple(
        line_of(ruleset, dex, found.guess, side, pair, found.chance - loss)
        for pair, loss in zip(found.pairs, (mark.loss, 0), strict=True)
    )
    return mark, Advice(side, mark.label, name_of(view, found.best), mark.loss, lines)
