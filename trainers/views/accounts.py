from django.contrib.auth import login
from django.contrib.auth.decorators import login_required
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from trainers.forms import SignUpForm
from trainers.views.access import next_url


def sign_up(request: HttpRequest) -> HttpResponse:
    destination = next_url(request, "home")
    if request.user.is_authenticated:
        return redirect(destination)
    form = SignUpForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        # Hashing is slow, so it happens before the transaction takes the write lock.
        account = form.save(commit=False)
        try:
            with transaction.atomic():
                account.save()
        except IntegrityError:
            form.add_error("username", "That name is taken.")
        else:
            login(request, account)
            return redirect(destination)
    return render(request, "trainers/sign_up.html", {"form": form, "next": destination})


@login_required
def account(request: HttpRequest) -> HttpResponse:
    return render(request, "trainers/account.html")
