from typing import Any

from django.db import models

from battles.models.fields import StructField
from trainers.models import Trainer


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
