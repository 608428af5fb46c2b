"""A move on its way: what may stop it, then its damage and its parts."""

from battles.engine.events import NOTHING, Mention, Ref
from battles.engine.gen3 import mentions
from battles.engine.gen3.accuracy import is_accurate, is_out_of_reach
from battles.engine.gen3.conditions import cure, inflict, react
from battles.engine.gen3.damage import effectiveness, hit_damage
from battles.engine.gen3.definitions import Move, Parts
from battles.engine.gen3.health import absorb, drain, hurt, recover, take_blow
from battles.engine.gen3.state import BattleState, Pokemon
from battles.engine.gen3.stats import fastest_first, resists_drop, shift_stage
from battles.engine.gen3.targeting import targets_of

_TWO_TO_FIVE_WEIGHTS = (3, 3, 1, 1)


def use_move(
    battle: BattleState,
    user: Pokemon,
    move: Move,
    aimed: int | None = None,
    from_pp: bool = False,
    source: Mention = NOTHING,
) -> None:
    """`from_pp` is for a move that has just cost PP: not one continued, or called by `source`."""
    move = move.as_used_by(user, battle.weather and battle.felt_weather())
    user.volatile.last_type = move.type
    if battle.doubles:
        targets = targets_of(battle, user, move, aimed)
        battle.engaged = user, *targets[:1]
    else:
        targets = [battle.actives[1 - user.side]]
    target = targets[0] if targets and move.aims_at_foe else user
    battle.say("move", user, move.mention, source, 0, target)
    if from_pp and move.feels_pressure:
        for each in targets:
            if each.ability.exerts_pressure and each.hp:
                _pay_for_pressure(user, move.slug)
    if "snatchable" in move.flags and (thief := _snatcher(battle, user)):
        thief.volatile.stance = ""
        battle.say("snatched", thief, target=user)
        if user.ability.exerts_pressure:
            _pay_for_pressure(thief, thief.volatile.last_move)
        use_move(battle, thief, battle.catalogue.moves[move.slug], source=_stance("snatch", thief))
    elif begun := move.begin(battle, user, target):
        if begun.aims_at_foe:
            several = battle.doubles and (len(targets) != 1 or not target.hp)
            dealt = (
                _aim_at_all(battle, user, targets, begun)
                if several
                else aim(battle, user, target, begun)
            )
            if dealt:
                user.item.after_attack(battle, user, dealt)
        elif not user.volatile.hiding and is_accurate(battle, user, user, begun):
            _take_effect(battle, user, user, begun)
        else:
            battle.say("miss", user)


def _snatcher(battle: BattleState, user: Pokemon) -> Pokemon | None:
    waiting = [e for e in battle.actives if e.volatile.stance == "snatch" and e is not user]
    return fastest_first(battle, waiting)[0] if waiting else None


def _aim_at_all(battle: BattleState, user: Pokemon, targets: list[Pokemon], move: Move) -> int:
    if not any(each.hp for each in targets):
        battle.say("no_target", user)
        return 0
    move = move.but(is_halved=True) if move.spread == "foes" else move
    return sum(aim(battle, user, each, move) for each in targets)


def _stance(stance: str, pokemon: Pokemon) -> Mention:
    return Mention("", Ref("condition", stance, pokemon.ref))


def _pay_for_pressure(pokemon: Pokemon, slug: str) -> None:
    if pokemon.pp.get(slug):
        pokemon.pp[slug] -= 1


def aim(battle: BattleState, user: Pokemon, target: Pokemon, move: Move) -> int:
    """Gives the damage dealt to the target itself."""
    if battle.doubles:
        battle.engaged = user, target
    if not _lands(battle, user, target, move):
        move.after_miss(battle, user, target)
        return 0
    if battle.doubles:
        target.volatile.note_attacker(target.bearing_of(user))
    target.volatile.last_hit_by = move.slug
    if move.is_attack:
        return _attack(battle, user, target, move)
    if target.volatile.substitute and "ignores_substitute" not in move.flags:
        battle.say("fail", user)
    else:
        _take_effect(battle, user, target, move)
    return 0


