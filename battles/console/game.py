"""The main menu: one loop for every world."""

from collections.abc import Callable
from contextlib import suppress
from random import Random

from rich.console import RenderableType
from rich.text import Text

from battles.adventure.atlas import Atlas
from battles.adventure.goals import Goal, next_goal
from battles.adventure.purpose import Adventure
from battles.console import collection, events, exploring, menus, raising, saving, shopping, versus
from battles.console.drawing import card, dotted, grid, note, summary_cells
from battles.console.menus import Entry
from battles.console.opening import Opening
from battles.console.sitting import Sitting, present
from battles.console.terminal import OvertakenError, Terminal
from battles.console.worlds.script import Activity
from battles.models import Battle
from pokedex.worlds import WORLDS
from trainers.deck import deck_summaries
from trainers.locking import battle_of
from trainers.progress import badges_in_words

MOST_SHOWN = 6

_ACTIVITIES: dict[Activity, Callable[[Sitting], None]] = {
    "wild": exploring.wild,
    "roamer": exploring.roamer,
    "leaders": exploring.leaders,
    "stats": raising.stats,
    "deck": collection.deck,
    "box": collection.box,
    "pokedex": collection.pokedex,
    "bag": shopping.bag,
    "shop": shopping.shop,
    "centre": shopping.centre,
    "versus": versus.versus,
    "tournament": events.tournaments,
    "save": saving.save,
}


def play(terminal: Terminal, *, world: str, name: str | None, seed: int | None) -> None:
    """Every step is stored as it is taken, so stopping at any moment loses nothing."""
    random = None if seed is None else Random(seed)
    opening = Opening(terminal, world, random)
    if trainer := opening.ask() if name is None else opening.trainer_called(name):
        with present(terminal, trainer):
            _Home(Sitting(terminal, trainer, random)).run()


class _Home:
    def __init__(self, sitting: Sitting) -> None:
        self._sitting, self._terminal = sitting, sitting.terminal
        self._announced: set[str] = set()

    def run(self) -> None:
        sitting, terminal = self._sitting, self._terminal
        while True:
            sitting.refresh()
            with suppress(OvertakenError), terminal.refusals():
                if battle_id := battle_of(sitting.trainer):
                    self._resume(Battle.objects.get(pk=battle_id))
                    continue
                raising.answer_questions(sitting)
                if (activity := self._ask()) != "leave":
                    _ACTIVITIES[activity](sitting)
                else:
                    saving.settle(sitting)
                    terminal.say(sitting.script.goodbye.format(name=sitting.trainer.name), "title")
                    return

    def _resume(self, battle: Battle) -> None:
        self._terminal.heading(f"Your battle goes on: {battle.terms.title}")
        if battle.purpose == Adventure.key:
            exploring.play_out(self._sitting, battle)
        elif not events.resume(self._sitting, battle):
            versus.play_out(self._sitting, battle)

    def _ask(self) -> Activity:
        terminal, script = self._terminal, self._sitting.script
        entries = [Entry(label, activity) for label, activity in script.menu.items()]
        entries += [Entry(label, each, numbered=False) for label, each in script.extras.items()]
        terminal.show("", self._overview())
        if script.extras:
            terminal.say(f"You can also type: {', '.join(script.extras)}", "note")
        if news := self._news():
            terminal.say(news, "title")
        with terminal.watching(self._news):
            return menus.choose(terminal, "What next?", entries)

    def _news(self) -> str:
        trainer = self._sitting.trainer
        if battle_of(trainer):
            raise OvertakenError
        fresh = [each for each in versus.received(trainer) if each.pk not in self._announced]
        self._announced.update(each.pk for each in fresh)
        names = ", ".join(each.challenger.name for each in fresh)
        return names and f"A challenge from {names}! Answer it under Versus."

    def _overview(self) -> RenderableType:
        sitting, atlas = self._sitting, Atlas(self._sitting.trainer)
        deck = deck_summaries(sitting.trainer)
        rows = ([each.pokemon.name, *summary_cells(atlas.dex, each)] for each in deck[:MOST_SHOWN])
        parts: list[RenderableType] = [grid(rows)]
        if deck[MOST_SHOWN:]:
            parts.append(note(f"…and {len(deck) - MOST_SHOWN} more"))
        if aim := _in_words(next_goal(atlas, deck)):
            parts.append(Text.assemble(note("Next: "), aim))
        badges = badges_in_words(len(atlas.badges)) if atlas.rivals else ""
        title = dotted(sitting.trainer.name, WORLDS[sitting.trainer.world].name)
        return card(title, *parts, footer=dotted(badges, sitting.balance))


def _in_words(goal: Goal) -> str:
    rival, where = goal.rival, f" at {goal.place.area.name}" if goal.place else ""
    if rival is None:
        return where and f"Fill your pokédex{where}."
    prize = f" for the {rival.opponent.badge}" if rival.opponent.badge else ""
    aim = f"{rival.opponent.name}{prize}."
    if goal.ready:
        return f"Challenge {aim}"
    return f"Train{where} to level {rival.recommended_level}, then beat {aim}"
