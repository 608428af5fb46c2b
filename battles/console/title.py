"""From the title to a trainer: a new game, one to continue, or a file to load."""

from collections.abc import Callable
from functools import partial
from random import Random

from rich.align import Align
from rich.text import Text

from battles.console import saving
from battles.console.ui import menus, prompts
from battles.console.ui.drawing import card, note, type_tags
from battles.console.ui.menus import Entry
from battles.console.ui.terminal import Terminal
from battles.console.worlds import CONSOLE_MENUS
from common.errors import RefusedError
from pokedex.snapshots import current_dex
from pokedex.worlds import WORLDS
from trainers.collection.starters import find_trainer, start_trainer, starters_of
from trainers.models import Pokemon, Trainer
from trainers.worlds import OWNERSHIP_RULES

_TITLE = """\
█▀█ █▀█ █ █ █▀▀ █▀▄ ▄▀▄ ▀█▀ ▀█▀ █   █▀▀
█▀▀ █ █ █▀▄ █▀  █▀▄ █▀█  █   █  █   █▀
▀   ▀▀▀ ▀ ▀ ▀▀▀ ▀▀  ▀ ▀  ▀   ▀  ▀▀▀ ▀▀▀"""


class TitleScreen:
    def __init__(self, terminal: Terminal, world: str, random: Random | None) -> None:
        self._terminal, self._world, self._random = terminal, world, random

    def trainer_called(self, name: str) -> Trainer:
        """Made if there is none."""
        if trainer := find_trainer(self._world, name):
            return trainer
        self._show_title()
        return self.new_game(name)

    def ask(self) -> Trainer | None:
        """None if the player leaves without one."""
        self._show_title()
        while True:
            known = Trainer.objects.filter(world=self._world)
            entries: list[Entry[Callable[[], Trainer | None]]] = [
                Entry("New game", self.new_game),
                Entry("Continue", self._continue, blocked="" if known.exists() else "No game yet."),
                Entry("Load a file", partial(saving.load_at_start, self._terminal)),
                Entry("Another world", self._change_world),
            ]
            if (way := menus.pick(self._terminal, "Shall we?", entries, back="Leave")) is None:
                return None
            with self._terminal.refusals():
                if trainer := way():
                    return trainer

    def _show_title(self) -> None:
        world = WORLDS[self._world]
        title = Text("PokéBattle" if self._terminal.plain else _TITLE, "title")
        parts = map(Align.center, (title, note(world.tagline)))
        title_card = card("", *parts, footer=world.name)
        (self._terminal.pin if self._terminal.is_full_screen else self._terminal.show)(title_card)

    def _change_world(self) -> None:
        entries = [Entry(each.name, each.key, [note(each.tagline)]) for each in WORLDS.values()]
        self._world = menus.pick(self._terminal, "Which world?", entries) or self._world
        self._show_title()

    def _continue(self) -> Trainer | None:
        known = Trainer.objects.filter(world=self._world)
        return prompts.pick_trainer(self._terminal, "As whom?", known)

    def new_game(self, name: str = "") -> Trainer:
        terminal, world_menus = self._terminal, CONSOLE_MENUS[self._world]
        terminal.say()
        for line in world_menus.welcome:
            terminal.narrate(line)
        terminal.say()
        name = name or self._ask_name()
        starters = self._ask_starters(world_menus.starter_question)
        nickname = ""
        if len(starters) == 1:
            question = "A nickname for it, or Enter for none"
            nickname = prompts.ask_field(terminal, question, Pokemon, "nickname")
        trainer = start_trainer(
            world=self._world, name=name, starters=starters, nickname=nickname, random=self._random
        )
        terminal.narrate(world_menus.send_off.format(name=trainer.name), "good")
        return trainer

    def _ask_name(self) -> str:
        while True:
            name = prompts.ask_field(self._terminal, "What is your name?", Trainer, "name")
            if find_trainer(self._world, name) is None:
                return name
            self._terminal.say(f"There is already a trainer called {name}.", "bad")

    def _ask_starters(self, question: str) -> list[str]:
        dex, count = current_dex(self._world), OWNERSHIP_RULES[self._world].starter_count
        offered, picked = starters_of(self._world), list[str]()
        if len(offered) < count:
            raise RefusedError("This world has too few starters: its admin must add some.")
        while len(picked) < count:
            entries = [
                Entry(
                    each.name,
                    each.slug,
                    [type_tags(dex, each.types)],
                    "Already yours." * (each.slug in picked),
                )
                for each in offered
            ]
            asked = f"{question} ({len(picked) + 1} of {count})" if count > 1 else question
            picked.append(menus.choose(self._terminal, asked, entries))
        return picked
