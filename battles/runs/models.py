import secrets

from django.db import models
from django.urls import reverse
from django.utils import timezone

from battles.models import Battle
from battles.models.battle import new_code
from battles.models.fields import StructField
from battles.runs.rules.state import RunState
from pokedex.models import Snapshot
from pokedex.snapshots import dex_at
from pokedex.worlds.gen3.records import Gen3Dex
from trainers.models import Trainer

WORLD = "gen3"


def new_seed() -> str:
    return secrets.token_hex(8)


class Day(models.Model):
    """A day's run. It is made when the first player starts, and fixes the data for all."""

    date = models.DateField(primary_key=True)
    seed = models.CharField(max_length=40, default=new_seed, editable=False)
    snapshot = models.ForeignKey(Snapshot, models.PROTECT, related_name="+")

    def __str__(self) -> str:
        return str(self.date)


class Run(models.Model):
    """Only `services` and the mode change one, with its trainer locked."""

    id = models.CharField(primary_key=True, max_length=16, default=new_code)
    trainer = models.ForeignKey(Trainer, models.CASCADE, related_name="runs")
    day = models.ForeignKey(Day, models.PROTECT, null=True, related_name="runs")
    """None for a free run."""
    snapshot = models.ForeignKey(Snapshot, models.PROTECT, related_name="+")
    step = models.PositiveIntegerField(default=0)
    """Rises with every change. A choice names the step that it answers."""
    rank = models.PositiveSmallIntegerField()
    score = models.PositiveIntegerField(default=0)
    """A daily run's stops rising when its day ends, since its seed is then known."""
    cleared = models.BooleanField(default=False)
    started = models.DateTimeField(auto_now_add=True)
    finished = models.DateTimeField(null=True)
    state = StructField[RunState](RunState)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["trainer", "day"], name="one_run_a_day")]

    def __str__(self) -> str:
        return f"Daily Run {self.day_id}" if self.day_id else f"Free run, rank {self.rank}"

    def get_absolute_url(self) -> str:
        return reverse("runs:run", args=[self.pk])

    @property
    def dex(self) -> Gen3Dex:
        return dex_at(self.snapshot_id)

    @property
    def is_todays(self) -> bool:
        # Not `==`: a host who moves the time zone back must not open tomorrow's secrets.
        return self.day_id is not None and self.day_id >= timezone.localdate()

    @property
    def public_seed(self) -> str:
        return "" if self.is_todays else self.state.seed

    def store(self) -> None:
        self.step += 1
        self.cleared = self.state.phase == "cleared"
        if self.is_todays or not self.day_id:
            self.score = self.state.score
        if self.state.is_over:
            self.finished = timezone.now()
        self.save(update_fields=["step", "cleared", "score", "finished", "state"])


class Fight(models.Model):
    battle = models.OneToOneField(Battle, models.CASCADE, primary_key=True, related_name="fight")
    run = models.ForeignKey(Run, models.CASCADE, related_name="fights")
    floor = models.PositiveSmallIntegerField()
    """From 0, through all the acts."""

    def __str__(self) -> str:
        return f"Floor {self.floor + 1} of {self.run_id}"
