"""The kind of good that a move would do now, besides its damage."""

from collections.abc import Callable

from battles.engine.estimation import Benefit
from battles.engine.gen3.conditions import obstacle_to, obstacle_to_sleep
from battles.engine.gen3.definitions import Move
from battles.engine.gen3.state import BattleState, Pokemon
from battles.engine.gen3.stats import speed_of

_ENOUGH_STAGES = 2
_Test = Callable[[BattleState, Pokemon, Pokemon], object]


def healing_of(user: Pokemon, move: Move, weather: str) -> int:
    match move.record.special:
        case "rest":
            return user.max_hp - user.hp
        case "wish":
            return user.max_hp // 2
        case "weather_heal":
            return user.max_hp * {"": 6, "sun": 8}.get(weather, 3) // 12
    return user.max_hp * move.record.heal_percent // 100


def benefit_of(battle: BattleState, user: Pokemon, foe: Pokemon, move: Move) -> Benefit:
    record = move.record
    if move.aims_at_foe and foe.volatile.substitute and "ignores_substitute" not in move.flags:
        return ""
    if special := _SPECIAL.get(record.special):
        benefit, is_worthwhile = special
        return benefit if is_worthwhile(battle, user, foe) else ""
    if move.is_attack:
        return ""
    if record.heal_percent:
        return "heal"
    for effect in record.effects:
        if effect.target == "self":
            if effect.stages > 0 and _wants(battle, user, foe, effect.stat):
                return "boost"
        elif effect.condition and not obstacle_to(battle, foe, effect.condition, user):
            return "stun" if effect.condition == "slp" else "afflict"
    return ""


def _wants(battle: BattleState, user: Pokemon, foe: Pokemon, stat: str | None) -> bool:
    if stat == "spe":
        return speed_of(battle, user) < speed_of(battle, foe) and "spe" not in user.volatile.stages
    return (
        stat in ("atk", "spa")
        and user.volatile.stages.get(stat, 0) < _ENOUGH_STAGES
        and any(move.is_attack and move.physical == (stat == "atk") for move in user.moves)
    )


def _is_boosted(battle: BattleState, user: Pokemon, foe: Pokemon) -> bool:
    return sum(foe.volatile.stages.values()) >= _ENOUGH_STAGES


def _can_rest(battle: BattleState, user: Pokemon, foe: Pokemon) -> bool:
    return user.status != "slp" and not obstacle_to_sleep(battle, user, by_foe=False)


def _can_drowse(battle: BattleState, user: Pokemon, foe: Pokemon) -> bool:
    return not foe.volatile.yawn_turns and not obstacle_to(battle, foe, "slp", user)


def _lacks_screen(screen: str, *, physical: bool) -> _Test:
    return lambda battle, user, foe: (
        screen not in battle.sides[user.side].screens
        and (foe.stats.atk > foe.stats.spa) == physical
    )


_SPECIAL: dict[str, tuple[Benefit, _Test]] = {
    "rest": ("heal", _can_rest),
    "weather_heal": ("heal", lambda battle, user, foe: True),
    "wish": ("heal", lambda battle, user, foe: not battle.spots[user.place].wish_turns),
    "refresh": ("cure", lambda battle, user, foe: user.status not in ("", "slp", "frz")),
    "heal_bell": (
        "cure",
        lambda battle, user, foe: any(p.hp and p.status for p in battle.sides[user.side].team),
    ),
    "rapid_spin": (
        "cure",
        lambda battle, user, foe: (side := battle.sides[user.side]).spikes and side.reserves(),
    ),
    "yawn": ("stun", _can_drowse),
    "leech_seed": ("afflict", lambda battle, user, foe: not foe.volatile.seeded),
    "curse": (
        "boost",
        lambda battle, user, foe: "ghost" not in user.types and _wants(battle, user, foe, "atk"),
    ),
    "belly_drum": (
        "boost",
        lambda battle, user, foe: user.hp > 0.9 * user.max_hp and _wants(battle, user, foe, "atk"),
    ),
    "reflect": ("shield", _lacks_screen("reflect", physical=True)),
    "light_screen": ("shield", _lacks_screen("light_screen", physical=False)),
    "spikes": ("hazard", lambda battle, user, foe: battle.sides[foe.side].spikes < 3),
    "haze": ("dispel", _is_boosted),
    "force_switch": (
        "dispel",
        lambda battle, user, foe: (
            _is_boosted(battle, user, foe) and battle.sides[foe.side].reserves()
        ),
    ),
    "sleep_talk": ("stir", lambda battle, user, foe: user.sleep_turns > 1),
}
