"""Moves that restore HP or cure."""

from battles.engine.gen3.conditions import (
    REST_TURNS,
    clear_status,
    cure,
    explain,
    obstacle_to_sleep,
    set_status,
)
from battles.engine.gen3.definitions import Move
from battles.engine.gen3.health import recover, set_hp
from battles.engine.gen3.state import BattleState, Pokemon
from battles.engine.gen3.stats import scaled


class Rest(Move, effect="rest"):
    def apply(self, battle: BattleState, user: Pokemon, target: Pokemon) -> None:
        if user.status == "slp" or not user.hp:
            return
        if user.hp == user.max_hp:
            battle.say("hp_full", user)
        elif obstacle := obstacle_to_sleep(battle, user, by_foe=False):
            explain(battle, user, obstacle)
        else:
            set_status(battle, user, "slp", user, REST_TURNS)
            recover(battle, user, user.max_hp)


class WeatherHeal(Move, effect="weather_heal"):
    def apply(self, battle: BattleState, user: Pokemon, target: Pokemon) -> None:
        share = {"": 6, "sun": 8}.get(battle.felt_weather(), 3)
        recover(battle, user, user.max_hp * share // 12)


class Swallow(Move, effect="swallow"):
    def apply(self, battle: BattleState, user: Pokemon, target: Pokemon) -> None:
        stored, user.volatile.stockpile = user.volatile.stockpile, 0
        if stored:
            recover(battle, user, scaled(user.max_hp, 2**stored / 8))


class Wish(Move, effect="wish"):
    def apply(self, battle: BattleState, user: Pokemon, target: Pokemon) -> None:
        spot = battle.spots[user.place]
        if not spot.wish_turns:
            spot.wish_turns = 2
            battle.say("wished", user)


class Ingrain(Move, effect="ingrain"):
    def apply(self, battle: BattleState, user: Pokemon, target: Pokemon) -> None:
        if not user.volatile.rooted:
            user.volatile.rooted = True
            battle.say("rooted", user)


class PainSplit(Move, effect="pain_split"):
    def apply(self, battle: BattleState, user: Pokemon, target: Pokemon) -> None:
        if user.hp and target.hp:
            average = (user.hp + target.hp) // 2
            set_hp(battle, target, average, "spent")
            set_hp(battle, user, average, "pain_shared")


class Refresh(Move, effect="refresh"):
    def apply(self, battle: BattleState, user: Pokemon, target: Pokemon) -> None:
        if user.status not in ("", "slp", "frz"):
            cure(battle, user, user.status)


class HealBell(Move, effect="heal_bell"):
    def apply(self, battle: BattleState, user: Pokemon, target: Pokemon) -> None:
        battle.say("team_cured", user)
        for pokemon in battle.sides[user.side].team:
            if not (pokemon.ability.blocks_sound and "sound" in self.flags):
                clear_status(pokemon)
            elif pokemon.status and pokemon.seen:
                explain(battle, pokemon, "ability_protects")
