"""The ways in which two players find, or avoid, each other."""

from django.conf import settings
from django.db import models
from django.urls import reverse

from battles.lobby.models.format import Format
from battles.models.battle import new_code
from trainers.models import Trainer


class Challenge(models.Model):
    """To one trainer, to the lobby (`listed`), or to whoever has its link."""

    code = models.CharField(primary_key=True, max_length=16, default=new_code)
    challenger = models.ForeignKey(Trainer, models.CASCADE, related_name="challenges_sent")
    target = models.ForeignKey(
        Trainer, models.CASCADE, null=True, blank=True, related_name="challenges_received"
    )
    listed = models.BooleanField(default=False)
    format = models.ForeignKey(Format, models.CASCADE)
    team = models.CharField(max_length=60, blank=True)
    """The challenger's pick, for `teams.team_for`."""
    target_team = models.CharField(max_length=60, blank=True)
    """What the target picked earlier: for the last battle, or when it was their challenge."""
    taken_up = models.BooleanField(default=False)
    """Accepted when its sender could not start. The two have swapped places since."""
    rated = models.BooleanField(default=False)
    private = models.BooleanField(default=False)
    bag = models.BooleanField(default=False)
    rematch = models.BooleanField(default=False)
    created = models.DateTimeField(auto_now_add=True)
    state = models.CharField(max_length=10, default="open", db_index=True)
    """`open`, `accepted`, `declined`, `replaced` or `withdrawn`."""
    unread = models.BooleanField(default=False)
    """Declined, and still in the challenger's inbox."""
    battle_id = models.CharField(max_length=16, blank=True)

    def __str__(self) -> str:
        return f"{self.challenger}’s challenge"

    def get_absolute_url(self) -> str:
        return reverse("lobby:challenge", args=[self.code])


class QueueEntry(models.Model):
    trainer = models.OneToOneField(Trainer, models.CASCADE, primary_key=True)
    format = models.ForeignKey(Format, models.CASCADE)
    team = models.CharField(max_length=60, blank=True)
    rating = models.IntegerField()
    since = models.FloatField()
    """In game time."""
    meets_bots = models.BooleanField(default=False)
    stalled = models.BooleanField(default=False)
    """Its team can no longer play. It is never paired, and stays only to say so."""

    class Meta:
        verbose_name_plural = "queue entries"

    def __str__(self) -> str:
        return f"{self.trainer} for {self.format}"


class Block(models.Model):
    """Between accounts, so that it holds in every world."""

    by = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="blocks")
    blocked = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="blocked_by")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["by", "blocked"], name="blocked_once")]

    def __str__(self) -> str:
        return f"{self.by} blocks {self.blocked}"
