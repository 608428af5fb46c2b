"""A run's hook into a finished battle."""

from typing import Any

from django.db.models import QuerySet

from battles.engine.contract import Outcome
from battles.models import Battle, Seat
from battles.runs import records
from battles.runs.models import Run
from battles.runs.rules import fights
from battles.runs.rules.foes import foe_at
from battles.runtime.pruning import prunes
from battles.session.modes import BattleMode, register
from trainers.models import Account


def run_of(battle: Battle) -> Run | None:
    return Run.objects.filter(pk=battle.origin["run"]).first()


@register
class RunMode(BattleMode):
    """A battle's `origin` holds its `run`, `floor` and `lane`."""

    key = "run"
    result_template = "runs/result.html"
    can_be_taken_over = False

    def finish(self, battle: Battle, outcome: Outcome | None) -> None:
        """With no outcome the run stays where it was, to fight the same battle again."""
        if outcome and (run := run_of(battle)):
            before = run.state.score
            fights.settle(run.dex, run.state, outcome)
            run.store()
            battle.seats[0].report = {"points": run.state.score - before}

    def result_context(self, battle: Battle, seat: Seat) -> dict[str, Any]:
        if (run := run_of(battle)) is None:
            return {}
        foe = foe_at(run.dex, run.state, battle.origin["floor"], battle.origin["lane"])
        words = {0: foe.when_beaten, 1: foe.when_winning, None: ""}[battle.winner]
        return {"run": run, "foe": foe, "parting_words": words, **seat.report}

    def admits(self, battle: Battle, account: Account | None) -> bool:
        run = run_of(battle) if battle.finished else None
        return run is not None and records.may_see(records.trainer_for_runs(account), run)


@prunes
def battles_of_deleted_runs() -> QuerySet[Battle]:
    return Battle.objects.filter(mode=RunMode.key, fight=None).exclude(finished=None)
