"""Only the services write these, and each change holds the tournament's row: see `changes`."""

from typing import Any

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.urls import reverse

from battles.ai.personas import PERSONAS
from battles.lobby.models.format_rules import FormatRules
from battles.models import Battle
from battles.models.battle import new_code
from battles.models.fields import StructField
from battles.runtime import gametime
from battles.tournaments.kinds import KINDS
from battles.tournaments.kinds.kind import Kind
from pokedex.models import Snapshot
from trainers.models import Trainer
from trainers.names import MAX_NAME, validate_name


def kind_choices() -> list[tuple[str, str]]:
    return [(kind.key, kind.name) for kind in KINDS.values()]


def neither() -> list[bool]:
    return [False, False]


class Tournament(models.Model):
    class State(models.TextChoices):
        OPEN = "open"
        RUNNING = "running"
        FINISHED = "finished"
        CANCELLED = "cancelled"

    class Venue(models.TextChoices):
        ONLINE = "online"
        CONSOLE = "console"
        REHEARSAL = "rehearsal"

    class Seeding(models.TextChoices):
        RATING = "rating", "By rating"
        RANDOM = "random", "At random"

    code = models.CharField(primary_key=True, max_length=16, default=new_code)
    name = models.CharField(max_length=40, validators=[validate_name])
    venue = models.CharField(max_length=10, choices=Venue, default=Venue.ONLINE)
    """Only an online event is listed, and has clocks and deadlines."""
    # PostgreSQL would check a constraint by locking the trainer after the event: the wrong order.
    host = models.ForeignKey(
        Trainer, models.SET_NULL, null=True, blank=True, related_name="+", db_constraint=False
    )
    world = models.CharField(max_length=20)
    rules = StructField[FormatRules](FormatRules)
    snapshot = models.ForeignKey(Snapshot, models.PROTECT, related_name="+")
    kind = models.CharField(max_length=20, choices=kind_choices)
    best_of = models.PositiveSmallIntegerField(
        default=1, choices=[(games, f"Best of {games}") for games in (1, 3, 5)]
    )
    seeding = models.CharField(max_length=10, choices=Seeding, default=Seeding.RATING)
    ready_minutes = models.PositiveSmallIntegerField(
        default=3, validators=[MinValueValidator(1), MaxValueValidator(24 * 60)]
    )
    rounds = models.PositiveSmallIntegerField(
        null=True, blank=True, validators=[MinValueValidator(1), MaxValueValidator(30)]
    )
    """The host's wish, if any, until the start; from then on, how many there will be."""
    seed = models.CharField(max_length=64, editable=False)

    state = models.CharField(max_length=10, choices=State, default=State.OPEN)
    round = models.PositiveSmallIntegerField(default=0)
    paused_at = models.FloatField(null=True, blank=True)
    paused_seconds = models.FloatField(default=0)
    revision = models.PositiveIntegerField(default=0)
    created = models.DateTimeField(auto_now_add=True)

    class Meta:
        indexes = [models.Index(fields=["world", "state", "-created"])]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("tournaments:event", args=[self.pk])

    @property
    def system(self) -> Kind:
        return KINDS[self.kind]

    @property
    def online(self) -> bool:
        return self.venue == self.Venue.ONLINE

    @property
    def over(self) -> bool:
        return self.state in (self.State.FINISHED, self.State.CANCELLED)

    @property
    def paused(self) -> bool:
        return self.paused_at is not None

    @property
    def under_way(self) -> bool:
        return self.state == self.State.RUNNING and not self.paused

    @property
    def takes_entries(self) -> bool:
        if self.state == self.State.RUNNING:
            return self.system.flexible and 2 * self.round <= (self.rounds or 0)
        return self.state == self.State.OPEN

    def round_name(self, number: int | None = None) -> str:
        return self.system.round_name(number or self.round, self.rounds or 0)

    def now(self) -> float:
        """The event's own time: game time, less every pause."""
        return (gametime.now() if self.paused_at is None else self.paused_at) - self.paused_seconds


