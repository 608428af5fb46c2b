"""Challenges: sending, accepting, turning down."""

from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from battles.lobby.formats.offered import offered_format
from battles.lobby.matchmaking.blocks import avoided_accounts
from battles.lobby.matchmaking.matches import Match, start_match
from battles.lobby.models import Challenge, Format
from battles.lobby.teams.picks import check_pick, loaned_bag
from battles.models import Battle
from battles.runtime import notices, presence
from common.database.prepared import Prepared
from common.errors import RefusedError
from common.throttles import Throttle
from pokedex.snapshots import current_dex
from trainers.accounts.guests import refuse_guest
from trainers.locking import battle_of, lock_for_own_battle, lock_together, refuse_second_battle
from trainers.models import Trainer

LIFETIME = timedelta(days=1)
MOST_OPEN = 5
CHALLENGES = Throttle("challenges", 120, "You are sending challenges too quickly.")

_unsettled = Prepared(
    lambda pk, expired: Challenge.objects.filter(
        Q(state="open") | Q(unread=True) | Q(created__lte=expired), challenger=pk
    ).values_list("pk")[:1],
    int,
    datetime,
)


def open_challenges() -> QuerySet[Challenge]:
    recent = Challenge.objects.filter(state="open", created__gt=timezone.now() - LIFETIME)
    return recent.select_related("challenger", "target", "format").order_by("created")


def unread_declines() -> QuerySet[Challenge]:
    recent = Challenge.objects.filter(unread=True, created__gt=timezone.now() - LIFETIME)
    return recent.select_related("target", "format").order_by("created")


def replaced_by(challenger: Trainer, target: Trainer | None, listed: bool) -> QuerySet[Challenge]:
    """One challenge to a trainer is enough, and one in the lobby. Each link has its own friend."""
    sent = open_challenges().filter(challenger=challenger)
    return (
        sent.filter(target=target)
        if target
        else sent.filter(listed=True)
        if listed
        else sent.none()
    )


@transaction.atomic
def send(
    challenger: Trainer,
    played: Format,
    *,
    target: Trainer | None = None,
    listed: bool = False,
    team: str = "",
    target_team: str = "",
    rated: bool = False,
    private: bool = False,
    bag: bool = False,
    rematch: bool = False,
) -> Challenge:
    lock_for_own_battle(challenger)
    if target == challenger:
        raise RefusedError("You can’t challenge yourself.")
    if target and (
        target.world != played.world or target.account_id in avoided_accounts(challenger)
    ):
        raise RefusedError(f"You can’t challenge {target.name}.")
    if target and target.is_bot and played.team_source == "deck":
        raise RefusedError(f"A bot has no deck, so it can’t play {played.name}.")
    if target and target.is_bot and rated:
        raise RefusedError("A challenge to a bot is never rated.")
    if listed or (target and not rematch):
        refuse_guest(challenger, "challenge except by a link")
    dex = current_dex(played.world)
    if bag and (rated or not loaned_bag(dex, played.rules)):
        raise RefusedError("The bag is only for unrated battles, in a format that lends one.")
    check_pick(dex, played.rules, challenger, team, rated=rated)
    listed = listed and target is None
    if _unsettled(challenger.pk, timezone.now() - LIFETIME):
        _make_room(challenger, target, listed)
    challenge = Challenge.objects.create(
        challenger=challenger,
        target=target,
        listed=listed,
        format=played,
        team=team,
        target_team=target_team,
        rated=rated,
        private=private,
        bag=bag,
        rematch=rematch,
    )
    _announce(challenge)
    return challenge


@transaction.atomic
def accept(challenge: Challenge, trainer: Trainer, *, team: str = "") -> Battle | Challenge:
    """Starts the battle. If its sender cannot start now, the challenge goes back to them."""
    challenger = challenge.challenger
    if trainer == challenger:
        raise RefusedError("You can’t accept your own challenge.")
    if (
        challenge.target_id not in (None, trainer.pk)
        or trainer.world != challenger.world
        or challenger.account_id in avoided_accounts(trainer)
    ):
        raise RefusedError("That challenge is not for you.")
    lock_together(challenger, trainer)
    refuse_second_battle(trainer)
    is_gone = challenger.is_bot and not trainer.is_bot and not _is_online(challenger)
    if is_gone or not sender_is_ready(challenge):
        return _send_back(challenge, trainer, team)
    _change(challenge, state="accepted")
    players = [(challenger, challenge.team), (trainer, team)]
    battle = start_match(
        challenge.format,
        players,
        rated=challenge.rated,
        private=challenge.private,
        bag=challenge.bag,
    )
    Challenge.objects.filter(pk=challenge.pk).update(battle_id=battle.pk)
    return battle


