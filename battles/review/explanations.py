"""Advice in words: each line as it would likely go, with its figures."""

from collections.abc import Iterable
from itertools import filterfalse
from typing import NamedTuple

from battles.ai.review.judging import Advice
from battles.ai.review.lines import Line, Threat
from battles.engine.events import Event
from battles.engine.wording import Narrator
from battles.models import Battle
from battles.session.viewer_state import narrator_of


def percent(chance: float) -> int:
    """Rounding never makes an open battle look decided."""
    return round(100 * chance) if chance in (0, 1) else min(99, max(1, round(100 * chance)))


class Explanation(NamedTuple):
    choice: str
    chance: int
    story: str
    outlook: str


def explanations_of(battle: Battle, advice: Advice) -> list[Explanation]:
    """Of the better choice, and then of the one that was made."""
    return [
        Explanation(
            name[0].upper() + name[1:],
            percent(line.chance),
            gist_of(narrator_of(battle, advice.side), line.events),
            _outlook(line),
        )
        for name, line in zip((advice.better, advice.chosen), advice.lines[::-1], strict=False)
    ]


def story_of(narrator: Narrator, events: Iterable[Event]) -> str:
    """A turn's log as one paragraph, with what each blow left."""
    sentences = []
    for event in events:
        if event.kind != "turn" and (text := narrator.say(event)):
            sentences.append(text)
            if event.kind == "damage" and event.hp:
                sentences.append(f"({event.hp}% left)")
    return " ".join(sentences)


def gist_of(narrator: Narrator, events: Iterable[Event]) -> str:
    """As `story_of`, less what every turn repeats and what a figure already says."""
    return story_of(narrator, filterfalse(_is_routine, events))


def _is_routine(event: Event) -> bool:
    is_leftovers = event.kind == "healed" and bool(event.source and event.source.kind == "item")
    is_weather = event.kind.endswith(("_continues", "sand_damage", "hail_damage")) and event.hp != 0
    return is_leftovers or is_weather or event.kind in ("leave", "super_effective", "resisted")


def _outlook(line: Line) -> str:
    if not line.threats:
        return ""
    own, foe = line.threats
    return f"Next, {_threat('your', own)}; {_threat('their', foe)}."


def _threat(whose: str, threat: Threat) -> str:
    who = f"{whose} {threat.user} ({threat.percent}%{', faster' if threat.is_faster else ''})"
    if not threat.move:
        return f"{who} can do no damage"
    damage = threat.low if threat.low == threat.high else f"{threat.low}–{threat.high}"
    return f"{who} does {damage}% with {threat.move}"
