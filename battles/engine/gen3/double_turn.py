"""A double battle's turn. A faint or a Baton Pass pauses it, and the rest of its order is kept."""

from collections.abc import Iterator

from battles.engine.contract import Choices
from battles.engine.gen3.choices import PLACES, SWITCH_SLOTS, must_leave
from battles.engine.gen3.conditions import react
from battles.engine.gen3.end_of_turn import end_turn
from battles.engine.gen3.state import BattleState, Pokemon
from battles.engine.gen3.stats import fastest_first
from battles.engine.gen3.switching import arrive_together, settle_faints, swap
from battles.engine.gen3.turn import QUICK_CLAW_CHANCE, begin_turn, carry_out, commit
from battles.engine.views import PASS, parts_of


def play_turn(battle: BattleState, choices: Choices) -> None:
    battle.phase = "resolving"
    battle.quick_claw = battle.luck.chance("quick_claw", QUICK_CLAW_CHANCE)
    priorities = {}
    for place, choice in _by_place(choices):
        unaimed, _, last_word = choice.rpartition(" ")
        battle.spots[place].aimed = aimed = PLACES.get(last_word) if " " in unaimed else None
        priorities[place] = commit(battle, place, choice if aimed is None else unaimed)
    acting = fastest_first(battle, [battle.actives[place] for place in priorities])
    battle.order = tuple(sorted((each.place for each in acting), key=lambda p: -priorities[p]))
    _carry_on(battle)


def play_replacements(battle: BattleState, choices: Choices) -> None:
    battle.phase = "resolving"
    entering: list[Pokemon] = []
    for place, choice in _by_place(choices):
        swap(battle, place, SWITCH_SLOTS[choice])
        entering.append(battle.actives[place])
    react(battle)
    arrive_together(battle, entering)
    if not _pauses(battle):
        _carry_on(battle)


def _by_place(choices: Choices) -> Iterator[tuple[int, str]]:
    for side, choice in enumerate(choices):
        for position, part in enumerate(parts_of(choice) if choice else ()):
            if part != PASS:
                yield side + 2 * position, part


def _carry_on(battle: BattleState) -> None:
    while battle.order:
        place, battle.order = battle.order[0], battle.order[1:]
        if battle.spots[place].pending:
            carry_out(battle, place)
            if _pauses(battle):
                return
    if not battle.turn_finished:
        battle.phase, battle.turn_finished = "end_of_turn", True
        end_turn(battle)
        if _pauses(battle):
            return
    begin_turn(battle)


def _pauses(battle: BattleState) -> bool:
    """After every action: whether the battle has ended, or must wait for replacements."""
    if battle.fainting:
        settle_faints(battle)
    if battle.result:
        return True
    is_switching = any(spot.pending in SWITCH_SLOTS for spot in battle.spots)
    if not is_switching and any(must_leave(battle, each) for each in battle.actives):
        battle.phase = "replacing"
        return True
    react(battle)
    return False
