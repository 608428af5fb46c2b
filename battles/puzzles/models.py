from django.db import models

from trainers.models import Trainer


class Attempt(models.Model):
    """A trainer's first go at a puzzle, which alone is rated."""

    trainer = models.ForeignKey(Trainer, models.CASCADE, related_name="+", db_index=False)
    puzzle = models.CharField(max_length=12)
    solved = models.BooleanField()
    change = models.SmallIntegerField()
    """In the trainer's puzzle rating."""

    class Meta:
        constraints = [models.UniqueConstraint(fields=["trainer", "puzzle"], name="rated_once")]

    def __str__(self) -> str:
        return f"Attempt at {self.puzzle}"
