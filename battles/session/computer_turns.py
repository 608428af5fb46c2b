"""The choices that a computer makes outside a turn's transaction."""

import logging

from battles.ai import players
from battles.ai.workers import BusyError
from battles.engine.luck import SeededLuck
from battles.live.battle import LiveBattle
from battles.models import Battle
from battles.runtime import jobs
from battles.runtime.context import Runtime
from battles.runtime.search import Search
from battles.session import play
from battles.session.faults import contained
from battles.session.referee import COMPUTER_JOB, answers_in_a_job, computer_seed
from common.errors import RefusedError

RETRY_SECONDS = 1.0

logger = logging.getLogger(__name__)


@jobs.handles(COMPUTER_JOB)
def take_turn(runtime: Runtime, battle_id: str) -> float | None:
    row = Battle.objects.filter(pk=battle_id, finished=None).first()
    if row is None:
        return None
    battle = LiveBattle.of(row)
    try:
        for side in battle.awaited:
            if answers_in_a_job(battle, side):
                with contained(battle_id):
                    choice = _decide(runtime.search, battle, side)
                if choice is None:
                    return RETRY_SECONDS
                play.choose(runtime, battle_id, side=side, decision=battle.decision, choice=choice)
    except RefusedError:
        # Something hidden forbade the choice, or the battle has moved on: look again.
        return 0
    return None


def _decide(search: Search, battle: LiveBattle, side: int) -> str | None:
    """None if it has to wait for a worker."""
    level, seed = battle.seats[side].computer, computer_seed(battle, side)
    view = battle.view_for_search(side)
    if level in players.STAND_INS and len(view.choices) > 1:
        urgent = not battle.seats[1 - side].computer
        try:
            return search.choose(battle.snapshot_id, level, view, seed, urgent=urgent)
        except BusyError:
            if not urgent:
                return None
        except Exception:
            # It met the error in a battle that it only imagined, so the real one can go on.
            logger.exception("The search failed in battle %s.", battle.id)
        level = players.STAND_INS[level]
    return players.PLAYERS[level](battle.ruleset, battle.dex, view, SeededLuck(seed))
