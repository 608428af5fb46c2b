"""A turn from top to bottom: order, actions, the end of the turn, and the pauses between."""

from collections.abc import Iterable

from battles.engine.contract import TURN_LIMIT, Choices, Result
from battles.engine.events import Event
from battles.engine.gen3.acting import act, perform
from battles.engine.gen3.bag import use_item
from battles.engine.gen3.choices import SWITCH_SLOTS
from battles.engine.gen3.conditions import react
from battles.engine.gen3.end_of_turn import end_turn
from battles.engine.gen3.state import BattleState, Side
from battles.engine.gen3.stats import in_order, speed_lead
from battles.engine.gen3.switching import announce, arrive, arrive_together, settle_faints, swap
from battles.engine.gen3.wild import run_away, throw_ball

# Above any move's priority.
_SWITCH_PRIORITY, _BAG_PRIORITY, _RUN_PRIORITY = 10, 11, 12
_QUICK_CLAW_CHANCE = 0.2


def open_battle(battle: BattleState) -> None:
    for pokemon in reversed(battle.actives) if battle.wild else battle.actives:
        announce(battle, pokemon)
    arrive_together(battle)
    # The player's come last, so that their weather replaces a boss's.
    for pokemon in reversed(battle.actives) if battle.perks else ():
        battle.trigger_perks("opening", pokemon)
    react(battle)
    _begin_turn(battle)


def play_turn(battle: BattleState, choices: Choices) -> None:
    battle.phase = "resolving"
    battle.quick_claw = battle.luck.chance("quick_claw", _QUICK_CLAW_CHANCE)
    one, two = battle.sides
    lead = _commit(battle, one, choices[0] or "") - _commit(battle, two, choices[1] or "")
    first, _ = in_order(battle, lead or speed_lead(battle))
    _carry_on(battle, (two, one) if first.side else (one, two))


def play_replacements(battle: BattleState, choices: Choices) -> None:
    """After a faint or a Baton Pass; then the turn goes on from where it paused."""
    battle.phase = "resolving"
    entering = [(battle.sides[index], choice) for index, choice in enumerate(choices) if choice]
    for side, choice in entering:
        swap(battle, side, SWITCH_SLOTS[choice])
    react(battle)
    if len(entering) == 2:
        arrive_together(battle)
    else:
        arrive(battle, battle.actives[entering[0][0].index])
    if not _pauses(battle):
        _carry_on(battle, battle.sides)


def _commit(battle: BattleState, side: Side, choice: str) -> int:
    """Notes a side's choice, and gives its priority."""
    pokemon = battle.actives[side.index]
    side.pending = choice
    side.chosen = move = pokemon.volatile.lock or battle.catalogue.moves_by_choice.get(choice)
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
            _carry_out(battle, side)
            if _pauses(battle):
                return
    if not battle.turn_finished:
        battle.phase, battle.turn_finished = "end_of_turn", True
        end_turn(battle)
        if _pauses(battle):
            return
    _begin_turn(battle)


def _carry_out(battle: BattleState, side: Side) -> None:
    choice, side.pending = side.pending, ""
    if side.chosen:
        act(battle, battle.actives[side.index], side.chosen)
    elif choice in SWITCH_SLOTS:
        _switch(battle, side, SWITCH_SLOTS[choice])
    elif choice == "run":
        run_away(battle, side)
    elif choice.startswith("ball"):
        throw_ball(battle, side, choice)
    else:
        use_item(battle, side, choice)


def _switch(battle: BattleState, side: Side, slot: int) -> None:
    other = battle.sides[1 - side.index]
    if other.chosen and other.chosen.chases_switch and other.pending:
        chaser = battle.actives[other.index]
        loafing = chaser.loafing and chaser.ability.loafs
        if chaser.status not in ("slp", "frz") and not loafing:
            other.pending = ""
            battle.say("chased", battle.actives[side.index])
            perform(battle, chaser, other.chosen.in_chase())
            if battle.fainting:
                settle_faints(battle)
            if battle.result:
                return
    swap(battle, side, slot)
    arrive(battle, battle.actives[side.index])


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


def _begin_turn(battle: BattleState) -> None:
    if battle.turn == TURN_LIMIT:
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
    battle.events.append(Event("turn", None, "", "", None, battle.turn))
