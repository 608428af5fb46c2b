"""A form that is sent twice acts once, and both get the first answer.

A browser shows the answer to the last tap only. So the first request leaves a receipt, which a
repeat in any process waits for and copies. A form gets this by redirecting once it has acted.
"""

import asyncio
import json
import time
from contextlib import suppress
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse, HttpResponseBase, HttpResponseRedirect
from django.middleware.csrf import CSRF_SECRET_LENGTH, CSRF_TOKEN_LENGTH
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.crypto import constant_time_compare, salted_hmac
from django.utils.deprecation import MiddlewareMixin

from trainers.models import FormReceipt

LIFETIME = timedelta(seconds=30)
"""Short, because without JavaScript the Back button leads to a form that looks like a repeat."""
PATIENCE_SECONDS, POLL_SECONDS = 10, 0.05
TOKEN, PAGE_ID = "csrfmiddlewaretoken", "page_id"


class RepeatedFormMiddleware(MiddlewareMixin):
    """Stands outside the session, CSRF and message middleware, to see the cookies that they set."""

    sync_capable = False

    async def __acall__(self, request: HttpRequest) -> HttpResponseBase:
        answering = super().__acall__(request)
        if request.method != "POST":
            return await answering
        # A second tap hangs up on the first, whereupon Django would cancel it before its receipt.
        task = asyncio.ensure_future(answering)
        try:
            return await asyncio.shield(task)
        finally:
            await task

    def process_view(self, request: HttpRequest, *_: Any) -> HttpResponse | None:
        sender = request.COOKIES.get(settings.CSRF_COOKIE_NAME, "")
        if not (
            len(sender) == CSRF_SECRET_LENGTH and sender.isalnum() and (key := _key_of(request))
        ):
            return None
        FormReceipt.objects.filter(created__lt=timezone.now() - LIFETIME).delete()
        for _try in range(round(PATIENCE_SECONDS / POLL_SECONDS)):
            receipt, is_first = FormReceipt.objects.get_or_create(
                key=key, defaults={"sender": sender}
            )
            if is_first:
                request.__dict__["receipt"] = receipt
            if is_first or not _belongs_to(receipt, sender):
                return None
            if receipt.location:
                return _answer_of(receipt)
            time.sleep(POLL_SECONDS)
        messages.warning(request, "That was already sent. Check whether it was done.")
        return redirect("home")

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if receipt := request.__dict__.get("receipt"):
            own = FormReceipt.objects.filter(pk=receipt.pk)
            # Whatever the form did is done, so its answer must go out even if no receipt can.
            with suppress(DatabaseError):
                if isinstance(response, HttpResponseRedirect):
                    cookies = {name: (each.value, each) for name, each in response.cookies.items()}
                    own.update(location=response.url, cookies=cookies)
                else:
                    own.delete()
        return response


def _key_of(request: HttpRequest) -> str | None:
    """The same for the same fields from the same showing of a page. None if it came from no page.

    `page.js` gives each showing an id. Failing that, Django masks the CSRF token anew for each.
    After an HTMX request the page stays, so the same fields may well be meant a second time.
    """
    if request.method != "POST" or "HX-Request" in request.headers:
        return None
    fields = dict(request.POST.lists())
    if PAGE_ID in fields:
        fields.pop(TOKEN, None)
    elif len(request.POST.get(TOKEN, "")) != CSRF_TOKEN_LENGTH:
        return None
    files = [(file.name, file.size) for _, each in request.FILES.lists() for file in each]
    form = json.dumps([request.get_full_path(), fields, files])
    return salted_hmac(__name__, form, algorithm="sha256").hexdigest()


def _belongs_to(receipt: FormReceipt, sender: str) -> bool:
    """A log-in changes the CSRF cookie, and a repeat may carry the old one or the new."""
    renewed, _ = receipt.cookies.get(settings.CSRF_COOKIE_NAME, (receipt.sender, {}))
    return any(constant_time_compare(sender, known) for known in (receipt.sender, renewed))


def _answer_of(receipt: FormReceipt) -> HttpResponse:
    response = HttpResponseRedirect(receipt.location)
    for name, (value, attributes) in receipt.cookies.items():
        response.cookies[name] = value
        response.cookies[name].update(attributes)
    return response
