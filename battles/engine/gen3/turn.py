"""A single battle's turn from top to bottom, and the actions that it shares with doubles."""

from collections.abc import Iterable

from battles.engine.contract import TURN_LIMIT, Choices, Result
from battles.engine.events import Event
from battles.engine.gen3.acting import act, perform
from battles.engine.gen3.bag import use_item
from battles.engine.gen3.choices import SWITCH_SLOTS
from battles.engine.gen3.conditions import react
from battles.engine.gen3.definitions import Move
from battles.engine.gen3.end_of_turn import end_turn
from battles.engine.gen3.state import BattleState, Pokemon, Side
from battles.engine.gen3.stats import in_order, speed_lead
from battles.engine.gen3.switching import announce, arrive, arrive_together, settle_faints, swap
from battles.engine.gen3.wild import run_away, throw_ball

# Above any move's priority.
_SWITCH_PRIORITY, _BAG_PRIORITY, _RUN_PRIORITY = 10, 11, 12
QUICK_CLAW_CHANCE = 0.2
_TURNS = tuple(Event("turn", amount=number) for number in range(TURN_LIMIT + 1))


def open_battle(battle: BattleState) -> None:
    leads = sorted((each for each in battle.actives if each.hp), key=lambda each: each.side)
    for pokemon in reversed(leads) if battle.wild else leads:
        announce(battle, pokemon)
    arrive_together(battle, leads)
    # The player's come last, so that their weather replaces a boss's.
    for pokemon in reversed(battle.actives[:2]) if battle.perks else ():
        battle.trigger_perks("opening", pokemon)
    react(battle)
    begin_turn(battle)


def play_turn(battle: BattleState, choices: Choices) -> None:
    battle.phase = "resolving"
    battle.quick_claw = battle.luck.chance("quick_claw", QUICK_CLAW_CHANCE)
    lead = commit(battle, 0, choices[0] or "") - commit(battle, 1, choices[1] or "")
    lead = lead or speed_lead(battle)
    goes_first = lead > 0 if lead else not in_order(battle, lead)[0].side
    one, two = battle.sides
    _carry_on(battle, battle.sides if goes_first else (two, one))


def play_replacements(battle: BattleState, choices: Choices) -> None:
    """After a faint or a Baton Pass; then the turn goes on from where it paused."""
    battle.phase = "resolving"
    entering = [(side, choice) for side, choice in enumerate(choices) if choice]
    for side, choice in entering:
        swap(battle, side, SWITCH_SLOTS[choice])
    react(battle)
    if len(entering) == 2:
        arrive_together(battle, battle.actives)
    else:
        arrive(battle, battle.actives[entering[0][0]])
    if not _pauses(battle):
        _carry_on(battle, battle.sides)


def commit(battle: BattleState, place: int, choice: str) -> int:
    """Notes a choice, and gives its priority."""
    pokemon, spot = battle.actives[place], battle.spots[place]
    spot.pending = choice
    spot.chosen = move = pokemon.volatile.lock or battle.catalogue.moves_by_choice.get(choice)
    if move:
        if move.needs_focus:
            battle.say("focusing", pokemon)
        return move.priority
    if choice in SWITCH_SLOTS:
        return _SWITCH_PRIORITY
    return _RUN_PRIORITY if choice == "run" else _BAG_PRIORITY


def _carry_on(battle: BattleState, order: Iterable[Side]) -> None:
    for side in order:
        if side.pending:
            carry_out(battle, side.index)
            if _pauses(battle):
                return
    if not battle.turn_finished:
        battle.phase, battle.turn_finished = "end_of_turn", True
        end_turn(battle)
        if _pauses(battle):
            return
    begin_turn(battle)


def carry_out(battle: BattleState, place: int) -> None:
    spot = battle.spots[place]
    choice, spot.pending = spot.pending, ""
    if spot.chosen:
        act(battle, battle.actives[place], spot.chosen, spot.aimed)
    elif choice in SWITCH_SLOTS:
        _switch(battle, place, SWITCH_SLOTS[choice])
    elif choice == "run":
        run_away(battle, battle.sides[place])
    elif choice.startswith("ball"):
        throw_ball(battle, battle.sides[place], choice)
    else:
        use_item(battle, battle.sides[place % 2], choice)
        battle.standing = ()


def _switch(battle: BattleState, place: int, slot: int) -> None:
    for other in battle.order if battle.doubles else (1 - place,):
        spot = battle.spots[other]
        if spot.chosen and spot.chosen.chases_switch and spot.pending:
            _chase(battle, battle.actives[other], spot.chosen, battle.actives[place])
            if battle.result:
                return
    swap(battle, place, slot)
    arrive(battle, battle.actives[place])


def _chase(battle: BattleState, chaser: Pokemon, move: Move, leaver: Pokemon) -> None:
    spot = battle.spots[chaser.place]
    is_its_prey = leaver.hp and leaver.side != chaser.side and spot.aimed in (None, leaver.place)
    loafing = chaser.loafing and chaser.ability.loafs
    if is_its_prey and chaser.status not in ("slp", "frz") and not loafing:
        spot.pending = ""
        battle.say("chased", leaver, target=chaser)
        perform(battle, chaser, move.in_chase(), leaver.place)
        if battle.fainting:
            settle_faints(battle)


def _pauses(battle: BattleState) -> bool:
    """After every action: whether the battle has ended, or must wait for a replacement."""
    if battle.fainting:
        settle_faints(battle)
    if battle.result:
        return True
    one, two = battle.actives
    if not (one.hp and two.hp) or one.volatile.passing_baton or two.volatile.passing_baton:
        battle.phase = "replacing"
        return True
    react(battle)
    return False


def begin_turn(battle: BattleState) -> None:
    if battle.turn >= TURN_LIMIT:
        battle.events.append(Event("turn_limit"))
        battle.finish(Result(None, "turn_limit"))
        return
    battle.turn += 1
    battle.phase, battle.turn_finished = "choosing", False
    for pokemon in battle.actives:
        volatile = pokemon.volatile
        volatile.settled_in = True
        locked = volatile.choice_lock
        if locked and not (pokemon.item.locks_choice and pokemon.knows(locked)):
            volatile.choice_lock = ""
        if volatile.earlier_hits and not volatile.last_hit_by:
            *earlier, (volatile.attacker, volatile.last_hit_by) = volatile.earlier_hits
            volatile.earlier_hits = tuple(earlier)
    if battle.doubles:
        for spot in battle.spots:
            spot.is_followed = False
    battle.events.append(_TURNS[battle.turn])
