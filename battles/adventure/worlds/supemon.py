from collections.abc import Mapping
from random import Random
from typing import Any

import msgspec

from battles.adventure.worlds.base import Earnings, Fight, Team
from battles.adventure.worlds.small import SmallAdventure
from battles.engine.contract import Condition
from pokedex.dex.records import Area
from pokedex.worlds.supemon import raising
from pokedex.worlds.supemon.records import SupemonDex
from pokedex.worlds.supemon.sets import SupemonSet
from trainers.collection.experience import Share
from trainers.models import Pokemon
from trainers.worlds.base import BattleForm, as_form
from trainers.worlds.supemon import SupemonOwnership


class SupemonAdventure(SmallAdventure):
    world = "supemon"

    def wild_foe(
        self, dex: SupemonDex, deck: Team, area: Area | None, random: Random
    ) -> BattleForm:
        if area:
            return self.resident_of(dex, area, random)
        owned = msgspec.convert(deck, list[SupemonSet])
        selected = next((each for each in owned if each.current_hp), owned[0])
        return as_form(raising.wild_foe(dex, selected, random))

    def earnings(self, fight: Fight) -> Earnings:
        if fight.result.winner != 0:
            return Earnings({})
        (knockout,) = fight.own.knockouts
        foe = msgspec.convert(fight.foes[knockout.slot], SupemonSet)
        reward = raising.win_reward(foe, fight.random)
        return Earnings(dict.fromkeys(knockout.faced_by, Share(reward.experience)), reward.money)

    def carry_over(self, dex: SupemonDex, pokemon: Pokemon, condition: Condition) -> None:
        after = msgspec.convert(condition.pokemon, SupemonSet)
        ownership = SupemonOwnership()
        before = ownership.set_of(pokemon)
        if (after.level, after.current_hp) != (before.level, before.current_hp):
            ownership.update(pokemon, after)

    def captive(self, dex: SupemonDex, form: Mapping[str, Any], condition: Condition) -> BattleForm:
        return {**form, "hp": condition.hp}


ADVENTURE = SupemonAdventure()
