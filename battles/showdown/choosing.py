"""A player's commands inside a battle's room."""

from collections.abc import Awaitable, Callable

from battles.runtime.context import Runtime
from battles.runtime.feeds import Feed
from battles.runtime.threads import in_thread
from battles.session import play
from battles.showdown.protocol.names import as_field
from battles.showdown.protocol.requests import ChoiceError
from battles.showdown.rooms import Room
from common.errors import RefusedError

VERBS = ("choose", "move", "switch", "undo", "forfeit", "timer")
TOO_LATE = "Sorry, too late to make a different move; the next turn has already started"

Send = Callable[[str], Awaitable[None]]


async def act(runtime: Runtime, feed: Feed, room: Room, verb: str, text: str) -> str:
    """Gives what to answer at once. Whatever the battle does next comes as an update."""
    side, decision = room.side, room.battle.decision
    if side is None:
        return room.message("|error|Only this battle's players can do that.")

    async def send(choice: str) -> None:
        await play.achoose(runtime, feed, side=side, decision=decision, choice=choice)

    try:
        match verb:
            case "choose":
                return await _choose(send, room, text)
            case "move" | "switch":
                return await _choose(send, room, f"{verb} {text}")
            case "undo":
                await send(play.TAKE_BACK)
            case "forfeit":
                await send(play.FORFEIT)
            case _:
                return await _set_timer(send, room, text)
    except (ChoiceError, RefusedError) as error:
        kind = "" if verb == "forfeit" else "[Invalid choice] "
        return room.message(f"|error|{kind}{as_field(str(error))}")
    return ""


async def _choose(send: Send, room: Room, text: str) -> str:
    assert room.requests
    assert room.side is not None
    asked, (wanted, _, rqid) = room.battle, text.partition("|")
    if asked.finished or rqid.strip() not in ("", str(asked.decision)):
        raise ChoiceError(TOO_LATE)
    choice = room.requests.choice(asked.position.view(room.side), wanted)
    try:
        await send(choice)
    except RefusedError:
        now = await in_thread(asked.latest)
        if now.decision != asked.decision:
            raise ChoiceError(TOO_LATE) from None
        if now.choices[room.side]:
            # A second choice replaces the first.
            await send(play.TAKE_BACK)
            return await _choose(send, room, text)
        if choice in now.position.view(room.side).choices:
            raise
        room.update(now)
        why = (
            "switch: The active Pokémon is trapped"
            if "switch" in choice
            else "move: It is disabled"
        )
        return room.message(f"|error|[Unavailable choice] Can't {why}", room.request(update=True))
    return ""


async def _set_timer(send: Send, room: Room, setting: str) -> str:
    if setting.strip() != "on":
        return room.message("|error|The timer can only be started, with /timer on.")
    try:
        await send(play.START_CLOCK)
    except RefusedError as refusal:
        # No error, since both players of a battle may well ask.
        return room.message(f"|inactive|{refusal}")
    return ""
