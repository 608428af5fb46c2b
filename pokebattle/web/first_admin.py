"""The one-time link that creates a server's first admin."""

from pathlib import Path

from django.conf import settings
from django.contrib.auth import login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.crypto import constant_time_compare

from pokebattle.hosting.keys import kept_secret
from trainers.accounts.forms import SignUpForm
from trainers.models import Account


def link() -> str | None:
    """Its path, while there is no admin."""
    if _admin_exists():
        _token_file().unlink(missing_ok=True)
        return None
    return reverse("first_admin", args=[kept_secret(_token_file())])


def create(request: HttpRequest, token: str) -> HttpResponse:
    expected = _token_file()
    if (
        _admin_exists()
        or not expected.exists()
        or not constant_time_compare(token, kept_secret(expected))
    ):
        return _spent(request)
    admin = Account(is_staff=True, is_superuser=True)
    form = SignUpForm(request.POST if request.method == "POST" else None, instance=admin)
    if not form.is_valid():
        return render(request, "first_admin.html", {"form": form})
    try:
        # Of two requests at once, only one can remove the file.
        expected.unlink()
    except FileNotFoundError:
        return _spent(request)
    login(request, form.save())
    return redirect("admin:index")


def _spent(request: HttpRequest) -> HttpResponse:
    return render(request, "first_admin_spent.html", {"has_admin": _admin_exists()}, status=404)


def _admin_exists() -> bool:
    return Account.objects.admins().exists()


def _token_file() -> Path:
    return settings.DATA_DIR / "first-admin-token"
