"""A position of a finished battle, with guesses in place of what a viewer was never shown."""

from typing import Any

from battles.ai.briefing import Briefing
from battles.ai.search import valuation_for
from battles.engine.contract import Ruleset
from battles.engine.luck import Luck
from pokedex.dex import AnyDex


def redealt(
    ruleset: Ruleset[Any],
    dex: AnyDex,
    state: Any,
    ending: Any,
    viewer: int | None,
    briefing: Briefing,
    luck: Luck,
) -> Any:
    """Whatever had been shown by the `ending` stays true, and is as secret as it was then."""

    def guess(known: Any, side: int) -> Any:
        view = ruleset.view(known, side, for_search=True)
        return valuation_for(ruleset, dex, view, briefing, luck).next_trial().state

    dealt = ruleset.clone(state)
    ruleset.estimator.copy_disclosures(ending, dealt, viewer)
    if viewer is None:
        # A good guess at one side draws on the other's secrets, so a plain one comes first.
        dealt = ruleset.guess(dex, ruleset.view(dealt, 0, for_search=True), luck)
        dealt = guess(guess(dealt, 1), 0)
    else:
        dealt = guess(dealt, viewer)
    ruleset.estimator.copy_disclosures(state, dealt, viewer)
    return dealt
