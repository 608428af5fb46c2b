"""Supémon's battles: alternating turns, stat changes, items, running and capture."""

from battles.engine.supemon.ruleset import SupemonRuleset

__all__ = ["RULESET", "SupemonRuleset"]

RULESET = SupemonRuleset()
