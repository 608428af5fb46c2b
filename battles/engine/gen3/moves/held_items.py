"""Moves that take, swap or bring back a held item."""

from battles.engine.gen3.conditions import explain
from battles.engine.gen3.definitions import NO_ITEM, Move
from battles.engine.gen3.state import BattleState, Pokemon


def _lets_go(battle: BattleState, holder: Pokemon) -> bool:
    if holder.ability.keeps_item:
        explain(battle, holder, "ability_protects")
    return not holder.ability.keeps_item


class KnockOff(Move, effect="knock_off"):
    def apply(self, battle: BattleState, user: Pokemon, target: Pokemon) -> None:
        if target.item is not NO_ITEM and _lets_go(battle, target):
            battle.say("knocked_off", target, target.show_item())
            target.item, target.item_knocked_off = NO_ITEM, True


class Thief(Move, effect="thief"):
    def apply(self, battle: BattleState, user: Pokemon, target: Pokemon) -> None:
        has_room = user.hp and user.item is NO_ITEM and not user.item_knocked_off
        if has_room and target.item is not NO_ITEM and _lets_go(battle, target):
            battle.say("stole", user, target.show_item())
            user.item, target.item, user.item_shown = target.item, NO_ITEM, True


class Trick(Move, effect="trick"):
    def apply(self, battle: BattleState, user: Pokemon, target: Pokemon) -> None:
        if not _lets_go(battle, target) or user.item_knocked_off or target.item_knocked_off:
            return
        if user.item is NO_ITEM and target.item is NO_ITEM:
            return
        if not (user.item.can_be_swapped and target.item.can_be_swapped):
            return
        user.item, target.item = target.item, user.item
        battle.say("swapped_items", user)
        for pokemon in (user, target):
            item = pokemon.show_item()
            if pokemon.item is not NO_ITEM:
                battle.say("obtained", pokemon, item)


class Recycle(Move, effect="recycle"):
    def apply(self, battle: BattleState, user: Pokemon, target: Pokemon) -> None:
        spot = battle.spots[user.place]
        if user.item is NO_ITEM and spot.spent_item is not NO_ITEM:
            user.item, spot.spent_item = spot.spent_item, NO_ITEM
            if user.item is user.build.item:
                user.own_item_spent = False
            battle.say("obtained", user, user.show_item())
