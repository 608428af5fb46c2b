from random import Random

import msgspec

from battles.adventure.worlds.base import Earnings, Fight, Team
from battles.adventure.worlds.small import SmallAdventure
from battles.engine.contract import Result
from pokedex.dex.records import Area
from pokedex.worlds.elemental import raising
from pokedex.worlds.elemental.records import ElementalDex
from pokedex.worlds.elemental.sets import ElementalSet
from trainers.collection.experience import Share
from trainers.worlds.base import BattleForm, as_form


class ElementalAdventure(SmallAdventure):
    world = "elemental"

    def wild_foe(
        self, dex: ElementalDex, deck: Team, area: Area | None, random: Random
    ) -> BattleForm:
        if area:
            return self.resident_of(dex, area, random)
        return as_form(raising.wild_foe(dex, msgspec.convert(deck, list[ElementalSet]), random))

    def earnings(self, fight: Fight) -> Earnings:
        if fight.result != Result(0, "knockout"):
            return Earnings({})
        beaten = [fight.foes[each.slot]["level"] for each in fight.own.knockouts]
        shares = {
            slot: Share(
                raising.wild_experience(form["level"], beaten[0])
                if fight.wild
                else raising.pvp_experience(form["level"], beaten)
            )
            for slot, form in enumerate(fight.team)
        }
        return Earnings(shares)


ADVENTURE = ElementalAdventure()