@transaction.atomic
def turn_down(challenge: Challenge, trainer: Trainer) -> None:
    """Declines it as its target, or withdraws it as its sender."""
    if trainer.pk not in (challenge.challenger_id, challenge.target_id):
        raise RefusedError("That challenge is not yours.")
    declined = trainer.pk == challenge.target_id
    _change(challenge, state="declined" if declined else "withdrawn", unread=declined)


def dismiss(challenge: Challenge, trainer: Trainer) -> None:
    """Takes the news of a decline out of its sender's inbox."""
    if Challenge.objects.filter(pk=challenge.pk, challenger=trainer).update(unread=False):
        notices.announce(notices.trainer_group(trainer.pk))


@transaction.atomic
def rematch(battle: Battle, side: int) -> Battle | Challenge:
    """Challenges the same foe under the same terms, or accepts if they asked first."""
    trainer, foe = battle.seats[side].trainer, battle.seats[1 - side].trainer
    if battle.mode != Match.key or trainer is None or foe is None:
        raise RefusedError("There can be no rematch of that battle.")
    lock_together(trainer, foe)
    played, settings = offered_format(battle.world, battle.settings.format), battle.settings
    same = {
        "rated": settings.rated and not foe.is_bot,
        "private": settings.private,
        "bag": battle.origin["bag"],
    }
    team, foes_team = battle.origin["picks"][side], battle.origin["picks"][1 - side]
    if (
        theirs := open_challenges()
        .filter(challenger=foe, target=trainer, format=played, **same)
        .first()
    ):
        return accept(theirs, trainer, team=team)
    return send(trainer, played, target=foe, team=team, target_team=foes_team, rematch=True, **same)


def sender_is_ready(challenge: Challenge) -> bool:
    """Free, with a team that can still play, and online if a clock would run."""
    challenger, played = challenge.challenger, challenge.format
    if battle_of(challenger):
        return False
    if challenge.rated and not _is_online(challenger):
        return False
    dex = current_dex(played.world)
    try:
        check_pick(dex, played.rules, challenger, challenge.team, rated=challenge.rated)
    except RefusedError:
        return False
    return True


def _is_online(trainer: Trainer) -> bool:
    return presence.online(trainer.world).filter(pk=trainer.pk).exists()


def _make_room(challenger: Trainer, target: Trainer | None, listed: bool) -> None:
    sent = Challenge.objects.filter(challenger=challenger)
    sent.filter(created__lte=timezone.now() - LIFETIME).delete()
    sent.filter(target=target, unread=True).update(unread=False)
    replaced_by(challenger, target, listed).update(state="replaced")
    if sent.filter(state="open").count() >= MOST_OPEN:
        raise RefusedError(f"You have {MOST_OPEN} challenges open. Cancel one first.")


def _send_back(challenge: Challenge, trainer: Trainer, team: str) -> Challenge:
    played = challenge.format
    check_pick(current_dex(played.world), played.rules, trainer, team, rated=challenge.rated)
    _change(
        challenge,
        challenger=trainer,
        team=team,
        target=challenge.challenger,
        target_team=challenge.team,
        taken_up=True,
        listed=False,
        created=timezone.now(),
    )
    notices.announce(notices.trainer_group(trainer.pk))
    return open_challenges().get(pk=challenge.pk)


def _change(challenge: Challenge, **changes: object) -> None:
    # Someone else may have taken it up since it was read, and then it is theirs.
    as_read = {"challenger": challenge.challenger_id, "target": challenge.target_id}
    if not open_challenges().filter(pk=challenge.pk, **as_read).update(**changes):
        raise RefusedError("That challenge is no longer open.")
    _announce(challenge)


def _announce(challenge: Challenge) -> None:
    for trainer_id in filter(None, (challenge.challenger_id, challenge.target_id)):
        notices.announce(notices.trainer_group(trainer_id))
    notices.announce(notices.lobby_group(challenge.format.world))
