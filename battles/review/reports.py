"""A review as one of the battle's players reads it, in the browser or the console."""

from itertools import groupby
from typing import NamedTuple

from django.db import transaction

from battles.ai.review.grades import GRADES, Mark, accuracy_of
from battles.ai.review.judging import Judgement
from battles.ai.review.turns import NOTABLE, Turn, turning_points, turns_of
from battles.engine.events import visible_to
from battles.models import Battle
from battles.review.analysis import REVIEW_JOB
from battles.review.explanations import Explanation, explanations_of, gist_of, percent
from battles.review.models import Review
from battles.review.transcripts import OUTDATED
from battles.runtime import jobs
from battles.session.modes import MODES
from battles.session.viewer_state import ViewerState, lines_of, narrator_of
from common.errors import RefusedError


class TurningPoint(NamedTuple):
    turn: Turn
    lines: list[str]
    """The gist of each of the turn's decisions."""
    explanations: list[Explanation]

    @property
    def before(self) -> int:
        return percent(self.turn.before)

    @property
    def after(self) -> int:
        return percent(self.turn.after)

    @property
    def verdict(self) -> str:
        turn = self.turn
        if turn.cause == "luck":
            return "Luck went your way" if turn.change > 0 else "Luck went against you"
        if turn.advice and turn.change < NOTABLE:
            return "A costly decision" if turn.change < 0 else "A missed chance"
        if turn.advice:
            return "It worked out, but there was better"
        return "The choices went your way" if turn.change > 0 else "The choices went against you"

    @property
    def advice(self) -> str:
        if advice := self.turn.advice:
            return (
                f"On what you knew, {advice.better} was better than {advice.chosen}, "
                f"by about {round(100 * advice.gain)} percentage points."
            )
        if self.turn.cause == "decision" and self.turn.change < 0:
            return "On what you knew, no other choice was clearly better."
        return ""


class Graded(NamedTuple):
    """One of the reader's decisions."""

    number: int
    turn: int
    mark: Mark
    better: str
    """The name of a better choice, if this one was costly."""
    explanations: list[Explanation]


class Report(NamedTuple):
    progress: int
    """In percent. The rest covers what has been judged so far."""
    chances: list[int] = []
    """The reader's chance of winning, in percent: at the start, then after each turn."""
    moments: list[TurningPoint] = []
    first_turn: int = 1
    decisions: list[Graded] = []
    accuracies: list[tuple[str, int]] = []
    """Of each person who played, the reader first."""

    @property
    def mistakes(self) -> list[Graded]:
        """One that was made turn after turn counts once."""
        runs = groupby(self.decisions, lambda each: (each.mark.chosen, each.better))
        return [next(run) for (_, better), run in runs if better]

    @property
    def tally(self) -> list[tuple[str, int]]:
        grades = [each.mark.grade for each in self.decisions]
        return [(grade, grades.count(grade)) for grade in GRADES if grade in grades]


def require_open(battle: Battle) -> None:
    """Refuses a battle that may not be studied yet."""
    if not battle.finished:
        raise RefusedError("The review opens once the battle is over.")
    if reason := MODES[battle.mode].withholds_review(battle):
        raise RefusedError(reason)


def review_for(battle: Battle, side: int | None) -> Report:
    """Orders the review if nobody has yet. Raises `RefusedError` where there can be none.

    A process without a scheduler then runs the battle's jobs, and asks again.
    """
    if side is None:
        raise RefusedError("A review is only for the battle’s players.")
    require_open(battle)
    review = Review.objects.filter(battle=battle).first() or _order(battle)
    if review.declined:
        raise RefusedError(OUTDATED)
    if not review.decisions:
        raise RefusedError("This battle ended before a turn was played.")
    if not (turns := turns_of(review.judgements, side)):
        return Report(0)
    return Report(
        100 * review.judged // review.decisions,
        [percent(turns[0].before), *(percent(turn.after) for turn in turns)],
        _moments(battle, side, turning_points(turns)),
        turns[0].number,
        _graded(battle, side, review.judgements),
        _accuracies(battle, side, review.judgements),
    )


def result_for(battle: Battle, side: int) -> tuple[str, str]:
    """Who won, and why if the moves did not decide it: the chances alone can't tell."""
    last = battle.decisions.order_by("-number").values_list("events", flat=True)[:1]
    why = (text for text, event in lines_of(battle, side, last) if event.kind == battle.ending)
    return ViewerState.of(battle, side).headline, " ".join(why)


@transaction.atomic
def _order(battle: Battle) -> Review:
    # Neither the opening nor an ending from outside, such as a forfeit, has a choice to judge.
    played = sum(any(choices) for choices in battle.decisions.values_list("choices", flat=True))
    declined = battle.engine_version != battle.ruleset.version
    review, is_new = Review.objects.get_or_create(
        battle=battle, defaults={"decisions": played, "declined": declined}
    )
    if is_new and played and not declined:
        jobs.schedule(REVIEW_JOB, battle.pk)
    return review


def _moments(battle: Battle, side: int, turns: list[Turn]) -> list[TurningPoint]:
    moments = {
        turn.number: TurningPoint(
            turn, [], explanations_of(battle, turn.advice) if turn.advice else []
        )
        for turn in turns
    }
    for number, events in battle.decisions.filter(turn__in=moments).values_list("turn", "events"):
        moments[number].lines.append(gist_of(narrator_of(battle, side), visible_to(side, events)))
    return list(moments.values())


def _graded(battle: Battle, side: int, judgements: list[Judgement]) -> list[Graded]:
    graded = []
    for number, judgement in enumerate(judgements, 1):
        advice = next((each for each in judgement.advice if each.side == side), None)
        better, why = (advice.better, explanations_of(battle, advice)) if advice else ("", [])
        marks = (mark for mark in judgement.marks if mark.side == side)
        graded += [Graded(number, judgement.turn, mark, better, why) for mark in marks]
    return graded


def _accuracies(battle: Battle, reader: int, judgements: list[Judgement]) -> list[tuple[str, int]]:
    marks = [mark for each in judgements for mark in each.marks]
    return [
        (battle.seats[side].name, accuracy)
        for side in (reader, 1 - reader)
        if (accuracy := accuracy_of(mark for mark in marks if mark.side == side)) is not None
    ]
