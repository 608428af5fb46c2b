"""The deck, the box and the trainer's own pokédex."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from trainers import progress
from trainers.collection import box, deck, raising
from trainers.models import Trainer
from trainers.views.access import posted_number, trainer_action, trainer_page
from trainers.worlds import OWNERSHIP_RULES

BOX_PAGE = 30


@trainer_page
def show(request: HttpRequest, trainer: Trainer) -> HttpResponse:
    summaries = deck.deck_summaries(trainer)
    context = {
        "deck": summaries,
        "needs_healing": deck.needs_healing(summaries),
        "questions": raising.open_questions(trainer),
        "ownership": OWNERSHIP_RULES[trainer.world],
        "takes_deposits": box.takes_deposits(trainer, len(summaries)),
    }
    return render(request, "trainers/deck.html", context)


@trainer_page
def show_box(request: HttpRequest, trainer: Trainer) -> HttpResponse:
    search, order = request.GET.get("search", ""), request.GET.get("order", "")
    boxed = box.boxed(trainer, search=search, order=order)
    page = Paginator(boxed, BOX_PAGE).get_page(request.GET.get("page"))
    context = {
        "page": page,
        "boxed": deck.summaries(trainer, page),
        "search": search,
        "order": order,
        "orders": list(box.ORDERS),
        "has_room": deck.has_room(trainer),
    }
    return render(request, "trainers/box.html", context)


@trainer_page
def show_pokedex(request: HttpRequest, trainer: Trainer) -> HttpResponse:
    lines = progress.own_pokedex(trainer)
    context = {
        "lines": lines,
        "seen": sum(line.seen for line in lines),
        "caught": sum(line.caught for line in lines),
    }
    return render(request, "trainers/pokedex.html", context)


@trainer_action(then="trainers:deck")
def reorder(request: HttpRequest, trainer: Trainer, pokemon_id: int) -> None:
    deck.move_in_deck(trainer, pokemon_id=pokemon_id, position=posted_number(request, "position"))


@trainer_action(then="home")
def heal(request: HttpRequest, trainer: Trainer) -> None:
    deck.heal(trainer)
    messages.success(request, "Your Pokémon are back to full health.")


@trainer_action(then="trainers:deck")
def deposit(request: HttpRequest, trainer: Trainer, pokemon_id: int) -> None:
    messages.success(request, box.deposit(trainer, pokemon_id=pokemon_id))


@trainer_action(then="trainers:deck")
def withdraw(request: HttpRequest, trainer: Trainer, pokemon_id: int) -> None:
    leaving = posted_number(request, "swap") if "swap" in request.POST else None
    messages.success(request, box.withdraw(trainer, pokemon_id=pokemon_id, instead_of=leaving))
