"""Accounts in the admin. It is here because a ban or a deletion also ends battles."""

from collections.abc import Callable
from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.forms import AdminAuthenticationForm
from django.contrib.auth.admin import UserAdmin
from django.contrib.auth.forms import UserChangeForm
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.html import format_html

from battles.session import account_removal
from common.errors import RefusedError
from trainers.accounts import passwords
from trainers.accounts.forms import ThrottledLogInForm, refusal_as_error
from trainers.models import Account
from trainers.views.links import link_to_share

POWERS = ("is_staff", "is_superuser", "groups")


class AdminLogInForm(ThrottledLogInForm, AdminAuthenticationForm):
    pass


admin.site.login_form = AdminLogInForm


class AccountForm(UserChangeForm[Account]):
    def clean(self) -> dict[str, Any] | None:
        if not all(self.cleaned_data.get(power, True) for power in ("is_staff", "is_superuser")):
            with refusal_as_error():
                account_removal.refuse_if_last_admin(self.instance)
        return super().clean()


@admin.register(Account)
class AccountAdmin(UserAdmin):  # type: ignore[type-arg]
    """Staff who are not superusers can look after players, but not each other or the host."""

    form = AccountForm
    list_display = ["username", "is_active", "is_staff", "is_guest", "joined", "last_login"]
    list_filter = ["is_active", "is_staff", "is_guest"]
    search_fields = ["username"]
    actions = ["issue_reset_links", "ban", "lift_ban"]
    fieldsets = [
        (None, {"fields": ["username", "password", "is_active", "joined", "last_login"]}),
        ("Permissions", {"fields": POWERS}),
    ]

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> list[str]:
        return ["is_active", "joined", "last_login", *([] if _is_host(request) else POWERS)]

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return _may_manage(request, obj) and super().has_change_permission(request, obj)

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        # Nobody deletes themselves here, so an admin always remains.
        return (
            obj != request.user
            and _may_manage(request, obj)
            and super().has_delete_permission(request, obj)
        )

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """What a player owns goes with them, even where its own admin is read-only."""
        _, counts, _, protected = super().get_deleted_objects(objs, request)
        barred = {str(one) for one in objs if not self.has_delete_permission(request, one)}
        return [str(one) for one in objs], counts, barred, protected

    def delete_model(self, request: HttpRequest, obj: Account) -> None:
        self.delete_queryset(request, Account.objects.filter(pk=obj.pk))

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Account]) -> None:
        for account in queryset:
            try:
                account_removal.delete_account(account)
            except RefusedError as refusal:
                messages.error(request, str(refusal))

    @admin.action(description="Issue a link to reset the password", permissions=["change"])
    def issue_reset_links(self, request: HttpRequest, queryset: QuerySet[Account]) -> None:
        def issue(account: Account) -> str:
            link = link_to_share(request, passwords.reset_path(account))
            words = "Give {} this link. It works once, for a day, and replaces any earlier one: {}"
            return format_html(words, account, link)

        self._for_each(request, queryset, issue, "Issued a reset link.")

    @admin.action(description="Ban, forfeiting any running battle", permissions=["change"])
    def ban(self, request: HttpRequest, queryset: QuerySet[Account]) -> None:
        def ban(account: Account) -> str:
            account_removal.ban(account)
            return f"{account} is banned."

        self._for_each(request, queryset, ban, "Banned.")

    @admin.action(description="Lift the ban", permissions=["change"])
    def lift_ban(self, request: HttpRequest, queryset: QuerySet[Account]) -> None:
        def lift(account: Account) -> str:
            account_removal.lift_ban(account)
            return f"{account} may log in again."

        self._for_each(request, queryset, lift, "Lifted the ban.")

    def _for_each(
        self,
        request: HttpRequest,
        accounts: QuerySet[Account],
        act: Callable[[Account], str],
        history: str,
    ) -> None:
        for account in accounts:
            try:
                if not _may_manage(request, account):
                    raise RefusedError(f"Only a superuser may do that to {account}.")
                messages.success(request, act(account))
                self.log_change(request, account, history)
            except RefusedError as refusal:
                messages.error(request, str(refusal))


def _is_host(request: HttpRequest) -> bool:
    return request.user.is_superuser


def _may_manage(request: HttpRequest, account: Account | None) -> bool:
    return _is_host(request) or account is None or not (account.is_staff or account.is_superuser)
