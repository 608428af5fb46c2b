"""What the host decides, in the admin."""

from decimal import Decimal

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models

from trainers.models.trainer import world_choices


class HouseRules(models.Model):
    """The server's one row of rules."""

    sign_up_open = models.BooleanField("anyone may sign up", default=True)
    guests_welcome = models.BooleanField(
        "visitors may play at once, as guests",
        default=True,
        help_text="Only while anyone may sign up. Guests play no rated battles.",
    )
    guest_days = models.PositiveSmallIntegerField(
        "days to keep a guest who stays away", default=14, validators=[MinValueValidator(1)]
    )
    most_guests = models.PositiveIntegerField(
        "most guests at once", default=5000, help_text="Beyond it, visitors are asked to sign up."
    )
    imported_play_rated = models.BooleanField(
        "Pokémon from foreign saves may play rated battles", default=False
    )
    players_host_events = models.BooleanField("any player may create a tournament", default=True)
    wild_log_days = models.PositiveSmallIntegerField("days to keep wild battles", default=30)
    most_bots = models.PositiveSmallIntegerField("bots that a player may have", default=5)
    bot_log_days = models.PositiveSmallIntegerField(
        "days to keep bots’ battles",
        default=7,
        help_text="Those with a person, and those of a tournament, are kept.",
    )

    class Meta:
        verbose_name = verbose_name_plural = "house rules"

    def __str__(self) -> str:
        return "House rules"

    @classmethod
    def current(cls) -> "HouseRules":
        return cls.objects.first() or cls()


class WorldRules(models.Model):
    world = models.CharField(max_length=20, primary_key=True, choices=world_choices)
    experience_multiplier = models.DecimalField(
        max_digits=5,
        decimal_places=2,
        default=Decimal(1),
        validators=[MinValueValidator(0), MaxValueValidator(100)],
    )
    discovery_chance = models.PositiveSmallIntegerField(
        default=25,
        validators=[MaxValueValidator(100)],
        help_text="How often, in percent, exploring finds a discovery. Two never come in a row.",
    )
    optional_rules = models.JSONField(default=list, blank=True)
    """Keys of the ruleset's optional rules that hold in every battle of this world."""

    class Meta:
        verbose_name = verbose_name_plural = "world rules"

    def __str__(self) -> str:
        return self.get_world_display()

    @classmethod
    def of(cls, world: str) -> "WorldRules":
        return cls.objects.filter(world=world).first() or cls(world=world)
