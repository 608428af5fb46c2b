"""What only Classic, Elemental or Supémon keeps of a Pokémon. Fields are named as in its set."""

from typing import Any

from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models

from pokedex.worlds.classic.sets import MOST_EFFORT
from pokedex.worlds.elemental.sets import HIGHEST_STAT
from trainers.models.gen3 import as_stats, validate_ivs
from trainers.models.pokemon import Pokemon

_AT_LEAST_ONE = MinValueValidator(1)
_ELEMENTAL_LIMIT = MaxValueValidator(HIGHEST_STAT)


def validate_effort(value: Any) -> None:
    if max(as_stats(value).values()) > MOST_EFFORT:
        raise ValidationError(f"An EV is at most {MOST_EFFORT:,}.")


class ClassicDetails(models.Model):
    pokemon = models.OneToOneField(
        Pokemon, models.CASCADE, primary_key=True, related_name="classic"
    )
    ivs = models.JSONField("IVs", default=dict, blank=True, validators=[validate_ivs])
    evs = models.JSONField("EVs", default=dict, blank=True, validators=[validate_effort])

    class Meta:
        verbose_name = verbose_name_plural = "Classic details"

    def __str__(self) -> str:
        return str(self.pokemon)


class ElementalDetails(models.Model):
    pokemon = models.OneToOneField(
        Pokemon, models.CASCADE, primary_key=True, related_name="elemental"
    )
    life = models.PositiveIntegerField(validators=[_AT_LEAST_ONE, _ELEMENTAL_LIMIT])
    energy = models.PositiveIntegerField(validators=[_ELEMENTAL_LIMIT])
    regeneration = models.PositiveIntegerField(validators=[_ELEMENTAL_LIMIT])
    resistance = models.PositiveIntegerField(validators=[_AT_LEAST_ONE, _ELEMENTAL_LIMIT])

    class Meta:
        verbose_name = verbose_name_plural = "Elemental details"

    def __str__(self) -> str:
        return str(self.pokemon)


class SupemonDetails(models.Model):
    pokemon = models.OneToOneField(
        Pokemon, models.CASCADE, primary_key=True, related_name="supemon"
    )
    max_hp = models.PositiveBigIntegerField("maximum HP", validators=[_AT_LEAST_ONE])
    attack = models.PositiveBigIntegerField(validators=[_AT_LEAST_ONE])
    defence = models.PositiveBigIntegerField(validators=[_AT_LEAST_ONE])
    evasion = models.PositiveBigIntegerField(validators=[_AT_LEAST_ONE])
    accuracy = models.PositiveBigIntegerField(validators=[_AT_LEAST_ONE])
    speed = models.PositiveBigIntegerField(validators=[_AT_LEAST_ONE])

    class Meta:
        verbose_name = verbose_name_plural = "Supémon details"

    def __str__(self) -> str:
        return str(self.pokemon)
