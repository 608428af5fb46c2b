"""Moves one battle forward in memory. `commit` then writes all of it, or nothing."""

from typing import Any, NamedTuple

from django.utils import timezone
from msgspec.structs import replace

from battles.ai.players import EFFORTS, SIMPLE_PLAYERS, STAND_IN
from battles.engine.contract import Ending, Outcome, Result
from battles.engine.events import Event
from battles.engine.luck import Luck, SeededLuck
from battles.engine.views import View
from battles.live.battle import LiveBattle
from battles.models import Battle
from battles.models.battle import ABANDONED
from battles.models.clock import Clock
from battles.runtime import gametime

EVENTS_KEPT = 3
CLOCK_JOB = "clock"
COMPUTER_JOB = "thinking"
NO_TIME = "no time"
"""What a searching computer answers to have a weaker level stand in."""
_UNCHOSEN = (None, None)


def luck_of(battle: Battle | LiveBattle, decision: int | str) -> Luck:
    """The same for the same decision, so that nothing is ever rolled twice."""
    return SeededLuck(seed_of(battle, decision))


def seed_of(battle: Battle | LiveBattle, decision: int | str) -> str:
    return f"{battle.seed}/{decision}"


def computer_seed(battle: LiveBattle, side: int) -> str:
    return seed_of(battle, f"{battle.decision}/{side}")


def answers_in_a_job(battle: LiveBattle, side: int) -> bool:
    """Whether a computer answers through `computer_turns`: it searches, or no person plays."""
    level = battle.seats[side].computer
    return level in EFFORTS or bool(level and battle.seats[1 - side].computer)


class Decided(NamedTuple):
    """A `Decision`'s columns."""

    number: int
    turn: int
    choices: tuple[str | None, ...]
    events: list[Event]
    view: View


class Change(NamedTuple):
    read: LiveBattle
    battle: LiveBattle
    """The version after that."""
    decisions: list[Decided]
    jobs: dict[str, float]
    """The delay of each kind of job to schedule."""
    outcome: Outcome | None


