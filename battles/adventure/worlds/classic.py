from random import Random

import msgspec

from battles.adventure.worlds.base import Earnings, Fight, Team
from battles.adventure.worlds.small import SmallAdventure
from pokedex.worlds.classic import raising
from pokedex.worlds.classic.records import ClassicDex
from pokedex.worlds.classic.sets import ClassicSet
from trainers.collection.experience import Share
from trainers.worlds.base import BattleForm, as_form


class ClassicAdventure(SmallAdventure):
    world = "classic"
    has_wild = False

    def roaming_team(
        self, dex: ClassicDex, deck: Team, badges: int, random: Random
    ) -> list[BattleForm]:
        return [as_form(raising.roaming_foe(dex, deck[0]["level"], random))]

    def earnings(self, fight: Fight) -> Earnings:
        if fight.result.winner != 0:
            return Earnings({})
        loser = msgspec.convert(fight.foes[0], ClassicSet)
        effort = fight.dex.species[loser.species].effort
        return Earnings({0: Share(raising.win_experience(fight.dex, loser), effort)})


ADVENTURE = ClassicAdventure()
