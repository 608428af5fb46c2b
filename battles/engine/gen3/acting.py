"""A Pokémon's go: what may keep it from moving, and what moving costs."""

from battles.engine.events import NOTHING
from battles.engine.gen3.conditions import cure, restore_stages
from battles.engine.gen3.damage import full_damage, rolled
from battles.engine.gen3.definitions import Move
from battles.engine.gen3.health import take_blow
from battles.engine.gen3.hitting import use_move
from battles.engine.gen3.mentions import LOCK
from battles.engine.gen3.state import BattleState, Pokemon


def act(battle: BattleState, user: Pokemon, move: Move, aimed: int | None) -> None:
    volatile = user.volatile
    volatile.actions += 1
    volatile.raging = volatile.grudge = volatile.destiny_bond = False
    if volatile.encore and volatile.encore != move.slug and not move.is_last_resort:
        move, aimed = battle.catalogue.moves[volatile.encore], None
    if not _can_move(battle, user, move):
        if not move.keeps_charge:
            volatile.charges = 0
        if volatile.lock:
            volatile.lock.on_interrupt(user)
    elif not (volatile.lock and volatile.lock.takes_over(battle, user)):
        perform(battle, user, move, aimed)


def perform(battle: BattleState, user: Pokemon, move: Move, aimed: int | None) -> None:
    volatile, slug = user.volatile, move.slug
    from_pp = not volatile.lock and not (move.is_last_resort and slug not in user.pp)
    if from_pp:
        if not user.pp.get(slug):
            battle.say("no_pp", user, move.mention)
            return
        user.pp[slug] -= 1
        if move.tag not in user.shown:
            user.show(move)
    if user.status == "frz" and "thaws_user" in move.flags:
        cure(battle, user, "frz", move.of(user))
    volatile.last_move = slug
    charges = volatile.charges
    use_move(battle, user, move, aimed, from_pp, LOCK if volatile.lock else NOTHING)
    # The count rises when this move has called Charge, as Sleep Talk may.
    if charges and charges == volatile.charges and not move.keeps_charge:
        volatile.charges = 0
    if user.item.locks_choice and not volatile.choice_lock:
        volatile.choice_lock = slug
    if battle.has_herb:
        restore_stages(battle)


def _can_move(battle: BattleState, user: Pokemon, move: Move) -> bool:
    volatile, luck = user.volatile, battle.luck
    if volatile.recharging:
        volatile.unlock()
        return _held_back(battle, "recharging", user)
    if user.status == "slp" and _stays_asleep(battle, user, move):
        return False
    if user.status == "frz":
        if luck.chance("thaw", 0.2):
            cure(battle, user, "frz")
        elif "thaws_user" not in move.flags:
            return _held_back(battle, "frozen", user)
    if user.loafing and user.ability.loafs:
        battle.say("loafing", user, cause=user.show_ability())
        return False
    if volatile.flinching:
        return _held_back(battle, "flinched", user)
    if volatile.disabled == move.slug:
        return _held_back(battle, "move_disabled", user, move)
    for foe in battle.actives:
        seals = foe.volatile.imprisoning and foe.side != user.side
        if seals and move in foe.moves and not move.is_last_resort:
            return _held_back(battle, "move_sealed", user, move)
    if volatile.confusion_turns and _hurts_itself(battle, user):
        return False
    if volatile.attracted:
        battle.say("in_love", user, target=battle.at_bearing(user, volatile.beloved))
        if luck.chance("love", 0.5):
            return _held_back(battle, "immobilised", user)
    if user.status == "par" and luck.chance("full_paralysis", 0.25):
        return _held_back(battle, "fully_paralysed", user)
    if volatile.taunt_turns and not move.is_attack:
        return _held_back(battle, "move_taunted", user, move)
    if volatile.choice_lock and not user.item.locks_choice:
        volatile.choice_lock = ""
    return True


def _held_back(battle: BattleState, kind: str, user: Pokemon, move: Move | None = None) -> bool:
    battle.say(kind, user, move.mention if move else NOTHING)
    return False


def _stays_asleep(battle: BattleState, user: Pokemon, move: Move) -> bool:
    user.sleep_turns -= user.ability.sleep_pace
    if user.sleep_turns <= 0:
        cure(battle, user, "slp")
        return False
    user.turns_slept += 1
    battle.say("asleep", user)
    user.sleep_refund = user.sleep_refund + 1 if move.usable_asleep else 0
    return not move.usable_asleep


def _hurts_itself(battle: BattleState, user: Pokemon) -> bool:
    user.volatile.confusion_turns -= 1
    if not user.volatile.confusion_turns:
        cure(battle, user, "confusion")
        return False
    battle.say("confused", user)
    if not battle.luck.chance("self_hit", 0.5):
        return False
    blow = battle.catalogue.confused_blow
    damage = rolled(battle, full_damage(battle, user, user, blow, blow.power))
    take_blow(battle, user, damage, "hurt_itself")
    return True
