"""A finished battle, read from its rows to be played again."""

from itertools import islice
from typing import Any

from battles.ai.review.transcript import DivergedError, Played, Transcript, positions_of
from battles.models import Battle, Opening
from battles.session.referee import seed_of
from battles.session.start import setup_of
from common.errors import RefusedError

OUTDATED = (
    "The game’s rules have been updated since this battle, so it can’t be played through again. "
    "Its replay still works."
)


def transcript_of(battle: Battle) -> Transcript:
    """Raises `DivergedError` if the engine is no longer the same."""
    if battle.engine_version != battle.ruleset.version:
        raise DivergedError
    rows = battle.decisions.values_list("number", "choices", "events")
    opening = Opening.objects.filter(battle=battle).first()
    return Transcript(
        opening.state if opening else setup_of(battle.settings, battle.seats),
        [Played(seed_of(battle, number), choices, events) for number, choices, events in rows],
        tuple(seat.side for seat in battle.seats if not seat.computer),
        battle.settings.team_origin,
    )


def position_before(battle: Battle, decision: int) -> Any:
    try:
        positions = positions_of(battle.ruleset, battle.dex, transcript_of(battle))
        return next(islice(positions, decision - 1, None))
    except DivergedError:
        raise RefusedError(OUTDATED) from None
