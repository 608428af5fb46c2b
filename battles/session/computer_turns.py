"""The choices that a computer makes outside a turn's transaction."""

import logging
from itertools import chain

from battles.ai import players
from battles.ai.briefing import Briefing
from battles.ai.workers import BusyError
from battles.engine.events import visible_to
from battles.engine.luck import SeededLuck
from battles.live.battle import LiveBattle
from battles.models import Battle
from battles.runtime import jobs
from battles.runtime.context import Runtime
from battles.runtime.search import Search
from battles.session import play
from battles.session.faults import contained
from battles.session.referee import COMPUTER_JOB, NO_TIME, answers_in_a_job, computer_seed
from common.errors import RefusedError

RETRY_SECONDS = 0.5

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
    level, luck = battle.seats[side].computer, SeededLuck(computer_seed(battle, side))
    view = battle.view_for_search(side)
    if len(view.choices) == 1:
        return view.choices[0]
    if level not in players.EFFORTS:
        return players.SIMPLE_PLAYERS[level](battle.ruleset, battle.dex, view, luck)
    log = visible_to(side, chain.from_iterable(battle.events_since(0)))
    briefing = Briefing(battle.settings.team_origin, log)
    urgent = not (battle.seats[1 - side].computer or battle.seats[1 - side].bot)
    try:
        return search.choose(battle.snapshot_id, level, view, briefing, luck, urgent=urgent)
    except BusyError:
        # It can wait for a worker for as long as no person is waiting for it.
        return NO_TIME if urgent and 1 - side not in battle.awaited else None
    except Exception:
        # It met the error in a battle that it only imagined, so the real one can go on.
        logger.exception("The search failed in battle %s.", battle.id)
        return NO_TIME
