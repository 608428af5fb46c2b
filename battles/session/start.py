"""Starting a battle, for any mode."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import msgspec
from django.conf import settings as django_settings
from django.db import transaction
from django.db.models import Exists, OuterRef
from msgspec.structs import replace

from battles.engine.contract import Entrant, Setup, SetupError
from battles.engine.events import Details, Event, PokemonRef, Ref
from battles.engine.rulesets import RULESETS
from battles.live.battle import LiveBattle
from battles.models import Battle, Opening, Seat
from battles.models.settings import BattleSettings
from battles.runtime import notices
from battles.session.commit import commit
from battles.session.referee import Referee, luck_of
from common.errors import RefusedError
from pokedex.snapshots import current_snapshot
from trainers.locking import lock_for_battle
from trainers.models import Engagement, Trainer, WorldRules


@dataclass(frozen=True, kw_only=True)
class Participant:
    """With neither a trainer nor a computer level, a guest at the console."""

    name: str
    team: Sequence[Mapping[str, Any]]
    trainer: Trainer | None = None
    computer: str = ""
    character: str = ""
    """The portrait of whoever in the story the computer plays."""
    bag: Mapping[str, int] = field(default_factory=dict)
    perks: tuple[str, ...] = ()


def setup_of(settings: BattleSettings, seats: Sequence[Seat]) -> Setup:
    return Setup(
        (seats[0].entrant, seats[1].entrant),
        wild=settings.wild,
        rules=settings.rules,
        terrain=settings.terrain,
        caught_before=settings.caught_before,
        doubles=settings.doubles,
    )


@transaction.atomic
def start_battle(
    *,
    world: str,
    mode: str,
    settings: BattleSettings,
    participants: Sequence[Participant],
    origin: Mapping[str, Any] | None = None,
    snapshot: str | None = None,
    seed: str | None = None,
    position: Any = None,
) -> Battle:
    """To copy a deck safely, call `lock_for_battle` first, in a transaction around both.

    Given a `position`, which is a state of the snapshot's Dex, the teams are not used.
    """
    trainers = [participant.trainer for participant in participants if participant.trainer]
    if len(set(trainers)) < len(trainers):
        raise RefusedError("You can’t battle yourself.")
    lock_for_battle(*trainers)
    for bot in (trainer for trainer in trainers if trainer.is_bot):
        _need_room(bot)
    settings = replace(settings, rules=settings.rules.union(WorldRules.of(world).optional_rules))
    battle = Battle(
        world=world,
        mode=mode,
        origin=dict(origin or {}),
        settings=settings,
        watchable=not settings.private,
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
            trainer=participant.trainer,
            computer=participant.computer,
            character=bool(participant.character),
            bot=bool(participant.trainer and participant.trainer.is_bot),
            name=participant.name,
            portrait=participant.trainer.face if participant.trainer else participant.character,
            entrant=Entrant(participant.team, participant.bag, participant.perks),
        )
        for side, participant in enumerate(participants)
    ]
    battle.save(force_insert=True)
    state, events = _from_teams(battle) if position is None else _from_position(battle, position)
    for seat in battle.seats:
        if constants := battle.ruleset.constants(state, seat.side):
            seat.constants = msgspec.Raw(msgspec.json.encode(constants))
    Seat.objects.bulk_create(battle.seats)
    people = (trainer for trainer in trainers if not trainer.is_bot)
    Engagement.objects.bulk_create(Engagement(trainer=t, battle_id=battle.pk) for t in people)
    referee = Referee(LiveBattle.of(battle))
    referee.open(state, events)
    commit(referee.change())
    notices.announce_engagement(world, battle.seats)
    battle.refresh_from_db()
    return battle


def _need_room(bot: Trainer) -> None:
    if most := django_settings.LIMITS.get("bot_battles"):
        seated = Exists(Seat.objects.filter(battle=OuterRef("pk"), trainer=bot))
        if Battle.objects.filter(seated, finished=None).count() >= most:
            raise RefusedError(f"{bot.name} is already in {most} battles.")


def _from_teams(battle: Battle) -> tuple[Any, list[Event]]:
    setup = setup_of(battle.settings, battle.seats)
    try:
        return battle.ruleset.start(battle.dex, setup, luck_of(battle, 0))
    except SetupError as error:
        raise RefusedError(f"The battle can’t start: {error}") from None


def _from_position(battle: Battle, state: Any) -> tuple[Any, list[Event]]:
    Opening.objects.create(battle=battle, state=battle.ruleset.save(state))
    view, events = battle.ruleset.view(state, None), []
    for index, side in enumerate(view.sides):
        for position, slot in enumerate(side.actives):
            each = side.team[slot]
            assert each is not None
            entry = Event(
                "enter", index, each.name, each.species, each.percent, real_name=each.real_name
            )
            details = Details(each.level, each.gender, each.shiny, each.status_id)
            where, species = PokemonRef(index, slot, position), Ref("species", each.species)
            events.append(replace(entry, pokemon=where, subject=species, details=details))
    return state, [*events, Event("turn", amount=view.turn)]
