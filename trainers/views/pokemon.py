"""One owned Pokémon, and what its trainer decides for it."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from common.errors import RefusedError
from trainers.collection import box, deck, items, raising
from trainers.inventory import bag
from trainers.models import Trainer
from trainers.names import MAX_NICKNAME
from trainers.views.access import trainer_action, trainer_page
from trainers.views.moments import tell_growth
from trainers.worlds import OWNERSHIP_RULES, movesets

GONE = "That link is to a Pokémon that was released, replaced by a save, or is in another world."


@trainer_page
def show(request: HttpRequest, trainer: Trainer, pokemon_id: int) -> HttpResponse:
    try:
        pokemon = deck.owned(trainer, pokemon_id)
    except RefusedError:
        messages.info(request, GONE)
        return redirect("trainers:deck")
    context = {
        "pokemon": pokemon,
        "summary": deck.summaries(trainer, [pokemon])[0],
        "sheet": deck.sheet_of(trainer, pokemon),
        "evolution_options": raising.evolution_options(trainer, pokemon),
        "learnable": raising.learnable_moves(trainer, pokemon),
        "must_forget": not movesets.has_room(pokemon),
        "holdable": [article for article, _ in bag.contents(trainer) if article.holdable],
        "swaps": [] if deck.has_room(trainer) else deck.deck_of(trainer),
        "ownership": OWNERSHIP_RULES[trainer.world],
        "can_release": box.can_release(trainer, pokemon),
        "max_nickname": MAX_NICKNAME,
    }
    return render(request, "trainers/pokemon.html", context)


@trainer_action(then="trainers:deck")
def rename(request: HttpRequest, trainer: Trainer, pokemon_id: int) -> None:
    nickname = request.POST.get("nickname", "")
    messages.success(request, box.rename(trainer, pokemon_id=pokemon_id, nickname=nickname))


@trainer_action(then="trainers:deck")
def release(request: HttpRequest, trainer: Trainer, pokemon_id: int) -> None:
    messages.success(request, box.release(trainer, pokemon_id=pokemon_id))


@trainer_action(then="trainers:deck")
def learn(request: HttpRequest, trainer: Trainer, pokemon_id: int) -> None:
    move, forget = request.POST.get("move", ""), request.POST.get("forget", "")
    news = raising.learn(trainer, pokemon_id=pokemon_id, move=move, forget=forget)
    messages.success(request, news)


@trainer_action(then="trainers:deck")
def decline_move(request: HttpRequest, trainer: Trainer, pokemon_id: int) -> None:
    move = request.POST.get("move", "")
    messages.info(request, raising.decline_move(trainer, pokemon_id=pokemon_id, move=move))


@trainer_action(then="trainers:deck")
def evolve(request: HttpRequest, trainer: Trainer, pokemon_id: int) -> None:
    into, before = request.POST.get("into", ""), deck.owned(trainer, pokemon_id)
    news = raising.evolve(trainer, pokemon_id=pokemon_id, into=into)
    tell_growth(request, trainer, before, news)


@trainer_action(then="trainers:deck")
def put_off_evolution(request: HttpRequest, trainer: Trainer, pokemon_id: int) -> None:
    messages.info(request, raising.put_off_evolution(trainer, pokemon_id=pokemon_id))


@trainer_action(then="trainers:bag")
def use_item(request: HttpRequest, trainer: Trainer, pokemon_id: int) -> None:
    item, move = request.POST.get("item", ""), request.POST.get("move", "")
    before = deck.owned(trainer, pokemon_id)
    news = items.use_item(trainer, item=item, pokemon_id=pokemon_id, move=move)
    tell_growth(request, trainer, before, news)


@trainer_action(then="trainers:bag")
def give_item(request: HttpRequest, trainer: Trainer, pokemon_id: int) -> None:
    item = request.POST.get("item", "")
    messages.success(request, items.give_item(trainer, item=item, pokemon_id=pokemon_id))


@trainer_action(then="trainers:bag")
def take_item(request: HttpRequest, trainer: Trainer, pokemon_id: int) -> None:
    messages.success(request, items.take_item(trainer, pokemon_id=pokemon_id))
