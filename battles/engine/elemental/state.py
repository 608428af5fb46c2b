"""Elemental's fighters and sides."""

from typing import Literal, get_args

from msgspec import Struct

from battles.engine.small.context import StepContext
from battles.engine.small.state import BattleState, Fighter, Side
from pokedex.worlds.elemental.records import Ailment

EffectKind = Literal[Ailment, "life", "energy", "resistance"]
AILMENTS = get_args(Ailment)


class Effect(Struct, frozen=True):
    """Something that lasts. A new one replaces another of its kind."""

    kind: EffectKind
    amount: int
    turns: int


class Casting(Struct, frozen=True):
    """A skill that has been used, and is about to land or is waiting to."""

    skill: str
    level: int


class Elemental(Fighter, kw_only=True):
    energy: int
    max_energy: int
    regeneration: int
    resistance: int
    effects: tuple[Effect, ...] = ()
    ready_on: dict[str, int] = {}
    """The turn on which each skill with a cooldown can be used again."""

    def effect(self, kind: EffectKind) -> Effect | None:
        return next((effect for effect in self.effects if effect.kind == kind), None)

    @property
    def current_resistance(self) -> int:
        bonus = self.effect("resistance")
        return self.resistance + (bonus.amount if bonus else 0)


class ElementalSide(Side[Elemental], kw_only=True):
    waiting: tuple[Casting, ...] = ()
    """What will land on the next Pokémon that this side switches in."""


ElementalBattle = BattleState[ElementalSide]
ElementalContext = StepContext[ElementalSide]
