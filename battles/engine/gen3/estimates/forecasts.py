"""What a move would do, worked out without playing it."""

from battles.engine.estimation import Forecast
from battles.engine.gen3.accuracy import hit_percent
from battles.engine.gen3.choices import restriction_on
from battles.engine.gen3.damage import effectiveness, full_damage
from battles.engine.gen3.definitions import Move
from battles.engine.gen3.estimates.benefits import benefit_of, healing_of
from battles.engine.gen3.moves.locking import TwoTurn
from battles.engine.gen3.moves.power import VariablePower
from battles.engine.gen3.state import BattleState, Pokemon
from battles.engine.gen3.targeting import spread_out

_SLOW = {"recharge", "future_sight"}
UNFORESEEABLE = {"counter", "mirror_coat", "bide", "beat_up"}
_EXACT = {"level_damage", "super_fang", "endeavor", "one_hit_ko"}
_POWER_RANGES = {"magnitude": (10, 150), "present": (40, 120)}
_TURNS_BY_STATUS = {"par": 4 / 3, "slp": 2.5, "frz": 4}


def forecast_of(battle: BattleState, user: Pokemon, foe: Pokemon, move: Move) -> Forecast:
    weather = battle.weather and battle.felt_weather()
    usable = not restriction_on(user, move)
    move = spread_out(battle, user, move.as_used_by(user, weather))
    chance = 1.0
    if move.aims_at_foe:
        if is_stopped(user, foe, move):
            return Forecast(move.choice, usable=usable)
        chance = chance_to_hit(battle, user, foe, move)
    benefit = benefit_of(battle, user, foe, move)
    if not move.is_attack:
        heals = healing_of(user, move, weather)
        return Forecast(move.choice, 0, 0, chance, move.priority, 1, 0, heals, benefit, usable)

    record = move.record
    low, high = _damage(battle, user, foe, move)
    dealt = min(foe.hp, (low + high) / 2)
    costs = 0.0
    if record.special == "self_destruct":
        costs = user.hp
    elif record.recoil_divisor and not user.ability.blocks_recoil:
        costs = dealt / record.recoil_divisor
    turns, drains = _turns(user, move, weather), dealt * record.drain_percent / 100
    absorbed = foe.volatile.substitute > 0
    return Forecast(
        move.choice,
        low,
        high,
        chance,
        move.priority,
        turns,
        costs,
        drains,
        benefit,
        usable,
        absorbed,
    )


def is_stopped(user: Pokemon, foe: Pokemon, move: Move) -> bool:
    if foe.ability.blocks(foe, move) or not move.affects(user, foe):
        return True
    if move.is_attack or "checks_type" in move.flags:
        special = move.record.special
        if special == "future_sight":
            return False
        return (
            not effectiveness(move, foe)
            or (special == "fake_out" and user.volatile.actions > 0)
            or (special == "snore" and user.status != "slp")
            or (special == "self_destruct" and foe.ability.blocks_explosions)
        )
    return False


def chance_to_hit(battle: BattleState, user: Pokemon, foe: Pokemon, move: Move) -> float:
    if move.accuracy is None or user.volatile.lock_on_turns:
        return 1
    percent = move.own_accuracy(user, foe) or hit_percent(battle, user, foe, move, move.accuracy)
    return min(1, percent / 100)


def _turns(user: Pokemon, move: Move, weather: str) -> float:
    special = move.record.special
    turns = _TURNS_BY_STATUS.get(user.status, 1)
    charges = isinstance(move, TwoTurn) and not (special == "solar_beam" and weather == "sun")
    if charges or special in _SLOW or user.ability.loafs:
        return 2 * turns
    # Most turns bring a hit that breaks its focus.
    return 4 * turns if move.needs_focus and not user.volatile.substitute else turns


def _damage(battle: BattleState, user: Pokemon, foe: Pokemon, move: Move) -> tuple[int, int]:
    record, special = move.record, move.record.special
    if special in UNFORESEEABLE:
        return 0, 0
    if special in _EXACT or record.fixed_damage:
        damage = move.own_damage(battle, user, foe, 0) or 0
        return damage, damage
    if special == "psywave":
        return user.build.level // 2 or 1, user.build.level * 3 // 2
    if special == "future_sight":
        if battle.spots[foe.place].foreseen:
            return 0, 0
        move = move.of_type(None).but(physical=move.physical)

    weakest, strongest = _POWER_RANGES.get(special) or (_power(battle, user, foe, move),) * 2
    if not strongest:
        return 0, 0
    high = full_damage(battle, user, foe, move, strongest) or 1
    low = high if weakest == strongest else full_damage(battle, user, foe, move, weakest)
    low = low * 85 // 100 or 1
    if special == "triple_kick":
        return low, sum(full_damage(battle, user, foe, move, n * strongest) for n in (1, 2, 3))
    if move.spares_target:
        return min(low, foe.hp - 1), min(high, foe.hp - 1)
    return low * record.min_hits, high * record.max_hits


def _power(battle: BattleState, user: Pokemon, foe: Pokemon, move: Move) -> int:
    volatile = user.volatile
    match move.record.special:
        case "spit_up":
            return 100 * volatile.stockpile
        case "fury_cutter":
            return move.power << (
                min(volatile.cutter_streak + 1, 4) if volatile.cutter_turns else 0
            )
    if isinstance(move, VariablePower):
        return move.power_against(battle, user, foe) or 1
    return move.power
