from typing import Any

from django.db import models
from django.urls import reverse
from msgspec import Struct

from battles.models.fields import StructField
from trainers.models import Exploration, Trainer


class Roamer(models.Model):
    """The roaming trainer who stands before a trainer, until it is fought or left."""

    trainer = models.OneToOneField(Trainer, models.CASCADE, primary_key=True)
    opponent = models.CharField(max_length=40)
    """The opponent's slug."""
    team = StructField[list[dict[str, Any]]](list[dict[str, Any]])

    def __str__(self) -> str:
        return f"{self.opponent} before {self.trainer}"


class RecentRoamers(models.Model):
    """The roaming trainers whom a trainer fought last."""

    trainer = models.OneToOneField(Trainer, models.CASCADE, primary_key=True)
    opponents = StructField[list[str]](list[str])
    """Their slugs, the latest first."""

    def __str__(self) -> str:
        return f"Fought by {self.trainer}"


class FindingOutcome(Struct, frozen=True, kw_only=True):
    text: str
    receipt: list[str] = []
    """What was paid and gained, in sentences."""
    lucky: bool = False


class Finding(models.Model):
    """The discovery of a trainer's latest outing. It is kept, so that a reload rolls nothing."""

    exploration = models.OneToOneField(Exploration, models.CASCADE)
    discovery = models.CharField(max_length=40)
    area = models.CharField(max_length=40, blank=True)
    """Both are slugs."""
    outcome = StructField[FindingOutcome | None](FindingOutcome, null=True)
    """None until it is answered."""

    def __str__(self) -> str:
        return self.discovery

    def get_absolute_url(self) -> str:
        return reverse("adventure:finding")
