"""What differs between worlds in owning a Pokémon.

Methods that change a Pokémon save it. Their caller has locked its trainer.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import Any, ClassVar

import msgspec

from pokedex.dex import AnyDex
from pokedex.dex.growth import Stats
from pokedex.models import Item
from pokedex.models.base import Entry
from pokedex.worlds import WORLDS
from trainers.models import Pokemon, Trainer
from trainers.worlds.facts import EvolutionOption, Growth, ItemUse, MoveLine, Sheet, Summary

BattleForm = dict[str, Any]
"""A Pokémon as plain JSON values, in the form that its world's ruleset reads."""

NO_EFFECT = "It would have no effect."


class OwnershipRules(ABC):
    world: ClassVar[str]
    noun: ClassVar[str] = "Pokémon"
    set_class: type[msgspec.Struct]
    """What a `BattleForm` of this world reads as."""
    details: ClassVar[tuple[str, ...]]
    """The relations to load with each Pokémon."""
    deck_size: ClassVar[int | None]
    """None when everything owned is in the deck."""
    smallest_deck: ClassVar[int] = 1
    has_box: ClassVar[bool] = False
    has_centre: ClassVar[bool] = False
    picks_moves: ClassVar[bool] = False
    """Whether a Pokémon's moves are rows of its own, and not simply its species'."""
    money_format: ClassVar[str] = ""
    """Such as `{:,} Supcoins`. Empty in a world without money."""
    pockets: ClassVar[tuple[str, ...]] = ("Items",)
    """The headings that the shop and the bag list items under, in order."""
    starter_count: ClassVar[int] = 1
    starting_money: ClassVar[int] = 0
    starting_bag: ClassVar[Mapping[str, int]] = {}

    @abstractmethod
    def starter(self, dex: AnyDex, species: str, random: Random) -> BattleForm: ...

    @abstractmethod
    def store(self, dex: AnyDex, newcomers: Sequence[tuple[Pokemon, BattleForm]]) -> None:
        """Fills in and saves the rows of newly owned Pokémon, in a fixed number of queries."""

    @abstractmethod
    def battle_form(self, dex: AnyDex, pokemon: Pokemon, *, healed: bool) -> BattleForm: ...

    @abstractmethod
    def summary(self, dex: AnyDex, pokemon: Pokemon) -> Summary: ...

    @abstractmethod
    def sheet(self, dex: AnyDex, pokemon: Pokemon) -> Sheet: ...

    @abstractmethod
    def grow(
        self, dex: AnyDex, pokemon: Pokemon, experience: int, effort: Stats, random: Random
    ) -> Growth:
        """Gives what a battle has earned, with every level that follows."""

    @abstractmethod
    def newcomer(self, dex: AnyDex, species: str, level: int, random: Random) -> BattleForm:
        """A Pokémon of any species and level, as an admin gives it."""

    @abstractmethod
    def faults(self, dex: AnyDex, form: BattleForm) -> Iterator[str]:
        """Why no trainer could have raised it. The Dex has all its `content_of`."""

    def content_of(self, form: BattleForm) -> Iterator[tuple[str, str]]:
        """All that it names, each as a section of the Dex and a slug."""
        yield "species", form["species"]

    def match_experience(self, level: int, beaten_levels: Sequence[int]) -> int:
        """What each of the winner's Pokémon gains from PvP, practice or a tournament."""
        return 0

    def heal(self, trainer: Trainer) -> None:
        trainer.pokemon.exclude(hp=None).update(hp=None)

    def money(self, amount: int) -> str:
        return self.money_format.format(amount)

    def move_line(self, dex: AnyDex, slug: str) -> MoveLine:
        move = dex.moves[slug]
        return MoveLine(slug, move.name, move.type, "", WORLDS[self.world].describe_move(dex, move))

    # Items. By default none has a use outside battle, and none can be held.

    def gift_name(self, dex: AnyDex, item: Any) -> str:
        """An item's name where no description stands beside it."""
        return str(item.name)

    def describe_item(self, dex: AnyDex, item: Any) -> str:
        return WORLDS[self.world].describe_item(dex, item)

    def pocket_of(self, item: Any) -> str:
        return self.pockets[0]

    def leads_its_pocket(self, item: Any) -> bool:
        """Whether it is listed before the rest, as what a player most often comes for."""
        return False

    def is_usable(self, item: Any) -> bool:
        """Whether it is ever of use on a Pokémon outside battle, evolving apart."""
        return False

    def move_taught_by(self, item: Any) -> str | None:
        return None

    def item_use(self, dex: AnyDex, pokemon: Pokemon, item: Any) -> ItemUse:
        return ItemUse(NO_EFFECT)

    def use_item(
        self, dex: AnyDex, pokemon: Pokemon, item: Any, move: str, random: Random
    ) -> list[str]:
        """Applies an item that `item_use` allows, and says what it did."""
        raise NotImplementedError

    def is_holdable(self, dex: AnyDex, item: Any) -> bool:
        return False

    def swap_held(self, pokemon: Pokemon, item: Item | None) -> Item | None:
        """Makes it hold this, and returns what it held before."""
        return None

    # Choices in raising. By default moves and evolutions come by themselves, in `grow`.

    def recallable_moves(self, dex: AnyDex, pokemon: Pokemon) -> list[str]:
        """What the move reminder could teach it, known moves included."""
        return []

    def evolution_options(self, dex: AnyDex, pokemon: Pokemon) -> list[EvolutionOption]:
        return []

    def evolve(self, dex: AnyDex, pokemon: Pokemon, into: str) -> tuple[Growth, list[BattleForm]]:
        """Takes a qualified prospect. Also returns any new Pokémon that this leaves behind."""
        raise NotImplementedError


def as_form(pokemon: msgspec.Struct) -> BattleForm:
    form: BattleForm = msgspec.to_builtins(pokemon)
    return form


def keys_by_slug(table: type[Entry], world: str) -> dict[str, int]:
    return dict(table._default_manager.filter(world=world).order_by().values_list("slug", "pk"))
