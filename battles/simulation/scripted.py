"""A Gen 3 battle whose every choice and draw is given, reported state by state."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from battles.engine.contract import IllegalChoiceError, Setup
from battles.engine.gen3 import Gen3Ruleset
from battles.engine.gen3.state import BattleState
from battles.engine.luck import Luck
from pokedex.dex import AnyDex

Fraction = Annotated[float, Meta(ge=0, lt=1)]

OPENING_LUCK = 0.5005
_CHANCES_ON_V = ("thaw", "self_hit")


class Step(Struct, frozen=True):
    luck: tuple[Fraction, Fraction]
    choices: tuple[str | None, str | None]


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
        try:
            ruleset.check(battle, step.choices)
        except IllegalChoiceError as error:
            raise IllegalChoiceError(f"step {number}: {error}") from None
        ruleset.step(battle, step.choices, FixedLuck(*step.luck))
        states.append(report(ruleset, battle))
    return states


def report(ruleset: Gen3Ruleset, battle: BattleState) -> dict[str, Any]:
    sides = [
        {
            "active": active.slot + 1,
            "hp": [pokemon.hp for pokemon in side.team],
            "status": [pokemon.status or None for pokemon in side.team],
            "items": [(pokemon.hp and pokemon.item.slug) or None for pokemon in side.team],
            "boosts": dict(active.volatile.stages),
            "pp": {move.slug: active.pp[move.slug] for move in active.moves},
            "legal": ruleset.choices(battle, side.index),
        }
        for side, active in zip(battle.sides, battle.actives, strict=True)
    ]
    result = battle.result
    winner = result and ("tie" if result.winner is None else result.winner + 1)
    return {"winner": winner, "weather": battle.weather or None, "sides": sides}
