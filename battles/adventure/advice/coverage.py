"""What the type chart alone says of a move or a Pokémon against a team."""

from statistics import fmean

from battles.adventure.advice.growing import power_of
from battles.adventure.region.outlook import Opposition
from pokedex.worlds.small import moves_at
from trainers.worlds.base import BattleForm


class Coverage:
    def __init__(self, foes: Opposition) -> None:
        self._dex = foes.dex
        self._foes = [foes.dex.species[form["species"]] for form in foes.team]

    def force(self, move: str) -> float:
        kind = self._dex.moves[move].type
        multiplier = fmean(self._dex.effectiveness(kind, foe.types) for foe in self._foes)
        return power_of(self._dex, move) * multiplier

    def promise(self, form: BattleForm) -> float:
        """Hard hits and a type that stands up to theirs."""
        level: int = form["level"]
        attack = max(map(self.force, self._moves_of(form)), default=0)
        return level * (1 + attack) / (0.5 + self._exposure(form))

    def praise_of_move(self, move: str) -> str:
        """Its name, and whom it is super effective against."""
        record = self._dex.moves[move]
        name: str = record.name
        weak = [
            foe.name for foe in self._foes if self._dex.effectiveness(record.type, foe.types) > 1
        ]
        if not (weak and power_of(self._dex, move)):
            return name
        whom = (
            "all of them"
            if len(weak) == len(self._foes) > 2
            else " and ".join(dict.fromkeys(weak[:2]))
        )
        return f"{name}, which is super effective against {whom}"

    def praise(self, form: BattleForm) -> str:
        best = max(self._moves_of(form), key=self.force, default=None)
        sentences = [f"It fights with {self.praise_of_move(best)}."] if best else []
        if self._exposure(form) < 1:
            sentences.append("It resists their types.")
        return " ".join(sentences)

    def _moves_of(self, form: BattleForm) -> list[str]:
        return list(
            form.get("moves") or moves_at(self._dex.species[form["species"]], form["level"])
        )

    def _exposure(self, form: BattleForm) -> float:
        own = self._dex.species[form["species"]].types
        return fmean(
            max((self._dex.effectiveness(kind, own) for kind in foe.types), default=1)
            for foe in self._foes
        )
