"""The calculator against the cases of `fixtures/tools/damage_cases.js`, on standard input."""

import sys
from collections import Counter

import msgspec

from battles.engine.gen3.damage import ROLLS
from battles.engine.gen3.estimates.calculator.matchup import Combatant, Matchup
from benchmarks.verdict import conclude
from pokebattle.engine import load_dex

CASES = 1000


class Case(msgspec.Struct):
    id: str
    attacker: Combatant
    defender: Combatant
    weather: str
    calc: list[int]
    simulator: list[int]

    def our_rolls(self) -> list[int]:
        matchup = Matchup(load_dex("gen3"), self.attacker, self.defender, self.weather)
        damage = matchup.attacks(0)[0].damage
        return list(damage.rolls) if len(damage.rolls) > 1 else [damage.high] * len(ROLLS)


def main() -> None:
    figures = Counter(cases=0, as_calc=0, as_simulator_only=0, as_neither=0, unlike_simulator=0)
    for line in sys.stdin:
        case = msgspec.json.decode(line, type=Case)
        ours = case.our_rolls()
        verdict = "as_simulator_only" if ours == case.simulator else "as_neither"
        figures.update(["cases", "as_calc" if ours == case.calc else verdict])
        if ours != case.simulator:
            figures["unlike_simulator"] += 1
            print(f"We have {ours} for {line}", end="")
    conclude(figures, at_most={"as_neither": 0, "unlike_simulator": 0}, at_least={"cases": CASES})


if __name__ == "__main__":
    main()
