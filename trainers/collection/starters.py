"""Becoming a trainer."""

from collections.abc import Sequence
from random import Random

from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction

from common.errors import RefusedError
from pokedex.dex.art import PLAYER_PORTRAITS
from pokedex.dex.records import Species
from pokedex.models import Item
from pokedex.snapshots import current_dex
from trainers.collection.deck import welcome
from trainers.models import Account, BagItem, Pokemon, Trainer
from trainers.names import is_taken, name_key, validate_new_name
from trainers.worlds import OWNERSHIP_RULES


def starters_of(world: str) -> list[Species]:
    starters = (species for species in current_dex(world).species.values() if species.starter)
    return sorted(starters, key=lambda species: species.number)


def find_trainer(world: str, name: str) -> Trainer | None:
    return Trainer.objects.filter(world=world, name_key=name_key(name)).first()


def register_trainer(world: str, name: str) -> Trainer:
    """One who owns nothing yet, and belongs to the account of that name if there is one."""
    account = Account.objects.filter(name_key=name_key(name)).first()
    trainer = Trainer(
        world=world,
        account=account,
        name=account.username if account else name.strip(),
        money=OWNERSHIP_RULES[world].starting_money,
    )
    try:
        trainer.clean_fields(exclude=["name_key"])
        if account is None:
            _check_new_name(trainer)
        with transaction.atomic():
            trainer.save()
    except ValidationError as error:
        raise RefusedError(" ".join(error.messages)) from None
    except IntegrityError:
        raise _name_taken(trainer) from None
    return trainer


def _check_new_name(trainer: Trainer) -> None:
    validate_new_name(trainer.name)
    holders = Account.objects.all(), Trainer.objects.filter(world=trainer.world)
    if any(is_taken(trainer.name, among) for among in holders):
        raise _name_taken(trainer)


def _name_taken(trainer: Trainer) -> RefusedError:
    return RefusedError(f"There is already a trainer called {trainer.name}.")


@transaction.atomic
def start_trainer(
    *,
    world: str,
    name: str,
    starters: Sequence[str],
    nickname: str = "",
    portrait: str = "",
    random: Random | None = None,
) -> Trainer:
    ownership, dex = OWNERSHIP_RULES[world], current_dex(world)
    offered = {species.slug for species in starters_of(world)}
    count = ownership.starter_count
    if len(starters) != count or len(offered.intersection(starters)) != count:
        raise RefusedError(f"Pick {count} of the Pokémon on offer.")
    try:
        Pokemon._meta.get_field("nickname").clean(nickname, None)
    except ValidationError as error:
        raise RefusedError(" ".join(error.messages)) from None
    trainer = register_trainer(world, name)
    trainer.starter = starters[0]
    trainer.save(update_fields=["starter"])
    if portrait:
        change_portrait(trainer, portrait)
    for index, species in enumerate(starters):
        form = ownership.starter(dex, species, random or Random())
        welcome(dex, trainer, {**form, "nickname": "" if index else nickname})
    for item in Item.objects.filter(world=world, slug__in=ownership.starting_bag):
        BagItem.objects.create(trainer=trainer, item=item, count=ownership.starting_bag[item.slug])
    return trainer


def change_portrait(trainer: Trainer, portrait: str) -> None:
    if portrait not in PLAYER_PORTRAITS:
        raise RefusedError("Pick one of the portraits on offer.")
    trainer.portrait = portrait
    trainer.save(update_fields=["portrait"])
