"""Accounts that begin with one tap, and have neither a chosen name nor a password."""

import secrets
from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from common.errors import RefusedError
from pokedex.worlds import DEFAULT_WORLD
from trainers.models import Account, HouseRules, Trainer
from trainers.names import is_taken

NOTED_EVERY = timedelta(hours=1)


def are_welcome() -> bool:
    rules = HouseRules.current()
    return rules.sign_up_open and rules.guests_welcome


def create_guest(world: str = DEFAULT_WORLD) -> Account:
    if not are_welcome():
        raise RefusedError("The host does not let guests play on this server.")
    # The limit on one address does not hold back a crowd of addresses.
    if Account.objects.filter(is_guest=True).count() >= HouseRules.current().most_guests:
        raise RefusedError("This server has no room for another guest. Sign up to play.")
    return Account.objects.create_user(
        _free_name(), is_guest=True, world=world, last_login=timezone.now()
    )


def note_activity(account: Account) -> bool:
    """A guest logs in only once, so playing counts as a log-in. True if it was noted just now."""
    now = timezone.now()
    if not account.is_guest or (account.last_login and now - account.last_login < NOTED_EVERY):
        return False
    return bool(Account.objects.filter(pk=account.pk).update(last_login=now))


def abandoned() -> QuerySet[Account]:
    since = timezone.now() - timedelta(days=HouseRules.current().guest_days)
    return Account.objects.filter(is_guest=True, is_staff=False, last_login__lt=since)


def refuse_guest(trainer: Trainer, deed: str) -> None:
    if trainer.is_guest:
        raise RefusedError(f"A guest can’t {deed}. Choose a name and password first.")


def _free_name(digits: int = 4) -> str:
    name = f"Guest {secrets.randbelow(10**digits):0{digits}}"
    taken = any(is_taken(name, among.objects.all()) for among in (Account, Trainer))
    return _free_name(digits + 1) if taken else name
