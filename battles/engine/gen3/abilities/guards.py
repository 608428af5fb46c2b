"""Abilities that keep something off their holder."""

from battles.engine.gen3.damage import effectiveness
from battles.engine.gen3.definitions import Ability, Move
from battles.engine.gen3.health import heal
from battles.engine.gen3.state import BattleState, Pokemon
from pokedex.worlds.gen3.vocabulary import STAGED_STATS

# Whole moves


class TypeShield(Ability):
    def blocks(self, holder: Pokemon, move: Move) -> bool:
        return move.type == self.immune_to and move.is_attack


class Levitate(TypeShield, effect="levitate"):
    immune_to = "ground"


class Soundproof(Ability, effect="soundproof"):
    blocks_sound = True

    def blocks(self, holder: Pokemon, move: Move) -> bool:
        return "sound" in move.flags


class Sturdy(Ability, effect="sturdy"):
    def blocks(self, holder: Pokemon, move: Move) -> bool:
        return move.record.special == "one_hit_ko"


class WonderGuard(Ability, effect="wonder_guard"):
    can_be_copied = False

    def blocks(self, holder: Pokemon, move: Move) -> bool:
        is_typed_attack = move.record.category != "status" and move.type is not None
        return is_typed_attack and effectiveness(move, holder) <= 1


class Absorber(TypeShield):
    def on_block(self, battle: BattleState, holder: Pokemon) -> None:
        if holder.hp < holder.max_hp:
            heal(battle, holder, holder.max_hp // 4, "healed", holder.show_ability())
        else:
            super().on_block(battle, holder)


class VoltAbsorb(Absorber, effect="volt_absorb"):
    immune_to = "electric"


class WaterAbsorb(Absorber, effect="water_absorb"):
    immune_to = "water"


class FlashFire(Ability, effect="flash_fire"):
    immune_to = "fire"

    def blocks(self, holder: Pokemon, move: Move) -> bool:
        if move.type != "fire" or holder.status == "frz":
            return False
        could_burn = not ("fire" in holder.types or holder.status or holder.volatile.substitute)
        return move.is_attack or could_burn

    def on_block(self, battle: BattleState, holder: Pokemon) -> None:
        if holder.volatile.flash_fire:
            super().on_block(battle, holder)
        else:
            holder.volatile.flash_fire = True
            battle.say("flash_fire", holder, cause=holder.show_ability())


# Conditions


class Immunity(Ability, effect="immunity"):
    prevents = frozenset({"psn", "tox"})


class Insomnia(Ability, effect="insomnia"):
    prevents = frozenset({"slp"})


class Limber(Ability, effect="limber"):
    prevents = frozenset({"par"})


class MagmaArmor(Ability, effect="magma_armor"):
    prevents = frozenset({"frz"})


class WaterVeil(Ability, effect="water_veil"):
    prevents = frozenset({"brn"})


class OwnTempo(Ability, effect="own_tempo"):
    prevents = frozenset({"confusion"})


class Oblivious(Ability, effect="oblivious"):
    prevents = frozenset({"attraction"})

    def blocks(self, holder: Pokemon, move: Move) -> bool:
        return move.only_attracts


class InnerFocus(Ability, effect="inner_focus"):
    prevents = frozenset({"flinch"})


# Stats


class ClearBody(Ability, effect="clear_body"):
    guards = frozenset(STAGED_STATS)


class HyperCutter(Ability, effect="hyper_cutter"):
    guards = frozenset({"atk"})


class KeenEye(Ability, effect="keen_eye"):
    guards = frozenset({"accuracy"})


# The rest


class BattleArmor(Ability, effect="battle_armor"):
    blocks_criticals = True


class RockHead(Ability, effect="rock_head"):
    blocks_recoil = True


class ShieldDust(Ability, effect="shield_dust"):
    blocks_added_effects = True


class StickyHold(Ability, effect="sticky_hold"):
    keeps_item = True


class SuctionCups(Ability, effect="suction_cups"):
    anchors = True
