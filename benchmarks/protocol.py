"""How far our Showdown log agrees with the simulator's: `python -m benchmarks.protocol FILE…`.

The files are recordings that hold the simulator's log. Each step is compared for each player.
"""

import argparse
import gzip
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from pathlib import Path
from typing import Any

import msgspec

from battles.engine.contract import Entrant, Setup
from battles.engine.events import visible_to
from battles.engine.gen3 import RULESET
from battles.engine.views import percent_of
from battles.showdown.protocol.log import Log
from battles.simulation.scripted import OPENING_LUCK, FixedLuck
from benchmarks.verdict import conclude
from pokebattle.engine import load_dex
from pokedex.worlds.gen3.sets import PokemonSet

COMPARED = re.compile(
    r"\|(move|switch|drag|faint|-damage|-heal|-sethp|-status|-curestatus|-cureteam|-boost|-unboost"
    r"|-setboost|-weather|-sidestart|-sideend)\|"
)


def logs_of(case: dict[str, Any], viewer: int, nickname: str = "{}{}") -> Iterator[list[str]]:
    """Step by step. The recordings' nicknames are a number and the species."""
    one, two = (
        Entrant(
            [
                {**each, "nickname": nickname.format(n, each["species"])[:18]}
                for n, each in enumerate(team, 1)
            ]
        )
        for team in case["teams"]
    )
    dex = load_dex("gen3")
    state, events = RULESET.start(dex, Setup((one, two)), FixedLuck(OPENING_LUCK, OPENING_LUCK))
    team = msgspec.convert((one, two)[viewer].team, list[PokemonSet])
    log = Log(dex, ("p1", "p2"), viewer, team)
    yield log.tell(visible_to(viewer, events))
    for step in case["steps"]:
        yield log.tell(
            visible_to(viewer, RULESET.step(state, step["choices"], FixedLuck(*step["luck"])))
        )


def as_seen_by(viewer: int, recorded: str) -> list[str]:
    """A recording has exact HP for both sides, and a player only for their own."""
    lines = ["|" + line.removeprefix("|") for line in recorded.split(" |")]

    def in_percent(found: re.Match[str]) -> str:
        return f"{percent_of(int(found[1]), int(found[2]))}/100"

    foes = f"p{2 - viewer}"
    return [
        re.sub(r"(\d+)/(\d+)", in_percent, line) if f"{line}||".split("|")[2][:2] == foes else line
        for line in lines
    ]


def differences(case: dict[str, Any]) -> Iterator[tuple[str, str] | None]:
    """For each step and player, the first of our lines that is not the simulator's, with that."""
    for viewer in (0, 1):
        for ours, recorded in zip(logs_of(case, viewer), case["log"], strict=True):
            both = (filter(COMPARED.match, each) for each in (ours, as_seen_by(viewer, recorded)))
            yield next(((a, b) for a, b in zip_longest(*both, fillvalue="") if a != b), None)


def read_cases(paths: Sequence[Path]) -> Iterator[dict[str, Any]]:
    for path in paths:
        with gzip.open(path) as lines:
            yield from map(msgspec.json.decode, lines)


def _shape(line: str) -> str:
    return re.sub(r"\d+/\d+|0 fnt", "HP", re.sub(r"p\da?: \w+", "POKÉMON", line)) or "nothing"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="+")
    parser.add_argument("--lines", type=Path, help="where to write each line that we make")
    options = parser.parse_args()
    cases = list(read_cases(options.files))
    steps = [each for case in cases for each in differences(case)]
    shapes = Counter(tuple(map(_shape, pair)) for pair in steps if pair)
    for (ours, theirs), count in shapes.most_common(30):
        print(f"{count:5}  ours {ours}\n       theirs {theirs}")
    if options.lines:
        # The verifier refuses a nickname that could be an id.
        made = {line for case in cases for step in logs_of(case, 0, "No. {}") for line in step}
        options.lines.write_text("\n".join(sorted(made)), encoding="utf-8")
    share = steps.count(None) / len(steps)
    conclude({"steps": len(steps), "agreeing": round(share, 4)}, at_least={"agreeing": 0.99})


if __name__ == "__main__":
    main()
