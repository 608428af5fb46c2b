"""Damage, healing, and the effects that last for some turns.

An effect counts down after each turn of its user's opponent. So a burn strikes after its
victim's turns, and raised resistance meets as many attacks as it has turns.
"""

from msgspec.structs import replace

from battles.engine.elemental.state import AILMENTS, Effect, Elemental, ElementalContext


def wound(
    context: ElementalContext, side: int, target: Elemental, damage: int, kind: str = "damage"
) -> None:
    context.hurt(side, target, damage, kind)
    if not target.hp:
        target.effects = ()


def restore_life(context: ElementalContext, side: int, target: Elemental, amount: int) -> None:
    if gain := min(amount, target.max_hp - target.hp):
        target.hp += gain
        context.say_with_hp("heal", side, target, amount=gain)


def restore_energy(context: ElementalContext, side: int, target: Elemental, amount: int) -> None:
    if gain := min(amount, target.max_energy - target.energy):
        target.energy += gain
        context.say("energy", side, target, amount=gain)


def begin(context: ElementalContext, side: int, target: Elemental, effect: Effect) -> None:
    target.effects = (*(each for each in target.effects if each.kind != effect.kind), effect)
    context.say(f"{effect.kind}_begins", side, target, amount=effect.amount)


def count_down(context: ElementalContext, mover: int) -> None:
    """After the mover's turn: its deck's ailments, then the other deck's benefits."""
    for side in (mover, 1 - mover):
        for fighter in context.battle.sides[side].team:
            for effect in fighter.effects:
                if fighter.hp and (effect.kind in AILMENTS) == (side == mover):
                    _tick(context, side, fighter, effect)


def _tick(context: ElementalContext, side: int, fighter: Elemental, effect: Effect) -> None:
    match effect.kind:
        case "burn" | "poison":
            wound(context, side, fighter, effect.amount, f"{effect.kind}_damage")
        case "life":
            restore_life(context, side, fighter, effect.amount)
        case "energy":
            restore_energy(context, side, fighter, effect.amount)
    aged = (replace(e, turns=e.turns - 1) if e is effect else e for e in fighter.effects)
    fighter.effects = tuple(each for each in aged if each.turns)
    if fighter.hp and effect.turns == 1:
        context.say(f"{effect.kind}_ends", side, fighter)
