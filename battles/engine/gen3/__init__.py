"""Generation 3 singles."""

from battles.engine.gen3.ruleset import Gen3Ruleset

__all__ = ["RULESET", "Gen3Ruleset"]

RULESET = Gen3Ruleset()
