"""What an adventure battle brought, as its seat keeps it for the result card and the console."""

import msgspec
from msgspec import Struct

from battles.models import Battle, Seat
from pokedex.dex.records import Opponent
from trainers.collection.experience import Gain
from trainers.worlds import OWNERSHIP_RULES


class Catch(Struct, frozen=True, kw_only=True):
    pokemon_id: int
    species: str
    name: str
    level: int
    shiny: bool
    boxed: bool
    first: bool
    """Whether it is new to the trainer's pokédex."""


class Report(Struct, kw_only=True, omit_defaults=True):
    gains: list[Gain] = []
    money: int = 0
    catch: Catch | None = None
    badge: str = ""
    item: str = ""
    """The name of an opponent's reward."""
    opened: list[str] = []
    """The names of the areas that the badge opens."""
    hall_of_fame: bool = False
    notes: list[str] = []

    def lines(self, world: str) -> list[str]:
        """All of it, in sentences."""
        grown = [line for gain in self.gains for line in gain.growth.lines]
        return [*self.headlines(world), *grown]

    def headlines(self, world: str) -> list[str]:
        """All but the gains."""
        lines = []
        if catch := self.catch:
            home = "went to your box" if catch.boxed else "joined your deck"
            lines.append(f"{catch.name} {home}.{' It’s new to your pokédex!' * catch.first}")
        if self.hall_of_fame:
            lines.append("Congratulations! You and your team enter the hall of fame.")
        if self.badge:
            lines.append(f"You earned the {self.badge}!")
        if self.money:
            lines.append(f"You won {OWNERSHIP_RULES[world].money(self.money)}.")
        if self.item:
            lines.append(f"You received {self.item}.")
        if self.opened:
            lines.append(f"Now open: {', '.join(self.opened)}.")
        return [*lines, *self.notes]


def report_of(seat: Seat) -> Report:
    return msgspec.convert(seat.report, Report)


def opponent_of(battle: Battle) -> Opponent | None:
    """As they were when it began."""
    return battle.dex.opponents.get(battle.origin.get("opponent", ""))


def parting_words(battle: Battle) -> str:
    opponent = opponent_of(battle)
    if opponent is None or battle.winner is None:
        return ""
    return opponent.when_winning if battle.winner else opponent.when_beaten