class Player(models.Model):
    """A trainer, a computer player or, with neither, a guest at the console."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="players")
    trainer = models.ForeignKey(
        Trainer, models.SET_NULL, null=True, blank=True, related_name="+", db_constraint=False
    )
    computer = models.CharField(max_length=10, blank=True)
    bot = models.BooleanField(default=False)
    name = models.CharField(max_length=MAX_NAME, validators=[validate_name])
    mascot = models.CharField(max_length=80, blank=True)
    """A species drawn at random to stand for the player, since the team is a secret."""
    pick = models.CharField(max_length=80, blank=True)
    team = StructField[list[dict[str, Any]]](default=list)
    seed = models.PositiveSmallIntegerField(default=0)
    """From 1, once the event has started."""
    dropped = models.BooleanField(default=False)

    class Meta:
        ordering = ["seed", "pk"]
        constraints = [
            models.UniqueConstraint(fields=["tournament", "trainer"], name="entered_once")
        ]

    def __str__(self) -> str:
        kind = "computer" if self.computer else "bot" if self.bot else ""
        return f"{self.name} ({kind})" if kind else self.name

    @property
    def computer_face(self) -> str:
        """It stands in for the mascot, and so tells the level."""
        return PERSONAS[self.computer].face if self.computer else ""


class Match(models.Model):
    class State(models.TextChoices):
        WAITING = "waiting"
        PLAYING = "playing"
        DONE = "done"

    class Ending(models.TextChoices):
        PLAYED = "played"
        DRAWN = "drawn", "Draw"
        SEED = "seed", "Higher seed"
        BYE = "bye"
        NO_SHOW = "no-show", "No-show"
        DROPPED = "dropped", "Dropped out"

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="matches")
    round = models.PositiveSmallIntegerField()
    table = models.PositiveSmallIntegerField()
    first = models.ForeignKey(Player, models.CASCADE, null=True, related_name="+")
    second = models.ForeignKey(Player, models.CASCADE, null=True, related_name="+")

    state = models.CharField(max_length=10, choices=State, default=State.WAITING)
    ready = StructField[list[bool]](list[bool], default=neither)
    warned = StructField[list[bool]](list[bool], default=neither)
    """It outlasts a forfeit, until the player has read of that."""
    deadline = models.FloatField(null=True, blank=True)
    """When, in the event's time, whoever is missing is warned or, if warned, forfeits."""
    winning_side = models.PositiveSmallIntegerField(null=True, blank=True)
    ending = models.CharField(max_length=10, choices=Ending, blank=True)
    corrected = models.BooleanField(default=False)

    class Meta:
        ordering = ["round", "table"]
        verbose_name_plural = "matches"
        constraints = [
            models.UniqueConstraint(fields=["tournament", "round", "table"], name="paired_once")
        ]

    def __str__(self) -> str:
        return " v ".join(str(player) for player in self.players if player)

    @property
    def players(self) -> tuple[Player | None, Player | None]:
        return self.first, self.second

    @property
    def opponents(self) -> tuple[Player, Player]:
        """The players of a match that is not a bye."""
        assert self.first is not None
        assert self.second is not None
        return self.first, self.second

    @property
    def winner(self) -> Player | None:
        return None if self.winning_side is None else self.players[self.winning_side]

    @property
    def done(self) -> bool:
        return self.state == self.State.DONE


class Game(models.Model):
    """One battle of a match. Its sides are the match's."""

    class State(models.TextChoices):
        RUNNING = "running"
        COUNTED = "counted"
        VOID = "void"

    match = models.ForeignKey(Match, models.CASCADE, related_name="games")
    battle = models.OneToOneField(
        Battle, models.SET_NULL, null=True, related_name="+", db_constraint=False
    )
    state = models.CharField(max_length=10, choices=State, default=State.RUNNING)
    winning_side = models.PositiveSmallIntegerField(null=True, blank=True)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"Game {self.pk}"


class LogLine(models.Model):
    """An act of the host, or a ruling of the event's own, for all to read."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="log")
    text = models.TextField()
    time = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return self.text
