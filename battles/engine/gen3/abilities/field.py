"""Abilities that act on entering, leaving or standing on the field."""

from battles.engine.gen3 import mentions
from battles.engine.gen3.conditions import cure
from battles.engine.gen3.definitions import NO_ABILITY, Ability
from battles.engine.gen3.health import heal
from battles.engine.gen3.state import BattleState, Pokemon
from battles.engine.gen3.stats import MAX_STAGE, resists_drop, shift_stage
from battles.engine.gen3.switching import is_grounded
from battles.engine.gen3.targeting import random_foe
from battles.engine.gen3.weather import WEATHER_TYPES, start_weather


class Intimidate(Ability, effect="intimidate"):
    def on_entry(self, battle: BattleState, holder: Pokemon) -> None:
        for foe in battle.foes_of(holder):
            if not foe.volatile.substitute:
                battle.say("intimidated", holder, cause=holder.show_ability(), target=foe)
                if not resists_drop(battle, foe, "atk", loud=True):
                    shift_stage(battle, foe, "atk", -1, self.used_by(holder))


class Trace(Ability, effect="trace"):
    def on_entry(self, battle: BattleState, holder: Pokemon) -> None:
        foe = random_foe(battle, holder)
        if foe.hp:
            cause = holder.show_ability()
            holder.ability = foe.ability
            if foe.ability is not NO_ABILITY:
                holder.show_ability()
                battle.say("ability_copied", holder, foe.show_ability(), cause, target=foe)


class NaturalCure(Ability, effect="natural_cure"):
    def on_exit(self, battle: BattleState, holder: Pokemon) -> None:
        if holder.status:
            cure(battle, holder, holder.status, holder.show_ability())


class Pressure(Ability, effect="pressure"):
    exerts_pressure = True


class LightningRod(Ability, effect="lightning_rod"):
    draws = "electric"


class Damp(Ability, effect="damp"):
    blocks_explosions = True


# Weather


class WeatherBringer(Ability):
    weather = ""

    def on_entry(self, battle: BattleState, holder: Pokemon) -> None:
        if battle.weather != self.weather or battle.weather_turns:
            start_weather(battle, holder, self.weather, 0, holder.show_ability())


class Drizzle(WeatherBringer, effect="drizzle"):
    weather = "rain"


class Drought(WeatherBringer, effect="drought"):
    weather = "sun"


class SandStream(WeatherBringer, effect="sand_stream"):
    weather = "sand"


class CloudNine(Ability, effect="cloud_nine"):
    suppresses_weather = True


class Forecast(Ability, effect="forecast"):
    """Takes whichever of its species' forms has the weather's type."""

    def on_weather_change(self, battle: BattleState, holder: Pokemon) -> None:
        if holder.transformed:
            return
        species = battle.catalogue.dex.species
        base = species[species[holder.species].form_of or holder.species]
        types = (WEATHER_TYPES.get(battle.felt_weather()),)
        forms = (s for s in species.values() if s.form_of == base.slug and s.types == types)
        form = next(forms, base)
        if form.slug != holder.species:
            holder.species, holder.types = form.slug, form.types
            battle.say("form", holder, mentions.species(form.slug), holder.show_ability())

    on_entry = on_weather_change


class SwiftSwim(Ability, effect="swift_swim"):
    def speed_factor(self, weather: str) -> float:
        return 2 if weather == "rain" else 1


class Chlorophyll(Ability, effect="chlorophyll"):
    def speed_factor(self, weather: str) -> float:
        return 2 if weather == "sun" else 1


class SandVeil(Ability, effect="sand_veil"):
    blocks_sand = True

    def foe_accuracy_factor(self, weather: str) -> float:
        return 0.8 if weather == "sand" else 1


class RainDish(Ability, effect="rain_dish"):
    def on_turn_end(self, battle: BattleState, holder: Pokemon) -> None:
        if battle.felt_weather() == "rain" and holder.hp < holder.max_hp:
            heal(battle, holder, holder.max_hp // 16, "healed", holder.show_ability())


# Every turn


class SpeedBoost(Ability, effect="speed_boost"):
    def on_turn_end(self, battle: BattleState, holder: Pokemon) -> None:
        if holder.volatile.settled_in and holder.volatile.stages.get("spe", 0) < MAX_STAGE:
            shift_stage(battle, holder, "spe", 1, holder.show_ability())


class ShedSkin(Ability, effect="shed_skin"):
    def on_turn_end(self, battle: BattleState, holder: Pokemon) -> None:
        if holder.status and battle.luck.chance("ability", 0.33):
            cure(battle, holder, holder.status, holder.show_ability())


class EarlyBird(Ability, effect="early_bird"):
    sleep_pace = 2


class Truant(Ability, effect="truant"):
    loafs = True

    def on_entry(self, battle: BattleState, holder: Pokemon) -> None:
        # The end of this turn flips it, so that the first turn is a working one.
        holder.loafing = battle.turn > 0

    def on_turn_end(self, battle: BattleState, holder: Pokemon) -> None:
        holder.loafing = not holder.loafing


# Trapping


class ShadowTag(Ability, effect="shadow_tag"):
    def traps(self, foe: Pokemon) -> bool:
        return True


class ArenaTrap(Ability, effect="arena_trap"):
    def traps(self, foe: Pokemon) -> bool:
        return is_grounded(foe)


class MagnetPull(Ability, effect="magnet_pull"):
    traps_partner = True

    def traps(self, foe: Pokemon) -> bool:
        return "steel" in foe.types


class RunAway(Ability, effect="run_away"):
    always_escapes = True
