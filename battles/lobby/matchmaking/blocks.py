"""Players who will not meet."""

from django.db import transaction
from django.db.models import Q

from battles.lobby.models import Block, Challenge
from battles.runtime import notices
from common.database.prepared import Prepared
from common.errors import RefusedError
from trainers.models import Trainer

_blocks = Prepared(
    lambda pk: Block.objects.filter(Q(by=pk) | Q(blocked=pk)).values_list("by", "blocked"), int
)


def avoided_accounts(trainer: Trainer) -> set[int]:
    """The accounts that this trainer has blocked, or been blocked by."""
    if trainer.account_id is None:
        return set()
    return {pk for pair in _blocks(trainer.account_id) for pk in pair} - {trainer.account_id}


@transaction.atomic
def block(trainer: Trainer, other: Trainer) -> None:
    if trainer.account_id is None or other.account_id in (None, trainer.account_id):
        raise RefusedError(f"You can’t block {other.name}.")
    Block.objects.get_or_create(by_id=trainer.account_id, blocked_id=other.account_id)
    Challenge.objects.filter(
        state="open", challenger__account=other.account_id, target__account=trainer.account_id
    ).update(state="declined", unread=True)
    Challenge.objects.filter(
        state="open", challenger__account=trainer.account_id, target__account=other.account_id
    ).update(state="withdrawn")
    for one in (trainer, other):
        notices.announce(notices.trainer_group(one.pk))


def unblock(trainer: Trainer, other: Trainer) -> None:
    Block.objects.filter(by=trainer.account_id, blocked=other.account_id).delete()
