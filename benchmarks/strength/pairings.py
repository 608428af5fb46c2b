"""Games between two players. Every pair of teams is played twice, with the players swapped."""

from functools import cache
from math import sqrt
from pathlib import Path
from random import Random
from typing import NamedTuple

import msgspec

from battles.engine.contract import Entrant, Setup
from battles.engine.rulesets import RULESETS
from battles.engine.scouting import TeamOrigin
from battles.simulation.formats import bundled_formats
from battles.simulation.games import PLAYERS, play_games
from benchmarks.matches import random_setup, world_of
from benchmarks.strength.exploiters import ANSWERS_TO_BATON_PASS, EXPLOITERS
from benchmarks.strength.released import released_hard
from benchmarks.training.teams import CLAUSES
from pokebattle.engine import load_dex
from pokebattle.hosting.folders import FIXTURES
from pokedex.worlds.gen3.teams.drafts import battle_set
from pokedex.worlds.gen3.teams.paste import read_paste

_Z = 1.96


class Pairing(NamedTuple):
    kind: str
    """A world, or `doubles`."""
    level: str
    against: str | Path
    """A level, an exploiter, or a checkout of 1.0 for its `hard`."""
    teams: Path | None = None
    """A paste of OU teams, in place of random ones."""


def score_of(pairing: Pairing, seed: int, game: int) -> float:
    """The level's: 1, 0, or a half for a draw."""
    kind, level, against, teams = pairing
    world = world_of(kind)
    pair, side = divmod(game, 2)
    foe = released_hard(against) if isinstance(against, Path) else (PLAYERS | EXPLOITERS)[against]
    sides = (foe, PLAYERS[level]) if side else (PLAYERS[level], foe)
    formats = bundled_formats(FIXTURES, world)
    origin = formats["gen3ou" if teams else "random"] if world == "gen3" else TeamOrigin()
    setup = setup_of(pairing, f"{seed}/{pair}", side)
    luck = seed * 10**6 + pair
    result = play_games(RULESETS[world], load_dex(world), setup, origin, sides, 1, luck)
    return float(result["wins"][side] + result["ties"] / 2)


def wilson_interval(share: float, games: int) -> tuple[float, float]:
    centre = share + _Z**2 / (2 * games)
    spread = _Z * sqrt(share * (1 - share) / games + _Z**2 / (4 * games**2))
    scale = 1 + _Z**2 / games
    return (centre - spread) / scale, (centre + spread) / scale


def setup_of(pairing: Pairing, seed: str, side: int) -> Setup:
    if not pairing.teams:
        return random_setup(pairing.kind, seed)
    teams = [each for each in _entrants(pairing.teams).values() if _has_answer(each, pairing)]
    entrants = Random(seed).sample(teams, 2)
    if pairing.against in EXPLOITERS:
        entrants[1 - side] = _entrants(Path(__file__).with_name("exploiters.txt"))[pairing.against]
    return Setup((entrants[0], entrants[1]), rules=CLAUSES)


def _has_answer(entrant: Entrant, pairing: Pairing) -> bool:
    """Any team can answer the other exploiters."""
    moves = {move for pokemon in entrant.team for move in pokemon["moves"]}
    return pairing.against != "baton-pass" or not moves.isdisjoint(ANSWERS_TO_BATON_PASS)


@cache
def _entrants(paste: Path) -> dict[object, Entrant]:
    """By the team's name."""
    dex = load_dex("gen3")
    return {
        team.name: Entrant(
            msgspec.to_builtins([battle_set(dex, draft, Random(0)) for draft in team.drafts])
        )
        for team in read_paste(dex, paste.read_text(encoding="utf-8"))
    }
