"""A choice as a page sends it, by form or by socket. Each gives why it was refused, if it was."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from battles.runtime.context import Runtime
from battles.runtime.feeds import Feed
from battles.session import phrases, play
from common.errors import RefusedError

SAY = "say "
LONGEST_CHOICE = 120


def submit(runtime: Runtime, battle_id: str, side: int | None, fields: Mapping[str, Any]) -> str:
    try:
        side, decision, choice = _answer_in(fields, side)
        if choice.startswith(SAY):
            phrases.say(battle_id, side=side, phrase=choice.removeprefix(SAY))
        else:
            play.choose(runtime, battle_id, side=side, decision=decision, choice=choice)
    except RefusedError as refusal:
        return str(refusal)
    return ""


async def asubmit(runtime: Runtime, feed: Feed, side: int | None, fields: Mapping[str, Any]) -> str:
    try:
        side, decision, choice = _answer_in(fields, side)
        if choice.startswith(SAY):
            return await runtime.writer.alone(
                partial(submit, runtime, feed.battle.id, side, fields)
            )
        await play.achoose(runtime, feed, side=side, decision=decision, choice=choice)
    except RefusedError as refusal:
        return str(refusal)
    return ""


def _answer_in(fields: Mapping[str, Any], side: int | None) -> tuple[int, int, str]:
    if side is None:
        raise RefusedError("Only this battle’s players can choose.")
    decision, choice = number_from(fields.get("decision")), fields.get("choice")
    if decision is None or not (isinstance(choice, str) and 0 < len(choice) <= LONGEST_CHOICE):
        raise RefusedError("That choice could not be read.")
    return side, decision, choice


def number_from(sent: object) -> int | None:
    text = str(sent)
    return int(text) if text.isascii() and text.isdigit() and len(text) < 10 else None
