"""Species, what each world adds to them, and their learnsets, evolutions and pictures."""

from typing import Any

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models

from pokedex.dex import records
from pokedex.dex.growth import MAX_LEVEL, STAT_NAMES, StatSpecies
from pokedex.models.base import Entry, Part, ordered_range
from pokedex.models.columns import column, reference
from pokedex.worlds.elemental.records import ElementalSpecies
from pokedex.worlds.gen3.records import EventPokemon, Gen3Species, NamedSet
from pokedex.worlds.supemon.records import SupemonSpecies


class Species(Entry):
    record = records.Species

    types_1 = reference("Type", "type")
    types_2 = reference("Type", "second type")
    number = column()
    starter = column(hint="A new trainer may pick it.")
    shape = column(hint="The body of its drawn picture. Empty leaves it to its types.")
    colour = column(hint="The colour of its drawn picture. Empty leaves it to its types.")

    class Meta(Entry.Meta):
        ordering = ["number", "pk"]
        verbose_name_plural = "species"


def _base_stat(stat: str) -> Any:
    limits = [MinValueValidator(1), MaxValueValidator(255)]
    return models.PositiveIntegerField(STAT_NAMES[stat], default=50, validators=limits)


def _effort(stat: str) -> Any:
    limits = [MaxValueValidator(255)]
    return models.PositiveIntegerField(f"{STAT_NAMES[stat]} effort", default=0, validators=limits)


class BaseStats(Part):
    record = StatSpecies

    owner = models.OneToOneField(Species, models.CASCADE, related_name="base_stats")
    stats_hp = _base_stat("hp")
    stats_atk = _base_stat("atk")
    stats_def = _base_stat("def")
    stats_spa = _base_stat("spa")
    stats_spd = _base_stat("spd")
    stats_spe = _base_stat("spe")
    effort_hp = _effort("hp")
    effort_atk = _effort("atk")
    effort_def = _effort("def")
    effort_spa = _effort("spa")
    effort_spd = _effort("spd")
    effort_spe = _effort("spe")
    base_experience = column(hint="Beating it gives this × its level / 7.")
    growth = column(hint="How much experience it needs for each level.")

    class Meta:
        verbose_name = verbose_name_plural = "base stats"


class Gen3SpeciesDetails(Part):
    record = Gen3Species

    owner = models.OneToOneField(Species, models.CASCADE, related_name="gen3")
    abilities_1 = reference("Ability", "ability")
    abilities_2 = reference("Ability", "second ability")
    form_of = reference("Species", hint="Only for another form of a species.")
    female_eighths = column("females in eight", hint="Empty for a species with no gender.")
    weight_hg = column("weight", hint="In tenths of a kilogram.")
    catch_rate = column(hint="From 3 for a legend to 255 for the easiest.")
    friendship = column(hint="When caught, out of 255.")
    fixed_hp = column("fixed HP", hint="Its HP at every level, as for Shedinja. Usually empty.")
    tier = column(hint="A format may ban a whole tier. Empty is in none.")
    egg_groups = column(hint="Up to two. A father must share one to pass on egg moves.")
    mother = reference("Species", hint="Only for a species that is always male, as for Volbeat.")
    event_only = column(hint="Under Obtainable, it must match one of its events.")

    class Meta:
        verbose_name = verbose_name_plural = "Gen 3 traits"


def _fixed_iv(stat: str) -> Any:
    return models.PositiveSmallIntegerField(
        f"{STAT_NAMES[stat]} IV", null=True, blank=True, validators=[MaxValueValidator(31)]
    )


class SpeciesEvent(Part):
    record = EventPokemon

    owner = models.ForeignKey(Species, models.CASCADE, related_name="events")
    level = column()
    shiny = column(hint="Unknown is either.")
    gender = column()
    nature = reference("Nature")
    ability = reference("Ability")
    moves_1 = reference("Move", "move 1")
    moves_2 = reference("Move", "move 2")
    moves_3 = reference("Move", "move 3")
    moves_4 = reference("Move", "move 4")
    ivs_1 = _fixed_iv("hp")
    ivs_2 = _fixed_iv("atk")
    ivs_3 = _fixed_iv("def")
    ivs_4 = _fixed_iv("spa")
    ivs_5 = _fixed_iv("spd")
    ivs_6 = _fixed_iv("spe")

    class Meta:
        verbose_name = "event Pokémon"
        verbose_name_plural = "event Pokémon"
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"{self.owner} at level {self.level}"


class SpeciesSet(Part):
    record = NamedSet

    owner = models.ForeignKey(Species, models.CASCADE, related_name="sets")
    paste = models.TextField(max_length=1000, help_text="One Pokémon, as in a team’s paste.")
    name = column()
    weight = column(hint="About how many teams in a hundred bring it, in its own tier.")

    class Meta:
        verbose_name = "named set"
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"{self.owner}: {self.name}"


class ElementalSpeciesDetails(Part):
    record = ElementalSpecies

    owner = models.OneToOneField(Species, models.CASCADE, related_name="elemental")
    min_level = column()
    max_level = column()
    min_life = column()
    max_life = column()
    min_energy = column()
    max_energy = column()
    min_regeneration = column()
    max_regeneration = column()
    min_resistance = column()
    max_resistance = column()

    class Meta:
        verbose_name = verbose_name_plural = "Elemental ranges"
        constraints = [
            ordered_range(f"min_{stat}", f"max_{stat}")
            for stat in ("level", "life", "energy", "regeneration", "resistance")
        ]


class SupemonSpeciesDetails(Part):
    record = SupemonSpecies

    owner = models.OneToOneField(Species, models.CASCADE, related_name="supemon")
    hp = column("HP")
    attack = column()
    defence = column()
    evasion = column()
    accuracy = column()
    speed = column()

    class Meta:
        verbose_name = verbose_name_plural = "stats at level 1"


class LearnedMove(Part):
    record = records.LearnedMove

    owner = models.ForeignKey(Species, models.CASCADE, related_name="learnset")
    move = reference("Move", optional=False)
    method = column()
    level = column(hint="Only for “Level” and “Other game”.")

    class Meta:
        verbose_name_plural = "learnset"
        ordering = [
            models.Case(
                models.When(method="level", then="level"),
                default=MAX_LEVEL + 1,
                output_field=models.IntegerField(),
            ).asc(),
            "pk",
        ]
        constraints = [
            models.UniqueConstraint(
                fields=["owner", "move", "method", "level"], name="each_move_learned_once"
            )
        ]

    def __str__(self) -> str:
        return f"{self.owner} learns {self.move}"


class Evolution(Part):
    record = records.Evolution

    owner = models.ForeignKey(Species, models.CASCADE, related_name="evolutions")
    into = reference("Species", optional=False)
    item = reference("Item", hint="An item to use on it.")
    level = column()
    condition = column()

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"{self.owner} evolves into {self.into}"


class Picture(models.Model):
    """A host's own picture of a species. It is no part of the Dex."""

    species = models.OneToOneField(Species, models.CASCADE, related_name="picture")
    png = models.BinaryField()

    def __str__(self) -> str:
        return f"Picture of {self.species}"
