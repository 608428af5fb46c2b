"""Making a trainer what a save says. Its name, ratings and battles are no part of that."""

import msgspec
from django.db import transaction
from django.db.models import QuerySet

from common.errors import RefusedError
from pokedex.models import Item, Move
from pokedex.snapshots import current_dex
from trainers.collection.starters import register_trainer
from trainers.locking import changing, lock
from trainers.models import (
    BagItem,
    Exploration,
    KeptSave,
    MoveOffer,
    Pokemon,
    Trainer,
    Triumph,
    Victory,
)
from trainers.progress import record_sightings
from trainers.saves.reading import CheckedSave, check_text
from trainers.saves.writing import save_of, summary_of, text_of
from trainers.worlds import OWNERSHIP_RULES
from trainers.worlds.base import keys_by_slug

REPLACED_KEPT = 10


def load_save(trainer: Trainer, save: CheckedSave) -> None:
    """A screen asks first. What it replaces joins `replaced_saves`."""
    _replace(trainer, save.text)


@transaction.atomic
def load_as_new(save: CheckedSave, *, name: str = "") -> Trainer:
    """In the save's world, and under the save's name unless another is given."""
    trainer = register_trainer(save.content.world, name or save.content.name)
    _fill(trainer, check_text(save.text))
    return trainer


@transaction.atomic
def roll_back(trainer: Trainer, text: str, *, revision: int) -> None:
    """Goes back to what `write_save` gave earlier, which must not have left this process.

    `revision` is the trainer's after the last change that the caller knows of.
    """
    lock(trainer)
    if trainer.revision != revision:
        raise RefusedError(f"{trainer.name} has played elsewhere meanwhile, so all is kept.")
    _replace(trainer, text, trusted=True)


def replaced_saves(trainer: Trainer) -> QuerySet[KeptSave]:
    """The latest first."""
    return trainer.kept_saves.filter(kind=KeptSave.Kind.REPLACED).defer("text")


@transaction.atomic
def recover(trainer: Trainer, *, kept_id: int) -> None:
    """Swaps the trainer with one of `replaced_saves`."""
    lock(trainer)
    kept = replaced_saves(trainer).filter(pk=kept_id).first()
    if kept is None:
        raise RefusedError("That earlier game is no longer kept.")
    text = kept.text
    kept.delete()
    _replace(trainer, text, trusted=True)


def _replace(trainer: Trainer, text: str, *, trusted: bool = False) -> None:
    with changing(trainer):
        # Checked here, since an admin may have deleted something while the player was deciding.
        save = check_text(text, world=trainer.world, trusted=trusted)
        old = save_of(trainer)
        trainer.kept_saves.create(
            kind=KeptSave.Kind.REPLACED, summary=summary_of(old), text=text_of(old)
        )
        surplus = list(replaced_saves(trainer).values_list("pk", flat=True))[REPLACED_KEPT:]
        KeptSave.objects.filter(pk__in=surplus).delete()
        for owned in (
            trainer.pokemon,
            trainer.bag,
            trainer.victories,
            trainer.triumphs,
            trainer.sightings,
            Exploration.objects.filter(trainer=trainer),
        ):
            owned.all().delete()
        _fill(trainer, save)


def _fill(trainer: Trainer, save: CheckedSave) -> None:
    content, items = save.content, keys_by_slug(Item, trainer.world)
    trainer.money, trainer.imported = content.money, save.imported
    trainer.portrait, trainer.starter = content.portrait or trainer.portrait, content.starter or ""
    trainer.save(update_fields=["money", "imported", "portrait", "starter"])
    _fill_pokemon(trainer, save)
    BagItem.objects.bulk_create(
        BagItem(trainer=trainer, item_id=items[slug], count=count)
        for slug, count in content.bag.items()
        if count
    )
    Victory.objects.bulk_create(
        Victory(trainer=trainer, opponent=each.opponent, badge=each.badge, won=each.won)
        for each in content.victories
    )
    Triumph.objects.bulk_create(
        Triumph(trainer=trainer, team=msgspec.to_builtins(each.team), won=each.won)
        for each in content.hall_of_fame
    )
    if content.exploration:
        Exploration.objects.create(trainer=trainer, **msgspec.structs.asdict(content.exploration))
    record_sightings(trainer, set(content.seen))
    owned = (each.form["species"] for each in save.pokemon)
    record_sightings(trainer, {*content.caught, *owned}, caught=True)


def _fill_pokemon(trainer: Trainer, save: CheckedSave) -> None:
    placed = [
        (
            Pokemon(
                trainer=trainer,
                position=index if index < len(save.content.deck) else None,
                experience=each.upkeep.experience,
                obtained=each.upkeep.obtained,
                evolution_put_off_at=each.upkeep.evolution_put_off_at,
            ),
            each,
        )
        for index, each in enumerate(save.pokemon)
    ]
    # The box lists the newest first by row number, so the rows are made in order of age.
    placed.sort(key=lambda pair: pair[0].obtained)
    dex, moves = current_dex(trainer.world), keys_by_slug(Move, trainer.world)
    OWNERSHIP_RULES[trainer.world].store(dex, [(row, each.form) for row, each in placed])
    MoveOffer.objects.bulk_create(
        MoveOffer(pokemon=row, move_id=moves[slug])
        for row, each in placed
        for slug in dict.fromkeys(each.upkeep.wants_to_learn)
        if slug in moves
    )
