"""A run's perks, events and bosses."""

from django.db import models

from pokedex.dex.runs import bosses, events, perks
from pokedex.models.base import Entry, Part
from pokedex.models.columns import column, reference


class Perk(Entry):
    record = perks.Perk

    weight = column(hint="How often it is offered. At 0, only an event or a boss has it.")

    class Meta(Entry.Meta):
        verbose_name = "run perk"


class PerkEffect(Part):
    record = perks.PerkEffect

    owner = models.ForeignKey(Perk, models.CASCADE, related_name="effects")
    type = reference("Type", hint="Of the attack, for Power and Guard; else of the Pokémon.")
    action = column()
    amount = column(hint="A percentage, or a number of stages, turns, layers or levels.")
    moment = column(hint="For what happens in battle, but for Power and Guard.")
    condition = column()
    stat = column()

    class Meta:
        ordering = ["pk"]
        verbose_name = "effect"


class RunEvent(Entry):
    record = events.RunEvent

    text = column(hint="What the player comes upon.")
    picture = column()
    first_act = column()
    last_act = column()


class EventOption(Part):
    record = events.EventOption

    owner = models.ForeignKey(RunEvent, models.CASCADE, related_name="options")
    item = reference("Item", hint="A ball, or an item to hold.")
    move = reference("Move", hint="For any one of the party to learn.")
    perk = reference("Perk")
    species = reference("Species", hint="It joins, evolved to suit the act.")
    label = column(hint="The words on its button.")
    cost = column(hint="Coins that are paid, whatever comes of it.")
    toll = column(hint="The percentage of its HP that each of the party pays. None faints of it.")
    chance = column(hint="Of success, in percent. A failure brings only the mishap.")
    success = column()
    failure = column()
    mishap = column(hint="The status that a failure gives the lead.")
    coins = column()
    heal = column(hint="The percentage of its HP that each of the party regains.")
    levels = column(hint="For any one of the party.")
    surprise = column(hint="One of this kind, drawn as a reward would be.")

    class Meta:
        ordering = ["pk"]
        verbose_name = "option"

    def __str__(self) -> str:
        return f"{self.owner}: {self.label}"


class Boss(Entry):
    record = bosses.Boss

    perk = reference("Perk", hint="It works for the boss as it would for a player.")
    act = column()
    plan = column(hint="What the map says of how they fight.")
    doubles = column(hint="They fight two a side, unless the party has only one.")
    portrait = column()
    backdrop = column()
    greeting = column(hint="What they say before the battle.")
    when_beaten = column(hint="What they say when the player wins.")
    when_winning = column(hint="What they say when the player loses.")

    class Meta(Entry.Meta):
        verbose_name = "run boss"
        verbose_name_plural = "run bosses"


class BossPokemon(Part):
    record = bosses.BossPokemon

    owner = models.ForeignKey(Boss, models.CASCADE, related_name="team")
    species = reference("Species", optional=False)
    item = reference("Item", "held item")
    ability = reference("Ability")
    moves_1 = reference("Move", "move 1", hint="With none, it is given moves as any foe is.")
    moves_2 = reference("Move", "move 2")
    moves_3 = reference("Move", "move 3")
    moves_4 = reference("Move", "move 4")
    level = column(hint="The party is at about 20, 36 and 55 in the three acts.")

    class Meta:
        ordering = ["pk"]
        verbose_name = "Pokémon"
        verbose_name_plural = "team"

    def __str__(self) -> str:
        return f"{self.owner}’s {self.species}"
