"""A player's bots, on their account page."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from battles.session.account_removal import delete_account
from common.errors import RefusedError
from trainers.accounts import bots
from trainers.models import Account, Bot
from trainers.views.access import account_of


@never_cache
@require_POST
@login_required
def create(request: HttpRequest) -> HttpResponse:
    name = request.POST.get("name", "")[:100]
    try:
        return _show_token(request, *bots.create_bot(_owner(request), name))
    except RefusedError as refusal:
        messages.error(request, str(refusal))
        return redirect(reverse("accounts:account", query={"bot": name}, fragment="bots"))


@never_cache
@require_POST
@login_required
def change(request: HttpRequest, bot_id: int) -> HttpResponse:
    # Through the account: Django checks a number's range for a key of its own, not a foreign one.
    bot = get_object_or_404(Account, pk=bot_id, bot__owner=_owner(request)).bot
    match request.POST.get("do"):
        case "renew" if request.POST.get("token") != bot.token_hash[:8]:
            messages.info(request, f"{bot}’s token is shown only once. It has not been changed.")
        case "renew":
            return _show_token(request, bot, bots.renew_token(bot))
        case "revoke":
            bots.revoke_token(bot)
            messages.success(request, f"{bot}’s token no longer works.")
        case "delete":
            messages.success(request, f"{bot} is deleted.")
            delete_account(bot.account)
    return redirect(reverse("accounts:account", fragment="bots"))


def _owner(request: HttpRequest) -> Account:
    account = account_of(request)
    assert account
    return account


def _show_token(request: HttpRequest, bot: Bot, token: str) -> HttpResponse:
    """Not after a redirect, which would have to store it on the way."""
    host, secure = request.get_host(), "s" * request.is_secure()
    context = {
        "bot": bot,
        "token": token,
        "socket_url": f"ws{secure}://{host}/showdown/websocket",
        "login_url": f"http{secure}://{host}/action.php",
    }
    return render(request, "trainers/bot_token.html", context)
