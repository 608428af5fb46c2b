"""What differs between worlds in meeting foes and being paid for beating them."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, ClassVar, NamedTuple

from battles.engine.contract import Condition, Result, SideOutcome
from pokedex.dex import AnyDex
from pokedex.dex.records import Area, Opponent
from trainers.collection.experience import Share
from trainers.models import Pokemon
from trainers.worlds.base import BattleForm

Team = Sequence[Mapping[str, Any]]


@dataclass(frozen=True, kw_only=True)
class Fight:
    """A battle that has ended, from one trainer's side."""

    dex: AnyDex
    """The battle's own, which may be older than the database's."""
    team: Team
    foes: Team
    wild: bool
    result: Result
    own: SideOutcome
    random: Random


class Earnings(NamedTuple):
    shares: Mapping[int, Share]
    """By slot in the team."""
    money: int = 0
    """Besides an opponent's prize."""


class AdventureRules(ABC):
    """Areas and opponents are data: a world with none in its Dex simply shows none."""

    world: ClassVar[str]
    has_wild: ClassVar[bool] = True
    heals_after_loss: ClassVar[bool] = False

    @abstractmethod
    def earnings(self, fight: Fight) -> Earnings:
        """For a battle that was not lost: it may have been fled or drawn."""

    def wild_foe(self, dex: AnyDex, deck: Team, area: Area | None, random: Random) -> BattleForm:
        """The area is None in a world that has none."""
        raise NotImplementedError

    def team_of(self, dex: AnyDex, opponent: Opponent, random: Random) -> list[BattleForm]:
        """The team of an opponent that has one."""
        raise NotImplementedError

    def roaming_team(
        self, dex: AnyDex, deck: Team, badges: int, random: Random
    ) -> list[BattleForm]:
        """A team for a roaming trainer that has none of its own."""
        raise NotImplementedError

    def carry_over(self, dex: AnyDex, pokemon: Pokemon, condition: Condition) -> None:
        """Saves what lasts of a battle, given the battle's Dex. By default nothing does."""
        return

    def captive(self, dex: AnyDex, form: Mapping[str, Any], condition: Condition) -> BattleForm:
        """A wild Pokémon as it is kept, given today's Dex, which still has its species."""
        return dict(form)
