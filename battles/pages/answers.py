"""A choice as a page sends it, by form or by socket."""

import re
from typing import Any

from battles import play, remarks
from trainers.errors import RefusedError

SAY = "say "
_ANSWER = re.compile(r"([0-9]{1,9}):(.{1,120})")


def submit(battle_id: str, side: int | None, answer: Any) -> str:
    """Passes `DECISION:CHOICE` to the write path, and returns why it was refused, if it was."""
    if side is None:
        return "Only this battle’s players can choose."
    parsed = _ANSWER.fullmatch(answer) if isinstance(answer, str) else None
    if parsed is None:
        return "That choice could not be read."
    try:
        if parsed[2].startswith(SAY):
            remarks.say(battle_id, side=side, phrase=parsed[2].removeprefix(SAY))
        else:
            play.choose(battle_id, side=side, decision=int(parsed[1]), choice=parsed[2])
    except RefusedError as refusal:
        return str(refusal)
    return ""
