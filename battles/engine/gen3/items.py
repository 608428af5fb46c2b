"""Held items."""

from battles.engine.gen3.bag import spent_pp
from battles.engine.gen3.conditions import cure, inflict, suffered
from battles.engine.gen3.definitions import Item, Move
from battles.engine.gen3.health import heal, use_up_item
from battles.engine.gen3.state import BattleState, Pokemon
from battles.engine.gen3.stats import MAX_STAGE, shift_stage

# Used up when needed


class Cure(Item, effect="cure"):
    watches = True

    def react(self, battle: BattleState, holder: Pokemon) -> None:
        if conditions := suffered(holder, self.record.cures):
            item = use_up_item(battle, holder)
            for condition in conditions:
                cure(battle, holder, condition, item)

    def on_status(self, battle: BattleState, holder: Pokemon) -> None:
        # A cure for everything does not wait for the move to finish.
        if {"slp", "par"} <= set(self.record.cures):
            self.react(battle, holder)


class RestorePP(Item, effect="restore_pp"):
    watches = True

    def react(self, battle: BattleState, holder: Pokemon) -> None:
        for move in holder.moves:
            if not holder.pp[move.slug]:
                holder.pp[move.slug] = min(self.record.restore_pp, spent_pp(holder)[move.slug])
                battle.say("pp_restored", holder, move.mention, use_up_item(battle, holder))
                return


class WhiteHerb(Item, effect="white_herb"):
    restores_stages = True


class Heal(Item, effect="heal"):
    def on_turn_end(self, battle: BattleState, holder: Pokemon) -> None:
        if 2 * holder.hp <= holder.max_hp:
            amount = self.record.heal + holder.max_hp * self.record.heal_percent // 100
            heal(battle, holder, amount, "healed", use_up_item(battle, holder))


class FlavouredHeal(Item):
    disliked_by = ""
    """The stat that the natures which dislike the flavour lower."""

    def on_turn_end(self, battle: BattleState, holder: Pokemon) -> None:
        if 2 * holder.hp <= holder.max_hp:
            heal(battle, holder, holder.max_hp // 8, "healed", use_up_item(battle, holder))
            if battle.catalogue.dex.natures[holder.build.nature].lowers == self.disliked_by:
                inflict(battle, holder, "confusion", holder)


class SpicyHeal(FlavouredHeal, effect="spicy_heal"):
    disliked_by = "atk"


class SourHeal(FlavouredHeal, effect="sour_heal"):
    disliked_by = "def"


class DryHeal(FlavouredHeal, effect="dry_heal"):
    disliked_by = "spa"


class BitterHeal(FlavouredHeal, effect="bitter_heal"):
    disliked_by = "spd"


class SweetHeal(FlavouredHeal, effect="sweet_heal"):
    disliked_by = "spe"


class PinchBerry(Item):
    def on_turn_end(self, battle: BattleState, holder: Pokemon) -> None:
        if 4 * holder.hp <= holder.max_hp:
            battle.say("ate", holder, use_up_item(battle, holder))
            self.on_eaten(battle, holder)

    def on_eaten(self, battle: BattleState, holder: Pokemon) -> None: ...


class PinchStat(PinchBerry, effect="pinch_stat"):
    def on_eaten(self, battle: BattleState, holder: Pokemon) -> None:
        if self.record.raises:
            shift_stage(battle, holder, self.record.raises, 1, self.used_by(holder))


class PinchRandomStat(PinchBerry, effect="pinch_random_stat"):
    def on_eaten(self, battle: BattleState, holder: Pokemon) -> None:
        stages = holder.volatile.stages
        stats = [s for s in ("atk", "def", "spa", "spd", "spe") if stages.get(s, 0) < MAX_STAGE]
        if stats:
            shift_stage(battle, holder, battle.luck.pick("stat", stats), 2, self.used_by(holder))


class PinchCritical(PinchBerry, effect="pinch_critical"):
    def on_eaten(self, battle: BattleState, holder: Pokemon) -> None:
        holder.volatile.focused = True
        battle.say("focused", holder)


# Kept


class Leftovers(Item, effect="leftovers"):
    def on_turn_end(self, battle: BattleState, holder: Pokemon) -> None:
        if holder.hp < holder.max_hp:
            heal(battle, holder, holder.max_hp // 16, "healed", holder.show_item())


class ShellBell(Item, effect="shell_bell"):
    def after_attack(self, battle: BattleState, holder: Pokemon, dealt: int) -> None:
        if 0 < holder.hp < holder.max_hp:
            heal(battle, holder, dealt // 8, "healed", holder.show_item())


class TypeBoost(Item, effect="type_boost"):
    def attack_factor(self, holder: Pokemon, move: Move) -> float:
        return 1.1 if move.type == self.record.boosted_type else 1


class SlightTypeBoost(Item, effect="slight_type_boost"):
    def attack_factor(self, holder: Pokemon, move: Move) -> float:
        return 1.05 if move.type == self.record.boosted_type else 1


class ChoiceBand(Item, effect="choice_band"):
    locks_choice = True

    def attack_factor(self, holder: Pokemon, move: Move) -> float:
        return 1.5 if move.physical else 1


class ScopeLens(Item, effect="scope_lens"):
    def critical_stages(self, holder: Pokemon) -> int:
        return 1


class BrightPowder(Item, effect="bright_powder"):
    foe_accuracy_factor = 0.9


class LaxIncense(Item, effect="lax_incense"):
    foe_accuracy_factor = 0.95


class FocusBand(Item, effect="focus_band"):
    survival_chance = 0.1


class KingsRock(Item, effect="kings_rock"):
    flinch_percent = 10


class Mail(Item, effect="mail"):
    can_be_swapped = False


class MachoBrace(Item, effect="macho_brace"):
    speed_factor = 0.5


class QuickClaw(Item, effect="quick_claw"):
    is_quick = True


# For one species


class LightBall(Item, effect="light_ball"):
    def attack_factor(self, holder: Pokemon, move: Move) -> float:
        return 2 if holder.species == "pikachu" and not move.physical else 1


class ThickClub(Item, effect="thick_club"):
    def attack_factor(self, holder: Pokemon, move: Move) -> float:
        return 2 if holder.species in ("cubone", "marowak") and move.physical else 1


class DeepSeaTooth(Item, effect="deep_sea_tooth"):
    def attack_factor(self, holder: Pokemon, move: Move) -> float:
        return 2 if holder.species == "clamperl" and not move.physical else 1


class DeepSeaScale(Item, effect="deep_sea_scale"):
    def defence_factor(self, holder: Pokemon, move: Move) -> float:
        return 2 if holder.species == "clamperl" and not move.physical else 1


class MetalPowder(Item, effect="metal_powder"):
    def defence_factor(self, holder: Pokemon, move: Move) -> float:
        return 2 if holder.species == "ditto" and move.physical and not holder.transformed else 1


class SoulDew(Item, effect="soul_dew"):
    def attack_factor(self, holder: Pokemon, move: Move) -> float:
        return 1.5 if holder.build.species in ("latias", "latios") and not move.physical else 1

    defence_factor = attack_factor


class LuckyPunch(Item, effect="lucky_punch"):
    def critical_stages(self, holder: Pokemon) -> int:
        return 2 if holder.species == "chansey" else 0


class Stick(Item, effect="stick"):
    def critical_stages(self, holder: Pokemon) -> int:
        return 2 if holder.species == "farfetchd" else 0
