"""A finished battle as its seeds and choices, from which the engine plays it again."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from battles.ai.briefing import Briefing
from battles.engine.contract import Choices, IllegalChoiceError, Ruleset, Setup
from battles.engine.events import Event, agrees_with, visible_to
from battles.engine.luck import SeededLuck
from battles.engine.scouting import TeamOrigin
from pokedex.dex import AnyDex


class DivergedError(Exception):
    """The engine no longer plays the battle as it went."""


class Played(NamedTuple):
    seed: str
    """Of the decision's luck."""
    choices: Choices
    events: list[Event]


class Transcript(NamedTuple):
    opening: Setup | Mapping[str, Any]
    """Two teams, or the saved position that it began from."""
    decisions: Sequence[Played]
    """By number, so the first is the opening."""
    advised: tuple[int, ...] = ()
    """The sides whose choices are to be judged."""
    origin: TeamOrigin = TeamOrigin()

    def briefing(self, side: int, number: int) -> Briefing:
        """What the side knew as it made that decision."""
        events = (event for each in self.decisions[:number] for event in each.events)
        return Briefing(self.origin, visible_to(side, events))


def positions_of(ruleset: Ruleset[Any], dex: AnyDex, game: Transcript) -> Iterator[Any]:
    """The position after each decision, from the opening on. Raises `DivergedError`."""
    if isinstance(game.opening, Setup):
        state, _ = ruleset.start(dex, game.opening, SeededLuck(game.decisions[0].seed))
    else:
        state = ruleset.load(dex, game.opening)
    yield state
    for played in game.decisions[1:]:
        # An ending from outside, such as a forfeit, is no step of the engine's.
        if any(played.choices):
            state = ruleset.clone(state)
            _play_again(ruleset, state, played)
        yield state


def _play_again(ruleset: Ruleset[Any], state: Any, played: Played) -> None:
    try:
        ruleset.check(state, played.choices)
    except IllegalChoiceError as error:
        raise DivergedError from error
    events = ruleset.step(state, played.choices, SeededLuck(played.seed))
    # The referee adds who stood in, and to the last decision its result.
    stored = [event for event in played.events if event.kind != "stand_in"][: len(events)]
    if len(stored) < len(events) or not all(map(agrees_with, stored, events)):
        raise DivergedError
