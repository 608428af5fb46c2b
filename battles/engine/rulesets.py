"""The rulesets, by their world's key."""

from typing import Any

from battles.engine.contract import Ruleset
from pokedex.worlds.registry import for_each_world

RULESETS: dict[str, Ruleset[Any]] = for_each_world("battles.engine", "RULESET")
