"""How many turns of one attack a Pokémon lasts, given all that happens between them."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from battles.engine.gen3.definitions import Item
from battles.engine.gen3.end_of_turn import end_turn
from battles.engine.gen3.estimates.calculator.odds import Damage
from battles.engine.gen3.state import BattleState, Pokemon
from battles.engine.gen3.switching import tread_on_spikes
from battles.engine.luck import Luck

_CAUSES = {
    "spikes_damage": "Spikes",
    "sand_damage": "sand",
    "hail_damage": "hail",
    "psn_damage": "poison",
    "brn_damage": "burn",
    "sapped": "Leech Seed",
}
_AMPLE_HP = 1000


class Knockouts(NamedTuple):
    """Chances given that no attack misses."""

    outright: float
    """From the first attack itself, after Spikes."""
    by_turn: tuple[float, ...]
    """By the end of each turn. The last is 1, unless the attacks ran out first."""
    after: tuple[str, ...]
    """What else changed its HP: `Spikes`, `sand`, `Leftovers`."""


class _Health(NamedTuple):
    hp: int
    item: Item
    toxic_turns: int


class _Uneventful(Luck):
    def chance(self, kind: str, probability: float) -> bool:
        return False

    def fraction(self, kind: str) -> float:
        return 0


class KnockoutSimulation:
    """A Pokémon that has just come in. It remembers each end of turn, which its attacks share."""

    def __init__(self, battle: BattleState, target: Pokemon) -> None:
        self._battle, self._side = battle.clone(), target.side
        self._battle.luck = _Uneventful()
        for other in self._battle.actives:
            if other.side != target.side:
                # Its fainting would cut the end of the turn short.
                other.hp = other.max_hp = _AMPLE_HP
        entered = self._battle.actives[target.side]
        tread_on_spikes(self._battle, entered)
        self._start = _health(entered)
        self._on_entry = self._causes(self._battle)
        self._turn_ends: dict[_Health, tuple[_Health, list[str]]] = {}

    def against(self, attacks: Iterable[Damage]) -> Knockouts:
        standing, after = {self._start: 1.0}, list(self._on_entry)
        outright, by_turn = 0.0, list[float]()
        for attack in attacks:
            if not by_turn:
                outright = attack.chance_of(self._start.hp)
            before, standing = standing, defaultdict(float)
            for (hp, item, toxic_turns), likelihood in before.items():
                for total, chance in attack.chances.items():
                    if total < hp:
                        health, causes = self._end_turn(_Health(hp - total, item, toxic_turns))
                        after += [cause for cause in causes if cause not in after]
                        if health.hp:
                            standing[health] += likelihood * chance
            # Rounded, so that the dust of adding fractions is not taken for a chance.
            by_turn.append(round(1 - sum(standing.values()), 12))
            if not standing:
                break
        return Knockouts(outright, tuple(by_turn), tuple(after))

    def _end_turn(self, health: _Health) -> tuple[_Health, list[str]]:
        if health not in self._turn_ends:
            battle = self._battle.clone()
            target = battle.actives[self._side]
            target.hp, target.item, target.toxic_turns = health
            end_turn(battle)
            self._turn_ends[health] = _health(target), self._causes(battle)
        return self._turn_ends[health]

    def _causes(self, battle: BattleState) -> list[str]:
        own = [event for event in battle.events if event.side == self._side]
        causes = (each.cause if each.kind == "healed" else _CAUSES.get(each.kind) for each in own)
        return [cause for cause in causes if cause]


def _health(pokemon: Pokemon) -> _Health:
    return _Health(pokemon.hp, pokemon.item, pokemon.toxic_turns)
