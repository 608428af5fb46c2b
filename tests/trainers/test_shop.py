from functools import partial

import pytest
from django.db import IntegrityError

from common.errors import RefusedError
from tests.support.adventures import award_badges, reread, trainer_with
from tests.support.players import at_once, client_of, make_trainer
from trainers.collection import items
from trainers.inventory import bag, shop
from trainers.models import Trainer


def holdings(trainer):
    trainer.refresh_from_db()
    return trainer.money, bag.counts(trainer)


def test_buying_and_selling_back_at_half_price(db):
    trainer = make_trainer()
    assert (
        shop.buy(trainer, item="potion", quantity=10)
        == "You bought 10 × Potion for ₽3,000, and have ₽0 left."
    )
    shop.sell(trainer, item="pokeball", quantity=5)
    assert holdings(trainer) == (500, {"potion": 10})


@pytest.mark.parametrize("quantity", [-1, 0, 1.5, 10**30, "", "two", "²", "9" * 5000])
@pytest.mark.parametrize("deal", ["buy", "sell"])
def test_a_senseless_quantity_changes_nothing(db, deal, quantity):
    trainer, _ = trainer_with("mew", 5, items={"potion": 3})
    with pytest.raises(RefusedError, match="whole number from 1 to 999"):
        getattr(shop, deal)(trainer, item="potion", quantity=quantity)
    page = client_of(trainer).post(f"/shop/potion/{deal}/", {"quantity": quantity}, follow=True)
    assert "whole number from 1 to 999" in page.text
    assert holdings(trainer) == (3000, {"pokeball": 5, "potion": 3})


@pytest.mark.parametrize(
    ("deal", "item", "quantity", "reason"),
    [
        (shop.buy, "potion", 11, "costs ₽3,300, and you have ₽3,000"),
        (shop.buy, "greatball", 1, "On sale with 1 badge"),
        (shop.buy, "nothing", 1, "doesn’t sell"),
        (shop.sell, "pokeball", 6, "only 5"),
        (shop.sell, "potion", 1, "no Potion"),
    ],
)
def test_a_refusal_names_its_cause(db, deal, item, quantity, reason):
    trainer = make_trainer()
    with pytest.raises(RefusedError, match=reason):
        deal(trainer, item=item, quantity=quantity)
    assert holdings(trainer) == (3000, {"pokeball": 5})


def test_a_badge_opens_more_of_the_shop(db):
    trainer = make_trainer()
    award_badges(trainer, 1)
    shop.buy(trainer, item="greatball")
    assert holdings(trainer) == (2400, {"greatball": 1, "pokeball": 5})


def test_the_potion_leads_the_medicine(db):
    shelf = [each.article for each in shop.wares(make_trainer()) if not each.obstacle]
    assert next(each.slug for each in shelf if each.pocket == "Medicine") == "potion"


def test_a_shelf_beyond_your_means_says_how_to_earn(db):
    client = client_of(trainer := make_trainer())
    assert "to earn money" not in client.get("/shop/").text
    shop.buy(trainer, item="potion", quantity=10)
    assert "to earn money" in client.get("/shop/").text


def test_the_same_purchase_from_a_stale_tab_is_made_once(db):
    trainer = make_trainer()
    client, order = client_of(trainer), {"quantity": 1, "revision": trainer.revision}
    assert f'name="revision" value="{trainer.revision}"' in client.get("/shop/").text
    client.post("/shop/potion/buy/", order)
    assert "out of date" in client.post("/shop/potion/buy/", order, follow=True).text
    assert holdings(trainer) == (2700, {"pokeball": 5, "potion": 1})


@pytest.mark.parametrize(
    "overdraw",
    [
        lambda trainer: Trainer.objects.update(money=-1),
        lambda trainer: trainer.bag.update(count=-1),
    ],
)
def test_the_database_refuses_negative_money_and_counts(db, overdraw):
    trainer = make_trainer()
    with pytest.raises(IntegrityError):
        overdraw(trainer)


def twice_at_once(action, trainer, **details):
    tabs = [Trainer.objects.get(pk=trainer.pk) for _ in range(2)]
    results = at_once(*(partial(action, tab, **details) for tab in tabs))
    assert sum(isinstance(result, RefusedError) for result in results) == 1


def test_two_requests_at_once_spend_the_last_coins_once(committed):
    trainer = make_trainer()
    twice_at_once(shop.buy, trainer, item="potion", quantity=10)
    assert holdings(trainer) == (0, {"pokeball": 5, "potion": 10})


def test_two_requests_at_once_use_or_sell_the_last_item_once(committed):
    trainer, mew = trainer_with("mew", 50, hp=1, items={"potion": 1})
    twice_at_once(items.use_item, trainer, item="potion", pokemon_id=mew.pk)
    twice_at_once(shop.sell, trainer, item="pokeball", quantity=5)
    assert (reread(trainer, mew).hp, holdings(trainer)) == (21, (3500, {}))
