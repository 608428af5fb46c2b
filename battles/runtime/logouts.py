"""A socket ends with its session: on log-out, a new password, a ban or a deleted account."""

from typing import Any

from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.models import Session
from django.db.models.signals import post_delete, post_save
from django.dispatch import receiver

from battles.runtime import notices
from trainers.models import Account, Bot


@receiver([post_save, post_delete], sender=Account)
@receiver(post_save, sender=Bot)
def account_changed(instance: Account | Bot, **_: Any) -> None:
    notices.announce(notices.account_group(instance.pk))


@receiver(post_delete, sender=Session)
def session_ended(instance: Session, **_: Any) -> None:
    if account_id := instance.get_decoded().get(SESSION_KEY):
        notices.announce(notices.account_group(account_id))
