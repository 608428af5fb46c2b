"""The items that a trainer has, and how any list of items reads."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from common.errors import RefusedError
from pokedex.dex import AnyDex
from pokedex.models import Item
from pokedex.snapshots import current_dex
from trainers.models import BagItem, Trainer
from trainers.worlds import OWNERSHIP_RULES


@dataclass(frozen=True, kw_only=True)
class ItemListing:
    """An item as the shop and the bag show it."""

    slug: str
    name: str
    description: str
    pocket: str
    price: int
    usable: bool
    """Whether it can be used on a Pokémon outside battle."""
    holdable: bool

    @property
    def selling_price(self) -> int:
        return self.price // 2


@lru_cache(maxsize=8)
def articles(dex: AnyDex) -> Mapping[str, ItemListing]:
    """By slug, pocket by pocket."""
    ownership = OWNERSHIP_RULES[dex.world]
    evolving = {step.item for species in dex.species.values() for step in species.evolutions}
    described = [
        ItemListing(
            slug=slug,
            name=item.name,
            description=ownership.describe_item(dex, item),
            pocket=ownership.pocket_of(item),
            price=item.price,
            usable=slug in evolving or ownership.is_usable(item),
            holdable=ownership.is_holdable(dex, item),
        )
        for slug, item in dex.items.items()
    ]

    def place(article: ItemListing) -> tuple[int, bool, int, str]:
        leads = ownership.leads_its_pocket(dex.items[article.slug])
        return ownership.pockets.index(article.pocket), not leads, article.price, article.name

    return {article.slug: article for article in sorted(described, key=place)}


def article_of(trainer: Trainer, slug: str) -> ItemListing:
    try:
        return articles(current_dex(trainer.world))[slug]
    except KeyError:
        raise RefusedError("There is no such item.") from None


def counts(trainer: Trainer) -> dict[str, int]:
    return dict(
        trainer.bag.filter(count__gt=0).order_by("item__slug").values_list("item__slug", "count")
    )


def contents(trainer: Trainer) -> list[tuple[ItemListing, int]]:
    owned, known = counts(trainer), articles(current_dex(trainer.world))
    return [(article, owned[slug]) for slug, article in known.items() if slug in owned]


def lacks(trainer: Trainer, pocket: str) -> bool:
    """Whether the trainer's world has such a pocket, and theirs is empty."""
    exists = pocket in OWNERSHIP_RULES[trainer.world].pockets
    return exists and all(article.pocket != pocket for article, _ in contents(trainer))


def add(trainer: Trainer, slug: str, count: int = 1) -> None:
    """For a locked trainer."""
    item = Item.objects.get(world=trainer.world, slug=slug)
    row, _ = BagItem.objects.get_or_create(trainer=trainer, item=item, defaults={"count": 0})
    row.count += count
    row.save(update_fields=["count"])


def take(trainer: Trainer, slug: str, count: int = 1) -> Item:
    """For a locked trainer."""
    name = article_of(trainer, slug).name
    row = trainer.bag.select_related("item").filter(item__slug=slug, count__gt=0).first()
    if row is None:
        raise RefusedError(f"You have no {name}.")
    if row.count < count:
        raise RefusedError(f"You have only {row.count} × {name}.")
    row.count -= count
    if row.count:
        row.save(update_fields=["count"])
    else:
        row.delete()
    return row.item
