"""The battle loop, for every world and every kind of foe."""

import sys
from collections.abc import Sequence
from contextlib import ExitStack, suppress

from battles.console.battle import arena
from battles.console.battle.choosing import ChoicePrompt
from battles.console.battle.playback import Playback
from battles.console.session import ConsoleSession, present
from battles.console.ui import menus
from battles.console.ui.menus import Entry
from battles.console.ui.screen.terminal import ScreenTerminal
from battles.console.ui.terminal import StaleScreenError
from battles.models import Battle
from battles.runtime import jobs, presence
from battles.session import phrases, play
from battles.session.faults import contained
from battles.session.viewer_state import ViewerState
from common.errors import RefusedError

CLOCK_WARNINGS = (10, 30, 60)
MENU_ROWS = 9
"""The most that a battle's menu and its prompt usually take."""


def fight(session: ConsoleSession, battle: Battle, sides: Sequence[int]) -> Battle:
    """Plays a battle to its end for the sides that are at this terminal."""
    terminal = session.terminal
    with session.in_battle(battle), ExitStack() as stack:
        for side in sides:
            if trainer := battle.seats[side].trainer:
                stack.enter_context(present(terminal, trainer, battle.pk))
        loop = _HotSeat(session, battle) if sides[1:] else _OnePlayer(session, battle, sides[0])
        return loop.play()


def watch(session: ConsoleSession, battle: Battle) -> None:
    _Spectator(session, battle).watch()


def _latest(battle_id: str) -> Battle:
    battle = Battle.objects.filter(pk=battle_id).first()
    if battle is None:
        raise RefusedError("That battle no longer exists.")
    return battle


def _look_of(battle: Battle) -> tuple[int, bool, bool]:
    """When this changes, the stage and the menu must be drawn again."""
    return battle.decision, battle.faulted, battle.clock is None


class _Loop:
    def __init__(self, session: ConsoleSession, battle: Battle) -> None:
        self.terminal, self.runtime, self.battle = session.terminal, session.runtime, battle
        # A battle that is taken up again opens with its last turn only.
        self._told = dict.fromkeys((0, 1, None), max(0, battle.decision - 2))
        self._playback = None
        if isinstance(self.terminal, ScreenTerminal):
            self._playback = Playback(self.terminal, battle.dex)

    def play(self) -> Battle:
        while not self._advance().finished:
            if not self._loads():
                if menus.confirm(self.terminal, "End it without a result?"):
                    play.abandon(self.battle.pk)
                continue
            with suppress(StaleScreenError), self.terminal.watching(self._check_current):
                self._take_turn()
        self._close()
        return self.battle

    def _take_turn(self) -> None:
        raise NotImplementedError

    def _close(self) -> None:
        raise NotImplementedError

    def _advance(self) -> Battle:
        jobs.run_due(self.runtime, subjects=[self.battle.pk])
        self.battle = _latest(self.battle.pk)
        return self.battle

    def _loads(self) -> bool:
        """A battle that the engine cannot read must not trap its trainer."""
        with self.terminal.refusals(), contained(self.battle.pk):
            return self.battle.load_state() is not None
        return False

    def _check_current(self) -> None:
        """The foe, the clock or the player's own browser may move the battle on."""
        jobs.run_due(self.runtime, subjects=[self.battle.pk])
        row = Battle.objects.filter(pk=self.battle.pk).only("decision", "faulted", "clock").first()
        if row is None or _look_of(row) != _look_of(self.battle):
            raise StaleScreenError

    def _catch_up(self, viewer: int | None) -> None:
        viewer_state = ViewerState.of(self.battle, viewer)
        lines, self._told[viewer] = viewer_state.lines(self._told[viewer]), viewer_state.decision
        if self._playback:
            self._playback.play(viewer_state, lines)
            return
        self.terminal.say()
        stage = arena.stage(self.battle.dex, viewer_state)
        arena.tell(self.terminal, lines, rows_to_come=self.terminal.lines_in(stage) + MENU_ROWS)
        self.terminal.show(stage)

    def _send(self, side: int, choice: str) -> None:
        with self.terminal.refusals():
            play.choose(
                self.runtime,
                self.battle.pk,
                side=side,
                decision=self.battle.decision,
                choice=choice,
            )


