from typing import Any

from django.conf import settings
from django.db import models

from common.database.prepared import Prepared
from pokedex.dex import art
from pokedex.models import Item
from pokedex.worlds import WORLDS
from trainers.names import MAX_NAME, name_key, validate_name

_guest = Prepared(
    lambda pk: Trainer.objects.filter(pk=pk, account__is_guest=True).values_list("pk"), int
)


def world_choices() -> list[tuple[str, str]]:
    return [(world.key, world.name) for world in WORLDS.values()]


class Trainer(models.Model):
    """A player in one world. One who only plays in the console has no account."""

    world = models.CharField(max_length=20, choices=world_choices)
    account = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, blank=True, related_name="trainers"
    )
    name = models.CharField(max_length=MAX_NAME, validators=[validate_name])
    name_key = models.TextField(editable=False)
    portrait = models.CharField(
        max_length=20, blank=True, choices=[(each, each.title()) for each in art.PLAYER_PORTRAITS]
    )
    starter = models.SlugField(max_length=40, blank=True, db_index=False, editable=False)
    """The species that they began with, which the rival answers. Empty if it is not known."""
    money = models.PositiveBigIntegerField(default=0)
    imported = models.BooleanField(
        default=False, help_text="Loaded from a save that this server did not sign."
    )
    is_bot = models.BooleanField("bot", default=False, editable=False)
    """A bot owns no Pokémon and takes no `Engagement`, so it can be in several battles."""
    revision = models.PositiveBigIntegerField(default=0, editable=False)
    """Counts the changes to what the trainer owns, so that a stale page can be told."""
    created = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["account", "world"], name="one_trainer_a_world"),
            models.UniqueConstraint(fields=["name_key", "world"], name="trainer_name_is_unique"),
        ]

    def __str__(self) -> str:
        return self.name

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.name_key = name_key(self.name)
        super().save(*args, **kwargs)

    @property
    def is_guest(self) -> bool:
        return not self.is_bot and bool(_guest(self.pk))

    @property
    def label(self) -> str:
        return f"{self.name} (bot)" if self.is_bot else self.name

    @property
    def face(self) -> str:
        return self.portrait or art.player_portrait_for(self.name)


class Engagement(models.Model):
    """Being in a battle. Taken and released in that battle's own transactions."""

    trainer = models.OneToOneField(Trainer, models.CASCADE, primary_key=True)
    battle_id = models.CharField(max_length=16, db_index=True)
    opened = models.BooleanField(default=False)
    """Until the trainer has had the battle on screen, any page may take them there."""

    def __str__(self) -> str:
        return f"{self.trainer} in {self.battle_id}"


class BagItem(models.Model):
    trainer = models.ForeignKey(Trainer, models.CASCADE, related_name="bag")
    item = models.ForeignKey(Item, models.PROTECT, related_name="+")
    count = models.PositiveIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["trainer", "item"], name="one_row_an_item")]

    def __str__(self) -> str:
        return f"{self.item} × {self.count}"
