"""The end of a turn, in order. It stops the moment that a side has nobody left."""

from collections.abc import Callable
from itertools import product

from battles.engine.events import Event, Mention, Ref
from battles.engine.gen3.conditions import explain, obstacle_to_sleep, restore_stages, set_status
from battles.engine.gen3.health import drain, heal, hurt
from battles.engine.gen3.hitting import aim
from battles.engine.gen3.state import BattleState, DelayedAttack, Pokemon, Side
from battles.engine.gen3.stats import fastest_first, in_order, speed_lead
from battles.engine.gen3.switching import settle_faints
from battles.engine.gen3.weather import pass_weather

_MAX_TOXIC_TURNS = 15


def end_turn(battle: BattleState) -> None:
    lead = battle.doubles or speed_lead(battle)
    order = fastest_first(battle, battle.actives) if battle.doubles else in_order(battle, lead)
    one, two = battle.sides
    if battle.doubles or one.screens or two.screens or one.wish_turns or two.wish_turns:
        _tend_places(battle)
    if battle.weather:
        pass_weather(battle, order)
        if battle.fainting and _is_over(battle):
            return
    # The faster goes through all its steps first. Equals in singles take each step in turn.
    if lead:
        for pokemon in order:
            if pokemon.hp:
                _take_steps(battle, pokemon)
                if battle.result:
                    return
    else:
        for step, pokemon in product(_STEPS, order):
            if _take_step(battle, pokemon, step):
                return
    if battle.doubles or one.foreseen or two.foreseen:
        for pokemon in order:
            foreseen = battle.spots[pokemon.place].foreseen
            if foreseen and foreseen.due == battle.turn:
                _land_foreseen(battle, pokemon, foreseen)
                if battle.fainting and _is_over(battle):
                    return
    for pokemon in order:
        if pokemon.volatile.perish_turns:
            _count_perish(battle, pokemon)
    if battle.perks:
        for pokemon in order:
            battle.trigger_perks("turn_end", pokemon)
    if battle.has_herb:
        restore_stages(battle)
    for pokemon in order:
        _forget_turn(battle, pokemon)


def _is_over(battle: BattleState) -> bool:
    settle_faints(battle)
    return battle.result is not None


def _tend_places(battle: BattleState) -> None:
    for place, spot in enumerate(battle.spots):
        if place < 2:
            _wear_screens(battle, battle.sides[place])
        if spot.wish_turns:
            _grant_wish(battle, place)


def _wear_screens(battle: BattleState, side: Side) -> None:
    for screen in sorted(side.screens):
        side.screens[screen] -= 1
        if not side.screens[screen]:
            del side.screens[screen]
            battle.events.append(Event(f"{screen}_ended", side.index))


