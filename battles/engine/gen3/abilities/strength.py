"""Abilities that change power, stats and odds."""

from collections.abc import Sequence

from battles.engine.gen3.definitions import Ability, Move
from battles.engine.gen3.state import Pokemon


class LastStand(Ability):
    """Strengthens one type of attack at a third of its HP or less."""

    type = ""

    def power_factor(self, holder: Pokemon, move: Move) -> float:
        return 1.5 if move.type == self.type and 3 * holder.hp <= holder.max_hp else 1


class Blaze(LastStand, effect="blaze"):
    type = "fire"


class Overgrow(LastStand, effect="overgrow"):
    type = "grass"


class Swarm(LastStand, effect="swarm"):
    type = "bug"


class Torrent(LastStand, effect="torrent"):
    type = "water"


class ThickFat(Ability, effect="thick_fat"):
    def foe_power_factor(self, move: Move) -> float:
        return 0.5 if move.type in ("fire", "ice") else 1


class HugePower(Ability, effect="huge_power"):
    def attack_factor(self, holder: Pokemon, others: Sequence[Pokemon], move: Move) -> float:
        return 2 if move.physical else 1


class Guts(Ability, effect="guts"):
    ignores_burn = True

    def attack_factor(self, holder: Pokemon, others: Sequence[Pokemon], move: Move) -> float:
        return 1.5 if holder.status and move.physical else 1


class Hustle(Ability, effect="hustle"):
    def attack(self, stat: int, move: Move) -> int:
        return stat * 3 // 2 if move.physical else stat

    def accuracy_factor(self, move: Move) -> float:
        return 0.8 if move.physical and move.type else 1


class Plus(Ability, effect="plus"):
    def attack_factor(self, holder: Pokemon, others: Sequence[Pokemon], move: Move) -> float:
        return (
            1.5
            if any(isinstance(each.ability, Minus) for each in others) and not move.physical
            else 1
        )


class Minus(Ability, effect="minus"):
    def attack_factor(self, holder: Pokemon, others: Sequence[Pokemon], move: Move) -> float:
        return (
            1.5
            if any(isinstance(each.ability, Plus) for each in others) and not move.physical
            else 1
        )


class MarvelScale(Ability, effect="marvel_scale"):
    def defence_factor(self, holder: Pokemon, move: Move) -> float:
        return 1.5 if holder.status and move.physical else 1


class CompoundEyes(Ability, effect="compound_eyes"):
    def accuracy_factor(self, move: Move) -> float:
        return 1.3


class SereneGrace(Ability, effect="serene_grace"):
    added_effect_factor = 2
