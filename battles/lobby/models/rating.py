from django.db import models

from battles.lobby.models.format import Format
from battles.models import Battle
from trainers.models import Trainer

FIRST_RATING = 1000


class Rating(models.Model):
    trainer = models.ForeignKey(Trainer, models.CASCADE, related_name="ratings")
    format = models.ForeignKey(Format, models.PROTECT, related_name="ratings")
    elo = models.IntegerField(default=FIRST_RATING)
    wins = models.PositiveIntegerField(default=0)
    losses = models.PositiveIntegerField(default=0)
    draws = models.PositiveIntegerField(default=0)

    class Meta:
        indexes = [models.Index(fields=["format", "-elo"])]
        constraints = [
            models.UniqueConstraint(fields=["trainer", "format"], name="one_rating_a_format")
        ]

    def __str__(self) -> str:
        return f"{self.trainer}: {self.elo}"


class RatingChange(models.Model):
    rating = models.ForeignKey(Rating, models.CASCADE, related_name="changes")
    battle = models.ForeignKey(Battle, models.CASCADE, related_name="rating_changes")
    before = models.IntegerField()
    after = models.IntegerField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["rating", "battle"], name="rated_once_a_battle")
        ]

    def __str__(self) -> str:
        return f"{self.before} → {self.after}"
