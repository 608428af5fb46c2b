"""Finds the bundled puzzles in self-play, and writes them: `python -m benchmarks.puzzles`."""

import argparse
import hashlib
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from itertools import chain, count, islice
from random import Random
from typing import Any

import msgspec
from msgspec.structs import replace

from battles.ai.heuristics import Matchup
from battles.ai.matchups import MatchupTable
from battles.ai.puzzles.explaining import variations_of
from battles.ai.puzzles.outcomes import UnsolvableError, UsualOutcomes
from battles.ai.puzzles.puzzle import Difficulty, Layout, Puzzle, PuzzleSide, Theme, solve
from battles.ai.puzzles.solver import Solver
from battles.engine.gen3 import RULESET
from battles.engine.gen3.state import BattleState
from battles.engine.luck import SeededLuck
from battles.engine.scouting import TeamOrigin
from battles.simulation.games import PLAYERS, Game, decisions_of
from benchmarks.training.teams import training_setup
from pokebattle.engine import load_dex
from pokebattle.hosting.folders import FIXTURES

COUNT, MOST_OF_A_THEME = 200, 65
_MOST_TURNS = (2, 2, 3)
"""A third turn costs five times as much to look through."""
_SKETCH_STEPS = 400
_HURT, _TRIES = 0.6, 60
_SIZES = ((2, 2), (2, 2), (2, 1), (1, 2))
_GAMES_AT_ONCE = 100
_THEMES: dict[Theme, set[str]] = {
    "sacrifice": {"self_destruct", "destiny_bond", "perish_song"},
    "stall": {"protect", "substitute", "endure", "rest", "wish", "weather_heal"},
    "set-up": {"belly_drum", "curse", "rain_dance", "sunny_day", "reflect", "light_screen"},
}


def puzzle_in(seed: str) -> Puzzle | None:
    """The first that a game of `normal` against itself holds."""
    dex = load_dex("gen3")
    for layout in _endgames(seed):
        with suppress(UnsolvableError):
            if sketch := _sketch(layout):
                layout, key = sketch
                if solution := solve(dex, layout, key):
                    name = hashlib.sha256(msgspec.json.encode(layout)).hexdigest()[:6]
                    theme = _theme(layout.position(dex), key)
                    return Puzzle(name, theme, _difficulty(layout, key), layout, solution)
    return None


def _endgames(seed: str) -> Iterator[Layout]:
    """Two of each team, each as it was at some time in the game.

    Hurt ones are preferred: a blow that fells has one outcome, and any other has dozens.
    """
    dex, setup, luck = load_dex("gen3"), training_setup(f"puzzle {seed}"), SeededLuck(seed)
    game = Game(RULESET, dex, TeamOrigin(), *RULESET.start(dex, setup, luck))
    battle, random = game.state, Random(seed)
    lowest: list[dict[int, dict[str, Any]]] = [{}, {}]
    for _ in islice(decisions_of(game, [PLAYERS["normal"]] * 2, luck, luck), 80):
        for each in battle.actives:
            if 0 < each.hp < _HURT * each.max_hp and each.status != "slp":
                now = {"hp": each.hp, "status": each.status, "item": each.item.slug}
                member = {**setup.entrants[each.side].team[each.slot], **now}
                lowest[each.side][each.slot] = {key: n for key, n in member.items() if n}
    weather = "" if battle.weather_turns else battle.weather
    for _ in range(_TRIES if setup.rules and min(map(len, lowest)) > 1 else 0):
        own, foes = (
            PuzzleSide(
                random.sample(list(lowest[side].values()), size), spikes=battle.sides[side].spikes
            )
            for side, size in zip(random.sample((0, 1), 2), random.choice(_SIZES), strict=True)
        )
        yield Layout((own, foes), random.choice(_MOST_TURNS), weather)


def _sketch(layout: Layout) -> tuple[Layout, str] | None:
    """With its turns, if just one choice wins, and the obvious one fails even given longer."""
    battle, usual = layout.position(load_dex("gen3")), UsualOutcomes(_SKETCH_STEPS)
    legal = RULESET.choices(battle, 0)
    obvious = Matchup(MatchupTable(RULESET, battle), 0, legal).plain_choice()
    for turns in range(1, layout.turns + 1) if len(legal) > 2 else ():
        solver = Solver(turns, usual)
        if solver.answer(battle, obvious)[0]:
            return None
        if keys := [each for each in legal if each != obvious and solver.answer(battle, each)[0]]:
            if turns == 1 or len(keys) > 1 or Solver(turns + 1, usual).answer(battle, obvious)[0]:
                return None
            return replace(layout, turns=turns), keys[0]
    return None


def _theme(battle: BattleState, key: str) -> Theme:
    move = battle.catalogue.moves_by_choice.get(key)
    if move is None:
        return "switch"
    record = move.record
    if theme := next((name for name, each in _THEMES.items() if record.special in each), None):
        return theme
    if move.is_attack:
        return "priority" if move.priority > 0 else "attack"
    if record.heal_percent:
        return "stall"
    return "set-up" if any(effect.target == "self" for effect in record.effects) else "status"


def _difficulty(layout: Layout, key: str) -> Difficulty:
    """By how many things about it make it harder to see."""
    dex = load_dex("gen3")
    battle, line = layout.position(dex), variations_of(dex, layout)[key]
    by_rules = Matchup(MatchupTable(RULESET, battle), 0, RULESET.choices(battle, 0))
    moves = {each.what for each in chain(*line.turns) if (each.kind, each.side) == ("move", 0)}
    marks = (
        layout.turns > 2,
        all(len(camp.team) > 1 for camp in layout.camps),
        _theme(battle, key) not in ("attack", "priority"),
        by_rules.sensible_choice() != key,
        len(moves) > 1,
    )
    return "easy" if sum(marks) < 2 else "medium" if sum(marks) < 4 else "hard"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    seed, themes = parser.parse_args().seed, Counter[str]()
    with ProcessPoolExecutor() as pool, (FIXTURES / "puzzles.jsonl").open("wb") as out:
        for start in count(step=_GAMES_AT_ONCE):
            seeds = (f"{seed}/{game}" for game in range(start, start + _GAMES_AT_ONCE))
            for puzzle in filter(None, pool.map(puzzle_in, seeds, chunksize=10)):
                if themes[puzzle.theme] < MOST_OF_A_THEME and themes.total() < COUNT:
                    themes[puzzle.theme] += 1
                    out.write(msgspec.json.encode(puzzle) + b"\n")
            out.flush()
            print(f"{start + _GAMES_AT_ONCE} games: {dict(themes)}", flush=True)
            if themes.total() == COUNT:
                return


if __name__ == "__main__":
    main()
