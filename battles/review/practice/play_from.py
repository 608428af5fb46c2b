"""A new battle against the computer, from any turn of a finished one."""

import secrets
from typing import Any

from django.db import transaction
from msgspec.structs import replace

from battles.ai.briefing import Briefing
from battles.ai.review.redealing import redealt
from battles.engine.contract import Outcome
from battles.engine.estimation import SecretError
from battles.engine.luck import SeededLuck
from battles.lobby.practice import begin_alone, persona_at
from battles.lobby.teams.computer_sets import computer_sets
from battles.models import Battle, Seat
from battles.review.reports import require_open
from battles.review.transcripts import position_before
from battles.session.modes import MODES, BattleMode, offers_play_from, register
from battles.session.start import Participant, start_battle
from common.errors import RefusedError
from trainers.models import Trainer


def first_decision_of(battle: Battle, turn: int) -> int:
    """Raises `RefusedError` unless the battle can be played from that turn."""
    require_open(battle)
    if not offers_play_from(battle):
        raise RefusedError("A wild battle, or one of a run, can’t be played again.")
    numbers = battle.decisions.filter(turn=turn, number__gt=0).values_list("number", flat=True)
    if (number := numbers.first()) is None:
        raise RefusedError(f"This battle has no turn {turn}.")
    return number


def knows_both_teams(battle: Battle, viewer: int | None) -> bool:
    return viewer == 0 and MODES[battle.mode].shows_sets and computer_sets(battle) is not None


def _redealt(battle: Battle, then: Any, viewer: int | None, seed: str) -> Any:
    briefing, ending = Briefing(battle.settings.team_origin), battle.load_state()
    try:
        return redealt(battle.ruleset, battle.dex, then, ending, viewer, briefing, SeededLuck(seed))
    except SecretError:
        raise RefusedError(
            "That turn rests on moves that only its players saw. Pick another."
        ) from None


@transaction.atomic
def play_from(
    trainer: Trainer,
    battle: Battle,
    viewer: int | None,
    *,
    turn: int,
    side: int,
    level: str,
    seed: str | None = None,
) -> Battle:
    """`viewer` is the side that the trainer played, and `side` the one that they now take."""
    persona, number = persona_at(level), first_decision_of(battle, turn)
    if trainer.world != battle.world:
        raise RefusedError(f"That battle was in {battle.world_name}. Go to that world first.")
    if side not in (0, 1):
        raise RefusedError("Pick one of the two sides.")
    begin_alone(trainer)
    seed = seed or secrets.token_hex(16)
    position = position_before(battle, number)
    if not knows_both_teams(battle, viewer):
        position = _redealt(battle, position, viewer, seed)
    bag = battle.seats[side].entrant.bag if side == viewer else {}
    participants = [Participant(name=persona.name, computer=level, team=())]
    participants.insert(side, Participant(name=trainer.name, trainer=trainer, team=(), bag=bag))
    settings = replace(
        battle.settings,
        title=f"From turn {turn}",
        rated=False,
        private=True,
        hints=True,
        clock_always_on=False,
        greeting="",
    )
    return start_battle(
        world=battle.world,
        mode=PlayFrom.key,
        settings=settings,
        participants=participants,
        origin={"battle": battle.pk, "turn": turn},
        snapshot=battle.snapshot_id,
        seed=seed,
        position=position,
    )


@register
class PlayFrom(BattleMode):
    key = "play from"
    result_template = "review/played_from.html"

    def finish(self, battle: Battle, outcome: Outcome | None) -> None:
        """Nothing is at stake, not even experience."""

    def result_context(self, battle: Battle, seat: Seat) -> dict[str, Any]:
        return {**battle.origin, "side": seat.side, "level": battle.seats[1 - seat.side].computer}
