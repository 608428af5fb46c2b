"""A turn of Classic."""

from collections.abc import Sequence

from battles.engine.contract import Result
from battles.engine.small.context import StepContext
from battles.engine.small.state import Fighter, Side
from pokedex.dex.growth import Stats
from pokedex.worlds.classic import is_special
from pokedex.worlds.classic.records import ClassicDex, ClassicMove

CRITICAL_CHANCE = 1 / 16


class ClassicFighter(Fighter, kw_only=True):
    stats: Stats


class ClassicSide(Side[ClassicFighter], kw_only=True):
    pass


def play_turn(context: StepContext[ClassicSide], moves: Sequence[ClassicMove]) -> None:
    battle = context.battle
    first, second = (
        (move.priority, side.fighter.stats.spe)
        for move, side in zip(moves, battle.sides, strict=True)
    )
    in_order = context.luck.chance("speed_tie", 0.5) if first == second else first > second
    for side in (0, 1) if in_order else (1, 0):
        _attack(context, side, moves[side])
        if not battle.sides[1 - side].fighter.hp:
            battle.result = Result(side, "knockout")
            return
    context.next_turn()


def effectiveness(dex: ClassicDex, move: ClassicMove, target: ClassicFighter) -> float:
    return dex.effectiveness(move.type, dex.species[target.species].types)


def base_damage(
    dex: ClassicDex, user: ClassicFighter, target: ClassicFighter, move: ClassicMove
) -> int:
    if is_special(dex, move):
        attack, defence = user.stats.spa, target.stats.spd
    else:
        attack, defence = user.stats.atk, target.stats.def_
    return (2 * user.level // 5 + 2) * attack * move.power // defence // 50 + 2


def _attack(context: StepContext[ClassicSide], side: int, move: ClassicMove) -> None:
    battle = context.battle
    user, target = battle.sides[side].fighter, battle.sides[1 - side].fighter
    context.announce_move(side, move.slug)
    if move.accuracy < 100 and not context.luck.chance("accuracy", move.accuracy / 100):
        context.say("miss", side)
        return
    multiplier = effectiveness(battle.dex, move, target)
    critical = multiplier > 0 and context.luck.chance("critical", CRITICAL_CHANCE)
    if critical:
        context.say("critical", 1 - side)
    context.announce_effectiveness(1 - side, target, multiplier)
    if multiplier:
        damage = base_damage(battle.dex, user, target, move) * (1.5 if critical else 1) * multiplier
        context.hurt(1 - side, target, int(damage))