class _Spectator(_Loop):
    def watch(self) -> None:
        while True:
            self._catch_up(None)
            if self.battle.finished:
                self.terminal.pause()
                return
            with suppress(StaleScreenError), self.terminal.watching(self._check_current):
                menus.wait(self.terminal, "You are watching.", [Entry("Leave", None)])
                return
            self._advance()


class _OnePlayer(_Loop):
    """One player here, against the computer or a person elsewhere."""

    def __init__(self, session: ConsoleSession, battle: Battle, side: int) -> None:
        super().__init__(session, battle)
        self._side = side
        self._remote = not battle.seats[1 - side].computer
        self._drawn: tuple[int, bool, bool] | None = None
        self._heard: set[str] = set()

    def _take_turn(self) -> None:
        battle, side = self.battle, self._side
        prompt = ChoicePrompt(self.terminal, battle, side, remote=self._remote)
        if side not in battle.awaited and not self._remote and not battle.faulted:
            # A server on the same database is thinking for the computer.
            self.terminal.idle()
            return
        if self._drawn != _look_of(battle):
            self._drawn = _look_of(battle)
            self._catch_up(side)
        with self.terminal.watching(self._news_of_foe):
            choice = prompt.ask() if side in battle.awaited else prompt.ask_while_waiting()
        self._send(side, choice)

    def _close(self) -> None:
        self._catch_up(self._side)

    def _news_of_foe(self) -> str:
        """Whatever has become true since it was last looked at."""
        if not self._remote:
            return ""
        battle = _latest(self.battle.pk)
        viewer_state, foe = ViewerState.of(battle, self._side), battle.seats[1 - self._side]
        if self._playback and battle.decision == self.battle.decision:
            self._playback.tick(viewer_state)
        facts, attendance = [], presence.Attendance.at(battle.pk)
        if remark := phrases.latest(attendance.remarks[foe.side]):
            facts.append(f"{foe}: “{remark}”")
        if foe.trainer_id not in attendance.present:
            facts.append(f"{foe} is away.")
        if (
            viewer_state.must_choose
            and viewer_state.deciding[foe.side]
            and foe.side not in viewer_state.awaited
        ):
            facts.append(f"{foe} has chosen.")
        if seconds := viewer_state.seconds_left:
            limit = next((each for each in CLOCK_WARNINGS if seconds[self._side] < each), None)
            if limit and self._side in viewer_state.ticking:
                facts.append(f"You have less than {limit} seconds left!")
        fresh = [fact for fact in facts if fact not in self._heard]
        self._heard = set(facts)
        return " ".join(fresh)


class _HotSeat(_Loop):
    """Two players here. The screen only ever holds one of their views, or the public one."""

    def __init__(self, session: ConsoleSession, battle: Battle) -> None:
        super().__init__(session, battle)
        self._seated: int | None = None

    def play(self) -> Battle:
        self.terminal.wipe()
        try:
            return super().play()
        finally:
            self._vacate()

    def _take_turn(self) -> None:
        awaited = self.battle.awaited
        side = self._seated if self._seated in awaited else awaited[0]
        if side != self._seated:
            self._vacate()
            self._catch_up(None)
            self.terminal.ask(f"{self.battle.seats[side]}, take the keyboard and press Enter")
            self.terminal.wipe()
            self._seated = side
        self._catch_up(side)
        with self.terminal.secretly():
            if sys.platform != "win32" and not self.terminal.is_full_screen:
                self.terminal.say("What you type is hidden.", "note")
            choice = ChoicePrompt(self.terminal, self.battle, side, remote=False).ask()
        decision = self.battle.decision
        self._send(side, choice)
        if sum(self.battle.deciding) == 2 and _latest(self.battle.pk).decision > decision:
            # Both watch the turn that they chose together.
            self._vacate()

    def _close(self) -> None:
        self._vacate()
        self._catch_up(None)

    def _vacate(self) -> None:
        if self._seated is not None:
            self.terminal.wipe()
            self._seated = None
