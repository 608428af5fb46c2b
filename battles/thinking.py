"""The choices that a computer makes outside a turn's transaction.

In a server, search goes to the worker processes. A process without a scheduler does it in place,
for a fixed amount of work, so that a seed repeats.
"""

import logging
import os
from functools import lru_cache

from battles import jobs, play
from battles.ai import players
from battles.ai.workers import BusyError, Lane, PackedDex, Pool
from battles.engine.luck import SeededLuck
from battles.faults import contained
from battles.live import notices
from battles.models import Battle
from battles.referee import THINKING_JOB, computer_seed, thinks_apart
from pokedex.models import Snapshot
from trainers.errors import RefusedError

WORKERS = max(1, min(4, (os.cpu_count() or 1) - 1))
RETRY_SECONDS = 1.0

logger = logging.getLogger(__name__)

# Each place holds one of the scheduler's eight threads, and clocks must always find one free.
_pool = Pool(WORKERS)
live_lane = Lane(_pool, places=WORKERS + 1, patience=2.5)
"""For a person's opponent, which would rather play by rule of thumb than keep them waiting."""
background_lane = Lane(_pool, places=1, patience=60)
"""For reviews and battles between computers, which can wait."""


@jobs.handles(THINKING_JOB)
def think(battle_id: str) -> float | None:
    battle = Battle.objects.filter(pk=battle_id, finished=None).first()
    if battle is None:
        return None
    try:
        for side in battle.awaited:
            if thinks_apart(battle, side):
                with contained(battle_id):
                    choice = _decide(battle, side)
                if choice is None:
                    return RETRY_SECONDS
                play.choose(battle_id, side=side, decision=battle.decision, choice=choice)
    except RefusedError:
        # Something hidden forbade the choice, or the battle has moved on: look again.
        return 0
    return None


def _decide(battle: Battle, side: int) -> str | None:
    """None if it has to wait for a worker."""
    level, seed = battle.seats[side].computer, computer_seed(battle, side)
    view = battle.ruleset.view(battle.load_state(), side, for_search=True)
    if level in players.STAND_INS and len(view.choices) > 1:
        awaited_by_person = not battle.seats[1 - side].computer
        try:
            if not notices.server:
                return players.PLAYERS[level](battle.ruleset, battle.dex, view, SeededLuck(seed))
            lane = live_lane if awaited_by_person else background_lane
            return lane.run(players.choose_in_time, packed_dex(battle.snapshot_id), view, seed)
        except BusyError:
            if not awaited_by_person:
                return None
        except Exception:
            # It met the error in a battle that it only imagined, so the real one can go on.
            logger.exception("The search failed in battle %s.", battle.pk)
        level = players.STAND_INS[level]
    return players.PLAYERS[level](battle.ruleset, battle.dex, view, SeededLuck(seed))


@lru_cache(maxsize=12)
def packed_dex(snapshot_hash: str) -> PackedDex:
    snapshot = Snapshot.objects.get(hash=snapshot_hash)
    return PackedDex(snapshot.world, bytes(snapshot.content))
