"""One battle as one client sees it."""

from typing import Any

import msgspec

from battles.engine.events import visible_to
from battles.live.battle import LiveBattle
from battles.models import Battle, Seat
from battles.showdown.protocol.log import Log
from battles.showdown.protocol.names import as_field, player_name, room_id
from battles.showdown.protocol.requests import Requests
from pokedex.worlds.gen3.sets import PokemonSet

_RULES = {
    "sleep_clause": "Sleep Clause Mod: Limit one foe put to sleep",
    "freeze_clause": "Freeze Clause Mod: Limit one foe frozen",
}


def computer_name(level: str) -> str:
    return f"Computer {level.capitalize()}"


def _name_of(seat: Seat) -> str:
    return player_name(computer_name(seat.computer) if seat.computer else seat.name)


class Room:
    def __init__(self, row: Battle, side: int | None) -> None:
        self.id, self.side = room_id(row.settings.format, row.pk), side
        self.battle = LiveBattle.of(row)
        """The latest version that the client has been told of."""
        self._players = [_name_of(seat) for seat in row.seats]
        self._sizes = [len(side.team) for side in self.battle.position.view(side).sides]
        own = [] if side is None else row.seats[side].entrant.team
        team = msgspec.convert(own, list[PokemonSet])
        self._log = Log(row.dex, self._players, side, team)
        self.requests = None if side is None else Requests(row.dex, self._log, side, team)
        self.told = 0
        """How many decisions its log holds."""
        self._is_timed = False

    def opening(self) -> str:
        """With all that has happened so far."""
        (one, two), settings = self._players, self.battle.settings
        lines = ["|init|battle", f"|title|{one} vs. {two}", "|gametype|singles"]
        lines += [f"|player|p{n}|{name}|1|" for n, name in enumerate(self._players, 1)]
        lines += [f"|teamsize|p{n}|{size}" for n, size in enumerate(self._sizes, 1)]
        lines += [
            "|gen|3",
            f"|tier|[Gen 3] {as_field(settings.title)}",
            *["|rated|"] * settings.rated,
        ]
        lines += [f"|rule|{words}" for rule, words in _RULES.items() if rule in settings.rules]
        return self.message(*lines, "|", "|start", *self._news(self.battle))

    def update(self, battle: LiveBattle) -> str:
        if battle.version <= self.battle.version:
            return ""
        lines = self._news(battle)
        return self.message(*lines) if lines else ""

    def message(self, *lines: str) -> str:
        return "\n".join((f">{self.id}", *lines))

    def request(self, **extra: Any) -> str:
        assert self.requests
        assert self.side is not None
        view = self.battle.position.view(self.side)
        request = self.requests.request(view, self._players[self.side], self.battle.decision)
        return f"|request|{msgspec.json.encode(request | extra).decode()}"

    def _news(self, battle: LiveBattle) -> list[str]:
        self.battle, lines = battle, []
        for events in battle.events_since(self.told):
            lines += self._log.tell(visible_to(self.side, events))
        is_new, self.told = battle.decision > self.told, battle.decision
        if battle.clock and not (self._is_timed or battle.finished):
            self._is_timed = True
            lines.append("|inactive|Battle timer is ON: a player who runs out of time loses.")
        if is_new and self.side is not None and not battle.finished:
            lines.append(self.request())
        return lines
