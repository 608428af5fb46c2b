"""Attacks whose power or type is worked out as they are used."""

from bisect import bisect_right

from battles.engine.gen3.accuracy import is_accurate
from battles.engine.gen3.conditions import cure
from battles.engine.gen3.damage import attack_damage
from battles.engine.gen3.definitions import Move
from battles.engine.gen3.health import recover
from battles.engine.gen3.state import BattleState, Pokemon
from battles.engine.gen3.weather import WEATHER_TYPES
from pokedex.worlds.gen3.hidden_power import hidden_power_of


class VariablePower(Move):
    def own_damage(self, battle: BattleState, user: Pokemon, target: Pokemon, hit: int) -> int:
        power = self.power_against(battle, user, target) or 1
        return attack_damage(battle, user, target, self, power)

    def power_against(self, battle: BattleState, user: Pokemon, target: Pokemon) -> int:
        raise NotImplementedError


class HiddenPower(VariablePower, effect="hidden_power"):
    always_counterable = True

    def as_used_by(self, user: Pokemon, weather: str) -> Move:
        return self.of_type(hidden_power_of(user.volatile.copied_ivs or user.build.ivs).type)

    def power_against(self, battle: BattleState, user: Pokemon, target: Pokemon) -> int:
        return hidden_power_of(user.volatile.copied_ivs or user.build.ivs).power


class WeatherBall(VariablePower, effect="weather_ball"):
    def as_used_by(self, user: Pokemon, weather: str) -> Move:
        return self.of_type(WEATHER_TYPES.get(weather, self.record.type))

    def power_against(self, battle: BattleState, user: Pokemon, target: Pokemon) -> int:
        return self.power * (2 if battle.felt_weather() else 1)


class Return(VariablePower, effect="return"):
    def power_against(self, battle: BattleState, user: Pokemon, target: Pokemon) -> int:
        return user.build.happiness * 2 // 5


class Frustration(VariablePower, effect="frustration"):
    def power_against(self, battle: BattleState, user: Pokemon, target: Pokemon) -> int:
        return (255 - user.build.happiness) * 2 // 5


class Eruption(VariablePower, effect="eruption"):
    def power_against(self, battle: BattleState, user: Pokemon, target: Pokemon) -> int:
        return self.power * user.hp // user.max_hp


class Flail(VariablePower, effect="flail"):
    def power_against(self, battle: BattleState, user: Pokemon, target: Pokemon) -> int:
        band = bisect_right((2, 5, 10, 17, 33), 48 * user.hp // user.max_hp)
        return (200, 150, 100, 80, 40, 20)[band]


class LowKick(VariablePower, effect="low_kick"):
    def power_against(self, battle: BattleState, user: Pokemon, target: Pokemon) -> int:
        weight = battle.catalogue.dex.species[target.species].weight_hg
        return 20 + 20 * bisect_right((100, 250, 500, 1000, 2000), weight)


class Facade(VariablePower, effect="facade"):
    def power_against(self, battle: BattleState, user: Pokemon, target: Pokemon) -> int:
        return self.power * (2 if user.status not in ("", "slp") else 1)


class Revenge(VariablePower, effect="revenge"):
    def power_against(self, battle: BattleState, user: Pokemon, target: Pokemon) -> int:
        return self.power * (2 if user.volatile.hurt_by & target.bit else 1)


class SmellingSalts(VariablePower, effect="smelling_salts"):
    def power_against(self, battle: BattleState, user: Pokemon, target: Pokemon) -> int:
        return self.power * (2 if target.status == "par" else 1)

    def apply(self, battle: BattleState, user: Pokemon, target: Pokemon) -> None:
        if target.status == "par" and target.hp:
            cure(battle, target, "par")


class FuryCutter(VariablePower, effect="fury_cutter"):
    def power_against(self, battle: BattleState, user: Pokemon, target: Pokemon) -> int:
        return self.power << self._streak(user)

    def apply(self, battle: BattleState, user: Pokemon, target: Pokemon) -> None:
        user.volatile.cutter_streak, user.volatile.cutter_turns = min(self._streak(user) + 1, 4), 2

    @staticmethod
    def _streak(user: Pokemon) -> int:
        return user.volatile.cutter_streak if user.volatile.cutter_turns else 0


class SpitUp(Move, effect="spit_up"):
    def begin(self, battle: BattleState, user: Pokemon, foe: Pokemon) -> Move | None:
        stored, user.volatile.stockpile = user.volatile.stockpile, 0
        return self.but(power=100 * stored) if stored else self.fail(battle, user)


class Magnitude(Move, effect="magnitude"):
    def begin(self, battle: BattleState, user: Pokemon, foe: Pokemon) -> Move:
        size = battle.luck.weighted("magnitude", range(4, 11), (5, 10, 20, 30, 20, 10, 5))
        battle.say("magnitude", user, amount=size)
        return self.but(power=(10, 30, 50, 70, 90, 110, 150)[size - 4])


class Present(Move, effect="present"):
    def begin(self, battle: BattleState, user: Pokemon, foe: Pokemon) -> Move:
        if power := battle.luck.weighted("present", (0, 40, 80, 120), (2, 4, 3, 1)):
            return self.but(power=power)
        return self.but(is_attack=False, flags=self.flags | {"checks_type"})

    def apply(self, battle: BattleState, user: Pokemon, target: Pokemon) -> None:
        if not self.is_attack:
            recover(battle, target, target.max_hp // 4)


class TripleKick(Move, effect="triple_kick"):
    def own_hits(self, battle: BattleState, user: Pokemon, target: Pokemon) -> int:
        hits = 1
        while hits < self.record.max_hits and is_accurate(battle, user, target, self):
            hits += 1
        return hits

    def own_damage(self, battle: BattleState, user: Pokemon, target: Pokemon, hit: int) -> int:
        return attack_damage(battle, user, target, self, self.power * (hit + 1))


class BeatUp(Move, effect="beat_up"):
    """One typeless hit for each healthy team member, from base stats alone."""

    def as_used_by(self, user: Pokemon, weather: str) -> Move:
        return self.of_type(None).but(physical=self.physical, strikes_again=True)

    def begin(self, battle: BattleState, user: Pokemon, foe: Pokemon) -> Move | None:
        team = battle.sides[user.side].team
        gang = [pokemon for pokemon in team if pokemon.hp and not pokemon.status]
        return self.but(_gang=gang) if gang else self.fail(battle, user)

    _gang: list[Pokemon]

    def own_hits(self, battle: BattleState, user: Pokemon, target: Pokemon) -> int:
        return len(self._gang)

    def own_damage(self, battle: BattleState, user: Pokemon, target: Pokemon, hit: int) -> int:
        species = battle.catalogue.dex.species
        attack = species[self._gang[hit].build.species].stats.atk
        defence = species[target.build.species].stats.def_ or 1
        return attack_damage(battle, user, target, self, self.power or 10, (attack, defence))
