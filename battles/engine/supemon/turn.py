"""What each of Supémon's choices does."""

from functools import partial

from battles.engine.contract import Result
from battles.engine.events import Ref
from battles.engine.small.context import SHARED_LINES, StepContext
from battles.engine.supemon.formulas import capture_chance, exact_damage, hit_chance, run_chance
from battles.engine.supemon.state import SupemonSide
from pokedex.worlds.small import moves_at
from pokedex.worlds.supemon.raising import round_by_coin, use_item
from pokedex.worlds.supemon.records import BattleStat, SupemonMove

LINES = {
    **SHARED_LINES,
    "harmless": "{who} shrugged it off.",
    "stat_up": "{who} gained {amount} {what}.",
    "stat_down": "{who} lost {amount} {what}.",
    "stat_floor": "{who} has no more {what} to lose.",
    "level_up": "{who} grew to level {amount}!",
}

SupemonContext = StepContext[SupemonSide]


def choose_opener(context: SupemonContext) -> None:
    battle = context.battle
    first, second = (side.fighter.stat("speed") for side in battle.sides)
    opens = context.luck.chance("speed_tie", 0.5) if first == second else first > second
    battle.opener = battle.mover = 0 if opens else 1


def act(context: SupemonContext, side: int, choice: str) -> None:
    battle = context.battle
    user, foe = battle.sides[side].fighter, battle.sides[1 - side].fighter
    match choice.split():
        case ["item", slug, number]:
            _use_item(context, side, slug, int(number) - 1)
            return
        case ["move", slug]:
            _use_move(context, side, battle.dex.moves[slug])
        case ["switch", number]:
            context.switch(side, int(number) - 1)
        case ["capture"]:
            context.try_capture(capture_chance(foe))
        case ["run"]:
            if context.luck.chance("run", run_chance(user, foe)):
                context.flee(side)
            else:
                context.say("cannot_flee", side)
    if not foe.hp:
        battle.result = Result(side, "knockout")
    if battle.result is None:
        context.hand_over()


def _use_move(context: SupemonContext, side: int, move: SupemonMove) -> None:
    battle = context.battle
    target_side = side if move.target == "self" else 1 - side
    user, target = battle.sides[side].fighter, battle.sides[target_side].fighter
    context.announce_move(side, move.slug, at_foe=move.target == "foe")
    if target is not user and not context.luck.chance("accuracy", hit_chance(user, target)):
        context.say("miss", side)
    elif move.stat is not None:
        _change_stat(context, target_side, move.stat, move.change)
    else:
        coin = partial(context.luck.chance, "round_up", 0.5)
        if damage := round_by_coin(exact_damage(battle, user, target, move), coin):
            context.hurt(target_side, target, damage)
        else:
            context.say("harmless", target_side)


def _change_stat(context: SupemonContext, side: int, stat: BattleStat, change: int) -> None:
    target = context.battle.sides[side].fighter
    change = max(change, 1 - target.stat(stat))
    target.changes = {**target.changes, stat: target.changes.get(stat, 0) + change}
    kind = "stat_up" if change > 0 else "stat_down" if change < 0 else "stat_floor"
    context.say(
        kind, side, what=stat.title(), amount=abs(change), subject=Ref("stat", stat), stages=change
    )


def _use_item(context: SupemonContext, side: int, slug: str, slot: int) -> None:
    battle = context.battle
    own, item = battle.sides[side], battle.dex.items[slug]
    own.items_used = {**own.items_used, slug: own.items_used.get(slug, 0) + 1}
    own.last_item_turn = battle.turn

    target = own.team[slot]
    before = target.as_set()
    target.base = after = use_item(before, item, partial(context.luck.chance, "round_up", 0.5))
    target.level, target.hp, target.max_hp = after.level, after.current_hp, after.max_hp
    target.moves = moves_at(battle.dex.species[target.species], after.level)

    context.say("item_used", side, target, what=item.name, subject=Ref("item", slug))
    if after.level > before.level:
        context.say_with_hp("level_up", side, target, amount=after.level)
    else:
        context.say_with_hp("heal", side, target, amount=after.current_hp - before.current_hp)
