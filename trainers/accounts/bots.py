"""Bots' accounts and their tokens."""

import hashlib
import secrets

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.crypto import constant_time_compare

from common.errors import RefusedError
from trainers.locking import taking_a_name
from trainers.models import Account, Bot, HouseRules, Trainer
from trainers.names import MAX_NAME, name_key

WORLD = "gen3"


def active() -> QuerySet[Bot]:
    """A bot is banned with its owner."""
    allowed = Bot.objects.filter(account__is_active=True).exclude(owner__is_active=False)
    return allowed.select_related("account")


def trainer_of(bot: Bot) -> Trainer:
    return bot.account.trainers.get(world=WORLD)


def kin_of(trainer: Trainer) -> set[int]:
    """The accounts of a person's bots, or of a bot's owner, who could hand each other wins."""
    if (account := trainer.account_id) is None:
        return set()
    bonds = Bot.objects.filter(Q(owner=account) | Q(account=account)).exclude(owner=None)
    return {pk for pair in bonds.values_list("owner", "account") for pk in pair} - {account}


@transaction.atomic
def create_bot(owner: Account, name: str) -> tuple[Bot, str]:
    """With its token, which cannot be read again."""
    if owner.is_guest:
        raise RefusedError("A guest can’t make a bot. Choose a name and password first.")
    most = HouseRules.current().most_bots
    Account.objects.select_for_update().get(pk=owner.pk)
    if owner.bots.count() >= most:
        raise RefusedError(f"On this server a player may have {most} bot{'s' * (most != 1)}.")
    bot = _register(name, owner)
    return bot, renew_token(bot)


def open_bot(name: str) -> Bot:
    """The ownerless bot of that name, which is made if the name is free."""
    named = active().filter(owner=None, account__name_key=name_key(name))
    if not (name.isprintable() and (bot := named.first())):
        return _register(name, None)
    Account.objects.filter(pk=bot.pk).update(last_login=timezone.now())
    return bot


def renew_token(bot: Bot) -> str:
    token = secrets.token_urlsafe(32)
    bot.token_hash = _hash_of(token)
    bot.save(update_fields=["token_hash"])
    return token


def revoke_token(bot: Bot) -> None:
    bot.token_hash = ""
    bot.save(update_fields=["token_hash"])


def authenticate(name: str, token: str) -> Bot:
    bot = active().filter(account__name_key=name_key(name)).first() if name.isprintable() else None
    if bot is None or not constant_time_compare(bot.token_hash, _hash_of(token)):
        raise RefusedError("That is not a bot’s name and token.")
    return bot


def _hash_of(token: str) -> str:
    """A token is too long to guess, so its hash need not be slow."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def _register(name: str, owner: Account | None) -> Bot:
    account = Account(username=" ".join(name.split(" ")).strip(), last_login=timezone.now())
    letters = [each for each in name_key(name) if each.isalnum()]
    if len(name.strip()) > MAX_NAME:
        raise RefusedError(f"A bot’s name has at most {MAX_NAME} characters.")
    if {",", "|"} & set(name) or "".join(letters).startswith("computer"):
        raise RefusedError("A bot’s name cannot hold a comma or a bar, or begin with “Computer”.")
    account.set_unusable_password()
    try:
        account.clean_fields(exclude=["name_key"])
        account.clean()
    except ValidationError as error:
        raise RefusedError(" ".join(error.messages)) from None
    # The protocol tells names apart by their letters and digits alone.
    alike = "[\\W_]*".join(["^", *letters, "$"])
    if twin := Trainer.objects.filter(world=WORLD, name_key__regex=alike).first():
        raise RefusedError(f"That name is taken, or too like {twin.name}.")
    with taking_a_name():
        account.save()
        Trainer.objects.create(world=WORLD, account=account, name=account.username, is_bot=True)
        return Bot.objects.create(account=account, owner=owner)
