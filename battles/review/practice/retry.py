"""A mistake to be made again, or not: the battle as its player saw it then."""

from itertools import chain
from typing import NamedTuple

from msgspec.structs import replace

from battles.ai.review.grades import COSTLY, grade_of
from battles.ai.review.judging import name_of
from battles.engine.events import visible_to
from battles.engine.views import View
from battles.live.battle import LiveBattle
from battles.live.position import Position
from battles.models import Battle
from battles.review.explanations import gist_of
from battles.review.reports import Graded
from battles.review.transcripts import position_before
from battles.session.viewer_state import narrator_of
from battles.web.screen import Screen


class Verdict(NamedTuple):
    choice: str
    grade: str
    """Empty for a choice that was not weighed."""
    points: int
    is_sound: bool


class RetryScreen(Screen):
    @property
    def teams_url(self) -> str:
        """As they stood then."""
        return f"{super().teams_url}?at={self.viewer_state.decision - 1}"


def turn_before(battle: Battle, side: int, mistake: Graded) -> str:
    """What its player had just seen."""
    earlier = battle.decisions.filter(number__lt=mistake.number, turn__gte=mistake.turn - 1)
    events = chain.from_iterable(earlier.values_list("events", flat=True))
    return gist_of(narrator_of(battle, side), visible_to(side, events))


def battle_before(battle: Battle, mistake: Graded) -> LiveBattle:
    ruleset, state = battle.ruleset, position_before(battle, mistake.number)
    return replace(
        LiveBattle.of(battle),
        settings=replace(battle.settings, hints=False, greeting=""),
        position=Position(ruleset, lambda: state),
        turn=mistake.turn,
        decision=mistake.number,
        deciding=tuple(bool(ruleset.choices(state, side)) for side in (0, 1)),
        clock=None,
        finished=None,
    )


def verdict_on(mistake: Graded, view: View, choice: str) -> Verdict | None:
    """None if it is no choice that was on offer."""
    if choice not in view.choices:
        return None
    name = name_of(view, choice)
    if (loss := mistake.mark.losses.get(choice)) is None:
        return Verdict(name, "", 0, is_sound=False)
    return Verdict(name, grade_of(loss), round(100 * loss), is_sound=loss < COSTLY)
