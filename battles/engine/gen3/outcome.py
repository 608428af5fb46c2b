"""What a battle leaves behind."""

from battles.engine.contract import Condition, Knockout, Outcome, Result, SideOutcome
from battles.engine.gen3.state import BattleState, Pokemon, Side


def outcome_of(battle: BattleState) -> Outcome:
    if battle.result is None:
        raise ValueError("the battle has not ended")
    one, two = battle.sides
    sides = _side_outcome(one, two, battle.result), _side_outcome(two, one, battle.result)
    return Outcome(battle.result, sides)


def _side_outcome(side: Side, foes: Side, result: Result) -> SideOutcome:
    captured = result == Result(side.index, "captured")
    knockouts = tuple(
        Knockout(foe.slot, tuple(own.slot for own in side.team if foe.faced >> own.slot & 1))
        for foe in foes.team
        if foe.seen and (captured or not foe.hp)
    )
    team = tuple(map(_condition, side.team))
    return SideOutcome(team, knockouts, dict(side.items_used), side.money_found)


def _condition(pokemon: Pokemon) -> Condition:
    pp, build = pokemon.volatile.own_pp or pokemon.pp, pokemon.build
    before_and_after = zip(build.moves, pokemon.own_moves, strict=True)
    return Condition(
        hp=pokemon.hp,
        status=pokemon.status or None,
        pp={move.slug: pp[move.slug] for move in pokemon.own_moves},
        item=None if pokemon.own_item_spent else build.item.slug or None,
        learned={old.slug: new.slug for old, new in before_and_after if old is not new},
    )
