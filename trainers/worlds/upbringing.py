"""What differs between worlds in owning a Pokémon."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from random import Random
from typing import Any, ClassVar

from pokedex.dex import AnyDex
from trainers.models import Pokemon, Trainer

BattleForm = dict[str, Any]
"""A Pokémon as plain JSON values, in the form that its world's ruleset reads."""


@dataclass(frozen=True, kw_only=True)
class Summary:
    """An owned Pokémon as any screen shows it."""

    pokemon: Pokemon
    types: tuple[str, ...]
    hp: int
    max_hp: int
    status: str = ""
    shiny: bool = False
    moves: tuple[str, ...] = ()
    level_progress: int = 0
    """Percent of the way to the next level."""
    needs_healing: bool = False


class Upbringing(ABC):
    world: ClassVar[str]
    details: ClassVar[tuple[str, ...]]
    """The relations to load with each Pokémon."""
    deck_size: ClassVar[int | None]
    """None when everything owned is in the deck."""
    starter_count: ClassVar[int] = 1
    starting_money: ClassVar[int] = 0
    starting_bag: ClassVar[Mapping[str, int]] = {}

    @abstractmethod
    def starter(self, dex: AnyDex, species: str, random: Random) -> BattleForm: ...

    @abstractmethod
    def store(self, dex: AnyDex, trainer: Trainer, form: BattleForm) -> Pokemon:
        """Makes the rows of a newly owned Pokémon, in the box."""

    @abstractmethod
    def battle_form(self, dex: AnyDex, pokemon: Pokemon, *, healed: bool) -> BattleForm: ...

    @abstractmethod
    def summary(self, dex: AnyDex, pokemon: Pokemon) -> Summary: ...

    def heal(self, trainer: Trainer) -> None:
        trainer.pokemon.exclude(hp=None).update(hp=None)
