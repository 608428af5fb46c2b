"""A player leaves, or is made to. Nobody is left waiting for them, and replays stay."""

from collections.abc import Callable
from contextlib import suppress

from django.db import transaction

from battles.models import Battle, Seat
from battles.runtime import notices
from battles.runtime.pruning import prunes
from battles.session import play
from battles.session.modes import MODES
from common.errors import RefusedError
from trainers.accounts import guests
from trainers.locking import lock_for_battle
from trainers.models import Account, Trainer

Withdrawal = Callable[[Trainer], None]

_withdrawals: list[Withdrawal] = []


def on_removal(withdraw: Withdrawal) -> Withdrawal:
    """Registers how a feature takes a trainer, locked and in no battle, out of what is to come."""
    _withdrawals.append(withdraw)
    return withdraw


@transaction.atomic
def delete_account(account: Account) -> None:
    for bot in account.bots.all():
        delete_account(bot.account)
    _withdraw(account)
    account.delete()


def _forget_guest(guest: Account) -> None:
    """Their battles with the computer go too: nobody is left to miss those replays."""
    own = Battle.objects.filter(seat__trainer__account=guest).filter(seat__computer__gt="")
    kept = [key for key, mode in MODES.items() if mode.keeps_battles]
    alone = list(own.exclude(mode__in=kept).values_list("pk", flat=True))
    delete_account(guest)
    Battle.objects.filter(pk__in=alone).delete()


prunes(guests.abandoned, _forget_guest)


@transaction.atomic
def ban(account: Account) -> None:
    for each in (account, *(bot.account for bot in account.bots.all())):
        _withdraw(each)
    account.is_active = False
    account.save(update_fields=["is_active"])
    for bot in account.bots.all():
        notices.announce(notices.account_group(bot.pk))


@transaction.atomic
def lift_ban(account: Account) -> None:
    """Log-ins and reset links from before the ban stay dead."""
    if account.is_active:
        raise RefusedError(f"{account} is not banned.")
    account.is_active, account.bans_lifted = True, account.bans_lifted + 1
    account.save(update_fields=["is_active", "bans_lifted"])


def refuse_if_last_admin(account: Account) -> None:
    """Call it in the transaction that takes the account's powers away."""
    # Locked, so that two admins cannot each leave while counting on the other.
    admins = Account.objects.admins().select_for_update().order_by("pk")
    if list(admins) == [account]:
        raise RefusedError(
            f"{account.username} is the server’s only admin. Make someone else an admin first."
        )


def _withdraw(account: Account) -> None:
    refuse_if_last_admin(account)
    running = Seat.objects.filter(trainer__account=account, battle__finished=None)
    for battle_id, side in running.values_list("battle_id", "side"):
        # A refusal means that it has just ended some other way.
        with suppress(RefusedError):
            play.forfeit(battle_id, side)
    trainers = list(account.trainers.all())
    lock_for_battle(*trainers)
    for trainer in trainers:
        for withdraw in _withdrawals:
            withdraw(trainer)
