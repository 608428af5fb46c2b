"""Guessing a password, and replacing a forgotten one."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.contrib.auth.tokens import default_token_generator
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
        return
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


def reset_path(account: Account) -> str:
    """Works until the password changes, the account logs in, or a day has passed."""
    who = urlsafe_base64_encode(str(account.pk).encode())
    return reverse("accounts:reset", args=[who, default_token_generator.make_token(account)])


def _mark(name: str) -> str:
    return salted_hmac(KNOWN_BROWSER_COOKIE, name_key(name), algorithm="sha256").hexdigest()
