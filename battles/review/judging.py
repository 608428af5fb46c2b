"""The job that works a review out, a few decisions at a time."""

from battles import jobs
from battles.ai.review import DivergedError, Judgement, Played, Transcript, judge
from battles.ai.workers import BusyError
from battles.live import notices
from battles.models import Battle
from battles.referee import seed_of
from battles.review.models import Review
from battles.starting import setup_of
from battles.thinking import RETRY_SECONDS, background_lane, packed_dex

REVIEW_JOB = "review"
DECISIONS_AT_ONCE = 4
"""Few, since a person's opponent may be waiting for the same worker."""


@jobs.handles(REVIEW_JOB)
def judge_some(battle_id: str) -> float | None:
    review = Review.objects.select_related("battle").filter(pk=battle_id, declined=False).first()
    if review is None or review.judged == review.decisions:
        return None
    # A job may run twice at once, and only the first to finish may count.
    unchanged = Review.objects.filter(pk=battle_id, judged=review.judged)
    # A long battle is judged more lightly, so more of it fits in the same time.
    count = DECISIONS_AT_ONCE * (1 + review.decisions // 200)
    judged = min(review.decisions, review.judged + count)
    try:
        judgements = _judge(review.battle, range(review.judged + 1, judged + 1))
    except BusyError:
        return RETRY_SECONDS
    except DivergedError:
        unchanged.update(declined=True)
        return None
    unchanged.update(judged=judged, judgements=[*review.judgements, *judgements])
    return 0 if judged < review.decisions else None


def _judge(battle: Battle, numbers: range) -> list[Judgement]:
    if battle.engine_version != battle.ruleset.version:
        raise DivergedError
    rows = battle.decisions.values_list("number", "choices", "events")
    game = Transcript(
        setup_of(battle.terms, battle.seats),
        [Played(seed_of(battle, number), choices, events) for number, choices, events in rows],
        tuple(seat.side for seat in battle.seats if not seat.computer),
    )
    if notices.server:
        return background_lane.run(judge, packed_dex(battle.snapshot_id), game, numbers)
    return judge(battle.ruleset, battle.dex, game, numbers)
