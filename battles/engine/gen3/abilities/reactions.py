"""Abilities that answer what the foe has done."""

from battles.engine.gen3 import mentions
from battles.engine.gen3.conditions import inflict
from battles.engine.gen3.definitions import Ability, Move
from battles.engine.gen3.health import hurt
from battles.engine.gen3.state import BattleState, Pokemon


class Contagious(Ability):
    """May give one of its conditions to an attacker that touches it."""

    conditions: tuple[str, ...] = ()
    chance = 1 / 3

    def on_hit(self, battle: BattleState, holder: Pokemon, attacker: Pokemon, move: Move) -> None:
        if "contact" in move.flags and battle.luck.chance("ability", self.chance):
            condition = battle.luck.pick("condition", self.conditions)
            inflict(battle, attacker, condition, holder, by_ability=True)


class Static(Contagious, effect="static"):
    conditions = ("par",)


class FlameBody(Contagious, effect="flame_body"):
    conditions = ("brn",)


class PoisonPoint(Contagious, effect="poison_point"):
    conditions = ("psn",)


class CuteCharm(Contagious, effect="cute_charm"):
    conditions = ("attraction",)


class EffectSpore(Contagious, effect="effect_spore"):
    conditions = ("par", "psn", "slp")
    chance = 0.1


class RoughSkin(Ability, effect="rough_skin"):
    def on_hit(self, battle: BattleState, holder: Pokemon, attacker: Pokemon, move: Move) -> None:
        if "contact" in move.flags and attacker.hp:
            hurt(battle, attacker, attacker.max_hp // 16, "hurt", holder.show_ability())


class ColorChange(Ability, effect="color_change"):
    def on_hit(self, battle: BattleState, holder: Pokemon, attacker: Pokemon, move: Move) -> None:
        if holder.hp and move.type and move.type not in holder.types:
            holder.types = (move.type,)
            taken = mentions.type_of(battle.catalogue.dex.types[move.type])
            battle.say("type_changed", holder, taken, holder.show_ability())


class Synchronize(Ability, effect="synchronize"):
    def on_status(self, battle: BattleState, holder: Pokemon, source: Pokemon) -> None:
        if holder.status not in ("slp", "frz"):
            status = "psn" if holder.status == "tox" else holder.status
            inflict(battle, source, status, holder, by_ability=True)


class LiquidOoze(Ability, effect="liquid_ooze"):
    poisons_drain = True
