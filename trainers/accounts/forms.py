from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Any, Self

from django import forms
from django.contrib.auth.forms import AuthenticationForm
from django.contrib.auth.password_validation import validate_password
from django.http import HttpRequest

from common.errors import RefusedError
from common.throttles import address_of
from trainers.accounts import passwords, throttles
from trainers.models import Account, HouseRules


@contextmanager
def refusal_as_error() -> Iterator[None]:
    try:
        yield
    except RefusedError as refusal:
        raise forms.ValidationError(str(refusal)) from None


def new_password_field(label: str) -> forms.CharField:
    return forms.CharField(
        label=label,
        strip=False,
        max_length=200,
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
        validators=[validate_password],
        help_text="At least 8 characters.",
    )


class SignUpForm(forms.ModelForm[Account]):
    password = new_password_field("Password")
    _address = ""

    class Meta:
        model = Account
        fields = ["username"]
        widgets = {
            "username": forms.TextInput({"autocomplete": "username", "autocapitalize": "none"})
        }
        error_messages = {"username": {"unique": "That name is taken."}}

    @classmethod
    def of(cls, request: HttpRequest) -> Self:
        """For a guest, it names the account that they have."""
        # A copy, since validation puts even a refused name on its instance.
        own = request.user.pk
        guest = Account.objects.filter(pk=own, is_guest=True).first() if own else None
        data = request.POST if request.method == "POST" else None
        form = cls(data, instance=guest, initial={"username": ""})
        form._address = address_of(request)
        return form

    @cached_property
    def closed(self) -> bool:
        return not self.instance.is_superuser and not HouseRules.current().sign_up_open

    def clean(self) -> dict[str, Any] | None:
        if self.closed:
            raise forms.ValidationError("The host has closed sign-up on this server.")
        return super().clean()

    def full_clean(self) -> None:
        super().full_clean()
        # Only a sign-up that would go through counts: finding a free name can take many tries.
        # A guest was counted on arriving.
        if self.is_bound and not self.errors and not self.instance.is_guest:
            try:
                throttles.SIGN_UPS.spend(self._address)
            except RefusedError as refusal:
                self.add_error(None, str(refusal))

    def save(self, commit: bool = True) -> Account:
        self.instance.set_password(self.cleaned_data["password"])
        return super().save(commit)


class ThrottledLogInForm(AuthenticationForm):
    def clean(self) -> dict[str, Any]:
        assert self.request is not None
        if self.errors:
            return self.cleaned_data
        with refusal_as_error(), passwords.guessing(self.request, self.cleaned_data["username"]):
            return super().clean()


class LogInForm(ThrottledLogInForm):
    def get_invalid_login_error(self) -> forms.ValidationError:
        banned = Account.objects.named(self.cleaned_data["username"]).filter(is_active=False)
        if any(account.check_password(self.cleaned_data["password"]) for account in banned):
            return forms.ValidationError("The host has banned this account.")
        return forms.ValidationError("That name and password don’t match.")


class NewPasswordForm(forms.Form):
    new_password = new_password_field("New password")

    def __init__(self, user: Account, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.account = user

    def save(self) -> Account:
        self.account.set_password(self.cleaned_data["new_password"])
        self.account.save(update_fields=["password"])
        return self.account


class OwnPasswordForm(forms.Form):
    """Asks a logged-in player to prove that they are not someone else at the same keyboard."""

    password = forms.CharField(
        label="Your password",
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )

    def __init__(self, request: HttpRequest) -> None:
        super().__init__(request.POST if request.method == "POST" else None)
        assert isinstance(request.user, Account)
        self.request, self.account = request, request.user
        if self.account.is_guest:
            del self.fields["password"]

    def clean_password(self) -> None:
        with refusal_as_error(), passwords.guessing(self.request, self.account.username):
            if not self.account.check_password(self.cleaned_data["password"]):
                raise forms.ValidationError("That isn’t your password.")
