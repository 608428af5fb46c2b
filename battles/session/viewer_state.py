"""A battle as one viewer may see it: all that pages, sockets and the console ever get."""

from collections.abc import Iterable
from functools import cache
from typing import Any, NamedTuple, Self

from django.utils.functional import cached_property

from battles.ai.hints import Hints, hints_for
from battles.engine.contract import Ruleset
from battles.engine.events import Event, visible_to
from battles.engine.views import View
from battles.engine.wording import DOUBLES_LINES, Narrator
from battles.live.battle import LiveBattle
from battles.models import Battle
from battles.models.battle import ABANDONED
from battles.runtime import gametime
from common.errors import RefusedError
from trainers.models import Account


class Line(NamedTuple):
    text: str
    event: Event


def narrator_of(battle: Battle | LiveBattle, viewer: int | None) -> Narrator:
    first, second = battle.seats
    settings = battle.settings
    lines = _doubles_lines(battle.ruleset) if settings.doubles else battle.ruleset.lines
    return Narrator(lines, (first.name, second.name), viewer, settings.wild)


@cache
def _doubles_lines(ruleset: Ruleset[Any]) -> dict[str, str]:
    return {**ruleset.lines, **DOUBLES_LINES}


def lines_of(
    battle: Battle | LiveBattle, viewer: int | None, decisions: Iterable[list[Event]]
) -> list[Line]:
    say = narrator_of(battle, viewer).say
    return [Line(say(event), event) for events in decisions for event in visible_to(viewer, events)]


class ViewerState:
    def __init__(self, battle: LiveBattle, viewer: int | None) -> None:
        self._battle = battle
        self.viewer = viewer
        self.id = battle.id
        self.world = battle.world
        self.settings = battle.settings
        self.decision = battle.decision
        self.turn = battle.turn
        self.finished = battle.finished is not None
        self.awaited = battle.awaited
        self.deciding = battle.deciding
        self.own_choice = None if viewer is None else battle.choices[viewer]

    @classmethod
    def of(cls, row: Battle, viewer: int | None) -> Self:
        return cls(LiveBattle.of(row), viewer)

    @cached_property
    def view(self) -> View:
        battle = self._battle
        engine_changed = battle.engine_version != battle.ruleset.version
        if battle.finished and (engine_changed or battle.ending == ABANDONED):
            # The stored public view needs no engine, so it opens whatever has become of that.
            return battle.last_public_view()
        return battle.position.view(self.viewer)

    @property
    def must_choose(self) -> bool:
        return self.viewer in self.awaited

    @property
    def chosen(self) -> str:
        """The viewer's choice, in words."""
        return " and ".join(
            f"{e.label} at {e.target}" if e.aim else e.label
            for e in self.view.options_in(self.own_choice or "")
        )

    @cached_property
    def names(self) -> list[str]:
        return [seat.label for seat in self._battle.seats]

    @cached_property
    def faces(self) -> list[str]:
        return [seat.face for seat in self._battle.seats]

    @property
    def between_people(self) -> bool:
        return not any(seat.computer for seat in self._battle.seats)

    @cached_property
    def seconds_left(self) -> list[float] | None:
        clock = self._battle.clock
        if clock is None or self.finished:
            return None
        return [
            max(0, left) for left in clock.remaining(self._battle.people_awaited, gametime.now())
        ]

    @property
    def paused(self) -> bool:
        clock = self._battle.clock
        return clock is not None and clock.paused and not self.finished

    @cached_property
    def ticking(self) -> list[int]:
        return self._battle.people_awaited if self._battle.clock and not self.paused else []

    @property
    def won(self) -> bool:
        return self.viewer is not None and self._battle.winner == self.viewer

    @property
    def headline(self) -> str:
        """How it ended, in a few words."""
        battle = self._battle
        if battle.ending == ABANDONED:
            return "No result"
        if battle.ending == "fled":
            return "Got away"
        if battle.winner is None:
            return "A draw"
        if self.viewer is None:
            return f"{self.names[battle.winner]} won"
        if self.won:
            return "Gotcha!" if battle.ending == "captured" else "You won!"
        return "You lost"

    def hints(self, pair: int | None = None, position: int = 0) -> Hints:
        """Worked out only when asked for. Raises `RefusedError` where there are none.

        `pair` counts in `Hints.pairs`.
        """
        battle, viewer = self._battle, self.viewer
        if viewer is None or self.finished:
            raise RefusedError("Hints are for the players of a running battle.")
        if not self.settings.hints:
            raise RefusedError("This format is played without hints.")
        trainer = battle.seats[viewer].trainer_id
        if trainer and Account.objects.filter(trainers=trainer, hints=False).exists():
            raise RefusedError("You have turned hints off on your account page.")
        view = battle.view_for_search(viewer)
        return hints_for(
            battle.ruleset, battle.dex, view, self.settings.team_origin, pair, position
        )

    def lines(self, since: int = 0) -> list[Line]:
        """The log from a decision on. A line with no text is only there to be animated."""
        return lines_of(self._battle, self.viewer, self._battle.events_since(since))
