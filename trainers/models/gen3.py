from typing import Any

import msgspec
from django.core.exceptions import ValidationError
from django.db import models

from pokedex.dex.growth import Stats
from pokedex.models import Ability, Item, Nature
from pokedex.worlds.gen3.growth.raising import MAX_EFFORT, MAX_TOTAL_EFFORT
from pokedex.worlds.gen3.vocabulary import STATUS_WORDS
from trainers.models.pokemon import Pokemon

MAX_IV = 31


def as_stats(value: Any) -> Stats:
    try:
        return msgspec.convert(value, Stats)
    except msgspec.ValidationError as error:
        raise ValidationError(
            f"Give whole numbers for hp, atk, def, spa, spd, spe: {error}"
        ) from error


def validate_ivs(value: Any) -> None:
    if max(as_stats(value).values()) > MAX_IV:
        raise ValidationError(f"An IV is at most {MAX_IV}.")


def validate_evs(value: Any) -> None:
    evs = as_stats(value).values()
    if max(evs) > MAX_EFFORT or sum(evs) > MAX_TOTAL_EFFORT:
        raise ValidationError(
            f"EVs are at most {MAX_EFFORT} a stat, and {MAX_TOTAL_EFFORT} in all."
        )


class Gen3Details(models.Model):
    pokemon = models.OneToOneField(Pokemon, models.CASCADE, primary_key=True, related_name="gen3")
    gender = models.CharField(max_length=1, blank=True, choices={"M": "Male", "F": "Female"})
    shiny = models.BooleanField(default=False)
    nature = models.ForeignKey(Nature, models.PROTECT, related_name="+")
    ability = models.ForeignKey(Ability, models.PROTECT, null=True, blank=True, related_name="+")
    item = models.ForeignKey(Item, models.PROTECT, null=True, blank=True, related_name="+")
    friendship = models.PositiveSmallIntegerField(default=70)
    status = models.CharField(max_length=3, blank=True, choices=STATUS_WORDS)
    ivs = models.JSONField("IVs", default=dict, validators=[validate_ivs])
    evs = models.JSONField("EVs", default=dict, validators=[validate_evs])

    class Meta:
        verbose_name = verbose_name_plural = "Gen 3 details"
        constraints = [
            models.CheckConstraint(
                condition=models.Q(friendship__lte=255), name="friendship_in_range"
            )
        ]

    def __str__(self) -> str:
        return str(self.pokemon)
