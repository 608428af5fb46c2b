"""A battle against a computer player, in any format, with nothing at stake."""

from random import Random
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from msgspec.structs import replace

from battles.ai.personas import PERSONAS, Persona
from battles.ai.players import LEVELS
from battles.lobby.matchmaking import challenges
from battles.lobby.models import Challenge, Format, QueueEntry
from battles.lobby.teams.computer_sets import computer_sets
from battles.lobby.teams.picks import PASTE, chosen_team, computer_team, team_for
from battles.models import Battle, Seat
from battles.session import play
from battles.session.modes import BattleMode, register
from battles.session.start import Participant, start_battle
from common.errors import RefusedError
from pokedex.snapshots import current_snapshot, dex_at
from trainers.locking import battle_of, lock_for_own_battle, lock_together
from trainers.models import Trainer


def persona_at(level: str) -> Persona:
    if level not in LEVELS:
        raise RefusedError(f"The computer plays at these levels: {', '.join(LEVELS)}.")
    return PERSONAS[level]


def begin_alone(trainer: Trainer) -> None:
    """Locks a trainer for a battle with the computer, and takes them out of the queue."""
    lock_for_own_battle(trainer)
    QueueEntry.objects.filter(trainer=trainer).delete()


@transaction.atomic
def start_practice(
    trainer: Trainer,
    played: Format,
    *,
    level: str,
    team: str = "",
    foe: str = "",
    paste: str = "",
    random: Random | None = None,
    seed: str | None = None,
) -> Battle:
    """`foe` picks the computer's built team: one like `team`, `PASTE`, or none for a surprise."""
    persona = persona_at(level)
    begin_alone(trainer)
    snapshot, rules = current_snapshot(played.world), played.rules
    choices = {"team": team}
    dex = dex_at(snapshot)
    own = team_for(dex, rules, trainer, team, random=random)
    if rules.team_source == "built":
        choices |= {"foe": foe, "paste": paste} if foe == PASTE else {"foe": foe}
    if choices.get("foe"):
        counterpart = chosen_team(dex, rules, trainer, foe, paste, random=random)
    else:
        counterpart = computer_team(dex, rules, own, random=random)
    return start_battle(
        world=played.world,
        mode=Practice.key,
        settings=replace(rules.settings(), greeting=persona.motto),
        participants=[
            Participant(name=trainer.name, trainer=trainer, team=own),
            Participant(name=persona.name, computer=level, team=counterpart),
        ],
        origin=choices,
        snapshot=snapshot,
        seed=seed,
    )


def running_practice(trainer: Trainer) -> QuerySet[Battle]:
    return Battle.objects.filter(pk=battle_of(trainer), mode=Practice.key, finished=None)


@transaction.atomic
def leave_for(challenge: Challenge, trainer: Trainer, *, team: str = "") -> Battle | Challenge:
    """Accepts, ending the trainer's practice without a result. A refusal ends nothing."""
    practice = running_practice(trainer).select_for_update().only("pk").first()
    lock_together(challenge.challenger, trainer)
    if practice:
        play.abandon(practice.pk)
    return challenges.accept(challenge, trainer, team=team)


@register
class Practice(BattleMode):
    key = "practice"
    result_template = "lobby/practice_result.html"
    shows_sets = True

    def result_context(self, battle: Battle, seat: Seat) -> dict[str, Any]:
        return super().result_context(battle, seat) | {
            "level": battle.seats[1].computer,
            "again": battle.origin,
            "computer_sets": computer_sets(battle),
        }
