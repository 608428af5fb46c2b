"""Logging in: a token is traded for an assertion, which holds for one connection."""

import json
from ipaddress import ip_address
from typing import Any

from django.conf import settings
from django.core import signing
from django.http import HttpRequest, HttpResponse
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from common.errors import RefusedError
from common.throttles import address_of
from trainers.accounts import bots, throttles
from trainers.models import Bot
from trainers.names import name_key

ASSERTION_SECONDS = 120
NONCE_LENGTH = 32
_NOT_FROM_A_LOCAL_PROGRAM = {
    b"origin", b"forwarded", b"via", b"x-forwarded-for", b"x-forwarded-host", b"x-forwarded-proto",
    b"x-real-ip",
}  # fmt: skip


@csrf_exempt
@require_POST
def action(request: HttpRequest) -> HttpResponse:
    """Clients read the body whatever the status, so a refusal is an assertion that begins `;;`."""
    posted, address = request.POST, address_of(request)
    try:
        if posted.get("act") != "login":
            raise RefusedError("The only act is login.")
        throttles.ADDRESS_GUESSES.spend(address)
        bot = bots.authenticate(posted.get("name", ""), posted.get("pass", ""))
        throttles.ADDRESS_GUESSES.refund(address)
    except RefusedError as refusal:
        answer = {"actionsuccess": False, "assertion": f";;{refusal}"}
    else:
        nonce = posted.get("challstr", "")[-NONCE_LENGTH:]
        assertion = signing.dumps(bot.pk, salt=_salt(nonce, bot))
        answer = {"actionsuccess": True, "assertion": assertion}
    return HttpResponse(f"]{json.dumps(answer)}", "text/plain; charset=utf-8")


def log_in(name: str, assertion: str, nonce: str, scope: dict[str, Any]) -> Bot:
    if assertion.startswith(";;"):
        raise RefusedError(assertion[2:200])
    if not assertion:
        if not (settings.OPEN_BOTS and _is_a_local_program(scope)):
            raise RefusedError("This name needs its token as a password. See your account page.")
        return bots.open_bot(name)
    named = bots.active().filter(account__name_key=name_key(name))
    try:
        if (bot := named.first() if name.isprintable() else None) and bot.token_hash:
            signing.loads(assertion, salt=_salt(nonce, bot), max_age=ASSERTION_SECONDS)
            return bot
    except signing.BadSignature:
        pass
    raise RefusedError("That assertion is not for this name and connection, or has expired.")


def _salt(nonce: str, bot: Bot) -> str:
    return f"{__name__}/{nonce}/{bot.pk}/{bot.token_hash}"


def _is_a_local_program(scope: dict[str, Any]) -> bool:
    headers = (name for name, _ in scope["headers"])
    try:
        is_loopback = ip_address(scope["client"][0]).is_loopback
    except ValueError:
        return False
    return is_loopback and _NOT_FROM_A_LOCAL_PROGRAM.isdisjoint(headers)
