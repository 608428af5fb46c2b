"""A Gen 3 battle whose every choice and draw is given, reported state by state."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from battles.engine.contract import IllegalChoiceError, Setup
from battles.engine.gen3 import Gen3Ruleset
from battles.engine.gen3.choices import choices_at, legal_pairs
from battles.engine.gen3.state import BattleState, Side
from battles.engine.luck import Luck
from battles.engine.views import PASS
from pokedex.dex import AnyDex

Fraction = Annotated[float, Meta(ge=0, lt=1)]
Chosen = str | tuple[str | None, str | None] | None
"""A pair in doubles."""

OPENING_LUCK = 0.5005
_CHANCES_ON_V = ("thaw", "self_hit")


class Step(Struct, frozen=True):
    luck: tuple[Fraction, Fraction]
    choices: tuple[Chosen, Chosen]


class FixedLuck(Luck):
    """Chances go by `u`, and numbers by `v`, so that the order and count of draws never matter."""

    def __init__(self, u: float, v: float) -> None:
        self._u, self._v = u, v

    def chance(self, kind: str, probability: float) -> bool:
        if kind == "speed_tie":
            return True
        return (self._v if kind in _CHANCES_ON_V else self._u) < probability

    def fraction(self, kind: str) -> float:
        return self._v


def play_script(
    ruleset: Gen3Ruleset, dex: AnyDex, setup: Setup, steps: list[Step]
) -> list[dict[str, Any]]:
    battle, _ = ruleset.start(dex, setup, FixedLuck(OPENING_LUCK, OPENING_LUCK))
    states = [report(ruleset, battle)]
    for number, step in enumerate(steps, start=1):
        if battle.result:
            raise IllegalChoiceError(f"step {number}: the battle is over")
        choices = [_joined(each) for each in step.choices]
        try:
            ruleset.check(battle, choices)
        except IllegalChoiceError as error:
            raise IllegalChoiceError(f"step {number}: {error}") from None
        ruleset.step(battle, choices, FixedLuck(*step.luck))
        states.append(report(ruleset, battle))
    return states


def _joined(chosen: Chosen) -> str | None:
    if isinstance(chosen, tuple):
        return ", ".join(part or PASS for part in chosen) if any(chosen) else None
    return chosen


def _report_place(battle: BattleState, place: int) -> dict[str, Any]:
    active, legal = battle.actives[place], choices_at(battle, place)
    if battle.doubles and legal and f"{PASS}, {legal[0]}" in legal_pairs(battle, active.side):
        legal += [PASS] * bool(choices_at(battle, place ^ 2))
    is_empty = battle.doubles and not active.hp
    return {
        "active": active.slot + 1,
        "boosts": None if is_empty else dict(active.volatile.stages),
        "pp": None if is_empty else {move.slug: active.pp[move.slug] for move in active.moves},
        "legal": legal,
    }


def _report_side(battle: BattleState, side: Side) -> dict[str, Any]:
    out = _report_place(battle, side.index)
    if battle.doubles:
        second = _report_place(battle, side.index + 2)
        out = {key: [first, second[key]] for key, first in out.items()}
    return {
        "hp": [pokemon.hp for pokemon in side.team],
        "status": [pokemon.status or None for pokemon in side.team],
        "items": [(pokemon.hp and pokemon.item.slug) or None for pokemon in side.team],
        **out,
    }


def report(ruleset: Gen3Ruleset, battle: BattleState) -> dict[str, Any]:
    sides = [_report_side(battle, side) for side in battle.sides]
    result = battle.result
    winner = result and ("tie" if result.winner is None else result.winner + 1)
    return {"winner": winner, "weather": battle.weather or None, "sides": sides}
