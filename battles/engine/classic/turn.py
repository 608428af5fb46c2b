"""A turn of Classic."""

from collections.abc import Sequence

from battles.engine.contract import Result
from battles.engine.small.scene import Scene
from battles.engine.small.state import Fighter, Side
from pokedex.dex.growth import Stats
from pokedex.worlds.classic import is_special
from pokedex.worlds.classic.records import ClassicDex, ClassicMove

CRITICAL_CHANCE = 1 / 16


class Duellist(Fighter, kw_only=True):
    stats: Stats


class ClassicSide(Side[Duellist], kw_only=True):
    pass


def play_turn(scene: Scene[ClassicSide], moves: Sequence[ClassicMove]) -> None:
    battle = scene.battle
    first, second = (
        (move.priority, side.fighter.stats.spe)
        for move, side in zip(moves, battle.sides, strict=True)
    )
    in_order = scene.luck.chance("speed_tie", 0.5) if first == second else first > second
    for side in (0, 1) if in_order else (1, 0):
        _attack(scene, side, moves[side])
        if not battle.sides[1 - side].fighter.hp:
            battle.result = Result(side, "knockout")
            return
    scene.next_turn()


def effectiveness(dex: ClassicDex, move: ClassicMove, target: Duellist) -> float:
    return dex.effectiveness(move.type, dex.species[target.species].types)


def base_damage(dex: ClassicDex, user: Duellist, target: Duellist, move: ClassicMove) -> int:
    if is_special(dex, move):
        attack, defence = user.stats.spa, target.stats.spd
    else:
        attack, defence = user.stats.atk, target.stats.def_
    return (2 * user.level // 5 + 2) * attack * move.power // defence // 50 + 2


def _attack(scene: Scene[ClassicSide], side: int, move: ClassicMove) -> None:
    battle = scene.battle
    user, target = battle.sides[side].fighter, battle.sides[1 - side].fighter
    scene.announce_move(side, move.slug)
    if move.accuracy < 100 and not scene.luck.chance("accuracy", move.accuracy / 100):
        scene.say("miss", side)
        return
    multiplier = effectiveness(battle.dex, move, target)
    critical = multiplier > 0 and scene.luck.chance("critical", CRITICAL_CHANCE)
    if critical:
        scene.say("critical", 1 - side)
    scene.announce_effectiveness(1 - side, target, multiplier)
    if multiplier:
        damage = base_damage(battle.dex, user, target, move) * (1.5 if critical else 1) * multiplier
        scene.hurt(1 - side, target, int(damage))
