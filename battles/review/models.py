from django.db import models

from battles.ai.review.judging import Judgement
from battles.models import Battle
from battles.models.fields import StructField


class Review(models.Model):
    """Made when a player first asks, and filled in by `battles.review.analysis`."""

    battle = models.OneToOneField(Battle, models.CASCADE, primary_key=True)
    decisions = models.PositiveIntegerField()
    """How many there are to judge."""
    judged = models.PositiveIntegerField(default=0)
    judgements = StructField[list[Judgement]](list[Judgement], default=list)
    declined = models.BooleanField(default=False)
    """Whether the engine has changed since the battle, and cannot play it again."""

    def __str__(self) -> str:
        return f"Review of {self.pk}"
