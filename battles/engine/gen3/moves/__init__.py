"""Moves that the parts cannot describe, grouped by mechanic. Importing this registers them all."""

from battles.engine.gen3.moves import (
    afflictions,
    attacks,
    calling,
    copying,
    field,
    fixed_damage,
    held_items,
    locking,
    partners,
    power,
    recovery,
    stances,
)

__all__ = [
    "afflictions",
    "attacks",
    "calling",
    "copying",
    "field",
    "fixed_damage",
    "held_items",
    "locking",
    "partners",
    "power",
    "recovery",
    "stances",
]
