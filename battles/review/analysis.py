"""The job that works a review out, a few decisions at a time."""

from battles.ai.review.judging import judge
from battles.ai.review.transcript import DivergedError
from battles.ai.workers import BusyError
from battles.review.models import Review
from battles.review.transcripts import transcript_of
from battles.runtime import jobs
from battles.runtime.context import Runtime
from battles.session.computer_turns import RETRY_SECONDS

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
        game, numbers = transcript_of(review.battle), range(review.judged + 1, judged + 1)
        judgements = runtime.search.run(review.battle.snapshot_id, judge, game, numbers)
    except BusyError:
        return RETRY_SECONDS
    except DivergedError:
        unchanged.update(declined=True)
        return None
    unchanged.update(judged=judged, judgements=[*review.judgements, *judgements])
    return 0 if judged < review.decisions else None
