"""The page on which a player deletes their account."""

from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from battles.session import account_removal
from common.errors import RefusedError
from trainers.accounts.forms import OwnPasswordForm


@login_required
def delete_account(request: HttpRequest) -> HttpResponse:
    form = OwnPasswordForm(request)
    if form.is_valid():
        try:
            account_removal.delete_account(form.account)
        except RefusedError as refusal:
            form.add_error(None, str(refusal))
        else:
            logout(request)
            messages.success(request, "Your account is deleted. Thanks for playing.")
            return redirect("home")
    return render(request, "trainers/delete_account.html", {"form": form})
