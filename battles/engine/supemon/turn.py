"""What each of Supémon's choices does."""

from functools import partial

from battles.engine.contract import Result
from battles.engine.small.scene import SCENE_LINES, Scene
from battles.engine.supemon.formulas import capture_chance, exact_damage, hit_chance, run_chance
from battles.engine.supemon.state import SupemonSide
from pokedex.worlds.small import moves_at
from pokedex.worlds.supemon.raising import round_by_coin, use_item
from pokedex.worlds.supemon.records import BattleStat, SupemonMove

LINES = {
    **SCENE_LINES,
    "harmless": "{who} shrugged it off.",
    "stat_up": "{who} gained {amount} {what}.",
    "stat_down": "{who} lost {amount} {what}.",
    "stat_floor": "{who} has no more {what} to lose.",
    "level_up": "{who} grew to level {amount}!",
}

SupemonScene = Scene[SupemonSide]


def choose_opener(scene: SupemonScene) -> None:
    battle = scene.battle
    first, second = (side.fighter.stat("speed") for side in battle.sides)
    opens = scene.luck.chance("speed_tie", 0.5) if first == second else first > second
    battle.opener = battle.mover = 0 if opens else 1


def act(scene: SupemonScene, side: int, choice: str) -> None:
    battle = scene.battle
    user, foe = battle.sides[side].fighter, battle.sides[1 - side].fighter
    match choice.split():
        case ["item", slug, number]:
            _use_item(scene, side, slug, int(number) - 1)
            return
        case ["move", slug]:
            _use_move(scene, side, battle.dex.moves[slug])
        case ["switch", number]:
            scene.switch(side, int(number) - 1)
        case ["capture"]:
            scene.try_capture(capture_chance(foe))
        case ["run"]:
            if scene.luck.chance("run", run_chance(user, foe)):
                scene.flee(side)
            else:
                scene.say("cannot_flee", side)
    if not foe.hp:
        battle.result = Result(side, "knockout")
    if battle.result is None:
        scene.hand_over()


def _use_move(scene: SupemonScene, side: int, move: SupemonMove) -> None:
    battle = scene.battle
    target_side = side if move.target == "self" else 1 - side
    user, target = battle.sides[side].fighter, battle.sides[target_side].fighter
    scene.announce_move(side, move.slug)
    if target is not user and not scene.luck.chance("accuracy", hit_chance(user, target)):
        scene.say("miss", side)
    elif move.stat is not None:
        _change_stat(scene, target_side, move.stat, move.change)
    else:
        coin = partial(scene.luck.chance, "round_up", 0.5)
        if damage := round_by_coin(exact_damage(battle, user, target, move), coin):
            scene.hurt(target_side, target, damage)
        else:
            scene.say("harmless", target_side)


def _change_stat(scene: SupemonScene, side: int, stat: BattleStat, change: int) -> None:
    target = scene.battle.sides[side].fighter
    change = max(change, 1 - target.stat(stat))
    target.changes = {**target.changes, stat: target.changes.get(stat, 0) + change}
    kind = "stat_up" if change > 0 else "stat_down" if change < 0 else "stat_floor"
    scene.say(kind, side, what=stat.title(), amount=abs(change))


def _use_item(scene: SupemonScene, side: int, slug: str, slot: int) -> None:
    battle = scene.battle
    own, item = battle.sides[side], battle.dex.items[slug]
    own.items_used = {**own.items_used, slug: own.items_used.get(slug, 0) + 1}
    own.last_item_turn = battle.turn

    target = own.team[slot]
    before = target.as_set()
    target.base = after = use_item(before, item, partial(scene.luck.chance, "round_up", 0.5))
    target.level, target.hp, target.max_hp = after.level, after.current_hp, after.max_hp
    target.moves = moves_at(battle.dex.species[target.species], after.level)

    scene.say("item_used", side, target, what=item.name)
    if after.level > before.level:
        scene.say_with_hp("level_up", side, target, amount=after.level)
    else:
        scene.say_with_hp("heal", side, target, amount=after.current_hp - before.current_hp)
