"""Starting a battle, for any purpose."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from django.db import transaction
from msgspec.structs import replace

from battles.committing import commit
from battles.engine.contract import Entrant, Setup, SetupError
from battles.engine.rulesets import RULESETS
from battles.live import notices
from battles.models import Battle, Seat
from battles.referee import Referee, luck_of
from battles.terms import Terms
from pokedex.snapshots import current_snapshot
from trainers.errors import RefusedError
from trainers.locking import lock_for_battle
from trainers.models import Engagement, Trainer, WorldRules


@dataclass(frozen=True, kw_only=True)
class Contender:
    """With neither a trainer nor a computer level, a guest at the console."""

    name: str
    team: Sequence[Mapping[str, Any]]
    trainer: Trainer | None = None
    computer: str = ""
    bag: Mapping[str, int] = field(default_factory=dict)


def setup_of(terms: Terms, seats: Sequence[Seat]) -> Setup:
    return Setup((seats[0].entrant, seats[1].entrant), wild=terms.wild, rules=terms.rules)


@transaction.atomic
def start_battle(
    *,
    world: str,
    purpose: str,
    terms: Terms,
    contenders: Sequence[Contender],
    origin: Mapping[str, Any] | None = None,
    snapshot: str | None = None,
    seed: str | None = None,
) -> Battle:
    """To copy a deck safely, call `lock_for_battle` first, in a transaction around both."""
    trainers = [contender.trainer for contender in contenders if contender.trainer]
    if len(set(trainers)) < len(trainers):
        raise RefusedError("You can’t battle yourself.")
    lock_for_battle(*trainers)
    terms = replace(terms, rules=terms.rules.union(WorldRules.of(world).optional_rules))
    battle = Battle(
        world=world,
        purpose=purpose,
        origin=dict(origin or {}),
        terms=terms,
        watchable=not terms.private,
        snapshot_id=snapshot or current_snapshot(world),
        engine_version=RULESETS[world].version,
        seed=seed or secrets.token_hex(16),
        state={},
        deciding=[False, False],
        choices=[None, None],
    )
    battle.seats = [
        Seat(
            battle=battle,
            side=side,
            trainer=contender.trainer,
            computer=contender.computer,
            name=contender.name,
            entrant=Entrant(contender.team, contender.bag),
        )
        for side, contender in enumerate(contenders)
    ]
    try:
        opening = battle.ruleset.start(
            battle.dex, setup_of(terms, battle.seats), luck_of(battle, 0)
        )
    except SetupError as error:
        raise RefusedError(f"The battle can’t start: {error}") from None
    battle.save(force_insert=True)
    Seat.objects.bulk_create(battle.seats)
    Engagement.objects.bulk_create(Engagement(trainer=t, battle_id=battle.pk) for t in trainers)
    referee = Referee(battle)
    referee.open(*opening)
    commit(referee)
    notices.announce_engagement(battle)
    return battle
