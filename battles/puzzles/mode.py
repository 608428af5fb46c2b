"""A puzzle is a private battle against `expert`, from the puzzle's position."""

from typing import Any

from django.db import transaction

from battles.ai.personas import PERSONAS
from battles.ai.puzzles.puzzle import Puzzle
from battles.engine.contract import Outcome
from battles.lobby.practice import begin_alone
from battles.models import Battle, Seat
from battles.models.settings import BattleSettings
from battles.puzzles.progress import Progress, puzzles
from battles.session.modes import BattleMode, register
from battles.session.start import Participant, start_battle
from common.errors import RefusedError
from pokedex.snapshots import dex_at, shipped_snapshot
from trainers.models import Trainer

WORLD = "gen3"
DEFENDER = PERSONAS["expert"]


def goal_of(puzzle: Puzzle) -> str:
    goal = f"One first choice wins within {puzzle.layout.turns} turns"
    if puzzle.is_certain:
        return f"{goal}, whatever the foe and the luck do."
    return f"{goal}, {int(100 * puzzle.solution.chance)}% of the time or more."


@transaction.atomic
def start_puzzle(trainer: Trainer, puzzle: Puzzle, *, seed: str | None = None) -> Battle:
    if trainer.world != WORLD:
        raise RefusedError("Puzzles are in the Gen 3 world.")
    begin_alone(trainer)
    # They were solved with the bundled data, which a host's edits could undo.
    snapshot = shipped_snapshot(WORLD)
    return start_battle(
        world=WORLD,
        mode=PuzzleMode.key,
        settings=BattleSettings(
            title=f"Win in {puzzle.layout.turns} turns",
            private=True,
            last_turn=puzzle.layout.turns,
            greeting=f"{goal_of(puzzle)} All that I have is on show.",
        ),
        participants=[
            Participant(name=trainer.name, trainer=trainer, team=()),
            Participant(name=DEFENDER.name, computer=DEFENDER.level, team=()),
        ],
        origin={"puzzle": puzzle.id},
        snapshot=snapshot,
        seed=seed,
        position=puzzle.layout.position(dex_at(snapshot)),
    )


@register
class PuzzleMode(BattleMode):
    key = "puzzle"
    result_template = "puzzles/result.html"

    def finish(self, battle: Battle, outcome: Outcome | None) -> None:
        seat, puzzle = battle.seats[0], puzzles().get(battle.origin["puzzle"])
        if not (outcome and seat.trainer and puzzle):
            return
        found = battle.decisions.get(number=1).choices[0] == puzzle.solution.key
        # Where luck can beat the right line, finding it is all that is asked.
        solved = found and (battle.winner == 0 or not puzzle.is_certain)
        progress = Progress(seat.trainer)
        change = progress.record(puzzle, solved=solved)
        seat.report = {
            "found": found,
            "solved": solved,
            "change": change,
            "rating": progress.rating,
        }

    def result_context(self, battle: Battle, seat: Seat) -> dict[str, Any]:
        headline = "Solved!" if seat.report.get("solved") else "Not solved"
        won = battle.winner == seat.side
        gave_up = battle.ending == "forfeit"
        return {
            "headline": headline,
            "won": won,
            "gave_up": gave_up,
            **seat.report,
            **battle.origin,
        }

    def withholds_review(self, battle: Battle) -> str:
        return "A puzzle has its own explanation, which is exact."
