from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from trainers import deck
from trainers.models import Trainer
from trainers.views.access import posted_number, trainer_action, trainer_page


@trainer_page
def show(request: HttpRequest, trainer: Trainer) -> HttpResponse:
    return render(request, "trainers/deck.html", {"deck": deck.deck_summaries(trainer)})


@trainer_action(then="trainers:deck")
def reorder(request: HttpRequest, trainer: Trainer, pokemon_id: int) -> None:
    deck.move_in_deck(trainer, pokemon_id=pokemon_id, position=posted_number(request, "position"))


@trainer_action(then="home")
def heal(request: HttpRequest, trainer: Trainer) -> None:
    deck.heal(trainer)
    messages.success(request, "Your Pokémon are back to full health.")
