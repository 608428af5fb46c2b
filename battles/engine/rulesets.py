"""The rulesets, by their world's key."""

from typing import Any

from battles.engine.contract import Ruleset

_ALL: tuple[Ruleset[Any], ...] = ()

RULESETS: dict[str, Ruleset[Any]] = {ruleset.key: ruleset for ruleset in _ALL}
