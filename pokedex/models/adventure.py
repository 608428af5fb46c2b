"""Wild areas, and the trainers that the computer plays."""

from django.db import models

from pokedex.dex import records
from pokedex.models.base import Entry, Part, ordered_range
from pokedex.models.columns import column, reference


class Area(Entry):
    record = records.Area

    order = column(hint="Its place on the map.")
    badges_needed = column()
    terrain = column()


class Encounter(Part):
    record = records.Encounter

    owner = models.ForeignKey(Area, models.CASCADE, related_name="encounters")
    species = reference("Species", optional=False)
    min_level = column()
    max_level = column()
    weight = column(hint="How often it appears, beside the area's other encounters.")

    class Meta:
        ordering = ["pk"]
        constraints = [ordered_range("min_level", "max_level")]

    def __str__(self) -> str:
        return f"{self.species} in {self.owner}"


class Opponent(Entry):
    record = records.Opponent

    reward = reference("Item", hint="An item for beating them.")
    rank = column()
    order = column(hint="Leaders and the league are fought in this order.")
    badges_needed = column()
    skill = column(hint="How well the computer plays them.")
    doubles = column(hint="In Gen 3, they fight two a side if the player’s deck has two.")
    prize = column(hint="Money for beating them.")
    badge = column(hint="The name of a leader's badge.")
    badge_picture = column(hint="Empty shows the first letter of its name.")
    portrait = column(hint="Empty picks one by the name: “Hiker Joan” is a hiker.")
    backdrop = column(hint="Where they fight.")
    greeting = column(hint="What they say before the battle.")
    when_beaten = column(hint="What they say when the player wins.")
    when_winning = column(hint="What they say when the player loses.")


class TeamMember(Part):
    record = records.OpponentPokemon

    owner = models.ForeignKey(Opponent, models.CASCADE, related_name="team")
    species = reference("Species", optional=False)
    item = reference("Item", "held item")
    moves_1 = reference("Move", "move 1", hint="With none, it knows the last that it learned.")
    moves_2 = reference("Move", "move 2")
    moves_3 = reference("Move", "move 3")
    moves_4 = reference("Move", "move 4")
    level = column()
    counters_starter = column(
        hint="The starter that beats the player’s takes this place, evolved to suit the level."
    )

    class Meta:
        ordering = ["pk"]
        verbose_name_plural = "team"

    def __str__(self) -> str:
        return f"{self.owner}’s {self.species}"
