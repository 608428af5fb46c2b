"""Whether a move reaches its target."""

from battles.engine.gen3.definitions import Move
from battles.engine.gen3.state import BattleState, Pokemon
from battles.engine.gen3.stats import scaled


def is_out_of_reach(user: Pokemon, target: Pokemon, move: Move) -> bool:
    hiding = target.volatile.hiding
    return bool(hiding) and not (
        f"hits_{hiding}" in move.flags
        or f"punishes_{hiding}" in move.flags
        or _is_locked_on(user, target)
    )


def is_accurate(battle: BattleState, user: Pokemon, target: Pokemon, move: Move) -> bool:
    if move.accuracy is None or (user.volatile.lock_on_turns and _is_locked_on(user, target)):
        return True
    percent = move.own_accuracy(user, target) or hit_percent(
        battle, user, target, move, move.accuracy
    )
    return percent >= 100 or battle.luck.chance("accuracy", percent / 100)


def _is_locked_on(user: Pokemon, target: Pokemon) -> bool:
    volatile = user.volatile
    aiming = volatile.lock_on_turns > 0 and user is not target
    on_its_side = volatile.locked_on_partner == (user.side == target.side)
    return aiming and on_its_side and volatile.locked_on_slot == target.slot


def hit_percent(
    battle: BattleState, user: Pokemon, target: Pokemon, move: Move, percent: float
) -> float:
    if aim := user.volatile.stages.get("accuracy"):
        percent = _shifted(percent, aim)
    evasion = target.volatile.stages.get("evasion")
    if evasion and not (evasion > 0 and target.volatile.identified):
        percent = _shifted(percent, -evasion)

    percent *= target.item.foe_accuracy_factor
    own = user.ability.accuracy_factor(move)
    foes = target.ability.foe_accuracy_factor(battle.felt_weather()) if battle.weather else 1
    # The reference leaves abilities out once the percentage has a fraction.
    if (own != 1 or foes != 1) and percent == int(percent):
        return scaled(int(percent), own, foes)
    return percent


def _shifted(percent: float, stage: int) -> float:
    factor = (3 + abs(stage)) / 3
    return percent * factor if stage > 0 else percent / factor
