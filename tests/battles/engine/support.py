"""What the engine's tests share: the bundled data, scripted luck and a battle to drive."""

from collections import deque

import msgspec

from battles.engine.contract import Entrant, Setup
from battles.engine.luck import Luck
from battles.engine.rulesets import RULESETS
from battles.engine.wording import Narrator


class ScriptedLuck(Luck):
    """Answers each kind of draw with its own value, or list of values in order.

    A draw that was not scripted fails at once. Used as a context manager, so does one left over.
    """

    def __init__(self, **script):
        self._script = {
            kind: deque(values if isinstance(values, list) else [values])
            for kind, values in script.items()
        }
        self.odds = {}
        """The probability with which each kind of chance was last drawn."""

    def __enter__(self):
        return self

    def __exit__(self, error_type, *_):
        unused = {kind: list(values) for kind, values in self._script.items() if values}
        assert error_type or not unused, f"draws that were never made: {unused}"

    def _next(self, kind):
        assert self._script.get(kind), f"an unscripted draw of {kind!r}"
        return self._script[kind].popleft()

    def chance(self, kind, probability):
        self.odds[kind] = probability
        return self._next(kind)

    def fraction(self, kind):
        return self._next(kind)

    def number(self, kind, low, high):
        number = self._next(kind)
        assert low <= number <= high, f"{kind!r} is drawn from {low} to {high}, not {number}"
        return number


class Fight:
    """A battle under scripted luck, whose log is read as side 0 would read it."""

    def __init__(self, dex, own, foes, *, wild=False, bag=None, rules=(), met=None, **script):
        """`met` holds what `Setup` says of the meeting with a wild Pokémon."""
        self.ruleset = RULESETS[dex.world]
        self._narrator = Narrator(self.ruleset.lines, ("Red", "Blue"), viewer=0, wild=wild)
        entrants = Entrant(msgspec.to_builtins(own), bag or {}), Entrant(msgspec.to_builtins(foes))
        with ScriptedLuck(**script) as luck:
            setup = Setup(entrants, wild, frozenset(rules), **met or {})
            self.state, _ = self.ruleset.start(dex, setup, luck)

    def play(self, first=None, second=None, **script):
        self.ruleset.check(self.state, (first, second))
        with ScriptedLuck(**script) as luck:
            self.events = self.ruleset.step(self.state, (first, second), luck)
        self.odds = luck.odds
        return [self._narrator.say(event) for event in self.events]

    def choices(self, side=0):
        return self.ruleset.choices(self.state, side)

    def view(self, viewer=0):
        return self.ruleset.view(self.state, viewer)

    def option(self, choice, side=0):
        return {option.choice: option for option in self.view(side).options}[choice]

    def pokemon(self, side, slot=None):
        """As its own trainer sees it; by default the active one."""
        seen = self.view(side).sides[side]
        return seen.team[seen.active if slot is None else slot]

    def hp(self, side, slot=None):
        return self.pokemon(side, slot).hp.value

    def facts(self, side):
        return {fact.label: fact.value for fact in self.pokemon(side).facts}

    @property
    def result(self):
        return self.ruleset.result(self.state)

    @property
    def outcome(self):
        return self.ruleset.outcome(self.state)
