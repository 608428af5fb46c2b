"""A turn of Elemental, and the replacements between turns."""

from battles.engine.contract import Choices, Result
from battles.engine.elemental.effects import count_down
from battles.engine.elemental.skills import spring_waiting_skills, use_skill
from battles.engine.elemental.state import Elemental, ElementalBattle, ElementalContext


def capture_chance(foe: Elemental) -> float:
    """4 × (0.2 − life / max life), in whole numbers so that exactly 20% gives exactly 0."""
    return 4 * max(0, foe.max_hp - 5 * foe.hp) / (5 * foe.max_hp)


def is_replacing(battle: ElementalBattle) -> bool:
    return not all(side.fighter.hp for side in battle.sides)


def replace_fainted(context: ElementalContext, choices: Choices) -> None:
    for side, choice in enumerate(choices):
        if choice is not None:
            _act(context, side, choice)
    _judge(context.battle)


def take_turn(context: ElementalContext, choice: str) -> None:
    battle = context.battle
    _act(context, battle.mover, choice)
    if _judge(battle):
        return
    count_down(context, battle.mover)
    if _judge(battle):
        return
    if battle.mover != battle.opener:
        for fighter in (side.fighter for side in battle.sides if side.fighter.hp):
            fighter.energy = min(fighter.max_energy, fighter.energy + fighter.regeneration)
    context.hand_over()


def _act(context: ElementalContext, side: int, choice: str) -> None:
    battle = context.battle
    match choice.split():
        case ["move", slug]:
            use_skill(context, side, battle.dex.moves[slug])
        case ["switch", number]:
            context.switch(side, int(number) - 1)
            spring_waiting_skills(context, side)
        case ["capture"]:
            context.try_capture(capture_chance(battle.sides[1].fighter))
        case ["run"]:
            context.flee(side)
        case ["pass"]:
            context.say("frozen" if battle.sides[side].fighter.effect("freeze") else "pass", side)


def _judge(battle: ElementalBattle) -> bool:
    """Ends the battle if a deck is out, and says whether it is over."""
    standing = [side for side in (0, 1) if any(each.hp for each in battle.sides[side].team)]
    if len(standing) < 2:
        battle.result = Result(standing[0] if standing else None, "knockout")
    return battle.result is not None
