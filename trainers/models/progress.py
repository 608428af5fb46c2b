"""How far a trainer has come."""

from django.db import models
from django.utils import timezone

from pokedex.models import Species
from trainers.models.trainer import Trainer


class Victory(models.Model):
    """The first win over a leader or the like. It outlives the opponent, so it copies the badge."""

    trainer = models.ForeignKey(Trainer, models.CASCADE, related_name="victories")
    opponent = models.SlugField(max_length=40, db_index=False, help_text="The opponent’s slug.")
    badge = models.CharField(max_length=60, blank=True)
    won = models.DateTimeField(default=timezone.now)

    class Meta:
        verbose_name_plural = "victories"
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["trainer", "opponent"], name="beaten_once")]

    def __str__(self) -> str:
        return self.badge or self.opponent


class Sighting(models.Model):
    """A line of the trainer's own pokédex."""

    trainer = models.ForeignKey(Trainer, models.CASCADE, related_name="sightings")
    species = models.ForeignKey(Species, models.CASCADE, related_name="+")
    caught = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["trainer", "species"], name="seen_once")]

    def __str__(self) -> str:
        return str(self.species)


class Triumph(models.Model):
    """An entry in the hall of fame."""

    trainer = models.ForeignKey(Trainer, models.CASCADE, related_name="triumphs")
    team = models.JSONField(default=list, editable=False)
    """The winning deck: each Pokémon's `species` slug, `name`, `level` and `shiny`."""
    won = models.DateTimeField(default=timezone.now)

    class Meta:
        verbose_name = "hall of fame entry"
        verbose_name_plural = "hall of fame"
        ordering = ["-won", "-pk"]

    def __str__(self) -> str:
        return f"{self.trainer}, {self.won:%Y-%m-%d}"


class Exploration(models.Model):
    """Where a trainer has explored. It outlives areas and discoveries, so it holds their slugs."""

    trainer = models.OneToOneField(Trainer, models.CASCADE, primary_key=True)
    outings = models.PositiveIntegerField(default=0)
    visited = models.JSONField(default=list)
    """Areas, the latest last."""
    found = models.JSONField(default=list)
    """Discoveries of which an option was taken."""

    def __str__(self) -> str:
        return f"{self.trainer}’s exploration"
