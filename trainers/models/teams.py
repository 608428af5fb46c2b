import msgspec
from django.conf import settings
from django.db import models
from django.urls import reverse

from pokedex.worlds.gen3.teams.drafts import Draft
from pokedex.worlds.gen3.teams.names import LONGEST_NAME


class BuiltTeam(models.Model):
    """A team from the builder, legal or not. It names content by slug, and owns no Pokémon."""

    account = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="teams")
    name = models.CharField(max_length=LONGEST_NAME)
    format = models.SlugField(
        max_length=40,
        blank=True,
        db_index=False,
        help_text="The slug of the format that it is built for.",
    )
    pokemon = models.JSONField(default=list, editable=False)
    updated = models.DateTimeField(auto_now=True)

    class Meta:
        ordering = ["-updated", "-pk"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("teams:team", args=[self.pk])

    @property
    def drafts(self) -> list[Draft]:
        return msgspec.convert(self.pokemon, list[Draft])

    @drafts.setter
    def drafts(self, drafts: list[Draft]) -> None:
        self.pokemon = msgspec.to_builtins(drafts)