def _grant_wish(battle: BattleState, place: int) -> None:
    spot, pokemon = battle.spots[place], battle.actives[place]
    spot.wish_turns -= 1
    if not spot.wish_turns:
        heal(battle, pokemon, pokemon.max_hp // 2, "wish_granted")


def _recover(battle: BattleState, pokemon: Pokemon) -> None:
    if pokemon.volatile.rooted:
        heal(battle, pokemon, pokemon.max_hp // 16, "roots_fed")
    pokemon.ability.on_turn_end(battle, pokemon)
    pokemon.item.on_turn_end(battle, pokemon)


def _feed_seed(battle: BattleState, pokemon: Pokemon) -> None:
    if pokemon.volatile.seeded and (foe := battle.at_bearing(pokemon, pokemon.volatile.seeder)).hp:
        seed = Mention("", Ref("condition", "leech_seed", foe.ref))
        drain(battle, foe, pokemon, hurt(battle, pokemon, pokemon.max_hp // 8, "sapped", seed))


def _suffer(battle: BattleState, pokemon: Pokemon) -> None:
    volatile, max_hp = pokemon.volatile, pokemon.max_hp
    if status := pokemon.status:
        if status == "tox":
            pokemon.toxic_turns = min(pokemon.toxic_turns + 1, _MAX_TOXIC_TURNS)
            hurt(battle, pokemon, (max_hp // 16 or 1) * pokemon.toxic_turns, "psn_damage")
        elif status in ("psn", "brn"):
            hurt(battle, pokemon, max_hp // 8, f"{status}_damage")
        elif volatile.nightmare:
            hurt(battle, pokemon, max_hp // 4, "nightmare_damage")
    if volatile.cursed:
        hurt(battle, pokemon, max_hp // 4, "curse_damage")


def _squeeze(battle: BattleState, pokemon: Pokemon) -> None:
    volatile = pokemon.volatile
    volatile.bind_turns = volatile.bind_turns - 1 if volatile.bound_by else 0
    if volatile.bound_by:
        hold = battle.catalogue.moves[volatile.bound_by].of(
            battle.at_bearing(pokemon, volatile.binder)
        )
        if volatile.bind_turns:
            hurt(battle, pokemon, pokemon.max_hp // 16, "hurt", hold)
        else:
            volatile.bound_by = ""
            battle.say("freed", pokemon, hold)


def _count_down(battle: BattleState, pokemon: Pokemon) -> None:
    volatile = pokemon.volatile
    if volatile.bind_turns:
        _squeeze(battle, pokemon)
        if not pokemon.hp:
            return
    if volatile.uproar and volatile.lock:
        volatile.lock.on_turn_end(battle, pokemon)
    if volatile.disable_turns:
        volatile.disable_turns -= 1
        if not volatile.disable_turns:
            volatile.disabled = ""
            battle.say("disable_ended", pokemon)
    if volatile.encore_turns:
        volatile.encore_turns -= 1
        if not volatile.encore_turns or pokemon.pp.get(volatile.encore) == 0:
            volatile.encore, volatile.encore_turns = "", 0
            battle.say("encore_ended", pokemon)
    if volatile.taunt_turns:
        volatile.taunt_turns -= 1
        if not volatile.taunt_turns:
            battle.say("taunt_ended", pokemon)
    if volatile.yawn_turns:
        volatile.yawn_turns -= 1
        if not volatile.yawn_turns and not pokemon.status:
            _doze_off(battle, pokemon)


_STEPS = (_recover, _feed_seed, _suffer, _count_down)


def _take_steps(battle: BattleState, pokemon: Pokemon) -> None:
    """Most turns need only the first step or two, and a call costs more than these checks."""
    volatile = pokemon.volatile
    if (
        battle.fainting or volatile.seeded or volatile.cursed or volatile.bind_turns
        or volatile.uproar or volatile.disable_turns or volatile.encore_turns
        or volatile.taunt_turns or volatile.yawn_turns or volatile.rooted
    ):  # fmt: skip
        for step in _STEPS:
            if _take_step(battle, pokemon, step):
                break
        return
    pokemon.ability.on_turn_end(battle, pokemon)
    pokemon.item.on_turn_end(battle, pokemon)
    if pokemon.status:
        _take_step(battle, pokemon, _suffer)


def _take_step(
    battle: BattleState, pokemon: Pokemon, step: Callable[[BattleState, Pokemon], None]
) -> bool:
    """Gives whether the battle is over."""
    if pokemon.hp:
        step(battle, pokemon)
        if battle.fainting:
            return _is_over(battle)
    return False


def _doze_off(battle: BattleState, pokemon: Pokemon) -> None:
    if obstacle := obstacle_to_sleep(battle, pokemon, by_foe=True):
        explain(battle, pokemon, obstacle)
    else:
        turns = battle.luck.number("sleep_turns", 2, 5)
        set_status(battle, pokemon, "slp", battle.foe_of(pokemon), turns)


def _land_foreseen(battle: BattleState, target: Pokemon, foreseen: DelayedAttack) -> None:
    battle.spots[target.place].foreseen = None
    user = battle.sides[target.side if foreseen.by_partner else 1 - target.side].team[foreseen.user]
    if target.hp and target is not user:
        battle.say("foreseen_landed", target, foreseen.move.mention)
        target.volatile.stance = ""
        aim(battle, user, target, foreseen.move.of_type(None).but(power=foreseen.damage))


def _count_perish(battle: BattleState, pokemon: Pokemon) -> None:
    pokemon.volatile.perish_turns -= 1
    battle.say("perish_count", pokemon, amount=pokemon.volatile.perish_turns)
    if not pokemon.volatile.perish_turns:
        hurt(battle, pokemon, pokemon.hp, "spent")


def _forget_turn(battle: BattleState, pokemon: Pokemon) -> None:
    volatile = pokemon.volatile
    volatile.stance = ""
    volatile.flinching = volatile.helped = False
    if volatile.was_hit:
        volatile.was_hit = volatile.hit_physically = False
        volatile.damage_taken = volatile.hurt_by = 0
        volatile.hit_from = volatile.other_blow = None
    if volatile.lock and not volatile.uproar:
        volatile.lock.on_turn_end(battle, pokemon)
    if volatile.guard_turns:
        volatile.guard_turns -= 1
    if volatile.cutter_turns:
        volatile.cutter_turns -= 1
    if volatile.lock_on_turns:
        volatile.lock_on_turns -= 1