def _lands(battle: BattleState, user: Pokemon, target: Pokemon, move: Move) -> bool:
    volatile = target.volatile
    if volatile.hiding and is_out_of_reach(user, target, move):
        battle.say("miss", user)
        return False
    accurate = is_accurate(battle, user, target, move)
    if volatile.stance == "protect" and "ignores_protect" not in move.flags:
        battle.say("protected", target)
        if accurate and user.volatile.lock:
            user.volatile.lock.on_protect(user)
        return False
    if accurate and volatile.stance == "magic_coat" and "reflectable" in move.flags:
        volatile.stance = ""
        battle.say("bounced", target, move.mention)
        bounced = battle.catalogue.moves[move.slug].but(flags=move.flags - {"reflectable"})
        use_move(battle, target, bounced, user.place, source=_stance("magic_coat", target))
        return False
    if accurate and target.ability.blocks(target, move):
        target.ability.on_block(battle, target)
        return False
    minds_type = move.is_attack or "checks_type" in move.flags
    if (minds_type and not effectiveness(move, target)) or not move.affects(user, target):
        battle.say("immune", target)
        return False
    if not accurate:
        battle.say("miss", user)
    return accurate


def _take_effect(battle: BattleState, user: Pokemon, target: Pokemon, move: Move) -> None:
    said = len(battle.events)
    if move.record.heal_percent:
        recover(battle, user, user.max_hp * move.record.heal_percent // 100)
    for parts in move.parts:
        _apply_parts(battle, user, user if parts.on_user else target, move, parts, loud=True)
    move.apply(battle, user, target)
    if len(battle.events) == said:
        battle.say("fail", user)


def _attack(battle: BattleState, user: Pokemon, target: Pokemon, move: Move) -> int:
    if move.strikes_again:
        dealt = _strike_repeatedly(battle, user, target, move)
    else:
        dealt = _strike(battle, user, target, move, 0)
    if dealt:
        if move.record.recoil_divisor:
            _recoil(battle, user, move, dealt)
        react(battle)
    if move.record.heal_percent:
        recover(battle, user, user.max_hp * move.record.heal_percent // 100)
    return dealt


def _strike_repeatedly(battle: BattleState, user: Pokemon, target: Pokemon, move: Move) -> int:
    hits = count_hits(battle, user, target, move)
    was_asleep = user.status == "slp"
    dealt = made = 0
    while made < hits and battle.actives[target.place] is target and not battle.result:
        dealt += _strike(battle, user, target, move, made)
        made += 1
        react(battle)
        if not (user.hp and target.hp) or (user.status == "slp" and not was_asleep):
            break
    battle.say("hit_once" if made == 1 else "hit_count", target, amount=made)
    return dealt


def count_hits(battle: BattleState, user: Pokemon, target: Pokemon, move: Move) -> int:
    if own := move.own_hits(battle, user, target):
        return own
    fewest, most = move.record.min_hits, move.record.max_hits
    if (fewest, most) == (2, 5):
        return battle.luck.weighted("hits", range(2, 6), _TWO_TO_FIVE_WEIGHTS)
    return most if fewest == most else battle.luck.number("hits", fewest, most)


def _strike(battle: BattleState, user: Pokemon, target: Pokemon, move: Move, hit: int) -> int:
    """One hit. Gives the damage dealt to the target itself."""
    damage = hit_damage(battle, user, target, move, hit)
    volatile = target.volatile
    if volatile.substitute and "ignores_substitute" not in move.flags:
        _strike_substitute(battle, user, target, move, damage)
        return 0

    if move.spares_target and damage >= target.hp:
        damage = target.hp - 1
    is_out = user is battle.actives[user.place]
    source = (
        move.used_by(user) if is_out else Mention("", Ref("move", move.slug, battle.ref_of(user)))
    )
    dealt = take_blow(battle, target, damage, "damage", source) if damage else 0
    _note_blow(target, user, dealt, move.physical or move.always_counterable)
    if not target.hp:
        volatile.felled_by_move = battle.phase == "resolving"
    if move.record.drain_percent and dealt:
        _drain(battle, user, target, move, dealt * move.record.drain_percent // 100)
    if volatile.raging:
        shift_stage(battle, target, "atk", 1, mentions.RAGE)

    move.after_strike(battle, user)
    for parts in move.parts:
        _apply_parts(battle, user, user if parts.on_user else target, move, parts, loud=False)
    flinch = user.item.flinch_percent
    if flinch and "kings_rock" in move.flags and _is_added(battle, user, target, flinch):
        inflict(battle, target, "flinch", user)
    if target.status == "frz" and target.hp and move.record.type == "fire":
        cure(battle, target, "frz")
    if dealt:
        target.ability.on_hit(battle, target, user, move)
    move.apply(battle, user, target)
    return dealt


def _note_blow(target: Pokemon, user: Pokemon, dealt: int, physical: bool) -> None:
    volatile = target.volatile
    if user.side != target.side:
        if volatile.hit_from is not None and volatile.hit_physically != physical:
            volatile.other_blow = volatile.damage_taken, volatile.hit_from
        volatile.damage_taken, volatile.hit_physically = dealt, physical
        volatile.hit_from = user.place
    volatile.was_hit = True
    if dealt:
        volatile.hurt_by |= user.bit
    if volatile.lock:
        volatile.provoker = user.bit
        volatile.lock.on_damage(target, dealt)


def _strike_substitute(
    battle: BattleState, user: Pokemon, target: Pokemon, move: Move, damage: int
) -> None:
    dealt = min(damage, target.volatile.substitute)
    target.volatile.substitute -= dealt
    battle.say("substitute_hit" if target.volatile.substitute else "substitute_broke", target)
    if move.record.recoil_divisor:
        _recoil(battle, user, move, dealt)
    if move.record.drain_percent:
        _drain(battle, user, target, move, -(-dealt * move.record.drain_percent // 100))
    move.after_strike(battle, user)
    for parts in move.parts:
        if parts.on_user:
            _apply_parts(battle, user, user, move, parts, loud=False)


def _drain(battle: BattleState, user: Pokemon, target: Pokemon, move: Move, amount: int) -> None:
    if move.ignores_ooze:
        absorb(battle, user, target, amount)
    else:
        drain(battle, user, target, amount)


def _recoil(battle: BattleState, user: Pokemon, move: Move, dealt: int) -> None:
    if move.is_last_resort or not user.ability.blocks_recoil:
        hurt(battle, user, dealt // move.record.recoil_divisor, "recoil", move.used_by(user))


def _is_added(battle: BattleState, user: Pokemon, target: Pokemon, percent: int) -> bool:
    if target is not user and target.ability.blocks_added_effects:
        return False
    return battle.luck.chance("added_effect", percent * user.ability.added_effect_factor / 100)


def _apply_parts(
    battle: BattleState, user: Pokemon, target: Pokemon, move: Move, parts: Parts, *, loud: bool
) -> None:
    if parts.chance is not None and not _is_added(battle, user, target, parts.chance):
        return
    source = move.used_by(user)
    for effect in parts.effects:
        if effect.stat and effect.stages:
            _apply_stages(battle, user, target, effect.stat, effect.stages, loud, source)
        if effect.condition:
            inflict(battle, target, effect.condition, user, loud=loud, cause=source)


def _apply_stages(
    battle: BattleState,
    user: Pokemon,
    target: Pokemon,
    stat: str,
    stages: int,
    loud: bool,
    source: Mention,
) -> None:
    if stages < 0 and target is not user and resists_drop(battle, target, stat, loud=loud):
        return
    if not shift_stage(battle, target, stat, stages, source) and loud:
        battle.say("stat_highest" if stages > 0 else "stat_lowest", target, mentions.STATS[stat])
