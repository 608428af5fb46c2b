from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils import timezone

from pokedex.dex.growth import MAX_LEVEL
from pokedex.models import Move, Species
from trainers.models.trainer import Trainer
from trainers.names import MAX_NICKNAME, validate_printable


class Pokemon(models.Model):
    """An owned Pokémon. What only its world needs is in a detail table."""

    trainer = models.ForeignKey(Trainer, models.CASCADE, related_name="pokemon")
    species = models.ForeignKey(Species, models.PROTECT, related_name="+")
    nickname = models.CharField(
        max_length=MAX_NICKNAME, blank=True, validators=[validate_printable]
    )
    level = models.PositiveSmallIntegerField(
        validators=[MinValueValidator(1), MaxValueValidator(MAX_LEVEL)]
    )
    experience = models.PositiveBigIntegerField(default=0)
    hp = models.PositiveBigIntegerField("HP", null=True, blank=True, help_text="Empty is full HP.")
    position = models.PositiveIntegerField(
        null=True, blank=True, help_text="Its place in the deck; empty is the box."
    )
    evolution_put_off_at = models.PositiveSmallIntegerField(null=True, blank=True, editable=False)
    """The level at which its trainer last said “not now”."""
    obtained = models.DateTimeField(default=timezone.now, editable=False)

    class Meta:
        verbose_name = verbose_name_plural = "Pokémon"
        indexes = [models.Index(fields=["trainer", "position"])]
        constraints = [
            models.CheckConstraint(
                condition=models.Q(level__range=(1, MAX_LEVEL)), name="pokemon_level_in_range"
            )
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def name(self) -> str:
        return self.nickname or self.species.name

    @property
    def fainted(self) -> bool:
        return self.hp == 0


class KnownMove(models.Model):
    pokemon = models.ForeignKey(Pokemon, models.CASCADE, related_name="moves")
    slot = models.PositiveSmallIntegerField()
    move = models.ForeignKey(Move, models.PROTECT, related_name="+")
    pp_used = models.PositiveSmallIntegerField("PP used", default=0)

    class Meta:
        ordering = ["slot"]
        constraints = [
            models.UniqueConstraint(fields=["pokemon", "slot"], name="one_move_a_slot"),
            models.UniqueConstraint(fields=["pokemon", "move"], name="move_known_once"),
        ]

    def __str__(self) -> str:
        return str(self.move)


class MoveOffer(models.Model):
    """A move that a Pokémon has no room for. It waits until the trainer answers."""

    pokemon = models.ForeignKey(Pokemon, models.CASCADE, related_name="offers")
    move = models.ForeignKey(Move, models.CASCADE, related_name="+")

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["pokemon", "move"], name="offered_once")]

    def __str__(self) -> str:
        return str(self.move)
