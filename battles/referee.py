"""Moves one battle forward in memory. `battles.committing` then writes all of it, or nothing."""

from typing import Any

from django.utils import timezone
from django.utils.functional import cached_property

from battles import gametime
from battles.ai.players import PLAYERS, STAND_INS
from battles.clocks import Clock
from battles.engine.contract import Ending, Outcome, Result
from battles.engine.events import Event
from battles.engine.luck import Luck, SeededLuck
from battles.engine.views import View
from battles.live import notices
from battles.models import Battle, Decision, Seat
from battles.models.battle import ABANDONED

EVENTS_KEPT = 3
CLOCK_JOB = "clock"
THINKING_JOB = "thinking"
UNATTENDED_PACE = 0.25
"""Seconds between decisions when a server's computers fight each other, so people come first."""


def luck_of(battle: Battle, decision: int | str) -> Luck:
    """The same for the same decision, so that nothing is ever rolled twice."""
    return SeededLuck(seed_of(battle, decision))


def seed_of(battle: Battle, decision: int | str) -> str:
    return f"{battle.seed}/{decision}"


def computer_seed(battle: Battle, side: int) -> str:
    return seed_of(battle, f"{battle.decision}/{side}")


def thinks_apart(battle: Battle, side: int) -> bool:
    """Whether a computer answers through `battles.thinking`: it searches, or no person plays."""
    level = battle.seats[side].computer
    return level in STAND_INS or bool(level and battle.seats[1 - side].computer)


class Referee:
    def __init__(self, battle: Battle) -> None:
        self.battle = battle
        self.ruleset = battle.ruleset
        self.decisions: list[Decision] = []
        self.jobs: dict[str, float] = {}
        """The delay of each kind of job to schedule."""
        self.outcome: Outcome | None = None
        self._changed = {"choices", "clock"}

    @cached_property
    def state(self) -> Any:
        return self.ruleset.clone(self.battle.shared_state)

    def open(self, state: Any, events: list[Event]) -> None:
        self.state = state
        self._conclude_decision(events)
        if self.battle.terms.clock_always_on:
            self.start_clock()
        self._play_on()

    def answer(self, side: int, choice: str) -> list[Event]:
        """Takes a choice that the side's view offers, or returns what hidden cause forbids it."""
        obstacle = self._take(side, choice)
        self._play_on()
        return obstacle

    def stop(self, losers: list[int], ending: Ending) -> None:
        winner = 1 - losers[0] if len(losers) == 1 else None
        self.ruleset.end(self.state, Result(winner, ending))
        self.battle.choices = [None, None]
        self._conclude_decision([Event(ending, side) for side in losers])

    def abandon(self) -> None:
        """Needs nothing of the engine, which may be the very thing that is broken."""
        last = self.battle.decisions.latest("number")
        self.battle.choices = [None, None]
        self._record([Event(ABANDONED)], last.view)
        self._finish(None)

    def start_clock(self) -> None:
        bank = self.battle.terms.bank_seconds
        self.battle.clock = Clock([bank, bank], gametime.now())
        self.jobs[CLOCK_JOB] = bank

    def charge_clock(self) -> None:
        battle = self.battle
        if battle.clock and not battle.finished:
            running = people_awaited(battle)
            battle.clock.charge(running, gametime.now())
            late = battle.clock.out_of_time(running)
            if late and battle.faulted:
                # Nobody loses on time to an error of the server's.
                self.abandon()
            elif late:
                self.stop(late, "timeout")

    def changes(self) -> dict[str, Any]:
        """The battle's columns that must be written."""
        battle = self.battle
        if "state" in self._changed:
            battle.state = self.ruleset.save(self.state)
            battle.shared_state, battle.shared_views = self.state, {}
        return {field: getattr(battle, field) for field in self._changed}

    def _take(self, side: int, choice: str) -> list[Event]:
        if choice in self.ruleset.choices(self.state, side):
            self.battle.choices[side] = choice
            return []
        self._changed.add("state")
        return self.ruleset.reveal_obstacle(self.state, side, choice)

    def _play_on(self) -> None:
        """Lets computers answer and steps the engine, until a person has to decide."""
        battle = self.battle
        while not battle.finished:
            for side in battle.awaited:
                if battle.seats[side].computer and not thinks_apart(battle, side):
                    self._choose_for(battle.seats[side])
            if battle.awaited:
                return
            luck = luck_of(battle, battle.decision)
            self._conclude_decision(self.ruleset.step(self.state, battle.choices, luck))

    def _choose_for(self, seat: Seat) -> None:
        battle = self.battle
        luck = SeededLuck(computer_seed(battle, seat.side))
        while True:
            view = self.ruleset.view(self.state, seat.side, for_search=True)
            choice = PLAYERS[seat.computer](self.ruleset, battle.dex, view, luck)
            if not self._take(seat.side, choice):
                return

    def _conclude_decision(self, events: list[Event]) -> None:
        battle, ruleset, state = self.battle, self.ruleset, self.state
        result = ruleset.result(state)
        if result and result.ending not in ("fled", "captured"):
            events = [*events, Event("draw" if result.winner is None else "win", result.winner)]
        self._record(events, ruleset.view(state, None))
        if battle.clock and ruleset.turn(state) > battle.turn:
            battle.clock.add(battle.terms.turn_seconds)
        battle.turn = ruleset.turn(state)
        battle.deciding = [bool(ruleset.choices(state, side)) for side in (0, 1)]
        battle.choices = [None, None]
        self._changed |= {"state", "turn", "deciding"}
        if result:
            self._finish(ruleset.outcome(state))
        elif any(thinks_apart(battle, side) for side in battle.awaited):
            paced = notices.server and all(seat.computer for seat in battle.seats)
            self.jobs[THINKING_JOB] = UNATTENDED_PACE if paced else 0

    def _record(self, events: list[Event], view: View) -> None:
        battle = self.battle
        decision = Decision(
            battle_id=battle.pk,
            number=battle.decision,
            turn=battle.turn if battle.decision else 0,
            choices=battle.choices,
            events=events,
            view=view,
        )
        self.decisions.append(decision)
        earlier = list(battle.latest_events.items())[-EVENTS_KEPT:]
        battle.latest_events = dict([*earlier, (battle.decision, events)])
        battle.decision += 1
        battle.faulted = False
        self._changed |= {"decision", "faulted"}

    def _finish(self, outcome: Outcome | None) -> None:
        battle = self.battle
        battle.winner = outcome.result.winner if outcome else None
        battle.ending = outcome.result.ending if outcome else ABANDONED
        battle.finished, battle.deciding = timezone.now(), [False, False]
        self._changed |= {"winner", "ending", "finished", "deciding"}
        self.outcome = outcome


def people_awaited(battle: Battle) -> list[int]:
    """Whose clocks run. A computer never loses on time."""
    return [side for side in battle.awaited if not battle.seats[side].computer]
