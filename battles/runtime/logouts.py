"""A socket ends with its session: on log-out, a new password, a ban or a deleted account."""

from collections.abc import Mapping
from typing import Any, cast

from django.conf import settings
from django.contrib.auth import HASH_SESSION_KEY, SESSION_KEY
from django.contrib.sessions.models import Session
from django.db.models.signals import post_delete, post_save
from django.dispatch import receiver
from django.utils.crypto import constant_time_compare

from battles.runtime import notices
from common.database.prepared import Prepared
from common.database.sessions import SessionStore
from trainers.models import Account, Bot

_active = Prepared(lambda pk: Account.objects.filter(pk=pk, is_active=True).values_list(), int)


def logged_in(cookies: Mapping[str, str]) -> Account | None:
    """Asked as a socket opens, and again whenever its session may have ended."""
    session = SessionStore(cookies.get(settings.SESSION_COOKIE_NAME))
    proof = session.get(HASH_SESSION_KEY, "")
    for account in _active.objects(int(session.get(SESSION_KEY, 0))):
        if constant_time_compare(proof, account.get_session_auth_hash()):
            return cast(Account, account)
    return None


@receiver([post_save, post_delete], sender=Account)
@receiver(post_save, sender=Bot)
def account_changed(instance: Account | Bot, **_: Any) -> None:
    notices.announce(notices.account_group(instance.pk))


@receiver(post_delete, sender=Session)
def session_ended(instance: Session, **_: Any) -> None:
    if account_id := instance.get_decoded().get(SESSION_KEY):
        notices.announce(notices.account_group(account_id))
