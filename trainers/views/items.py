"""The bag and the shop."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from trainers.collection import items, raising
from trainers.inventory import bag, shop
from trainers.models import Trainer
from trainers.views.access import trainer_action, trainer_page


@trainer_page
def show_bag(request: HttpRequest, trainer: Trainer) -> HttpResponse:
    context = {"contents": bag.contents(trainer), "questions": raising.open_questions(trainer)}
    return render(request, "trainers/bag.html", context)


@trainer_page
def show_item(request: HttpRequest, trainer: Trainer, slug: str) -> HttpResponse:
    """Once the last one is used, this leads back to the bag."""
    count = bag.counts(trainer).get(slug)
    if not count:
        return redirect("trainers:bag")
    context = {
        "article": bag.article_of(trainer, slug),
        "count": count,
        "targets": items.targets(trainer, slug),
        "questions": raising.open_questions(trainer),
        "most": shop.MAX_QUANTITY,
    }
    return render(request, "trainers/item.html", context)


@trainer_page
def show_shop(request: HttpRequest, trainer: Trainer) -> HttpResponse:
    wares = shop.wares(trainer)
    pockets = list(dict.fromkeys(ware.article.pocket for ware in wares))
    pocket = request.GET.get("pocket")
    if pocket not in pockets:
        pocket = next(iter(pockets), None)
    shelf = [ware for ware in wares if ware.article.pocket == pocket]
    prices = [ware.article.price for ware in shelf if not ware.obstacle]
    context = {
        "short_of_money": trainer.money < min(prices, default=0),
        "pockets": pockets,
        "pocket": pocket,
        "wares": sorted(shelf, key=lambda ware: ware.obstacle),
        "most": shop.MAX_QUANTITY,
    }
    return render(request, "trainers/shop.html", context)


@trainer_action(then="trainers:shop")
def buy(request: HttpRequest, trainer: Trainer, slug: str) -> None:
    quantity = shop.quantity_from(request.POST.get("quantity", ""))
    messages.success(request, shop.buy(trainer, item=slug, quantity=quantity))


@trainer_action(then="trainers:shop")
def sell(request: HttpRequest, trainer: Trainer, slug: str) -> None:
    quantity = shop.quantity_from(request.POST.get("quantity", ""))
    messages.success(request, shop.sell(trainer, item=slug, quantity=quantity))
