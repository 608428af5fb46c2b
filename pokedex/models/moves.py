"""Moves, and what each world adds to them."""

from django.db import models

from pokedex.dex import records
from pokedex.models.base import Entry, Part, ordered_range
from pokedex.models.columns import column, reference
from pokedex.worlds.classic.records import ClassicMove
from pokedex.worlds.elemental.records import Skill
from pokedex.worlds.gen3 import records as gen3
from pokedex.worlds.supemon.records import SupemonMove


class Move(Entry):
    record = records.Move

    type = reference("Type")


class Gen3MoveDetails(Part):
    record = gen3.Gen3Move

    owner = models.OneToOneField(Move, models.CASCADE, related_name="gen3")
    category = column(hint="Empty makes it an attack, physical or special as its type is.")
    power = column()
    accuracy = column(hint="In percent. Empty never misses.")
    pp = column("PP")
    priority = column(hint="A higher priority moves first.")
    target = column()
    spread = column(hint="In doubles: both foes, or all, the partner included. Empty is one.")
    flags = column()
    min_hits = column()
    max_hits = column()
    fixed_damage = column(hint="Deals exactly this much, in place of using its power.")
    drain_percent = column(hint="The share of the damage that the user regains.")
    recoil_divisor = column(hint="The user takes the damage divided by this. 0 is no recoil.")
    heal_percent = column(hint="The share of its own HP that the user regains.")
    special = column("special rule", hint="A built-in rule, for what the other parts cannot say.")

    class Meta:
        verbose_name = verbose_name_plural = "Gen 3 move details"
        constraints = [ordered_range("min_hits", "max_hits")]


class MoveEffect(Part):
    record = gen3.MoveEffect

    owner = models.ForeignKey(Move, models.CASCADE, related_name="effects")
    target = column()
    chance = column(hint="In percent, for an attack's added effect. Empty is always.")
    condition = column()
    stat = column()
    stages = column(hint="How far the stat rises, or with a minus falls.")

    class Meta:
        ordering = ["pk"]
        verbose_name = "effect"


class ClassicMoveDetails(Part):
    record = ClassicMove

    owner = models.OneToOneField(Move, models.CASCADE, related_name="classic")
    power = column()
    accuracy = column(hint="In percent.")
    priority = column(hint="A higher priority moves first.")

    class Meta:
        verbose_name = verbose_name_plural = "Classic move details"


class SkillDetails(Part):
    record = Skill

    owner = models.OneToOneField(Move, models.CASCADE, related_name="elemental")
    kind = column()
    description = column()
    cost = column(hint="In energy.")
    power = column(hint="For an attack.")
    accuracy = column(hint="For an attack, in percent.")
    ailment = column(hint="For an attack.")
    ailment_chance = column(hint="In percent.")
    ailment_damage = column(hint="The life that a burn or poison takes each turn.")
    min_life = column(hint="For a defence: the life that it restores.")
    max_life = column()
    min_energy = column(hint="For a defence: the energy that it restores.")
    max_energy = column()
    life_per_turn = column(hint="For a defence.")
    energy_per_turn = column(hint="For a defence.")
    resistance_bonus = column(hint="For a defence.")
    turns = column(hint="How long its ailment, gains per turn and resistance bonus last.")
    reach = column(hint="The active Pokémon, the whole deck, or the next one to switch in.")
    cooldown = column(hint="Turns that must pass before it is used again.")

    class Meta:
        verbose_name = verbose_name_plural = "skill details"
        constraints = [ordered_range(f"min_{stat}", f"max_{stat}") for stat in ("life", "energy")]


class SupemonMoveDetails(Part):
    record = SupemonMove

    owner = models.OneToOneField(Move, models.CASCADE, related_name="supemon")
    damage = column(hint="0 for a move that changes a stat.")
    stat = column()
    change = column(hint="How far the stat rises, or with a minus falls.")
    target = column()

    class Meta:
        verbose_name = verbose_name_plural = "Supémon move details"
