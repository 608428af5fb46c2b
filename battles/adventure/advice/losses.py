"""Why a battle was lost, from what its loser saw happen. The trainer is side 0."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice
from typing import NamedTuple

from battles.engine.events import Event, visible_to
from battles.models import Battle

MOST_REASONS = 3
_LOST_TURNS = {
    "asleep": "sleep",
    "frozen": "freezing",
    "fully_paralysed": "paralysis",
    "flinched": "flinching",
    "hurt_itself": "confusion",
}


class _Use(NamedTuple):
    """One use of a move, with the kinds of event that followed from it."""

    side: int | None
    user: str
    move: str
    target: str
    results: set[str]


def is_defeat(battle: Battle) -> bool:
    """Giving up needs no explaining."""
    return (battle.winner, battle.ending) == (1, "knockout")


def why_lost(battle: Battle) -> list[str]:
    """The weightiest reasons first. Empty unless it was a defeat."""
    if not is_defeat(battle):
        return []
    events = visible_to(0, chain.from_iterable(battle.decisions.values_list("events", flat=True)))
    uses = _uses(events)
    own, foes = ([use for use in uses if use.side == side] for side in (0, 1))
    reasons = chain(
        _condition(battle, events),
        _types(own, foes),
        _levels(battle),
        _wasted_turns(events, own),
        _the_end(battle, events, foes),
    )
    return list(islice(reasons, MOST_REASONS))


def _uses(events: list[Event]) -> list[_Use]:
    uses: list[_Use] = []
    under_way = False
    for event in events:
        if event.kind == "move":
            uses.append(_Use(event.side, event.name, event.what, event.other, set()))
        under_way = event.kind == "move" or (under_way and event.kind != "turn")
        if under_way and (event.side != uses[-1].side or event.kind == "miss"):
            uses[-1].results.add(event.kind)
    return uses


def _condition(battle: Battle, events: list[Event]) -> Iterator[str]:
    fainted = sum(form.get("hp") == 0 for form in battle.seats[0].entrant.team)
    first = next((one for one in events if one.kind == "enter" and one.side == 0), None)
    if first and first.hp is not None and first.hp < 70:
        yield f"{first.name} went in with only {first.hp}% of its HP. Heal first."
    elif fainted:
        yield f"{fainted} of your team had fainted before it began. Heal first."


def _types(own: list[_Use], foes: list[_Use]) -> Iterator[str]:
    telling = Counter(use[1:4] for use in foes if "super_effective" in use.results)
    if telling:
        (user, move, target), _ = telling.most_common(1)[0]
        yield f"{user}’s {move} was super effective against {target}."
    attacks = [use for use in own if use.results & {"damage", "immune", "resisted"}]
    blunted = [use for use in attacks if use.results & {"immune", "resisted"}]
    if blunted and 2 * len(blunted) >= len(attacks):
        moves = " and ".join(move for move, _ in Counter(u.move for u in blunted).most_common(2))
        most = f"{len(blunted)} of your {len(attacks)} attacks"
        share = "every attack" if blunted == attacks else most
        yield f"Their types blunted {share}: {moves} did little."


def _levels(battle: Battle) -> Iterator[str]:
    own, foes = ([form.get("level", 1) for form in seat.entrant.team] for seat in battle.seats)
    if max(foes) >= max(own) + max(2, max(own) // 10):
        yield f"Their best was level {max(foes)}, and yours {max(own)}."
    if len(foes) >= len(own) + 2:
        yield f"You were outnumbered, {len(foes)} to {len(own)}."


def _wasted_turns(events: list[Event], own: list[_Use]) -> Iterator[str]:
    lost = Counter(
        _LOST_TURNS[one.kind] for one in events if one.side == 0 and one.kind in _LOST_TURNS
    )
    if lost.total() >= 2:
        yield f"You lost {lost.total()} turns to {' and '.join(lost)}."
    missed = sum("miss" in use.results for use in own)
    if missed >= max(2, len(own) / 4):
        yield f"{missed} of your {len(own)} moves missed."
    idle = sum(not use.results & {"damage", "immune", "miss"} for use in own)
    if idle >= max(2, len(own) / 2):
        yield f"{idle} of your {len(own)} moves did no damage."


def _the_end(battle: Battle, events: list[Event], foes: list[_Use]) -> Iterator[str]:
    felled = sum(one.kind == "faint" and one.side == 1 for one in events)
    last = next((one for one in reversed(events) if one.side == 1 and one.hp is not None), None)
    if last and last.hp and last.hp <= 25 and felled + 1 == len(battle.seats[1].entrant.team):
        yield f"It was close: {last.name} had only {last.hp}% of its HP left."
    if blow := next((use for use in reversed(foes) if "damage" in use.results), None):
        how = ", a critical hit" if "critical" in blow.results else ""
        yield f"The last blow was {blow.user}’s {blow.move}{how}."
