"""Giving and curing the six statuses, confusion, attraction and flinching.

A `loud` attempt is a move's whole purpose, and says why it failed; an added effect fails quietly.
"""

from collections.abc import Iterable

from battles.engine.events import NOTHING, Mention
from battles.engine.gen3 import mentions
from battles.engine.gen3.health import use_up_item
from battles.engine.gen3.state import BattleState, Pokemon

REST_TURNS = 3
"""As with any sleep, the last count is the waking."""
_IMMUNE_TYPES = {
    "brn": {"fire"},
    "frz": {"ice"},
    "psn": {"poison", "steel"},
    "tox": {"poison", "steel"},
}


def inflict(
    battle: BattleState,
    target: Pokemon,
    condition: str,
    source: Pokemon,
    *,
    loud: bool = False,
    by_ability: bool = False,
    cause: Mention = NOTHING,
) -> None:
    """`by_ability` credits the source's ability, and so makes it public if it works."""
    if not target.hp:
        return
    if condition == "flinch":
        chosen = battle.spots[target.place].chosen
        steady = "flinch" in target.ability.prevents or (chosen and chosen.needs_focus)
        target.volatile.flinching = not steady
        return
    if obstacle := obstacle_to(battle, target, condition, source):
        if loud:
            explain(battle, target, obstacle)
        return
    if by_ability:
        cause = source.show_ability()
    if condition == "confusion":
        target.volatile.confusion_turns = battle.luck.number("confusion_turns", 2, 5)
        battle.say("confusion", target, cause=cause)
    elif condition == "attraction":
        target.volatile.attracted, target.volatile.beloved = True, target.bearing_of(source)
        battle.say("attraction", target, cause=cause, target=source)
    else:
        turns = battle.luck.number("sleep_turns", 2, 5) if condition == "slp" else 0
        set_status(battle, target, condition, source, turns, cause)


def obstacle_to(battle: BattleState, target: Pokemon, condition: str, source: Pokemon) -> str:
    """The kind of the event that says why the target cannot get this condition, if it cannot."""
    side = battle.sides[target.side]
    if condition == "attraction":
        if not target.could_love(source):
            return "immune"
        if target.volatile.attracted:
            return "fail"
    elif condition == "confusion":
        if target.volatile.confusion_turns:
            return "already_confused"
    elif target.status:
        return "already_ill"
    elif not _IMMUNE_TYPES.get(condition, set()).isdisjoint(target.types):
        return "immune"
    if source is not target and condition != "attraction" and "safeguard" in side.screens:
        return "safeguard_protects"
    if condition in target.ability.prevents:
        return "ability_protects"
    if condition == "slp":
        return obstacle_to_sleep(battle, target, by_foe=source is not target)
    if condition == "frz":
        if battle.felt_weather() == "sun":
            return "fail"
        if "freeze_clause" in battle.rules and any(p.status == "frz" for p in side.team):
            return "freeze_clause"
    return ""


def obstacle_to_sleep(battle: BattleState, target: Pokemon, *, by_foe: bool) -> str:
    if "slp" in target.ability.prevents:
        return "ability_protects"
    if any(pokemon.volatile.uproar and pokemon.hp for pokemon in battle.actives):
        return "uproar_prevents_sleep"
    if by_foe and "sleep_clause" in battle.rules:
        team = battle.sides[target.side].team
        if any(pokemon.status == "slp" and pokemon.slept_by_foe for pokemon in team):
            return "sleep_clause"
    return ""


def explain(battle: BattleState, target: Pokemon, obstacle: str) -> None:
    cause = target.show_ability() if obstacle == "ability_protects" else NOTHING
    battle.say(obstacle, target, mentions.STATUSES.get(target.status, NOTHING), cause)


def set_status(
    battle: BattleState,
    target: Pokemon,
    status: str,
    source: Pokemon,
    turns: int = 0,
    cause: Mention = NOTHING,
) -> None:
    target.status, target.sleep_turns = status, turns
    target.turns_slept = target.sleep_refund = target.toxic_turns = 0
    target.slept_by_foe = status == "slp" and source is not target
    battle.say(status, target, cause=cause)
    if source is not target:
        target.ability.on_status(battle, target, source)
    target.item.on_status(battle, target)


def suffered(pokemon: Pokemon, among: Iterable[str]) -> list[str]:
    """Those of these conditions that it has."""
    volatile = pokemon.volatile
    return [
        condition
        for condition in (
            pokemon.status,
            "confusion" if volatile.confusion_turns else "",
            "attraction" if volatile.attracted else "",
        )
        if condition in among
    ]


def cure(battle: BattleState, pokemon: Pokemon, condition: str, cause: Mention = NOTHING) -> None:
    if condition == "confusion":
        pokemon.volatile.confusion_turns = 0
    elif condition == "attraction":
        pokemon.volatile.attracted = False
    else:
        clear_status(pokemon)
    battle.say(f"{condition}_ended", pokemon, cause=cause)


def clear_status(pokemon: Pokemon) -> None:
    pokemon.status = ""
    pokemon.sleep_turns = pokemon.turns_slept = pokemon.sleep_refund = pokemon.toxic_turns = 0
    pokemon.slept_by_foe = pokemon.volatile.nightmare = False


def react(battle: BattleState) -> None:
    """Abilities and items that act as soon as there is something to put right."""
    for pokemon in battle.actives:
        if pokemon.ability.prevents and pokemon.hp:
            volatile = pokemon.volatile
            troubled = pokemon.status or volatile.confusion_turns or volatile.attracted
            for condition in suffered(pokemon, pokemon.ability.prevents) if troubled else ():
                cure(battle, pokemon, condition, pokemon.show_ability())
        if pokemon.item.watches and pokemon.hp:
            pokemon.item.react(battle, pokemon)


def restore_stages(battle: BattleState) -> None:
    """White Herb, which acts after a move, an entry and the end of the turn."""
    for pokemon in battle.actives:
        if not (pokemon.volatile.stages and pokemon.item.restores_stages):
            continue
        if pokemon.hp and min((stages := pokemon.volatile.stages).values()) < 0:
            pokemon.volatile.stages = {stat: stage for stat, stage in stages.items() if stage > 0}
            battle.say("stages_restored", pokemon, cause=use_up_item(battle, pokemon))
