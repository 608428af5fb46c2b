"""Generation 3 singles."""

from battles.engine.gen3.ruleset import Gen3Ruleset

__all__ = ["Gen3Ruleset"]
