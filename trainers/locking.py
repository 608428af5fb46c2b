"""Every change to a trainer locks it first, and none happens while it fights."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import IntegrityError, transaction
from django.db.models import F

from common.database.outages import optional_write
from common.database.prepared import Prepared
from common.errors import RefusedError
from trainers.models import Engagement, Trainer

_locking = Prepared(lambda pk: Trainer.objects.select_for_update().filter(pk=pk).values_list(), int)
_unopened = Prepared(
    lambda pk, battle_id: Engagement.objects.filter(
        trainer=pk, battle_id=battle_id, opened=False
    ).values_list("pk"),
    int,
    str,
)


def lock(trainer: Trainer) -> None:
    """Holds the trainer until the transaction ends, and brings this copy up to date."""
    if not (found := _locking.objects(trainer.pk)):
        raise RefusedError(f"{trainer.name} no longer exists.")
    # With its state goes whatever related rows it had cached.
    vars(trainer).update(vars(found[0]))


def mark_changed(trainer: Trainer) -> None:
    Trainer.objects.filter(pk=trainer.pk).update(revision=F("revision") + 1)
    trainer.revision += 1


@contextmanager
def changing(trainer: Trainer) -> Iterator[None]:
    """One all-or-nothing change to what a trainer owns, outside battle."""
    with transaction.atomic():
        lock(trainer)
        if battle_of(trainer):
            raise RefusedError("You can’t do that during a battle. Finish it first.")
        yield
        mark_changed(trainer)


@contextmanager
def unchanged_since(trainer: Trainer, revision: str | None) -> Iterator[None]:
    """Refuses an action from a page that no longer shows the truth, such as a second click."""
    with transaction.atomic():
        lock(trainer)
        if revision not in (None, str(trainer.revision)):
            raise RefusedError(
                "That page was out of date, so nothing was done. This is the latest."
            )
        yield


_engagement = Prepared(
    lambda pk: Engagement.objects.filter(trainer=pk).values_list("battle_id"), int
)


def battle_of(trainer: Trainer) -> str | None:
    return next((battle_id for (battle_id,) in _engagement(trainer.pk)), None)


def mark_opened(trainer: Trainer, battle_id: str) -> None:
    if _unopened(trainer.pk, battle_id):
        engagement = Engagement.objects.filter(trainer=trainer, battle_id=battle_id)
        optional_write(lambda: engagement.update(opened=True))


def lock_together(*trainers: Trainer) -> list[Trainer]:
    """Locks in one order, which it returns, so that two transactions at once cannot deadlock."""
    in_order = sorted(trainers, key=lambda trainer: trainer.pk)
    for trainer in in_order:
        lock(trainer)
    return in_order


def lock_for_battle(*trainers: Trainer) -> None:
    for trainer in lock_together(*trainers):
        if battle_of(trainer):
            raise RefusedError(f"{trainer.name} is already in a battle.")


def lock_for_own_battle(trainer: Trainer) -> None:
    """For one who asks for a battle, and so reads the refusal."""
    lock(trainer)
    refuse_second_battle(trainer)


def refuse_second_battle(trainer: Trainer) -> None:
    if battle_of(trainer):
        raise RefusedError("You are already in a battle. Finish that one first.")


@contextmanager
def taking_a_name() -> Iterator[None]:
    """A transaction that adds an account or a trainer, whose name another may have just taken."""
    try:
        with transaction.atomic():
            yield
    except IntegrityError:
        raise RefusedError("That name is taken.") from None
