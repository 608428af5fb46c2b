"""What the small worlds' adventures share. They bundle no areas, but a host may add some."""

from random import Random

from battles.adventure.worlds.base import AdventureRules, Team
from pokedex.dex import AnyDex
from pokedex.dex.records import Area, Opponent
from pokedex.worlds import WORLDS
from trainers.worlds import OWNERSHIP_RULES
from trainers.worlds.base import BattleForm, as_form


class SmallAdventure(AdventureRules):
    def team_of(self, dex: AnyDex, opponent: Opponent, random: Random) -> list[BattleForm]:
        newcomer = OWNERSHIP_RULES[self.world].newcomer
        return [newcomer(dex, each.species, each.level, random) for each in opponent.team]

    def roaming_team(
        self, dex: AnyDex, deck: Team, badges: int, random: Random
    ) -> list[BattleForm]:
        team = []
        for form in deck:
            counterpart = next(WORLDS[self.world].counterparts(dex, dict(form), random), None)
            twin = OWNERSHIP_RULES[self.world].newcomer(dex, form["species"], form["level"], random)
            team.append(as_form(counterpart) if counterpart else twin)
        return team

    def resident_of(self, dex: AnyDex, area: Area, random: Random) -> BattleForm:
        return OWNERSHIP_RULES[self.world].newcomer(dex, *area.draw(random), random)
