"""A format's rules, frozen, so that an event can keep the ones that it began with."""

from typing import Literal

import msgspec

from battles.engine.rulesets import RULESETS
from battles.models.settings import BattleSettings
from pokedex.worlds.gen3.teams.clauses import TeamRules


class FormatRules(msgspec.Struct, frozen=True, kw_only=True):
    world: str
    slug: str
    name: str
    team_source: Literal["deck", "random", "built"] = "deck"
    team_size: int | None = None
    doubles: bool = False
    level: int | None = None
    clauses: tuple[str, ...] = ()
    bans: tuple[str, ...] = ()
    bank_seconds: int = 150
    turn_seconds: int = 10
    bank_cap_seconds: int | None = None
    hints: bool = True
    bag: bool = True

    @property
    def for_teams(self) -> TeamRules:
        return msgspec.convert(self, TeamRules, from_attributes=True)

    def settings(
        self, *, rated: bool = False, private: bool = False, timed: bool = False
    ) -> BattleSettings:
        return BattleSettings(
            title=self.name,
            format=self.slug,
            rules=frozenset(self.clauses).intersection(RULESETS[self.world].optional_rules),
            team_source=self.team_source,
            clauses=self.clauses,
            bans=self.bans,
            doubles=self.doubles,
            rated=rated,
            private=private,
            hints=self.hints,
            clock_always_on=rated or timed,
            bank_seconds=self.bank_seconds,
            turn_seconds=self.turn_seconds,
            bank_cap_seconds=self.bank_cap_seconds,
        )
