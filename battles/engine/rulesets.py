"""The rulesets, by their world's key."""

from typing import Any

from battles.engine.classic import ClassicRuleset
from battles.engine.contract import Ruleset
from battles.engine.elemental import ElementalRuleset
from battles.engine.gen3 import Gen3Ruleset
from battles.engine.supemon import SupemonRuleset

_ALL: tuple[Ruleset[Any], ...] = (
    Gen3Ruleset(),
    ClassicRuleset(),
    ElementalRuleset(),
    SupemonRuleset(),
)

RULESETS: dict[str, Ruleset[Any]] = {ruleset.key: ruleset for ruleset in _ALL}
