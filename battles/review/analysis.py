"""The job that works a review out, a few decisions at a time."""

from battles.ai.review import DivergedError, Judgement, Played, Transcript, judge
from battles.ai.workers import BusyError
from battles.models import Battle
from battles.review.models import Review
from battles.runtime import jobs
from battles.runtime.context import Runtime
from battles.runtime.search import Search
from battles.session.computer_turns import RETRY_SECONDS
from battles.session.referee import seed_of
from battles.session.start import setup_of

REVIEW_JOB = "review"
DECISIONS_AT_ONCE = 4
"""Few, since a person's opponent may be waiting for the same worker."""


@jobs.handles(REVIEW_JOB)
def judge_some(runtime: Runtime, battle_id: str) -> float | None:
    review = Review.objects.select_related("battle").filter(pk=battle_id, declined=False).first()
    if review is None or review.judged == review.decisions:
        return None
    # A job may run twice at once, and only the first to finish may count.
    unchanged = Review.objects.filter(pk=battle_id, judged=review.judged)
    # A long battle is judged more lightly, so more of it fits in the same time.
    count = DECISIONS_AT_ONCE * (1 + review.decisions // 200)
    judged = min(review.decisions, review.judged + count)
    try:
        judgements = _judge(runtime.search, review.battle, range(review.judged + 1, judged + 1))
    except BusyError:
        return RETRY_SECONDS
    except DivergedError:
        unchanged.update(declined=True)
        return None
    unchanged.update(judged=judged, judgements=[*review.judgements, *judgements])
    return 0 if judged < review.decisions else None


def _judge(search: Search, battle: Battle, numbers: range) -> list[Judgement]:
    if battle.engine_version != battle.ruleset.version:
        raise DivergedError
    rows = battle.decisions.values_list("number", "choices", "events")
    game = Transcript(
        setup_of(battle.settings, battle.seats),
        [Played(seed_of(battle, number), choices, events) for number, choices, events in rows],
        tuple(seat.side for seat in battle.seats if not seat.computer),
        battle.settings.provenance,
    )
    return search.run(battle.snapshot_id, judge, game, numbers)
