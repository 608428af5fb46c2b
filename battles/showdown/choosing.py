"""A player's commands inside a battle's room."""

from battles.live.battle import LiveBattle
from battles.models import Battle
from battles.runtime.context import Runtime
from battles.session import play
from battles.showdown.protocol.names import as_field
from battles.showdown.protocol.requests import ChoiceError
from battles.showdown.rooms import Room
from common.errors import RefusedError

TOO_LATE = "Sorry, too late to make a different move; the next turn has already started"


def act(runtime: Runtime, room: Room, command: str, text: str) -> str:
    """Gives what to answer at once. Whatever the battle does next comes as an update."""
    if room.side is None:
        return room.message("|error|Only this battle's players can do that.")
    try:
        match command:
            case "choose":
                return _choose(runtime, room, text)
            case "move" | "switch":
                return _choose(runtime, room, f"{command} {text}")
            case "undo":
                _send(runtime, room, play.TAKE_BACK)
            case "forfeit":
                _send(runtime, room, play.FORFEIT)
            case _:
                return _set_timer(runtime, room, text)
    except (ChoiceError, RefusedError) as error:
        kind = "" if command == "forfeit" else "[Invalid choice] "
        return room.message(f"|error|{kind}{as_field(str(error))}")
    return ""


def _send(runtime: Runtime, room: Room, choice: str) -> None:
    battle = room.battle
    play.choose(runtime, battle.id, side=room.side or 0, decision=battle.decision, choice=choice)


def _latest(room: Room) -> LiveBattle:
    row = Battle.objects.filter(pk=room.battle.id).first()
    return LiveBattle.of(row) if row else room.battle


def _choose(runtime: Runtime, room: Room, text: str) -> str:
    assert room.requests
    assert room.side is not None
    asked, (wanted, _, rqid) = room.battle, text.partition("|")
    if asked.finished or rqid.strip() not in ("", str(asked.decision)):
        raise ChoiceError(TOO_LATE)
    choice = room.requests.choice(asked.position.view(room.side), wanted)
    try:
        _send(runtime, room, choice)
    except RefusedError:
        now = _latest(room)
        if now.decision != asked.decision:
            raise ChoiceError(TOO_LATE) from None
        if now.choices[room.side]:
            # A second choice replaces the first.
            _send(runtime, room, play.TAKE_BACK)
            return _choose(runtime, room, text)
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


def _set_timer(runtime: Runtime, room: Room, setting: str) -> str:
    if setting.strip() != "on":
        return room.message("|error|The timer can only be started, with /timer on.")
    try:
        _send(runtime, room, play.START_CLOCK)
    except RefusedError as refusal:
        # No error, since both players of a battle may well ask.
        return room.message(f"|inactive|{refusal}")
    return ""
