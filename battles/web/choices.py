"""A choice as a page sends it, by form or by socket."""

from collections.abc import Mapping
from typing import Any

from battles.runtime.context import Runtime
from battles.session import phrases, play
from common.errors import RefusedError

SAY = "say "
LONGEST_CHOICE = 120


def submit(runtime: Runtime, battle_id: str, side: int | None, fields: Mapping[str, Any]) -> str:
    """Passes `decision` and `choice` to the write path. Returns why it was refused, if it was."""
    if side is None:
        return "Only this battle’s players can choose."
    decision, choice = number_from(fields.get("decision")), fields.get("choice")
    if decision is None or not (isinstance(choice, str) and 0 < len(choice) <= LONGEST_CHOICE):
        return "That choice could not be read."
    try:
        if choice.startswith(SAY):
            phrases.say(battle_id, side=side, phrase=choice.removeprefix(SAY))
        else:
            play.choose(runtime, battle_id, side=side, decision=decision, choice=choice)
    except RefusedError as refusal:
        return str(refusal)
    return ""


def number_from(sent: object) -> int | None:
    text = str(sent)
    return int(text) if text.isascii() and text.isdigit() and len(text) < 10 else None
