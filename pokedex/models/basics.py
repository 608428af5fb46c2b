"""Types and their chart, abilities and natures."""

from django.db import models

from pokedex.dex import records
from pokedex.models.base import Entry, Part
from pokedex.models.columns import column


class Type(Entry):
    record = records.Type

    colour = column()
    special = column(hint="Its attacks use Sp. Atk and Sp. Def, unless a move says otherwise.")


class Matchup(Part):
    """One cell of the type chart. A pair with no row has the multiplier 1."""

    owner = models.ForeignKey(Type, models.CASCADE, related_name="against")
    defender = models.ForeignKey(Type, models.CASCADE, related_name="+")
    multiplier = models.FloatField()

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(fields=["owner", "defender"], name="one_matchup_a_pair"),
            models.CheckConstraint(
                condition=models.Q(multiplier__range=(0, 4)),
                name="matchup_from_0_to_4",
                violation_error_message="A multiplier is from 0 to 4.",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.owner} against {self.defender}"


class Ability(Entry):
    record = records.Ability

    effect = column(hint="What it does in battle.")

    class Meta(Entry.Meta):
        verbose_name_plural = "abilities"


class Nature(Entry):
    record = records.Nature

    raises = column(hint="This stat is 10% higher.")
    lowers = column(hint="This stat is 10% lower.")
