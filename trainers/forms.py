from typing import Any

from django import forms
from django.contrib.auth.forms import AuthenticationForm
from django.contrib.auth.password_validation import validate_password

from trainers.models import Account, HouseRules


class SignUpForm(forms.ModelForm[Account]):
    password = forms.CharField(
        strip=False,
        max_length=200,
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
        validators=[validate_password],
        help_text="At least 8 characters.",
    )

    class Meta:
        model = Account
        fields = ["username"]
        widgets = {
            "username": forms.TextInput({"autocomplete": "username", "autocapitalize": "none"})
        }
        error_messages = {"username": {"unique": "That name is taken."}}

    def clean(self) -> dict[str, Any] | None:
        if not self.instance.is_superuser and not HouseRules.current().sign_up_open:
            raise forms.ValidationError("The host has closed sign-up on this server.")
        return super().clean()

    def save(self, commit: bool = True) -> Account:
        self.instance.set_password(self.cleaned_data["password"])
        return super().save(commit)


class LogInForm(AuthenticationForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.error_messages = {
            **self.error_messages,
            "invalid_login": "That name and password don’t match.",
        }
