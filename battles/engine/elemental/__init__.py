"""Elemental's battles: decks of three, alternating turns, energy and lasting effects."""

from battles.engine.elemental.ruleset import ElementalRuleset

__all__ = ["RULESET", "ElementalRuleset"]

RULESET = ElementalRuleset()
