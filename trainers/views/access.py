"""Who is asking, and what every page that acts for a trainer has in common."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.functional import SimpleLazyObject
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_POST

from common.errors import RefusedError
from pokedex.worlds import WORLDS
from trainers.accounts import guests
from trainers.locking import unchanged_since
from trainers.models import Account, Trainer

View = Callable[..., HttpResponse]


def account_of(request: HttpRequest) -> Account | None:
    user = getattr(request, "user", None)
    return user if isinstance(user, Account) else None


def trainer_of(request: HttpRequest) -> Trainer | None:
    """The visitor's trainer in their current world."""
    if "trainer" not in request.__dict__:
        account = account_of(request)
        request.__dict__["trainer"] = account and account.trainer_in(account.world)
    trainer: Trainer | None = request.__dict__["trainer"]
    return trainer


def trainer_context(request: HttpRequest) -> dict[str, Any]:
    return {"trainer": SimpleLazyObject(lambda: trainer_of(request))}


def next_url(request: HttpRequest, default: str) -> str:
    """Where the page asked to go next, if that is on this site."""
    wanted = request.POST.get("next") or request.GET.get("next", "")
    if wanted.startswith("/") and url_has_allowed_host_and_scheme(wanted, allowed_hosts=None):
        return wanted
    return reverse(default)


@contextmanager
def refusal_as_message(request: HttpRequest) -> Iterator[None]:
    try:
        yield
    except RefusedError as refusal:
        messages.error(request, str(refusal))


def same_world(view: View) -> View:
    """Turns away a form whose `{% world_field %}` names a world that the visitor has since left."""

    @wraps(view)
    def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        account, meant = account_of(request), WORLDS.get(request.POST.get("world", ""))
        if account is None or meant is None or meant.key == account.world:
            return view(request, *args, **kwargs)
        messages.error(
            request,
            f"That page was of another world, {meant.name}, so nothing was done. "
            f"You are in {WORLDS[account.world].name} now.",
        )
        return redirect("home" if trainer_of(request) else "trainers:starter")

    return guarded


def trainer_page(view: View) -> View:
    """Passes the visitor's trainer to the view, after log-in and a starter if need be."""

    @same_world
    @wraps(view)
    def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        trainer = trainer_of(request)
        if trainer is not None:
            return view(request, trainer, *args, **kwargs)
        back = request.get_full_path() if request.method == "GET" else reverse("home")
        gate = "trainers:starter" if request.user.is_authenticated else "accounts:login"
        return redirect_to_login(back, gate)

    return guarded


def trainer_action(then: str) -> Callable[[Callable[..., HttpResponse | None]], View]:
    """A POST that acts for the trainer, all or nothing.

    A refusal becomes a message. Unless the view answers itself, the visitor goes on to the
    form's `next`, or else to the route `then`. A form that sends `revision` is refused when stale.
    """

    def decorate(view: Callable[..., HttpResponse | None]) -> View:
        @require_POST
        @trainer_page
        @wraps(view)
        def act(request: HttpRequest, trainer: Trainer, *args: Any, **kwargs: Any) -> HttpResponse:
            if (account := account_of(request)) and guests.note_activity(account):
                # Their session is their only key, so it must not run out while they play.
                request.session.modified = True
            try:
                with unchanged_since(trainer, request.POST.get("revision")):
                    response = view(request, trainer, *args, **kwargs)
            except RefusedError as refusal:
                messages.error(request, str(refusal))
                response = None
            return response or redirect(next_url(request, then))

        return act

    return decorate


def posted_number(request: HttpRequest, name: str) -> int:
    text = request.POST.get(name, "").strip()
    if not (text.isascii() and text.isdigit() and len(text) < 10):
        raise RefusedError(f"The {name} must be a whole number from 0 to 999,999,999.")
    return int(text)
