from django.contrib import messages
from django.contrib.auth import login, logout, update_session_auth_hash
from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import PasswordResetConfirmView
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse_lazy
from django.views.decorators.http import require_POST

from common.errors import RefusedError
from pokedex.dex.art import PLAYER_PORTRAITS
from trainers.accounts import passwords
from trainers.accounts.forms import NewPasswordForm, OwnPasswordForm, SignUpForm
from trainers.locking import taking_a_name
from trainers.models import Account
from trainers.views.access import account_of, next_url


def sign_up(request: HttpRequest) -> HttpResponse:
    """Makes an account, or names a guest's."""
    destination = next_url(request, "home")
    visitor = account_of(request)
    if visitor and not visitor.is_guest:
        return redirect(destination)
    form = SignUpForm.of(request)
    if form.is_valid():
        # Hashing is slow, so it happens before the transaction takes the write lock.
        account = form.save(commit=False)
        try:
            with taking_a_name():
                account.save(
                    update_fields=["username", "name_key", "password"] if visitor else None
                )
        except RefusedError as refusal:
            form.add_error("username", str(refusal))
        else:
            login(request, account)
            if visitor:
                messages.success(request, f"Your progress is kept, {account.username}!")
            return redirect(destination)
    return render(request, "trainers/sign_up.html", {"form": form, "next": destination})


@require_POST
def log_out(request: HttpRequest) -> HttpResponse:
    response = redirect("home")
    if account := account_of(request):
        passwords.remember_browser(response, account)
    logout(request)
    return response


@login_required
def account(request: HttpRequest) -> HttpResponse:
    return render(request, "trainers/account.html", {"portraits": PLAYER_PORTRAITS})


@require_POST
@login_required
def switch_hints(request: HttpRequest) -> HttpResponse:
    wanted = request.POST.get("hints") == "on"
    Account.objects.filter(username=request.user.get_username()).update(hints=wanted)
    return redirect("accounts:account")


@login_required
def change_password(request: HttpRequest) -> HttpResponse:
    proof = OwnPasswordForm(request)
    if proof.account.is_guest:
        return redirect("accounts:signup")
    form = NewPasswordForm(proof.account, proof.data if proof.is_bound else None)
    if proof.is_valid() and form.is_valid():
        update_session_auth_hash(request, form.save())
        messages.success(request, "Your password is changed, and other devices are logged out.")
        return redirect("accounts:account")
    return render(request, "trainers/password.html", {"proof": proof, "form": form})


class ResetPasswordView(PasswordResetConfirmView):
    template_name = "trainers/reset_password.html"
    form_class = NewPasswordForm
    token_generator = passwords.RESET_TOKENS
    post_reset_login = True
    success_url = reverse_lazy("home")

    def get_user(self, uidb64: str) -> Account | None:
        found = super().get_user(uidb64)
        return found if isinstance(found, Account) and found.is_active else None
