"""Guessing a password, and replacing a forgotten one."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.contrib.auth.base_user import AbstractBaseUser
from django.contrib.auth.tokens import PasswordResetTokenGenerator
from django.db.models import F
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.crypto import constant_time_compare, salted_hmac
from django.utils.http import urlsafe_base64_encode

from common.errors import RefusedError
from common.throttles import address_of
from trainers.accounts import throttles
from trainers.models import Account
from trainers.names import name_key

KNOWN_BROWSER_COOKIE = "pokebattle_known"
KNOWN_BROWSER_SECONDS = 365 * 24 * 60 * 60


@contextmanager
def guessing(request: HttpRequest, name: str) -> Iterator[None]:
    """Around a check that raises for a wrong password. Raises `RefusedError` after too many.

    Guesses count by name and address together, so nobody can lock a player out from elsewhere.
    A browser that the player has used counts apart, so neither can someone in the same room.
    """
    mark, address = _mark(name), address_of(request)
    logged_in = request.user.is_authenticated and request.user.get_username() == name
    if logged_in or constant_time_compare(request.COOKIES.get(KNOWN_BROWSER_COOKIE, ""), mark):
        throttles.GUESSES.spend(mark)
        yield
        throttles.GUESSES.refund(mark)
    else:
        with guessing_from(address, name):
            yield


@contextmanager
def guessing_from(address: str, name: str) -> Iterator[None]:
    """As `guessing`, for a client that is no browser."""
    mark = _mark(name)
    throttles.GUESSES.spend((mark, address))
    try:
        throttles.ADDRESS_GUESSES.spend(address)
    except RefusedError:
        throttles.GUESSES.refund((mark, address))
        raise
    yield
    throttles.GUESSES.refund((mark, address))
    throttles.ADDRESS_GUESSES.refund(address)


def remember_browser(response: HttpResponse, account: Account) -> None:
    response.set_cookie(
        KNOWN_BROWSER_COOKIE,
        _mark(account.username),
        max_age=KNOWN_BROWSER_SECONDS,
        secure=settings.HTTPS,
        httponly=True,
        samesite="Lax",
    )


class ResetTokenGenerator(PasswordResetTokenGenerator):
    def _make_hash_value(self, user: AbstractBaseUser, timestamp: int) -> str:
        assert isinstance(user, Account)
        # Nothing is added while both are 0, so that a link from before an upgrade still works.
        counts = user.reset_links, user.bans_lifted
        return super()._make_hash_value(user, timestamp) + (str(counts) if any(counts) else "")


RESET_TOKENS = ResetTokenGenerator()


def reset_path(account: Account) -> str:
    """Works for a day, unless the account logs in, is banned, or gets another password or link."""
    if not Account.objects.filter(pk=account.pk, is_active=True).update(
        reset_links=F("reset_links") + 1
    ):
        raise RefusedError(f"{account} is banned. Lift the ban in the admin first.")
    account.refresh_from_db()
    who = urlsafe_base64_encode(str(account.pk).encode())
    return reverse("accounts:reset", args=[who, RESET_TOKENS.make_token(account)])


def _mark(name: str) -> str:
    return salted_hmac(KNOWN_BROWSER_COOKIE, name_key(name), algorithm="sha256").hexdigest()
