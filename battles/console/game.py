"""The main menu: one loop for every world."""

from collections.abc import Callable
from contextlib import suppress
from random import Random

from rich.console import RenderableType
from rich.text import Text

from battles.adventure.mode import Adventure
from battles.adventure.region.goals import Goal, next_goal
from battles.adventure.region.region_map import RegionMap
from battles.console import saving
from battles.console.adventure import (
    advice,
    collection,
    exploring,
    lookup,
    raising,
    shopping,
    trainer_card,
)
from battles.console.modes import events, puzzles, running, teams, tournament, versus
from battles.console.session import ConsoleSession, present
from battles.console.title import TitleScreen
from battles.console.ui import menus
from battles.console.ui.drawing import card, dotted, grid, note, summary_cells
from battles.console.ui.menus import Entry
from battles.console.ui.screen.messages import Group
from battles.console.ui.terminal import StaleScreenError, Terminal
from battles.console.worlds.base import Activity
from battles.models import Battle
from battles.puzzles.mode import PuzzleMode
from battles.runs.mode import RunMode
from battles.runtime.context import Runtime
from battles.tournaments.selectors.calls import PlayerMatch, calls_to
from pokedex.worlds import WORLDS
from trainers.collection.deck import deck_summaries
from trainers.locking import battle_of
from trainers.models import Account
from trainers.progress import badges_in_words

MOST_SHOWN = 6

_ACTIVITIES: dict[Activity, Callable[[ConsoleSession], None]] = {
    "wild": exploring.wild,
    "roamer": exploring.roamer,
    "rival": exploring.rival,
    "advice": advice.before_boss,
    "card": trainer_card.show_card,
    "leaders": exploring.leaders,
    "stats": raising.stats,
    "deck": collection.deck,
    "box": collection.box,
    "pokedex": collection.pokedex,
    "bag": shopping.bag,
    "shop": shopping.shop,
    "centre": shopping.centre,
    "versus": versus.versus,
    "tournament": tournament.tournaments,
    "runs": running.runs,
    "puzzles": puzzles.solve,
    "teams": teams.teams,
    "lookup": lookup.look_up,
    "save": saving.save,
}
_REMOTE_ACTIVITIES = _ACTIVITIES | {"tournament": events.events}
del _REMOTE_ACTIVITIES["save"]
# All others are the adventure's.
_GROUPS: dict[Activity, Group] = {
    "runs": "Run",
    "versus": "Battle",
    "tournament": "Battle",
    "puzzles": "Battle",
    "teams": "Battle",
    "card": "More",
    "lookup": "More",
    "save": "More",
    "leave": "More",
}


def play(terminal: Terminal, *, world: str, name: str | None, seed: int | None) -> None:
    """Every step is stored as it is taken, so stopping at any moment loses nothing."""
    random = None if seed is None else Random(seed)
    opening = TitleScreen(terminal, world, random)
    if trainer := opening.ask() if name is None else opening.trainer_called(name):
        with present(terminal, trainer):
            _Home(ConsoleSession(terminal, trainer, random)).run()


def play_remotely(terminal: Terminal, account: Account, world: str, server: Runtime) -> None:
    name = account.get_username()
    trainer = account.trainer_in(world) or TitleScreen(terminal, world, None).new_game(name)
    with present(terminal, trainer):
        _Home(ConsoleSession(terminal, trainer, None, server)).run()


