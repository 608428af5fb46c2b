"""Turns events into the sentences of the log, for the browser and the console alike."""

from collections.abc import Mapping
from typing import NamedTuple

from battles.engine.events import Event

# A line may use {who} and {other} (Pokémon, as the reader would call them), {trainer}, {team}
# ("your team", "the foe’s team"), and the event's {name}, {what}, {amount} and {cause}.
# A kind with a `cause` uses its `kind:cause` line if there is one; the reader's own side uses
# `kind:own`, and a wild Pokémon `kind:wild`. An empty line is left out of the log.
COMMON_LINES: Mapping[str, str] = {
    "turn": "Turn {amount}",
    "enter": "{trainer} sent out {name}!",
    "enter:own": "Go, {name}!",
    "enter:wild": "A wild {name} appeared!",
    "leave": "{trainer} withdrew {name}.",
    "leave:own": "{name}, come back!",
    "move": "{who} used {what}!",
    "miss": "{who} missed!",
    "critical": "A critical hit!",
    "super_effective": "It’s super effective!",
    "resisted": "It’s not very effective…",
    "immune": "It doesn’t affect {who}…",
    "fail": "But it failed!",
    "faint": "{who} fainted!",
    "item_used": "{trainer} used {what} on {name}.",
    "item_used:own": "You used {what} on {name}.",
    "throw": "{trainer} threw {what}!",
    "throw:own": "You threw {what}!",
    "caught": "Gotcha! {name} was caught!",
    "broke_free": "{who} broke free!",
    "fled": "{trainer} got away safely.",
    "fled:own": "You got away safely.",
    "cannot_flee": "{trainer} couldn’t get away!",
    "cannot_flee:own": "You couldn’t get away!",
    "forfeit": "{trainer} forfeited.",
    "forfeit:own": "You forfeited.",
    "timeout": "{trainer} ran out of time.",
    "timeout:own": "You ran out of time.",
    "abandoned": "The battle was ended without a result.",
    "stand_in": "{trainer} had no time to think, so the {what} level chose in its place.",
    "turn_limit": "The battle has gone on too long.",
    "turn_limit:own": "You have run out of turns.",
    "win": "{trainer} won the battle!",
    "win:own": "You won the battle!",
    "win:wild": "You lost the battle.",
    "draw": "The battle ended in a draw.",
}

DOUBLES_LINES: Mapping[str, str] = {"miss": "{who} missed {other}!"}
"""Over a ruleset's own, where there is more than one whom it could mean."""

COMMON_CALLOUTS: Mapping[str, str] = {
    "move": "{what}",
    "critical": "Critical hit!",
    "super_effective": "Super effective!",
    "resisted": "Not very effective",
    "immune": "No effect",
    "miss": "Missed",
    "fail": "Failed",
    "damage": "−{amount}",
    "heal": "+{amount}",
}


class Narrator(NamedTuple):
    lines: Mapping[str, str]
    """The ruleset's own lines."""
    trainers: tuple[str, str]
    viewer: int | None
    wild: bool = False

    def say(self, event: Event) -> str:
        side = event.side or 0
        name = f"{event.name} ({event.real_name})" if event.real_name else event.name
        sentence = self._template(event).format(
            who=self._pokemon(side, name),
            other=self._pokemon(event.target.side if event.target else 1 - side, event.other),
            trainer=self.trainers[side],
            team=self._team(side),
            name=name,
            what=event.what,
            amount=event.amount,
            cause=event.cause,
        )
        # Only our own words are capitalised: a name stays as its owner wrote it.
        if sentence.startswith(("the wild ", "the foe’s ", "your team")):
            return sentence[0].upper() + sentence[1:]
        return sentence

    def _template(self, event: Event) -> str:
        variants = [f"{event.kind}:cause"] if event.cause else []
        if event.side is not None and event.side == self.viewer:
            variants.append(f"{event.kind}:own")
        if self.wild and event.side == 1:
            variants.append(f"{event.kind}:wild")
        for key in (*variants, event.kind):
            for lines in (self.lines, COMMON_LINES):
                if key in lines:
                    return lines[key]
        raise KeyError(f"no line for the event {event.kind!r}")

    def _pokemon(self, side: int, name: str) -> str:
        if self.wild and side == 1:
            return f"the wild {name}"
        if self.viewer is None:
            return f"{self.trainers[side]}’s {name}"
        return name if side == self.viewer else f"the foe’s {name}"

    def _team(self, side: int) -> str:
        if self.viewer is None:
            return f"{self.trainers[side]}’s team"
        return "your team" if side == self.viewer else "the foe’s team"
