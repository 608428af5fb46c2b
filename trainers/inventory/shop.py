"""Buying and selling. Each action returns a sentence that says what it did."""

from typing import NamedTuple

from common.errors import RefusedError
from pokedex.snapshots import current_dex
from trainers.inventory import bag
from trainers.locking import changing
from trainers.models import Trainer
from trainers.progress import badge_count, badges_in_words
from trainers.worlds import OWNERSHIP_RULES

MAX_QUANTITY = 999


class ShopItem(NamedTuple):
    article: bag.ItemListing
    owned: int
    obstacle: str
    """Why it is not on sale yet, if so."""


def wares(trainer: Trainer) -> list[ShopItem]:
    dex, owned, badges = current_dex(trainer.world), bag.counts(trainer), badge_count(trainer)
    return [
        ShopItem(article, owned.get(slug, 0), _obstacle(dex.stock[slug].badges_needed, badges))
        for slug, article in bag.articles(dex).items()
        if slug in dex.stock
    ]


def buy(trainer: Trainer, *, item: str, quantity: int = 1) -> str:
    _check(quantity)
    money = OWNERSHIP_RULES[trainer.world].money
    with changing(trainer):
        ware = next((each for each in wares(trainer) if each.article.slug == item), None)
        if ware is None:
            raise RefusedError("The shop doesn’t sell that.")
        if ware.obstacle:
            raise RefusedError(ware.obstacle)
        cost = ware.article.price * quantity
        if cost > trainer.money:
            raise RefusedError(f"That costs {money(cost)}, and you have {money(trainer.money)}.")
        if ware.owned + quantity > MAX_QUANTITY:
            raise RefusedError(f"Your bag holds at most {MAX_QUANTITY} of an item.")
        trainer.money -= cost
        trainer.save(update_fields=["money"])
        bag.add(trainer, item, quantity)
    left = money(trainer.money)
    return f"You bought {quantity} × {ware.article.name} for {money(cost)}, and have {left} left."


def sell(trainer: Trainer, *, item: str, quantity: int = 1) -> str:
    _check(quantity)
    with changing(trainer):
        article = bag.article_of(trainer, item)
        if not article.selling_price:
            raise RefusedError(f"The shop won’t buy {article.name}.")
        bag.take(trainer, item, quantity)
        takings = article.selling_price * quantity
        trainer.money += takings
        trainer.save(update_fields=["money"])
    return (
        f"You sold {quantity} × {article.name} for {OWNERSHIP_RULES[trainer.world].money(takings)}."
    )


def quantity_from(text: str) -> int:
    """A quantity as someone typed it."""
    digits = text.strip()
    return _check(int(digits) if digits.isascii() and digits.isdigit() and len(digits) < 9 else 0)


def _check(quantity: int) -> int:
    if not isinstance(quantity, int) or not 1 <= quantity <= MAX_QUANTITY:
        raise RefusedError(f"The quantity must be a whole number from 1 to {MAX_QUANTITY}.")
    return quantity


def _obstacle(needed: int, badges: int) -> str:
    return f"On sale with {badges_in_words(needed)}." if badges < needed else ""
