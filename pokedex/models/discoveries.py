"""What exploring may turn up."""

from django.db import models

from pokedex.dex import discoveries
from pokedex.models.base import Entry, Part
from pokedex.models.columns import column, reference


class Discovery(Entry):
    record = discoveries.Discovery

    text = column(hint="What the player comes upon.")
    picture = column(hint="With none, the opponent or species of the first option that has one.")
    terrains = column(hint="With none, it is found everywhere.")
    badges_needed = column()
    most_badges = column(hint="A trainer with more no longer finds it.")
    weight = column(hint="How often it turns up, beside the others that fit.")
    once = column(hint="Each trainer finds it only once.")

    class Meta(Entry.Meta):
        verbose_name_plural = "discoveries"


class DiscoveryOption(Part):
    record = discoveries.DiscoveryOption

    owner = models.ForeignKey(Discovery, models.CASCADE, related_name="options")
    cost_item = reference("Item", hint="One is given up, whatever comes of it.")
    item = reference("Item")
    species = reference("Species", hint="A wild battle, at the area's highest level.")
    opponent = reference("Opponent", hint="A battle with this roaming trainer.")
    label = column(hint="The words on its button.")
    cost = column(hint="Money that is paid, whatever comes of it.")
    chance = column(hint="Of success, in percent. A failure brings nothing.")
    success = column()
    failure = column()
    quantity = column()
    money = column()
    experience = column(hint="For each Pokémon in the deck.")

    class Meta:
        ordering = ["pk"]
        verbose_name = "option"

    def __str__(self) -> str:
        return f"{self.owner}: {self.label}"
