"""The damage formula, in Gen 3's order and with its rounding."""

from collections.abc import Sequence

from battles.engine.gen3.definitions import Move
from battles.engine.gen3.state import BattleState, Pokemon
from battles.engine.gen3.stats import scaled, staged
from battles.engine.gen3.weather import DAMAGE_FACTORS

ROLLS = tuple(range(85, 101))
_CRITICAL_CHANCES = (1 / 16, 1 / 8, 1 / 4, 1 / 3, 1 / 2)


def effectiveness(move: Move, target: Pokemon) -> float:
    multiplier = 1.0
    for type_ in target.types:
        factor = move.against.get(type_, 1)
        if factor or not (type_ == "ghost" and target.volatile.identified):
            multiplier *= factor
    return multiplier


def hit_damage(battle: BattleState, user: Pokemon, target: Pokemon, move: Move, hit: int) -> int:
    """One hit of any attack, counted from 0."""
    damage = move.own_damage(battle, user, target, hit)
    return attack_damage(battle, user, target, move, move.power) if damage is None else damage


def attack_damage(
    battle: BattleState,
    user: Pokemon,
    target: Pokemon,
    move: Move,
    power: int,
    stats: tuple[int, int] | None = None,
) -> int:
    """One hit, with its luck and its messages. `stats` stands in for attack and defence."""
    critical = is_critical(battle, user, target, move)
    multiplier = effectiveness(move, target)
    if critical:
        battle.say("critical", target)
    if multiplier != 1:
        battle.say("super_effective" if multiplier > 1 else "resisted", target)
    return rolled(battle, full_damage(battle, user, target, move, power, critical, stats))


def rolled(battle: BattleState, damage: int) -> int:
    return at_roll(damage, battle.luck.number("damage", ROLLS[0], ROLLS[-1]))


def at_roll(damage: int, percent: int) -> int:
    return damage * percent // 100 or 1


def is_critical(battle: BattleState, user: Pokemon, target: Pokemon, move: Move) -> bool:
    stage = user.item.critical_stages(user)
    if "high_critical" in move.flags:
        stage += 1
    if user.volatile.focused:
        stage = min(stage + 2, len(_CRITICAL_CHANCES) - 1)
    return (
        battle.luck.chance("critical", _CRITICAL_CHANCES[stage])
        and not target.ability.blocks_criticals
    )


def full_damage(
    battle: BattleState,
    user: Pokemon,
    target: Pokemon,
    move: Move,
    power: int,
    critical: bool = False,
    stats: tuple[int, int] | None = None,
) -> int:
    """The damage at the highest roll. It draws no luck and says nothing."""
    hidden_by = target.volatile.lock
    punished = hidden_by and f"punishes_{target.volatile.hiding}" in move.flags
    if hidden_by and punished and hidden_by.is_punished_in_power:
        power, punished = 2 * power, False
    others = battle.others_than(user) if battle.doubles else (target,)
    power = _power(user, target, others, move, power)
    if battle.doubles and battle.fainting:
        # An ability lasts until its holder's faint counts, after the whole of a spread move.
        others = [*others, *(battle.actives[place] for place in battle.fainting)]
    attack, defence = stats or _stats(user, target, others, move, critical)
    damage = (2 * user.build.level // 5 + 2) * power * attack // defence // 50

    if user.status == "brn" and move.physical and not user.ability.ignores_burn:
        damage //= 2
    screens = battle.sides[target.side].screens
    if screens or user.volatile.flash_fire:
        screened = ("reflect" if move.physical else "light_screen") in screens
        damage = scaled(
            damage,
            _screen_factor(battle, target)
            if screened and not critical and user is not target
            else 1,
            1.5 if user.volatile.flash_fire and move.type == "fire" else 1,
        )
    if move.is_halved:
        damage //= 2
    if battle.weather:
        damage = int(damage * DAMAGE_FACTORS.get((battle.felt_weather(), move.type), 1))
    if not damage and move.physical:
        damage = 1
    damage += 2

    if critical:
        damage *= 2
    if move.type in user.types:
        damage = damage * 3 // 2
    damage = int(damage * effectiveness(move, target))
    if punished:
        damage *= 2
    if target.volatile.minimised and "punishes_minimised" in move.flags:
        damage *= 2
    if battle.perks and user is not target:
        for side, perks in enumerate(battle.perks):
            for perk in perks:
                damage = int(damage * perk.damage_factor(battle, side, user, target, move))
    return damage


def _screen_factor(battle: BattleState, target: Pokemon) -> float:
    is_shared = battle.doubles and battle.actives[target.place ^ 2].hp
    return 2730 / 4096 if is_shared else 0.5


def _power(
    user: Pokemon, target: Pokemon, others: Sequence[Pokemon], move: Move, power: int
) -> int:
    factor = user.ability.power_factor(user, move) * target.ability.foe_power_factor(move)
    volatile = user.volatile
    if volatile.charges and move.type == "electric":
        factor *= 2
    if volatile.helped and user is not target:
        factor *= 1.5
    dampened = volatile.dampens
    for other in others:
        dampened += other.volatile.dampens
    if dampened:
        factor /= 2 ** dampened.count(move.type)
    return power if factor == 1 else scaled(power, factor) or 1


def _stats(
    user: Pokemon, target: Pokemon, others: Sequence[Pokemon], move: Move, critical: bool
) -> tuple[int, int]:
    """A critical hit ignores the stages that would weaken it."""
    if move.physical:
        attack, defence = user.stats.atk, target.stats.def_
        raised, guarded = user.volatile.stages.get("atk"), target.volatile.stages.get("def")
    else:
        attack, defence = user.stats.spa, target.stats.spd
        raised, guarded = user.volatile.stages.get("spa"), target.volatile.stages.get("spd")
    if raised and not (critical and raised < 0):
        attack = staged(attack, raised)
    if guarded and not (critical and guarded > 0):
        defence = staged(defence, guarded)

    attack = user.ability.attack(attack, move)
    by_ability = user.ability.attack_factor(user, others, move)
    by_item = user.item.attack_factor(user, move)
    if by_ability != 1 or by_item != 1:
        attack = scaled(attack, by_ability, by_item)
    factor = target.ability.defence_factor(target, move) * target.item.defence_factor(target, move)
    if factor != 1:
        defence = scaled(defence, factor)
    if move.halves_defence and move.physical:
        defence //= 2
    return attack, defence or 1
