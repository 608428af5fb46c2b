"""One connection's log-in, challenges and rooms. Whatever reads runs on the database thread."""

import secrets
from collections.abc import Callable
from datetime import datetime
from itertools import starmap
from typing import Any, NamedTuple

from django.db.models import Max, Q
from django.http import Http404
from django.utils import timezone

from battles.lobby.matchmaking import challenges
from battles.lobby.models import Challenge
from battles.models import Battle, Seat
from battles.session.faults import contained
from battles.showdown import choosing, logins
from battles.showdown.matchmaking import Matchmaker
from battles.showdown.protocol.names import as_field, format_id, player_name
from battles.showdown.protocol.teams import with_fitting_ivs
from battles.showdown.rooms import Room
from battles.web.access import open_battle
from common.database.prepared import Prepared
from common.errors import RefusedError
from trainers.accounts import bots
from trainers.models import Bot, Trainer

MOST_ROOMS = 200
MOST_LINES = 5

# A bot's inbox is read three times a battle.
_latest_seats = Prepared(
    lambda pk: (
        Seat.objects.filter(trainer=pk)
        .order_by("-pk")
        .values_list("pk", "battle", "side")[: MOST_ROOMS // 2]
    ),
    int,
)
_open_challenges = Prepared(
    lambda pk, since: (
        Challenge.objects.filter(Q(challenger=pk) | Q(target=pk), state="open")
        .filter(created__gt=since, target__isnull=False)
        .order_by("created")
        .values_list("pk", "challenger__name", "target__name", "format__slug")
    ),
    int,
    datetime,
)


class Command(NamedTuple):
    room: str
    verb: str
    """Empty for chat."""
    text: str


def commands_in(message: str) -> list[Command]:
    room, bar, text = message.partition("|")
    lines = text.split("\n")
    if not bar or len(lines) > MOST_LINES:
        raise RefusedError(f"A message is a room, a bar, and at most {MOST_LINES} commands.")
    commands = []
    for line in filter(str.strip, lines):
        verb, _, text = line.strip().partition(" ")
        commands.append(Command(room, verb[1:].lower() if line.startswith("/") else "", text))
    return commands


class Client:
    def __init__(self, scope: dict[str, Any]) -> None:
        self._scope = scope
        self._nonce = secrets.token_hex(logins.NONCE_LENGTH // 2)
        self._bot: Bot | None = None
        self.trainer: Trainer | None = None
        self.rooms: dict[str, Room] = {}
        """By battle."""
        self._last_seat = 0
        self._challenges: dict[str, str] = {}
        """By code, how to tell that each open one is over."""
        self._is_entered = False

    def greeting(self) -> list[str]:
        return ["|updateuser| Guest 1|0|1|{}", f"|challstr|4|{self._nonce}"]

    def is_welcome(self) -> bool:
        """Whether the token that it logged in with still holds."""
        bot = self._bot
        return bot is None or bots.active().filter(pk=bot.pk, token_hash=bot.token_hash).exists()

    def obey(self, command: Command) -> list[str]:
        """Any but those that `choosing` takes. Raises `RefusedError` or `BattleFaultError`."""
        room, verb, text = self.room_called(command.room), command.verb, command.text
        if not verb:
            return [self._error(room, "This server has no chat.")]
        if verb == "trn":
            return self._log_in(text)
        if self.trainer is None:
            raise RefusedError("Log in first, with /trn.")
        if verb in choosing.VERBS:
            return [self._error(None, f"/{verb} is for a battle that you are in.")]
        if verb in ("leave", "part"):
            return self._leave(self.room_called(text) if text else room)
        if verb in ("join", "j"):
            return self._join(text)
        if action := self._actions.get(verb):
            action(text)
            return []
        return [self._error(room, f'The command "/{verb[:40]}" does not exist.')]

    def _error(self, room: Room | None, text: str) -> str:
        if room:
            return room.message(f"|error|{as_field(text)}")
        return f"|pm| {self._name}|~|/error {as_field(text)}"

    @property
    def _name(self) -> str:
        return player_name(self.trainer.name) if self.trainer else "Guest 1"

    def room_called(self, name: str) -> Room | None:
        return self.rooms.get(name.strip().rpartition("-")[2])

    def _log_in(self, text: str) -> list[str]:
        name, _, assertion = (*text.split(",", 2), "", "")[:3]
        try:
            if self._bot:
                raise RefusedError("This connection has already logged in.")
            self._bot = logins.log_in(name.strip(), assertion.strip(), self._nonce, self._scope)
        except RefusedError as refusal:
            return [f"|nametaken|{as_field(name)[:40]}|{as_field(str(refusal))}"]
        trainer = self.trainer = bots.trainer_of(self._bot)
        self._matchmaker = matchmaker = Matchmaker(trainer)
        self._is_entered = matchmaker.is_in_a_tournament()
        self._actions: dict[str, Callable[[str], None]] = {
            "utm": self._use_team,
            "useteam": self._use_team,
            "challenge": matchmaker.challenge,
            "accept": matchmaker.accept,
            "reject": matchmaker.reject,
            "cancelchallenge": matchmaker.cancel_challenge,
            "search": matchmaker.search,
            "cancelsearch": matchmaker.cancel_search,
            "tour": self._tour,
            "avatar": lambda _: None,
        }
        seats = trainer.seats.aggregate(last=Max("pk", default=0))
        running = (
            trainer.seats.filter(battle__finished=None).order_by("pk").values_list("battle", "side")
        )
        self._last_seat = seats["last"]
        return [f"|updateuser| {as_field(name)}|1|1|{{}}", *starmap(self._open, running)]

    def _use_team(self, text: str) -> None:
        self._matchmaker.team = "" if text.strip() == "null" else with_fitting_ivs(text)

    def _tour(self, text: str) -> None:
        self._matchmaker.tour(text)
        self._is_entered = True

    def _join(self, name: str) -> list[str]:
        assert self._bot
        battle_id = name.strip().rpartition("-")[2]
        try:
            row, side = open_battle(battle_id if battle_id.isalnum() else "", self._bot.account)
        except Http404:
            row = None
        if row is None or row.world != bots.WORLD or not row.settings.format:
            return [f">{as_field(name)[:80]}\n|noinit|nonexistent|That room does not exist."]
        if len(self.rooms) >= MOST_ROOMS:
            raise RefusedError(f"You are in {MOST_ROOMS} rooms. Leave one first.")
        return [self._enter(row, side)]

    def _leave(self, room: Room | None) -> list[str]:
        return [self.rooms.pop(room.battle.id).message("|deinit")] if room else []

    def _open(self, battle_id: str, side: int) -> str:
        row = None if battle_id in self.rooms else Battle.with_seats(battle_id)
        return self._enter(row, side) if row else ""

    def _enter(self, row: Battle, side: int | None) -> str:
        if len(self.rooms) >= MOST_ROOMS // 2:
            self.rooms = {pk: each for pk, each in self.rooms.items() if not each.battle.finished}
        with contained(row.pk):
            room = Room(row, side)
            opening, self.rooms[row.pk] = room.opening(), room
        return opening

    def inbox(self) -> list[str]:
        assert self.trainer
        if self._is_entered:
            self._matchmaker.press_ready()
        seats = [each for each in _latest_seats(self.trainer.pk) if each[0] > self._last_seat]
        self._last_seat = seats[0][0] if seats else self._last_seat
        return [*self._challenge_news(), *(self._open(*each[1:]) for each in reversed(seats))]

    def _challenge_news(self) -> list[str]:
        """Showdown tells of a challenge, and of its end, in a private message."""
        assert self.trainer
        news, current, since = [], {}, timezone.now() - challenges.LIFETIME
        for code, sender, target, slug in _open_challenges(self.trainer.pk, since):
            current[code] = f"|pm| {player_name(sender)}| {player_name(target)}|/challenge"
            if self._challenges.pop(code, "") != current[code]:
                news.append(f"{current[code]} {format_id(slug)}|{format_id(slug)}|||")
        ended, self._challenges = list(self._challenges.values()), current
        return ended + news
