"""Finds the bundled puzzles in self-play, and writes them: `python -m benchmarks.puzzles`."""

import argparse
import hashlib
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from itertools import count

import msgspec

from battles.ai.heuristics import Matchup
from battles.ai.matchups import MatchupTable
from battles.ai.puzzles.outcomes import Outcome, Outcomes, UnsolvableError
from battles.ai.puzzles.puzzle import Camp, Difficulty, Layout, Puzzle, Theme, solve
from battles.ai.puzzles.solver import Solver
from battles.engine.contract import Choices, Entrant
from battles.engine.gen3 import RULESET
from battles.engine.gen3.saving import encoded
from battles.engine.gen3.state import BattleState, Side
from battles.engine.luck import SeededLuck, UsualLuck
from battles.engine.scouting import Provenance
from battles.simulation.games import PLAYERS, Game, decisions_of
from benchmarks.training.teams import training_setup
from pokebattle.engine import load_dex
from pokebattle.hosting.folders import FIXTURES

COUNT, MOST_OF_A_THEME = 210, 55
MOST_POKEMON, MOST_TURNS = 4, 4
_SKETCH_STEPS = 1500
_GAMES_AT_ONCE = 200
_THEMES: dict[Theme, set[str]] = {
    "sacrifice": {"self_destruct", "destiny_bond", "perish_song"},
    "stall": {"protect", "substitute", "endure", "rest", "wish", "weather_heal"},
    "set-up": {"belly_drum", "curse", "rain_dance", "sunny_day", "reflect", "light_screen"},
}


class _Usual(Outcomes):
    """Only the usual luck: a quick sketch of what is worth solving exactly."""

    def of(self, battle: BattleState, choices: Choices) -> list[Outcome]:
        self.budget -= 1
        if self.budget < 0:
            raise UnsolvableError
        after = battle.clone()
        events = RULESET.step(after, choices, UsualLuck())
        return [Outcome(1, encoded(after), after, events)]


def puzzle_in(seed: str) -> Puzzle | None:
    """The first that a game of `normal` against itself holds."""
    dex = load_dex("gen3")
    for layout in _endgames(seed):
        with suppress(UnsolvableError):
            if sketch := _sketch(layout):
                layout, key = sketch
                if solution := solve(dex, layout, key):
                    name = hashlib.sha256(msgspec.json.encode(layout)).hexdigest()[:6]
                    battle = layout.position(dex)
                    difficulty = _difficulty(battle, key, layout.turns)
                    return Puzzle(name, _theme(battle, key), difficulty, layout, solution)
    return None


def _endgames(seed: str) -> Iterator[Layout]:
    dex, setup, luck = load_dex("gen3"), training_setup(f"puzzle {seed}"), SeededLuck(seed)
    if not setup.rules:
        return
    game = Game(RULESET, dex, Provenance(), *RULESET.start(dex, setup, luck))
    battle, tried = game.state, Counter[tuple[int, ...]]()
    for _ in decisions_of(game, [PLAYERS["normal"]] * 2, luck, luck):
        standing = [each for side in battle.sides for each in side.team if each.hp]
        if battle.turn > 60:
            return
        if battle.phase != "choosing" or len(standing) > MOST_POKEMON:
            continue
        matchup = tuple(side.active for side in battle.sides)
        tried[matchup] += 1
        if tried[matchup] <= 2 and all(each.status != "slp" for each in standing):
            one, two = map(_camp, battle.sides, setup.entrants)
            weather = "" if battle.weather_turns else battle.weather
            yield from (Layout(camps, 0, weather) for camps in ((one, two), (two, one)))


def _camp(side: Side, entrant: Entrant) -> Camp:
    active = side.team[side.active]
    team = []
    for each in (active, *side.reserves()):
        now = {"hp": each.hp, "status": each.status, "item": each.item.slug}
        member = {**entrant.team[each.slot], **now}
        team.append({name: value for name, value in member.items() if value})
    stages = {stat: stage for stat, stage in active.volatile.stages.items() if stage}
    return Camp(team, stages, active.volatile.substitute, side.spikes)


def _sketch(layout: Layout) -> tuple[Layout, str] | None:
    """With its turns, if just one choice wins, even given longer, and it is no obvious one."""
    battle, usual = layout.position(load_dex("gen3")), _Usual(_SKETCH_STEPS)
    legal = RULESET.choices(battle, 0)
    obvious = Matchup(MatchupTable(RULESET, battle), 0, legal).plain_choice()
    longer = Solver(MOST_TURNS + 1, usual)
    if len(legal) < 3 or longer.answer(battle, obvious)[0]:
        return None
    for turns in range(1, MOST_TURNS + 1):
        chance, key = Solver(turns, usual).choose(battle)
        if chance and key:
            if turns == 1 or any(longer.answer(battle, each)[0] for each in legal if each != key):
                return None
            return msgspec.structs.replace(layout, turns=turns), key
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


def _difficulty(battle: BattleState, key: str, turns: int) -> Difficulty:
    """By its length, and by whether the rules of thumb find it."""
    by_rules = Matchup(MatchupTable(RULESET, battle), 0, RULESET.choices(battle, 0))
    score = turns + (by_rules.sensible_choice() != key)
    return (
        "easy" if score <= 3 and turns == 2 else "medium" if score <= 4 and turns == 3 else "hard"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    seed, themes = parser.parse_args().seed, Counter[str]()
    with ProcessPoolExecutor() as pool, (FIXTURES / "gen3" / "puzzles.jsonl").open("wb") as out:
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