class Referee:
    def __init__(self, battle: LiveBattle, *, computer_pace: float = 0) -> None:
        self.battle = battle
        """As it stands now."""
        self._read, self._ruleset, self._computer_pace = battle, battle.ruleset, computer_pace
        self._decisions: list[Decided] = []
        self._jobs: dict[str, float] = {}
        self._outcome: Outcome | None = None

    @property
    def _state(self) -> Any:
        return self.battle.position.state

    def _state_to_change(self) -> Any:
        """Others may be reading the present one, and its views are kept."""
        self._change(position=self.battle.position.followed_by(self._ruleset.clone(self._state)))
        return self._state

    def open(self, state: Any, events: list[Event]) -> None:
        position = self.battle.position.followed_by(state)
        self._change(position=position, turn=self._ruleset.turn(state))
        self._conclude_decision(events)
        if self.battle.settings.clock_always_on:
            self.start_clock()
        self._play_on()

    def answer(self, side: int, choice: str) -> list[Event]:
        """Takes a choice that the side's view offers, or returns what hidden cause forbids it."""
        obstacle = self._take(side, choice)
        self._play_on()
        return obstacle

    def allows(self, side: int, choice: str) -> bool:
        if choice == NO_TIME:
            return self.battle.seats[side].computer in EFFORTS
        return choice in self._ruleset.choices(self._state, side)

    def take_back(self, side: int) -> None:
        self._set_choice(side, None)

    def stop(self, losers: list[int], ending: Ending) -> None:
        winner = 1 - losers[0] if len(losers) == 1 else None
        self._ruleset.end(self._state_to_change(), Result(winner, ending))
        self._change(choices=_UNCHOSEN)
        self._conclude_decision([Event(ending, side) for side in losers])

    def abandon(self) -> None:
        """Needs nothing of the engine, which may be the very thing that is broken."""
        self._change(choices=_UNCHOSEN)
        self._record([Event(ABANDONED)], self.battle.last_public_view())
        self._finish(None)

    def start_clock(self) -> None:
        bank = self.battle.settings.bank_seconds
        self._change(clock=Clock((bank, bank), gametime.now()))
        self._jobs[CLOCK_JOB] = bank

    def charge_clock(self) -> None:
        battle = self.battle
        if battle.clock and not battle.finished:
            clock = battle.clock.charged(battle.people_awaited, gametime.now())
            self._change(clock=clock)
            late = clock.out_of_time(battle.people_awaited)
            if late and battle.faulted:
                # Nobody loses on time to an error of the server's.
                self.abandon()
            elif late:
                self.stop(late, "timeout")

    def pause_clock(self, paused: bool) -> None:
        if clock := self.battle.clock:
            self._change(clock=replace(clock, paused=paused))

    def add_time(self, seconds: float, cap: float | None = None) -> None:
        if clock := self.battle.clock:
            self._change(clock=clock.plus(seconds, cap))

    def change(self) -> Change:
        """The referee's work is over once it has given this."""
        battle = replace(self.battle, version=self._read.version + 1)
        return Change(self._read, battle, self._decisions, self._jobs, self._outcome)

    def _change(self, **changes: Any) -> None:
        self.battle = replace(self.battle, **changes)

    def _set_choice(self, side: int, choice: str | None) -> None:
        first, second = self.battle.choices
        self._change(choices=(first, choice) if side else (choice, second))

    def _take(self, side: int, choice: str) -> list[Event]:
        if self.allows(side, choice):
            self._set_choice(side, choice)
            return []
        return self._ruleset.reveal_obstacle(self._state_to_change(), side, choice)

    def _play_on(self) -> None:
        """Lets computers answer and steps the engine, until a person has to decide."""
        while not self.battle.finished:
            for side in self.battle.awaited:
                if self.battle.seats[side].computer and not answers_in_a_job(self.battle, side):
                    self._choose_for(side, self.battle.seats[side].computer)
            if self.battle.awaited:
                return
            notes, battle = self._stand_in(), self.battle
            luck = luck_of(battle, battle.decision)
            events = self._ruleset.step(self._state_to_change(), battle.choices, luck)
            self._conclude_decision(notes + events)
            last_turn = battle.settings.last_turn
            if last_turn and self.battle.turn > last_turn and not self.battle.finished:
                self.stop([0], "turn_limit")

    def _stand_in(self) -> list[Event]:
        """Chooses for whoever had no time to search, and says so."""
        sides = [side for side in (0, 1) if self.battle.choices[side] == NO_TIME]
        for side in sides:
            self._choose_for(side, STAND_IN)
        return [Event("stand_in", side, what=STAND_IN) for side in sides]

    def _choose_for(self, side: int, level: str) -> None:
        battle = self.battle
        player, luck = SIMPLE_PLAYERS[level], SeededLuck(computer_seed(battle, side))
        while True:
            view = self._ruleset.view(self._state, side, for_search=True)
            if not self._take(side, player(self._ruleset, battle.dex, view, luck)):
                return

    def _conclude_decision(self, events: list[Event]) -> None:
        ruleset, state = self._ruleset, self._state
        result = ruleset.result(state)
        if result and result.ending not in ("fled", "captured"):
            events = [*events, Event("draw" if result.winner is None else "win", result.winner)]
        self._record(events, self.battle.position.view(None))
        if ruleset.turn(state) > self.battle.turn:
            settings = self.battle.settings
            self.add_time(settings.turn_seconds, settings.bank_cap_seconds)
        deciding = tuple(bool(ruleset.choices(state, side)) for side in (0, 1))
        self._change(turn=ruleset.turn(state), deciding=deciding, choices=_UNCHOSEN)
        battle = self.battle
        if result:
            self._finish(ruleset.outcome(state))
        elif any(answers_in_a_job(battle, side) for side in battle.awaited):
            unattended = all(seat.computer for seat in battle.seats)
            self._jobs[COMPUTER_JOB] = self._computer_pace if unattended else 0

    def _record(self, events: list[Event], view: View) -> None:
        battle = self.battle
        turn = battle.turn if battle.decision else 0
        self._decisions.append(Decided(battle.decision, turn, battle.choices, events, view))
        earlier = list(battle.recent_events.items())[-EVENTS_KEPT:]
        recent_events = dict([*earlier, (battle.decision, events)])
        self._change(decision=battle.decision + 1, faulted=False, recent_events=recent_events)

    def _finish(self, outcome: Outcome | None) -> None:
        self._change(
            winner=outcome.result.winner if outcome else None,
            ending=outcome.result.ending if outcome else ABANDONED,
            finished=timezone.now(),
            deciding=(False, False),
        )
        self._outcome = outcome
