"""Whom a move reaches in a double battle."""

from battles.engine.gen3.definitions import Move
from battles.engine.gen3.state import BattleState, Pokemon
from battles.engine.gen3.stats import fastest_first


def random_foe(battle: BattleState, pokemon: Pokemon) -> Pokemon:
    foes = battle.foes_of(pokemon)
    return battle.luck.pick("foe", foes) if len(foes) > 1 else battle.foe_of(pokemon)


def targets_of(battle: BattleState, user: Pokemon, move: Move, aimed: int | None) -> list[Pokemon]:
    """In the order that they are struck. Only a lone target may have fainted.

    `aimed` is the place that its trainer chose, if any.
    """
    if move.spread == "foes" or move.record.target == "foe_side":
        return battle.foes_of(user)
    if move.spread or move.record.target == "field":
        return battle.others_than(user)
    if not move.aims_at_foe:
        return []
    target = _intended(battle, user, move, aimed)
    return [(move.can_be_drawn(battle, user) and _drawn_by(battle, user, move)) or target]


def spread_out(battle: BattleState, user: Pokemon, move: Move) -> Move:
    """As it would land now, for those who work it out beforehand."""
    is_halved = move.spread == "foes" and battle.doubles and len(battle.foes_of(user)) > 1
    return move.but(is_halved=True) if is_halved else move


def _intended(battle: BattleState, user: Pokemon, move: Move, aimed: int | None) -> Pokemon:
    volatile = user.volatile
    if not move.is_aimed:
        return move.own_target(battle, user) or random_foe(battle, user)
    if volatile.lock and aimed is None:
        target = battle.at_bearing(user, volatile.aim)
    else:
        target = random_foe(battle, user) if aimed is None else battle.actives[aimed]
        volatile.aim = user.bearing_of(target)
    return target if target.hp or target.side == user.side else battle.foe_of(user)


def _drawn_by(battle: BattleState, user: Pokemon, move: Move) -> Pokemon | None:
    foes = battle.foes_of(user)
    if followed := [foe for foe in foes if battle.spots[foe.place].is_followed]:
        return fastest_first(battle, followed)[0]
    if rods := [foe for foe in foes if move.type and foe.ability.draws == move.record.type]:
        return fastest_first(battle, rods)[0]
    return None
