"""The day's board, streaks and ranks, and who may see what."""

from datetime import date, timedelta
from typing import NamedTuple

from django.db.models import Count, F, Max, Q, QuerySet
from django.utils import timezone

from battles.runs.models import WORLD, Run
from battles.runs.rules import wording
from battles.runs.rules.state import RANKS
from trainers.models import Account, Trainer


class Record(NamedTuple):
    runs: int
    clears: int
    best_rank: int
    """The highest that was cleared, or 0."""
    best_score: int
    streak: int
    """Days in a row with a daily run, up to today or yesterday."""
    best_streak: int

    @property
    def open_ranks(self) -> range:
        return range(1, min(self.best_rank + 1, len(RANKS)) + 1)


def record_of(trainer: Trainer) -> Record:
    totals = trainer.runs.aggregate(
        runs=Count("pk"),
        clears=Count("pk", filter=Q(cleared=True)),
        best_rank=Max("rank", filter=Q(cleared=True), default=0),
        best_score=Max("score", default=0),
    )
    days = trainer.runs.exclude(day=None).order_by("day").values_list("day", flat=True)
    streak, best, last = 0, 0, date.min
    for day in days:
        streak, last = streak + 1 if day - last == timedelta(days=1) else 1, day
        best = max(best, streak)
    is_alive = timezone.localdate() - last <= timedelta(days=1)
    return Record(**totals, streak=streak * is_alive, best_streak=best)


def board_of(day: date) -> QuerySet[Run]:
    """The best first, and of equal scores the one that was finished first."""
    runs = Run.objects.filter(day=day).exclude(trainer__account__is_active=False)
    order = "-score", F("finished").asc(nulls_last=True), "started"
    return runs.select_related("trainer").order_by(*order)


def place_of(run: Run) -> int:
    assert run.day_id
    return board_of(run.day_id).filter(score__gt=run.score).count() + 1


def trainer_for_runs(account: Account | None) -> Trainer | None:
    return account.trainer_in(WORLD) if account else None


def may_see_day(viewer: Trainer | None, day: date) -> bool:
    """Today's runs would spoil it for anyone who has yet to finish their own."""
    if day < timezone.localdate():
        return True
    return viewer is not None and viewer.runs.filter(day=day).exclude(finished=None).exists()


def may_see(viewer: Trainer | None, run: Run) -> bool:
    is_own = viewer is not None and viewer.pk == run.trainer_id
    return is_own or run.day_id is None or may_see_day(viewer, run.day_id)


def text_to_share(run: Run) -> str:
    lines = [f"PokéBattle {run}", f"{wording.progress_of(run.state)} · {run.score:,} points"]
    lines += wording.squares_of(run.state)
    if not run.day_id:
        lines.append(f"Seed: {run.public_seed}")
    elif run.is_todays and (streak := record_of(run.trainer).streak) > 1:
        lines.append(f"🔥 {streak} days in a row")
    return "\n".join(lines)
