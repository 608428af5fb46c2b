"""Supémon's chances and damage."""

from fractions import Fraction
from functools import cache

from battles.engine.supemon.state import Supemon, SupemonBattle
from pokedex.worlds.supemon.raising import GROWTH
from pokedex.worlds.supemon.records import SupemonMove

BARE_DAMAGE = "bare_damage"


def hit_chance(user: Supemon, target: Supemon) -> float:
    accuracy = user.stat("accuracy")
    return min(1, accuracy / (accuracy + target.stat("evasion")) + 0.1)


def run_chance(runner: Supemon, foe: Supemon) -> float:
    return runner.stat("speed") / (runner.stat("speed") + foe.stat("speed"))


def capture_chance(foe: Supemon) -> float:
    return max(0, foe.max_hp - 2 * foe.hp) / (2 * foe.max_hp)


def exact_damage(
    battle: SupemonBattle, user: Supemon, target: Supemon, move: SupemonMove
) -> Fraction:
    """Before the coin rounds it."""
    damage = Fraction(user.stat("attack") * move.damage, target.stat("defence"))
    return damage if BARE_DAMAGE in battle.rules else damage * _growth_by(user.level)


@cache
def _growth_by(level: int) -> Fraction:
    return GROWTH ** (level - 1)
