"""Asking a player for their choice in a battle."""

from collections.abc import Callable
from functools import partial

from battles.console.battle import arena
from battles.console.ui import menus
from battles.console.ui.drawing import note
from battles.console.ui.menus import Entry
from battles.console.ui.terminal import Terminal
from battles.engine.views import Option
from battles.models import Battle
from battles.session import phrases, play
from battles.session.planning import name_at, plan_in, step_of
from battles.session.viewer_state import ViewerState

Order = Callable[[], str | None]
"""Gives the choice to send, or None to be asked again."""


class ChoicePrompt:
    def __init__(self, terminal: Terminal, battle: Battle, side: int, *, remote: bool) -> None:
        """`remote` is whether the foe is a person somewhere else."""
        self._terminal, self._battle, self._side, self._remote = terminal, battle, side, remote
        self._dex, self._viewer_state = battle.dex, ViewerState.of(battle, side)
        self._step = step_of(self._viewer_state.view)

    def ask(self) -> str:
        while True:
            asked = self._terminal, self._step.prompt, self._entries()
            order = menus.pick(*asked) if self._step.back else menus.choose(*asked)
            if (plan := plan_in(choice := order() if order else self._step.back)) is not None:
                self._step = step_of(self._viewer_state.view, plan)
            elif choice:
                return choice

    def ask_while_waiting(self) -> str:
        entries = self._at_any_time()
        if self._viewer_state.own_choice:
            entries.insert(0, Entry("Take back", lambda: play.TAKE_BACK))
        foe = self._viewer_state.names[1 - self._side]
        while not (choice := menus.wait(self._terminal, f"Waiting for {foe}…", entries)()):
            pass
        return choice

    def _entries(self) -> list[Entry[Order]]:
        moves, switches = self._options("move"), self._options("switch")
        items, captures = self._options("item"), self._options("capture")
        entries = [self._row(option) for option in moves]
        if not moves:
            entries += map(self._switch, switches)
        elif switches:
            entries.append(Entry("Switch", partial(self._pick_switch, switches)))
        if items:
            entries.append(Entry("Bag", partial(self._pick_item, items)))
        if captures[1:]:
            entries.append(Entry("Catch", partial(self._pick_ball, captures)))
            by_name = () if self._terminal.is_full_screen else captures
            entries += (Entry(one.label, _giving(one), numbered=False) for one in by_name)
        else:
            entries += map(self._row, captures)
        entries += map(self._row, self._options("other"))
        if self._viewer_state.settings.hints:
            entries.append(Entry("Hints", self._hint))
        return [*entries, Entry("Info", self._inform), *self._at_any_time()]

    def _options(self, kind: str) -> list[Option]:
        return [option for option in self._step.options if option.kind == kind]

    def _row(self, option: Option) -> Entry[Order]:
        cells = arena.option_cells(self._dex, self._viewer_state.view, option)
        label = name_at(self._viewer_state.view, option.aim) if option.aim else option.label
        return Entry(label, _giving(option), cells, option.blocked)

    def _switch(self, option: Option) -> Entry[Order]:
        pokemon = self._viewer_state.view.sides[self._side].team[option.slot or 0]
        cells = arena.member_cells(self._dex, pokemon) if pokemon else []
        return Entry(option.label, _giving(option), cells, option.blocked)

    def _at_any_time(self) -> list[Entry[Order]]:
        entries: list[Entry[Order]] = [Entry("Say", self._say)] if self._remote else []
        if self._remote and self._viewer_state.seconds_left is None:
            entries.append(Entry("Clock", lambda: play.START_CLOCK))
        if self._battle.faulted:
            entries.append(Entry("End without a result", lambda: play.ABANDON))
        return [*entries, Entry("Forfeit", self._forfeit)]

    def _pick_switch(self, options: list[Option]) -> str | None:
        order = menus.pick(self._terminal, "Switch to whom?", list(map(self._switch, options)))
        return order() if order else None

    def _pick_ball(self, options: list[Option]) -> str | None:
        entries = [Entry(one.label, one.choice, [one.detail], one.blocked) for one in options]
        return menus.pick(self._terminal, "Throw which?", entries)

    def _pick_item(self, options: list[Option]) -> str | None:
        groups: dict[str, list[Option]] = {}
        for option in options:
            groups.setdefault(option.label, []).append(option)
        entries = [
            Entry(label, group, [group[0].detail, note(group[0].description)])
            for label, group in groups.items()
        ]
        if (group := menus.pick(self._terminal, "Use which item?", entries)) is None:
            return None
        targets = [
            Entry(one.target or one.label, one.choice, self._switch(one).cells, one.blocked)
            for one in group
        ]
        return menus.pick(self._terminal, "On whom?", targets)

    def _hint(self) -> None:
        with self._terminal.refusals():
            hints = self._viewer_state.hints(position=self._step.position)
            pairs = [Entry(name, number) for number, name in enumerate(hints.pairs)]
            if pairs[1:]:
                usual = pairs[hints.pair].label
                pair = menus.pick(self._terminal, "For which two?", pairs, default=usual)
                if pair is None:
                    return
                hints = hints if pair == hints.pair else self._viewer_state.hints(pair)
            self._terminal.show(arena.hints_card(hints))

    def _inform(self) -> None:
        self._terminal.show(*arena.particulars(self._dex, self._viewer_state.view), "")

    def _say(self) -> None:
        entries = [Entry(phrase, phrase) for phrase in phrases.PHRASES]
        if phrase := menus.pick(self._terminal, "Say what?", entries):
            with self._terminal.refusals():
                phrases.say(self._battle.pk, side=self._side, phrase=phrase)

    def _forfeit(self) -> str | None:
        question = f"Forfeit this battle? {self._battle.settings.stakes}".strip()
        return play.FORFEIT if menus.confirm(self._terminal, question) else None


def _giving(option: Option) -> Order:
    return lambda: option.choice
