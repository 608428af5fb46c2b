"""Stats in battle: stages, factors and Speed."""

from collections.abc import Sequence

from battles.engine.events import NOTHING, Mention
from battles.engine.gen3 import mentions
from battles.engine.gen3.state import BattleState, Pokemon

MAX_STAGE = 6
_QUICK_CLAW_SPEED = 65535
_UNIT, _HALF = 4096, 2048


def staged(stat: int, stage: int) -> int:
    return stat * (2 + stage) // 2 if stage >= 0 else stat * 2 // (2 - stage)


def scaled(value: int, *factors: float) -> int:
    """Factors are combined in 4096ths and applied once, with a half rounding down."""
    combined = _UNIT
    for factor in factors:
        combined = (combined * int(factor * _UNIT) + _HALF) // _UNIT
    return (value * combined + _HALF - 1) // _UNIT


def speed_of(battle: BattleState, pokemon: Pokemon) -> int:
    speed, factor = pokemon.stats.spe, pokemon.item.speed_factor
    if "spe" in pokemon.volatile.stages:
        speed = staged(speed, pokemon.volatile.stages["spe"])
    if battle.weather:
        factor *= pokemon.ability.speed_factor(battle.felt_weather())
    if pokemon.status == "par":
        factor /= 4
    return speed if factor == 1.0 else scaled(speed, factor)


def speed_lead(battle: BattleState) -> int:
    """How much faster the first side's Pokémon is than the second's."""
    one, two = battle.actives
    first, second = speed_of(battle, one), speed_of(battle, two)
    if battle.quick_claw:
        first = _QUICK_CLAW_SPEED if one.item.is_quick else first
        second = _QUICK_CLAW_SPEED if two.item.is_quick else second
    return first - second


def in_order(battle: BattleState, lead: int) -> tuple[Pokemon, Pokemon]:
    """The two on the field, given the first side's lead. A coin settles a tie."""
    one, two = battle.actives
    if lead > 0 or (lead == 0 and battle.luck.chance("speed_tie", 0.5)):
        return one, two
    return two, one


def fastest_first(battle: BattleState, among: Sequence[Pokemon]) -> list[Pokemon]:
    """As `in_order`, for any number."""
    speeds = [
        _QUICK_CLAW_SPEED if battle.quick_claw and each.item.is_quick else speed_of(battle, each)
        for each in among
    ]
    draws = [battle.luck.fraction("speed_tie") if speeds.count(each) > 1 else 0 for each in speeds]
    return [among[n] for n in sorted(range(len(among)), key=lambda n: (-speeds[n], draws[n]))]


def shift_stage(
    battle: BattleState, pokemon: Pokemon, stat: str, by: int, cause: Mention = NOTHING
) -> bool:
    """False, with nothing said, if the stat can go no further."""
    stages = pokemon.volatile.stages
    before = stages.get(stat, 0)
    after = max(-MAX_STAGE, min(MAX_STAGE, before + by))
    if after == before or not pokemon.hp:
        return False
    if after:
        stages[stat] = after
    else:
        del stages[stat]
    kind = "stat_rose" if by > 0 else "stat_fell"
    sharply = "_sharply" if abs(after - before) > 1 else ""
    battle.say(kind + sharply, pokemon, mentions.STATS[stat], cause, stages=after - before)
    return True


def resists_drop(battle: BattleState, pokemon: Pokemon, stat: str, *, loud: bool) -> bool:
    """Whether something keeps the foe from lowering this stat."""
    if "mist" in battle.sides[pokemon.side].screens:
        if loud:
            battle.say("mist_protects", pokemon)
        return True
    if stat in pokemon.ability.guards:
        if loud:
            battle.say("stat_guarded", pokemon, mentions.STATS[stat], pokemon.show_ability())
        return True
    return False
