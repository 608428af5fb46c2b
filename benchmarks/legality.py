"""How long 100 teams take to read and check, from cold caches, with the hardest sets there are."""

import time
from random import Random

from battles.lobby.models import Format
from benchmarks.verdict import conclude
from pokedex.snapshots import current_dex
from pokedex.worlds.gen3.records import Gen3Dex, Gen3Species
from pokedex.worlds.gen3.teams.paste import read_paste

TEAMS = 100


def _egg_moves(species: Gen3Species) -> list[str]:
    return [entry.move for entry in species.learnset if entry.method == "egg"]


def _team(dex: Gen3Dex, random: Random) -> str:
    """Smeargle, and five with three or four egg moves, for which fathers must be searched."""
    bred = [each for each in dex.species.values() if len(_egg_moves(each)) >= 4]
    sets = [("smeargle", random.sample(list(dex.moves), 4))]
    for species in random.sample(bred, 5):
        sets.append((species.slug, random.sample(_egg_moves(species), random.choice([3, 4]))))
    return "\n".join("\n- ".join([slug, *moves]) for slug, moves in sets)


def main() -> None:
    dex, random = current_dex("gen3"), Random(0)
    rules = Format.objects.get(slug="gen3ou").rules.for_teams
    text = "\n".join(f"=== {number} ===\n{_team(dex, random)}" for number in range(TEAMS))
    started = time.perf_counter()
    faults = [fault for team in read_paste(dex, text) for fault in team.faults(dex, rules)]
    seconds = time.perf_counter() - started
    unbred = sum("No one father" in fault.message for fault in faults)
    figures = {"seconds": round(seconds, 2), "sets_with_no_father": unbred}
    conclude(figures, at_most={"seconds": 2}, at_least={"sets_with_no_father": 1})


if __name__ == "__main__":
    main()
