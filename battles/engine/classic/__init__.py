"""Classic's battles: one Pokémon each, simultaneous turns, and nothing but attacks."""

from battles.engine.classic.ruleset import ClassicRuleset

__all__ = ["RULESET", "ClassicRuleset"]

RULESET = ClassicRuleset()
