"""Moves that change a side, the weather, or who is on the field."""

from battles.engine.contract import Result
from battles.engine.events import Event, Mention, Ref
from battles.engine.gen3 import mentions
from battles.engine.gen3.choices import is_held
from battles.engine.gen3.conditions import explain
from battles.engine.gen3.definitions import Move
from battles.engine.gen3.state import BattleState, Pokemon
from battles.engine.gen3.switching import arrive, swap
from battles.engine.gen3.weather import start_weather

_FIELD_TURNS = 5
MAX_SPIKES = 3


class WeatherMove(Move):
    weather = ""

    def apply(self, battle: BattleState, user: Pokemon, target: Pokemon) -> None:
        if battle.weather != self.weather:
            start_weather(battle, user, self.weather, _FIELD_TURNS)


class RainDance(WeatherMove, effect="rain_dance"):
    weather = "rain"


class SunnyDay(WeatherMove, effect="sunny_day"):
    weather = "sun"


class Sandstorm(WeatherMove, effect="sandstorm"):
    weather = "sand"


class Hail(WeatherMove, effect="hail"):
    weather = "hail"


class Sport(Move):
    weakens = ""

    def apply(self, battle: BattleState, user: Pokemon, target: Pokemon) -> None:
        if self.weakens not in user.volatile.dampens:
            user.volatile.dampens += (self.weakens,)
            battle.say("dampened", user, Mention(self.weakens.title(), Ref("type", self.weakens)))


class MudSport(Sport, effect="mud_sport"):
    weakens = "electric"


class WaterSport(Sport, effect="water_sport"):
    weakens = "fire"


class Haze(Move, effect="haze"):
    def apply(self, battle: BattleState, user: Pokemon, target: Pokemon) -> None:
        for pokemon in battle.actives:
            pokemon.volatile.stages = {}
        battle.say("hazed", user)


# One side


class Screen(Move):
    def apply(self, battle: BattleState, user: Pokemon, target: Pokemon) -> None:
        screens, screen = battle.sides[user.side].screens, self.record.special
        if screen not in screens:
            screens[screen] = _FIELD_TURNS
            battle.say(f"{screen}_began", user)


class Reflect(Screen, effect="reflect"): ...


class LightScreen(Screen, effect="light_screen"): ...


class Mist(Screen, effect="mist"): ...


class Safeguard(Screen, effect="safeguard"): ...


class BrickBreak(Move, effect="brick_break"):
    def own_damage(self, battle: BattleState, user: Pokemon, target: Pokemon, hit: int) -> None:
        """The screens are gone before the damage is worked out."""
        for screen in ("reflect", "light_screen"):
            if battle.sides[1 - user.side].screens.pop(screen, 0):
                ended = Event(
                    f"{screen}_ended", 1 - user.side, cause=self.name, source=self.of(user).ref
                )
                battle.events.append(ended)


class Spikes(Move, effect="spikes"):
    def apply(self, battle: BattleState, user: Pokemon, target: Pokemon) -> None:
        side = battle.sides[1 - user.side]
        if side.spikes < MAX_SPIKES:
            side.spikes += 1
            battle.events.append(Event("spikes_laid", side.index))


class RapidSpin(Move, effect="rapid_spin"):
    def after_strike(self, battle: BattleState, user: Pokemon) -> None:
        volatile, side = user.volatile, battle.sides[user.side]
        if volatile.seeded:
            battle.say("freed", user, mentions.LEECH_SEED)
        if volatile.bound_by:
            battle.say("freed", user, battle.catalogue.moves[volatile.bound_by].mention)
        if side.spikes:
            battle.say("spikes_cleared", user)
        volatile.seeded, volatile.bound_by, volatile.bind_turns, side.spikes = False, "", 0, 0


# Leaving


class BatonPass(Move, effect="baton_pass"):
    def apply(self, battle: BattleState, user: Pokemon, target: Pokemon) -> None:
        if battle.sides[user.side].reserves():
            user.volatile.passing_baton = True
            battle.say("passing_baton", user)


class ForceSwitch(Move, effect="force_switch"):
    def apply(self, battle: BattleState, user: Pokemon, target: Pokemon) -> None:
        side = battle.sides[target.side]
        if not target.hp or not (battle.wild or side.reserves()):
            return
        if target.ability.anchors:
            explain(battle, target, "ability_protects")
        elif target.volatile.rooted:
            battle.say("anchored", target)
        elif not battle.wild:
            place, dragged = target.place, battle.luck.pick("reserve", side.reserves())
            battle.spots[place].pending = ""
            swap(battle, place, dragged.slot, dragger=user)
            arrive(battle, dragged)
        elif self._scares_off(battle, user.build.level, target.build.level):
            battle.say("blown_away", target)
            battle.finish(Result(None, "fled"))

    @staticmethod
    def _scares_off(battle: BattleState, level: int, target_level: int) -> bool:
        return (
            level >= target_level
            or battle.luck.number("scare", 1, level + target_level) > target_level // 4
        )


class Teleport(Move, effect="teleport"):
    def apply(self, battle: BattleState, user: Pokemon, target: Pokemon) -> None:
        trapped = is_held(user) or battle.foe_of(user).ability.traps(user)
        if battle.wild and (not trapped or user.ability.always_escapes):
            battle.say("teleported", user)
            battle.finish(Result(None, "fled"))
