"""Items, and which of them the shop sells."""

from django.db import models

from pokedex.dex import records
from pokedex.models.base import Entry, Part, Section
from pokedex.models.columns import column, reference
from pokedex.worlds.gen3.records import Gen3Item


class Item(Entry):
    record = records.Item

    price = column(hint="The shop buys it back for half.")
    heal = column("HP restored")
    levels = column("levels gained")


class Gen3ItemDetails(Part):
    record = Gen3Item

    owner = models.OneToOneField(Item, models.CASCADE, related_name="gen3")
    teaches = reference("Move", hint="For a machine.")
    boosted_type = reference("Type", hint="For a held item that strengthens one type.")
    bonus_types_1 = reference("Type", "bonus type", hint="For a ball whose bonus is for types.")
    bonus_types_2 = reference("Type", "second bonus type")
    pocket = column()
    heal_percent = column(hint="The share of HP restored to a conscious Pokémon.")
    revive_percent = column(hint="The share of HP with which a fainted Pokémon comes back.")
    cures = column()
    restore_pp = column("PP restored")
    every_move = column(hint="The PP goes to all of its moves, and not to one.")
    raises = column(hint="A stat that it raises in battle.")
    battle_effect = column(hint="Used in battle, it has the effect of this move.")
    ball_percent = column(hint="For a ball: 100 for a Poké Ball, 200 for an Ultra Ball.")
    never_fails = column(hint="For a ball.")
    ball_bonus = column(hint="What makes a ball work better.")
    bonus_percent = column(
        hint="Its ball percent with the bonus. For a low level, this less 10 a level; "
        "for turns, the most that 10 a turn can reach."
    )
    bonus_terrain = column(hint="For a ball whose bonus is for a terrain.")
    held_effect = column(hint="What it does when held.")

    class Meta:
        verbose_name = verbose_name_plural = "Gen 3 item details"


class Stock(Section):
    record = records.Stock
    key = "item__slug"

    item = models.OneToOneField(Item, models.RESTRICT, related_name="stock")
    badges_needed = column()

    class Meta:
        ordering = ["pk"]
        verbose_name = "shop item"

    def __str__(self) -> str:
        return f"{self.item} in the shop"
