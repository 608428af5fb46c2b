from typing import Any

import msgspec
from django.core.exceptions import ValidationError
from django.db import models

from pokedex.dex.growth import Stats
from pokedex.models import Ability, Item, Nature
from trainers.models.pokemon import Pokemon

STATUS_NAMES = {
    "brn": "Burned",
    "frz": "Frozen",
    "par": "Paralysed",
    "psn": "Poisoned",
    "slp": "Asleep",
    "tox": "Badly poisoned",
}


def validate_stats(value: Any) -> None:
    try:
        msgspec.convert(value, Stats)
    except msgspec.ValidationError as error:
        raise ValidationError(
            f"Give whole numbers for hp, atk, def, spa, spd, spe: {error}"
        ) from error


class Gen3Details(models.Model):
    pokemon = models.OneToOneField(Pokemon, models.CASCADE, primary_key=True, related_name="gen3")
    gender = models.CharField(max_length=1, blank=True, choices={"M": "Male", "F": "Female"})
    shiny = models.BooleanField(default=False)
    nature = models.ForeignKey(Nature, models.PROTECT, related_name="+")
    ability = models.ForeignKey(Ability, models.PROTECT, null=True, blank=True, related_name="+")
    item = models.ForeignKey(Item, models.PROTECT, null=True, blank=True, related_name="+")
    friendship = models.PositiveSmallIntegerField(default=70)
    status = models.CharField(max_length=3, blank=True, choices=STATUS_NAMES)
    ivs = models.JSONField("IVs", default=dict, blank=True, validators=[validate_stats])
    evs = models.JSONField("EVs", default=dict, blank=True, validators=[validate_stats])

    class Meta:
        verbose_name = verbose_name_plural = "Gen 3 details"
        constraints = [
            models.CheckConstraint(
                condition=models.Q(friendship__lte=255), name="friendship_in_range"
            )
        ]

    def __str__(self) -> str:
        return str(self.pokemon)
