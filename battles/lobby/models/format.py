import msgspec
from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models

from battles.lobby.models.format_rules import FormatRules
from trainers.models.trainer import world_choices

TEAM_SOURCES = {"deck": "The adventure deck", "random": "Generated", "built": "Built teams"}


class Format(models.Model):
    world = models.CharField(max_length=20, choices=world_choices)
    slug = models.SlugField(max_length=40, unique=True)
    name = models.CharField(max_length=40)
    order = models.PositiveSmallIntegerField(default=0)
    offered = models.BooleanField(
        default=True, help_text="Untick to retire it and keep its ratings."
    )
    team_source = models.CharField(max_length=10, choices=TEAM_SOURCES, default="deck")
    team_size = models.PositiveSmallIntegerField(
        null=True,
        blank=True,
        validators=[MinValueValidator(1), MaxValueValidator(6)],
        help_text="The most Pokémon a side. Empty is the world's own limit.",
    )
    doubles = models.BooleanField(default=False, help_text="A team needs at least two Pokémon.")
    level = models.PositiveSmallIntegerField(
        null=True,
        blank=True,
        validators=[MinValueValidator(1), MaxValueValidator(100)],
        help_text="Every Pokémon is set to this level. Empty leaves levels as they are.",
    )
    clauses = models.JSONField(default=list, blank=True)
    bans = models.JSONField(default=list, blank=True)
    bank_seconds = models.PositiveSmallIntegerField(default=150, validators=[MinValueValidator(1)])
    turn_seconds = models.PositiveSmallIntegerField("seconds added a turn", default=10)
    bank_cap_seconds = models.PositiveSmallIntegerField(
        "most seconds in the bank",
        default=240,
        null=True,
        blank=True,
        validators=[MinValueValidator(1)],
        help_text="Turns add nothing beyond it. Empty lets a bank grow without end.",
    )
    hints = models.BooleanField(default=True)
    bag = models.BooleanField(default=True, help_text="An unrated challenge may use a loaned bag.")

    class Meta:
        ordering = ["order", "name"]

    def __str__(self) -> str:
        return self.name

    def clean(self) -> None:
        if self.doubles and self.world != "gen3":
            raise ValidationError({"doubles": "Only Gen 3 has double battles."})
        if self.doubles and self.team_size == 1:
            raise ValidationError({"team_size": "A double battle needs two Pokémon a side."})
        if self.bank_cap_seconds and self.bank_cap_seconds < (self.bank_seconds or 0):
            fault = f"A bank starts with {self.bank_seconds} seconds, so it must hold that many."
            raise ValidationError({"bank_cap_seconds": fault})

    @property
    def rules(self) -> FormatRules:
        return msgspec.convert(self, FormatRules, from_attributes=True)
