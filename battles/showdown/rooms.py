"""One battle as one client sees it."""

from typing import Any

import msgspec
from msgspec.structs import replace

from battles.engine.events import visible_to
from battles.live.battle import LiveBattle
from battles.models import Battle, Seat
from battles.session.referee import luck_of
from battles.session.start import setup_of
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


def _line_for(request: dict[str, Any]) -> str:
    return f"|request|{msgspec.json.encode(request).decode()}"


class Room:
    def __init__(self, row: Battle, side: int | None) -> None:
        self.id, self.side = room_id(row.settings.format, row.pk), side
        self.battle = LiveBattle.of(row)
        """The latest version that the client has been told of."""
        self._players = [_name_of(seat) for seat in row.seats]
        self._setup = setup_of(row.settings, row.seats)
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
        kind = "doubles" if settings.doubles else "singles"
        lines = ["|init|battle", f"|title|{one} vs. {two}", f"|gametype|{kind}"]
        lines += [f"|player|p{n}|{name}|1|" for n, name in enumerate(self._players, 1)]
        lines += [
            f"|teamsize|p{n}|{len(each.team)}" for n, each in enumerate(self._setup.entrants, 1)
        ]
        lines += [
            "|gen|3",
            f"|tier|[Gen 3] {as_field(settings.title)}",
            *["|rated|"] * settings.rated,
        ]
        lines += [f"|rule|{words}" for rule, words in _RULES.items() if rule in settings.rules]
        lines += ["|", "|start"]
        if self.battle.decision > 1 and self.requests and self.side is not None:
            # A client that checks each request against the log must first know how its team began.
            state, events = self.battle.ruleset.start(
                self.battle.dex, self._setup, luck_of(self.battle, 0)
            )
            lines += self._log.tell(visible_to(self.side, events))
            view = replace(self.battle.ruleset.view(state, self.side), deciding=(False, False))
            lines.append(_line_for(self.requests.request(view, self._players[self.side], 0)))
            self.told = 1
        return self.message(*lines, *self._news(self.battle))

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
        return _line_for(request | extra)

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
