from collections.abc import Iterable
from typing import Any

import msgspec
from django.db import models
from django.urls import reverse
from django.utils.crypto import get_random_string
from django.utils.functional import cached_property

from battles.ai.personas import PERSONAS
from battles.engine.contract import Entrant, Ruleset
from battles.engine.events import Event
from battles.engine.rulesets import RULESETS
from battles.engine.views import View
from battles.models.clock import Clock
from battles.models.fields import StructField
from battles.models.settings import BattleSettings
from common.database.prepared import Prepared
from pokedex.dex import AnyDex, art
from pokedex.models import Snapshot
from pokedex.snapshots import dex_at
from pokedex.worlds import WORLDS
from trainers.models import Trainer

ABANDONED = "abandoned"


def new_code() -> str:
    """Unguessable, and free of the characters that people mistake for each other."""
    return get_random_string(12, "abcdefghjkmnpqrstuvwxyz23456789")


def unpacked(
    world: str, snapshot_id: str, state: dict[str, Any], constants: Iterable[msgspec.Raw | None]
) -> Any:
    decoded = [each and msgspec.json.decode(each) for each in constants]
    return RULESETS[world].unpack(dex_at(snapshot_id), state, decoded)


class Battle(models.Model):
    """The stored battle, which only `battles.session` changes. `battles.live` has it in memory."""

    id = models.CharField(primary_key=True, max_length=16, default=new_code)
    world = models.CharField(max_length=20)
    mode = models.CharField(max_length=20)
    """The key of the `BattleMode` that started it and hears of its end."""
    origin = StructField[dict[str, Any]](default=dict)
    """What that mode wants to remember, such as the area."""
    settings = StructField[BattleSettings](BattleSettings)
    watchable = models.BooleanField(default=False)
    """`not settings.private`, as a column for the lists of battles."""
    snapshot = models.ForeignKey(Snapshot, models.PROTECT, related_name="+")
    engine_version = models.PositiveSmallIntegerField()
    seed = models.CharField(max_length=64, editable=False)

    turn = models.PositiveIntegerField(default=1)
    decision = models.PositiveIntegerField(default=0)
    """The number of the open decision. Every lower number has its row."""
    deciding = StructField[list[bool]](list[bool])
    choices = StructField[list[str | None]](list[str | None])
    clock = StructField[Clock | None](Clock, null=True)
    version = models.PositiveIntegerField(default=0)
    """Rises with every write, so that a screen can tell whether it is current."""
    faulted = models.BooleanField(default=False)
    """Whether the open decision has raised an error, so that a player may end the battle."""

    winner = models.PositiveSmallIntegerField(null=True, blank=True)
    ending = models.CharField(max_length=12, blank=True)
    started = models.DateTimeField(auto_now_add=True)
    finished = models.DateTimeField(null=True, blank=True)
    # Last, since SQLite has to walk through a long column to reach any that follows it.
    state = StructField[dict[str, Any]]()

    class Meta:
        indexes = [
            models.Index(fields=["finished", "started"]),
            models.Index(fields=["started", "id"]),
        ]

    def __str__(self) -> str:
        return f"{self.settings.title} ({self.pk})"

    def get_absolute_url(self) -> str:
        return reverse("battles:battle", args=[self.pk])

    @classmethod
    def by_id(cls, pk: str) -> "Battle | None":
        """This and `with_seats` are for the paths that every battle takes."""
        return next(iter(_battle.objects(pk)), None)

    @classmethod
    def with_seats(cls, pk: str) -> "Battle | None":
        if battle := cls.by_id(pk):
            battle.seats = _seats.objects(pk)
            for seat in battle.seats:
                seat.battle = battle
        return battle

    @property
    def world_name(self) -> str:
        return WORLDS[self.world].name

    @property
    def ruleset(self) -> Ruleset[Any]:
        return RULESETS[self.world]

    @property
    def dex(self) -> AnyDex:
        return dex_at(self.snapshot_id)

    @cached_property
    def seats(self) -> list["Seat"]:
        return list(self.seat_set.all())

    @property
    def awaited(self) -> list[int]:
        """The sides that have yet to answer the open decision."""
        return [side for side in (0, 1) if self.deciding[side] and self.choices[side] is None]

    def load_state(self) -> Any:
        constants = [seat.constants for seat in self.seats]
        return unpacked(self.world, self.snapshot_id, self.state, constants)


class Seat(models.Model):
    """A trainer, a guest at the console or a computer, with its name and team copied."""

    battle = models.ForeignKey(Battle, models.CASCADE)
    side = models.PositiveSmallIntegerField()
    trainer = models.ForeignKey(
        Trainer, models.SET_NULL, null=True, blank=True, related_name="seats"
    )
    computer = models.CharField(max_length=10, blank=True)
    """The computer player's level; empty for a person."""
    character = models.BooleanField(default=False)
    """Whether the computer plays somebody of the story, such as a leader."""
    bot = models.BooleanField(default=False)
    name = models.CharField(max_length=80)
    portrait = models.CharField(max_length=20, blank=True)
    entrant = StructField[Entrant](Entrant)
    constants = StructField[msgspec.Raw | None](msgspec.Raw, null=True)
    """What the battle's state leaves out of this side. None if it leaves out nothing."""
    report = StructField[dict[str, Any]](default=dict)
    """What the battle's end brought this side, for the result card."""
    remark = models.CharField(max_length=40, blank=True)
    remarked = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["side"]
        constraints = [models.UniqueConstraint(fields=["battle", "side"], name="one_seat_a_side")]

    def __str__(self) -> str:
        """A bot or a computer that sits where a person might is labelled as one."""
        if self.bot:
            return f"{self.name} (bot)"
        labelled = self.computer in PERSONAS and not self.character
        return f"{self.name} (computer)" if labelled else self.name

    @property
    def face(self) -> str:
        """One of `art.Portrait`. A wild Pokémon has none."""
        if self.portrait or self.computer == "wild":
            return self.portrait
        if self.character:
            return art.character_portrait_for(self.name)
        return PERSONAS[self.computer].face if self.computer else art.player_portrait_for(self.name)


_battle = Prepared(lambda pk: Battle.objects.filter(pk=pk).values_list(), str)
_seats = Prepared(lambda pk: Seat.objects.filter(battle=pk).values_list(), str)


class Decision(models.Model):
    """One answered decision. Number 0 is the opening."""

    battle = models.ForeignKey(Battle, models.CASCADE, related_name="decisions", db_index=False)
    number = models.PositiveIntegerField()
    turn = models.PositiveIntegerField()
    """The turn that it belongs to."""
    choices = StructField[list[str | None]](list[str | None])
    events = StructField[list[Event]](list[Event])
    view = StructField[View](View)
    """What a spectator saw afterwards, so that a replay never runs the engine."""

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["battle", "number"], name="decided_once")]

    def __str__(self) -> str:
        return f"Decision {self.number}"


class Opening(models.Model):
    """The saved position that a battle began from, if it did not begin from two teams."""

    battle = models.OneToOneField(Battle, models.CASCADE, primary_key=True)
    state = StructField[dict[str, Any]]()

    def __str__(self) -> str:
        return f"Opening of {self.pk}"