class _Home:
    def __init__(self, session: ConsoleSession) -> None:
        self._session, self._terminal = session, session.terminal
        self._announced: set[str] = set()
        self._activities = _REMOTE_ACTIVITIES if session.is_remote else _ACTIVITIES

    def run(self) -> None:
        session, terminal = self._session, self._terminal
        while True:
            session.refresh()
            with suppress(StaleScreenError), terminal.refusals():
                if battle_id := battle_of(session.trainer):
                    self._resume(Battle.objects.get(pk=battle_id))
                    continue
                raising.answer_questions(session)
                if (activity := self._ask()) != "leave":
                    if terminal.is_full_screen:
                        terminal.wipe()
                    self._activities[activity](session)
                else:
                    if not session.is_remote:
                        saving.settle(session)
                    terminal.say(
                        session.world_menus.goodbye.format(name=session.trainer.name), "title"
                    )
                    return

    def _resume(self, battle: Battle) -> None:
        self._terminal.heading(f"Your battle goes on: {battle.settings.title}")
        if battle.mode == Adventure.key:
            exploring.play_out(self._session, battle)
        elif battle.mode == RunMode.key:
            running.resume(self._session, battle)
        elif battle.mode == PuzzleMode.key:
            puzzles.play_out(self._session, battle)
        elif self._session.is_remote or not tournament.resume(self._session, battle):
            versus.play_out(self._session, battle)

    def _ask(self) -> Activity:
        terminal, world_menus = self._terminal, self._session.world_menus
        entries = [
            _entry(label, activity)
            for label, activity in world_menus.menu.items()
            if activity in (*self._activities, "leave")
        ]
        region = RegionMap(self._session.trainer)
        extras: dict[str, Activity] = {**world_menus.extras, "Card": "card", "Look up": "lookup"}
        if region.next_boss:
            extras["Advice"] = "advice"
        entries += [
            _entry(label, each, numbered=False)
            for label, each in extras.items()
            if each in self._activities
        ]
        terminal.pin(self._overview(region))
        if rival := region.rival:
            entries.append(_entry("Rival", "rival", numbered=False))
            verb = "Pick" if terminal.is_full_screen else "Type"
            terminal.say(
                f"{rival.opponent.name} is waiting for you. {verb} Rival to meet.", "title"
            )
        if not terminal.is_full_screen:
            terminal.say(f"You can also type: {', '.join(extras)}", "note")
        if news := self._news():
            terminal.say(news, "title")
        with terminal.watching(self._news):
            return menus.choose(terminal, "What next?", entries)

    def _news(self) -> str:
        trainer = self._session.trainer
        if battle_of(trainer):
            raise StaleScreenError
        fresh = [each for each in versus.received(trainer) if each.pk not in self._announced]
        self._announced.update(each.pk for each in fresh)
        names = ", ".join(each.challenger.name for each in fresh)
        return self._call_to_play() or (
            names and f"A challenge from {names}! Answer it under Versus."
        )

    def _call_to_play(self) -> str:
        account = self._session.trainer.account
        for call in calls_to(account) if account else ():
            fixture = call.subject
            assert isinstance(fixture, PlayerMatch)
            if (
                not fixture.match.done
                and (key := f"match {fixture.match.pk}") not in self._announced
            ):
                self._announced.add(key)
                return f"Your match in {fixture.tournament.name} is ready. See Versus, then Events."
        return ""

    def _overview(self, region: RegionMap) -> RenderableType:
        session = self._session
        deck = deck_summaries(session.trainer)
        rows = ([each.pokemon.name, *summary_cells(region.dex, each)] for each in deck[:MOST_SHOWN])
        parts: list[RenderableType] = [grid(rows)]
        if deck[MOST_SHOWN:]:
            parts.append(note(f"…and {len(deck) - MOST_SHOWN} more"))
        if aim := _in_words(next_goal(region, deck)):
            parts.append(Text.assemble(note("Next: "), aim))
        badges = badges_in_words(len(region.badges)) if region.bosses else ""
        title = dotted(session.trainer.name, WORLDS[session.trainer.world].name)
        return card(title, *parts, footer=dotted(badges, session.balance))


def _entry(label: str, activity: Activity, *, numbered: bool = True) -> Entry[Activity]:
    return Entry(label, activity, numbered=numbered, group=_GROUPS.get(activity, "Adventure"))


def _in_words(goal: Goal) -> str:
    boss, where = goal.boss, f" at {goal.place.area.name}" if goal.place else ""
    if boss is None:
        return where and f"Fill your pokédex{where}."
    prize = f" for the {boss.opponent.badge}" if boss.opponent.badge else ""
    aim = f"{boss.opponent.name}{prize}."
    if goal.outlook is None or goal.ready:
        return f"Challenge {aim}"
    return f"Train{where}, then beat {aim} {goal.outlook.in_words}"
