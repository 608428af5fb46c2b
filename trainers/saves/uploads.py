"""A save that waits on the server between being uploaded and being confirmed."""

from django.db import transaction

from common.errors import RefusedError
from trainers.locking import lock
from trainers.models import KeptSave, Trainer
from trainers.saves.loading import load_save
from trainers.saves.reading import CheckedSave, check_text


@transaction.atomic
def hold(trainer: Trainer, save: CheckedSave) -> int:
    """Returns its number. A trainer has one waiting at most."""
    lock(trainer)
    discard(trainer)
    kept_id: int = trainer.kept_saves.create(kind=KeptSave.Kind.UPLOADED, text=save.text).pk
    return kept_id


def waiting(trainer: Trainer, kept_id: int) -> CheckedSave:
    kept = trainer.kept_saves.filter(kind=KeptSave.Kind.UPLOADED, pk=kept_id).first()
    if kept is None:
        raise RefusedError("That save is no longer waiting. Choose the file again.")
    return check_text(kept.text, world=trainer.world)


@transaction.atomic
def confirm(trainer: Trainer, kept_id: int) -> None:
    lock(trainer)
    load_save(trainer, waiting(trainer, kept_id))
    discard(trainer)


def discard(trainer: Trainer) -> None:
    trainer.kept_saves.filter(kind=KeptSave.Kind.UPLOADED).delete()
